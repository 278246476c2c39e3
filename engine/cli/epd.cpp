#include "cli/epd.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "ai/uci/words.hpp"
#include "match/storage.hpp"
#include "notation/fen.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::cli {
namespace {

constexpr std::size_t kLargestFile = std::size_t{256} << 20;

/// A FEN has four fields and then counts; an opcode starts with a letter.
std::size_t fieldsOfFen(uci::Words words) {
    std::size_t fields = std::min<std::size_t>(words.size(), 4);
    while (fields < words.size() &&
           words[fields].find_first_not_of("0123456789+-") == std::string::npos) {
        ++fields;
    }
    return fields;
}

void readOperations(const std::string& text, EpdEntry& entry) {
    std::string operation;
    bool quoted = false;
    for (const char c : text + ';') {
        if (c == '"') {
            quoted = !quoted;
        } else if (c != ';' || quoted) {
            operation += c;
        } else if (const auto words = uci::split(std::exchange(operation, {})); !words.empty()) {
            entry.operations[words.front()] = {words.begin() + 1, words.end()};
        }
    }
}

EpdEntry readLine(const std::string& line, const VariantPtr& variant) {
    const std::size_t semicolon = std::min(line.find(';'), line.size());
    const std::vector<std::string> words = uci::split(line.substr(0, semicolon));
    const std::size_t fields = fieldsOfFen(words);
    EpdEntry entry;
    entry.fen = uci::join(uci::Words(words).first(fields));
    if (parseFen(variant, entry.fen).outcome()) throw InputError(tr("the game is over"));
    readOperations(uci::join(uci::Words(words).subspan(fields)) + line.substr(semicolon), entry);
    return entry;
}

}  // namespace

std::vector<EpdEntry> readEpd(const std::string& file, const VariantPtr& variant) {
    std::string text = readWholeFile(file, kLargestFile);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    std::istringstream lines(text);
    std::vector<EpdEntry> entries;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (uci::split(line).empty() || line.starts_with('#')) continue;
        try {
            entries.push_back(readLine(line, variant));
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}:{}: {}", file, number, error.what()));
        }
        entries.back().lineNumber = number;
    }
    if (entries.empty()) throw InputError(tr("{}: the file holds no position", file));
    return entries;
}

}  // namespace wc::cli
