#pragma once

#include "notation/game_text.hpp"
#include "notation/text_cursor.hpp"

namespace wc {

/// Finds the next game in a text, and splits it into tags and tokens. It knows no rules, so a list
/// of games and a full reading always agree on where each game starts.
class GameScanner {
public:
    GameScanner(TextCursor& cursor, GameText& game) : cursor_(cursor), game_(game) {}

    /// False if the text holds no further game.
    bool scan();
    /// Whether it passed over words that belong to no game.
    bool skippedProse() const { return skippedProse_; }

private:
    using Type = GameText::Token::Type;

    bool findStart();

    /// Each of these returns false where the game ends.
    bool scanPart();
    bool takeTag();
    bool takeWord();
    bool startsOver(std::string_view word) const;

    void takeWxfHeader();
    void takeComment();
    void takeClosingComments();
    void takeNumericMark();
    void addWord(std::string_view word);
    void addMove(std::string_view move);
    void add(Type type, std::string_view text = {}, std::uint8_t mark = 0);
    void addTag(Tag tag);

    void skipSpace();
    void skipLine();
    bool atTag();
    bool atWxfHeader();
    std::string_view plainWord(std::string_view word);
    void fail(std::string cause, std::int64_t line);
    bool withinSizeLimit();

    TextCursor& cursor_;
    GameText& game_;
    std::string scratch_;
    std::uint64_t start_ = 0;
    int lineFeedsBefore_ = 1;  ///< Between the last token and the cursor.
    std::int64_t depth_ = 0;
    std::int64_t mainPlies_ = 0;
    bool pastFirstMove_ = false;  ///< A move number above 1 has been seen.
    bool inMoves_ = false;
    bool skippedProse_ = false;
};

}  // namespace wc
