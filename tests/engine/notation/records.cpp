#include "records.hpp"

#include <iconv.h>

#include "notation/pgn_writer.hpp"
#include "notation/uci.hpp"
#include "script/variant_loader.hpp"

namespace wc::test {

std::vector<VariantPtr> shippedVariants() {
    static const std::vector<VariantPtr> kVariants = [] {
        std::vector<VariantPtr> variants;
        for (const VariantEntry& entry : listVariants(Folders::locate())) {
            if (entry.builtIn) variants.push_back(entry.variant);
        }
        return variants;
    }();
    return kVariants;
}

VariantPtr shippedVariant(const std::string& key) {
    for (const VariantPtr& variant : shippedVariants()) {
        if (variantKey(variant->id) == key) return variant;
    }
    return nullptr;
}

Reading readAll(const std::string& text, const VariantPtr& fallback) {
    Reading reading;
    PgnReader reader = PgnReader::ofText(text, shippedVariant, fallback);
    while (true) {
        try {
            std::optional<Record> record = reader.next();
            if (!record) return reading;
            reading.games.push_back(std::move(*record));
            for (const std::string& warning : reader.warnings())
                reading.warnings.push_back(warning);
        } catch (const RecordError& error) {
            reading.errors.emplace_back(error.what());
        }
    }
}

Record readOne(const std::string& text) {
    Reading reading = readAll(text);
    if (!reading.errors.empty()) throw std::runtime_error(reading.errors[0]);
    if (!reading.warnings.empty()) throw std::runtime_error(reading.warnings[0]);
    if (reading.games.size() != 1) throw std::runtime_error("not one game: " + text);
    return std::move(reading.games[0]);
}

std::string errorOf(const std::string& text) {
    const Reading reading = readAll(text);
    return reading.errors.size() == 1 ? reading.errors[0] : "not one error";
}

std::string movesOf(const Record& record) {
    std::string text;
    Position position = record.startPosition();
    for (const Move move : record.mainLine()) {
        text += (text.empty() ? "" : " ") + toUci(position, move);
        position.make(move);
    }
    return text;
}

std::string movetextOf(const Record& record) {
    const std::string pgn = toPgn(record);
    const std::size_t start = pgn.find("\n\n") + 2;
    return replaced(std::string_view(pgn).substr(start, pgn.size() - start - 2), "\n", " ");
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i) result += text;
    return result;
}

std::string recoded(std::string text, const char* from, const char* to) {
    iconv_t converter = iconv_open((std::string(to) + "//TRANSLIT").c_str(), from);
    std::string result(text.size() * 4, '\0');
    char* in = text.data();
    char* out = result.data();
    std::size_t inLeft = text.size();
    std::size_t room = result.size();
    iconv(converter, &in, &inLeft, &out, &room);
    iconv_close(converter);
    if (inLeft > 0) throw std::runtime_error(std::string("cannot convert to ") + to);
    result.resize(result.size() - room);
    return result;
}

}  // namespace wc::test
