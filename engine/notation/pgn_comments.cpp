#include "notation/pgn_comments.hpp"

#include "notation/game_text.hpp"
#include "notation/pgn_tags.hpp"

namespace wc {
namespace {

/// Where the next brace is, if it is a closing one.
std::size_t unmatchedBrace(std::string_view text) {
    for (std::size_t i = 0; i < std::min(text.size(), TextCursor::kWindow / 2); ++i) {
        if (text[i] == '{') break;
        if (text[i] == '}') return i;
    }
    return std::string_view::npos;
}

/// Some programs escape a brace, or nest a pair, though the standard ends the comment there. The
/// comment goes on if a brace would otherwise be left over in this game.
bool goesOnPast(std::string_view rest) {
    const std::size_t brace = unmatchedBrace(rest);
    if (brace == std::string_view::npos) return false;
    bool inLineComment = false;
    for (std::size_t i = 0; i < brace; ++i) {
        if (startsTag(rest.substr(i))) return false;
        inLineComment = rest[i] == ';' || (inLineComment && rest[i] != '\n');
    }
    return !inLineComment;
}

class CommentText {
public:
    CommentText(std::string& text, std::size_t most) : text_(text), most_(most) { text_.clear(); }

    void add(char letter) {
        if (static_cast<unsigned char>(letter) <= ' ') {
            spaced_ = true;
            lineFeeds_ += letter == '\n' && lineFeeds_ < 2;
            return;
        }
        if (text_.size() > most_) return;
        if (spaced_ && !text_.empty()) text_ += lineFeeds_ > 1 ? '\n' : ' ';
        spaced_ = false;
        lineFeeds_ = 0;
        text_ += letter;
        if (letter == kBraceInComment.back() && text_.ends_with(kBraceInComment)) {
            text_.replace(text_.size() - kBraceInComment.size(), std::string_view::npos, "}");
        }
    }

private:
    std::string& text_;
    std::size_t most_;
    bool spaced_ = false;
    int lineFeeds_ = 0;
};

}  // namespace

bool startsComment(std::string_view text) {
    return text.starts_with('{') || text.starts_with(';') || text.starts_with("/*") ||
           text.starts_with("[%");
}

bool scanComment(TextCursor& cursor, std::size_t most, std::string& comment) {
    const char opening = cursor.ahead()[0];
    const std::string_view closing = opening == '{'   ? "}"
                                     : opening == ';' ? "\n"
                                     : opening == '/' ? "*/"
                                                      : "]";
    cursor.advance(opening == '/' ? 2 : opening == '[' ? 0 : 1);
    CommentText text(comment, most);
    std::int64_t nested = 0;
    std::uint64_t closedBy = 0;  // Up to here, the comment is known to have its end.
    for (std::string_view view = cursor.ahead(); !view.empty(); view = cursor.ahead()) {
        // Only half of the window is taken at a time, so that there is always text to look ahead
        // at.
        std::size_t i = 0;
        for (; i < std::min(view.size(), TextCursor::kWindow / 2); ++i) {
            const char letter = view[i];
            if (letter == closing[0] && view.substr(i).starts_with(closing)) {
                if (nested == 0 || !goesOnPast(view.substr(i + 1))) {
                    if (opening == '[') text.add(']');
                    cursor.advance(opening == ';' ? i : i + closing.size());
                    return true;
                }
                --nested;
            } else if (letter == '\n' && cursor.passed() + i >= closedBy &&
                       startsTag(view.substr(i + 1))) {
                const std::size_t end =
                    opening == '{' ? unmatchedBrace(view.substr(i)) : std::string_view::npos;
                if (end == std::string_view::npos) {
                    cursor.advance(i);
                    return false;
                }
                closedBy = cursor.passed() + i + end;
            } else if (opening == '{' && letter == '{') {
                ++nested;
            } else if (opening == '{' && letter == '\\' && view.substr(i + 1).starts_with('}') &&
                       goesOnPast(view.substr(i + 2))) {
                ++i;
            }
            text.add(view[i]);
        }
        cursor.advance(i);
    }
    return opening == ';';
}

}  // namespace wc
