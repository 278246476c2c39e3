#include "notation/pgn_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "notation/fen.hpp"
#include "notation/game_text.hpp"
#include "notation/magic_tags.hpp"
#include "notation/pgn_symbols.hpp"
#include "notation/variant_names.hpp"
#include "script/unicode.hpp"

namespace wc {
namespace {

constexpr std::size_t kLongestLine = 79;

/// The Seven Tag Roster, with what stands for unknown.
constexpr std::array<std::pair<const char*, const char*>, 7> kRoster{{{"Event", "?"},
                                                                      {"Site", "?"},
                                                                      {"Date", "????.??.??"},
                                                                      {"Round", "?"},
                                                                      {"White", "?"},
                                                                      {"Black", "?"},
                                                                      {"Result", "*"}}};
/// The Format tag's values, in step with Notation.
constexpr std::array kFormats{"UCI", "", "ICCS", "WXF", "Chinese"};

bool isSpace(char c) { return static_cast<unsigned char>(c) <= ' '; }

std::string tagName(std::string name) {
    constexpr std::size_t kLongestName = 255;  // The standard's limit; a reader need take no more.
    name.resize(std::min(name.size(), kLongestName));
    std::ranges::replace_if(
        name, [](char c) { return !isLetter(c) && !isDigit(c); }, '_');
    return name.empty() ? "_" : name;
}

void appendTag(std::string& pgn, std::string_view name, std::string_view value) {
    pgn.append("[").append(name).append(" \"");
    for (const char c : fromUtf8OrLatin(value)) {
        if (c == '"' || c == '\\') pgn += '\\';
        pgn += isSpace(c) ? ' ' : c;
    }
    pgn += "\"]\n";
}

std::map<std::string, std::string> tagsOf(const Record& record, const Position& start,
                                          Notation notation) {
    const Variant& variant = *record.variant;
    std::map<std::string, std::string> tags;
    for (const Tag& tag : record.tags) tags[tagName(tag.name)] = tag.value;
    tags["Result"] = record.result;
    if (!record.player(Side::White).empty()) tags["White"] = record.player(Side::White);

    if (const std::string name = variantTag(variant); !name.empty()) {
        tags["Variant"] = name;
    } else if (variantKey(record.tag("Variant")) != variantKey(variant.id)) {
        tags.erase("Variant");
    }
    setMagicTags(variant, tags);
    const std::string fen = toFen(start);
    const bool usual = variant.startFens.size() == 1 &&
                       (fen == variant.startFens[0] ||
                        fen == toFen(parseFen(record.variant, variant.startFens[0])));
    tags.erase("SetUp");
    if (!usual || tags.contains("FEN")) {
        tags["SetUp"] = "1";
        tags["FEN"] = fen;
    }

    if (notationNamed(record.tag("Format"))) tags.erase("Format");
    if (notation != Notation::San && supports(variant, Notation::Wxf)) {
        // Xiangqi programs look for these.
        tags["Format"] = kFormats[static_cast<std::size_t>(notation)];
        if (tags.contains("White") && tags["White"] != "?") tags.try_emplace("Red", tags["White"]);
    }
    return tags;
}

/// Fills lines with words.
class Paragraph {
public:
    explicit Paragraph(std::string& text) : text_(text), lineStart_(text.size()) {}

    /// The word is held back, since brackets may yet be joined to it.
    void add(std::string_view word) {
        if (!joinNext_) flush();
        word_ += word;
        joinNext_ = false;
    }
    void open() {
        add("(");
        joinNext_ = true;
    }
    void close() { word_ += ')'; }

    void addComment(std::string_view written) {
        const std::string comment = fromUtf8OrLatin(written);
        auto at = std::ranges::find_if_not(comment, isSpace);
        if (at == comment.end()) return;
        add("{");
        bool lineBroken = false;
        while (at != comment.end()) {
            const auto end = std::find_if(at, comment.end(), isSpace);
            addCommentWord({at, end}, lineBroken);
            at = std::find_if_not(end, comment.end(), isSpace);
            lineBroken = std::find(end, at, '\n') != at;
        }
        word_ += " }";
    }

    void flush() {
        if (word_.empty()) return;
        if (text_.size() > lineStart_) {
            const bool fits = text_.size() - lineStart_ + 1 + word_.size() <= kLongestLine;
            text_ += fits ? ' ' : '\n';
            if (!fits) lineStart_ = text_.size();
        }
        // At the start of a line these would be taken for a tag, or for a line to be skipped.
        if (text_.size() == lineStart_ && (word_[0] == '[' || word_[0] == '%')) text_ += ' ';
        text_ += word_;
        word_.clear();
    }

private:
    void addCommentWord(std::string_view word, bool onNewLine) {
        // A single line break means no more than a space, so one that matters is written twice.
        if (onNewLine) {
            flush();
            text_ += "\n\n";
            lineStart_ = text_.size();
        }
        // A command such as [%clk 0:01:00] stays on one line, for readers that expect it so.
        if (word_.ends_with('{') ||
            (word_.find("[%") != word_.npos && word_.find(']') == word_.npos &&
             word_.size() + word.size() < kLongestLine / 2)) {
            word_ += ' ';
        } else {
            flush();
        }
        for (const char c : word) word_ += c == '}' ? kBraceInComment : std::string_view(&c, 1);
    }

    std::string& text_;
    std::size_t lineStart_;
    std::string word_;
    bool joinNext_ = false;
};

void writeLine(Paragraph& out, const Line& line, Position& position, Notation notation) {
    for (const std::string& comment : line.commentsBefore) out.addComment(comment);
    bool interrupted = true;
    for (const RecordedMove& recorded : line.moves) {
        const bool white = position.sideToMove() == Side::White;
        const std::string text =
            recorded.move == Move::null() ? "--" : writeMove(position, recorded.move, notation);
        out.add(white || interrupted
                    ? fmt::format("{}{} {}", position.moveNumber(), white ? "." : "...", text)
                    : text);
        for (const int mark : recorded.marks) out.add(fmt::format("${}", mark));
        position.make(recorded.move);
        std::vector<std::string> comments = cardComments(position);
        comments.insert(comments.begin(), recorded.comments.begin(), recorded.comments.end());
        for (const std::string& comment : comments) out.addComment(comment);
        if (!recorded.variations.empty()) position.unmake();
        for (const Line& variation : recorded.variations) {
            out.open();
            writeLine(out, variation, position, notation);
            out.close();
            for (const std::string& comment : variation.commentsAfter) out.addComment(comment);
        }
        interrupted = !comments.empty() || !recorded.variations.empty();
        if (!recorded.variations.empty()) position.make(recorded.move);
    }
    for (std::size_t i = 0; i < line.moves.size(); ++i) position.unmake();
}

}  // namespace

std::string toPgn(const Record& record, Notation notation) {
    requireSupport(*record.variant, notation);
    Position position = record.startPosition();
    std::string pgn;
    auto tags = tagsOf(record, position, notation);
    for (const auto& [name, unknown] : kRoster) {
        const auto tag = tags.extract(name);
        appendTag(pgn, name, tag ? tag.mapped() : unknown);
    }
    for (const auto& [name, value] : tags) appendTag(pgn, name, value);
    pgn += '\n';

    Paragraph out(pgn);
    writeLine(out, record.line, position, notation);
    for (const std::string& comment : record.line.commentsAfter) out.addComment(comment);
    out.add(record.result);
    out.flush();
    return pgn + "\n\n";
}

}  // namespace wc
