#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace wc {

struct Tag {
    std::string name;
    std::string value;
    bool operator==(const Tag&) const = default;
};

struct RecordedMove;

struct Line {
    std::vector<std::string> commentsBefore;
    std::vector<RecordedMove> moves;
    std::vector<std::string> commentsAfter;  ///< After a variation's closing bracket.
    bool operator==(const Line&) const;
};

struct RecordedMove {
    Move move = Move::null();             ///< A record may hold a pass, which no game allows.
    std::vector<std::uint8_t> marks{};    ///< Numeric annotation glyphs: 1 is "!", 2 is "?".
    std::vector<std::string> comments{};  ///< They follow the move.
    std::vector<Line> variations{};       ///< Each is played in place of this move.
    bool operator==(const RecordedMove&) const = default;
};

/// One game as a file holds it. All its text is UTF-8.
struct Record {
    VariantPtr variant;
    /// In their order. On writing, Result, Variant, SetUp and FEN follow the other fields instead.
    std::vector<Tag> tags;
    std::string startFen;
    Line line;
    std::string result = "*";  ///< Or "1-0", "0-1", "1/2-1/2".

    /// A record with no tags of `moves` played from `start`.
    static Record of(const Position& start, const std::vector<Move>& moves);

    /// Empty if there is no such tag.
    std::string_view tag(std::string_view name) const;
    void setTag(std::string_view name, std::string value);
    /// From the White tag or the Red, or from the Black.
    std::string_view player(Side side) const;

    std::vector<Move> mainLine() const;
    Position startPosition() const;
    Position finalPosition() const;
};

}  // namespace wc
