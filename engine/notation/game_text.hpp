#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/pgn_reader.hpp"

namespace wc {

/// A comment cannot hold '}', so files hold this look-alike in its place.
constexpr std::string_view kBraceInComment = "❵";

/// One game, split into its parts but not yet played.
struct GameText {
    struct Token {
        enum class Type : std::uint8_t { Move, Mark, Comment, Open, Close };
        Type type;
        std::uint8_t mark;
        std::uint32_t lineInGame;
        std::uint32_t start;
        std::uint32_t length;
    };
    struct Fault {
        std::string cause;
        std::int64_t line;
    };

    GamePlace place;
    std::int64_t firstLine = 1;
    std::vector<Tag> tags;
    std::vector<Token> tokens;
    std::string letters;  ///< Of all the tokens.
    std::string_view result;
    std::optional<Fault> fault;

    std::string_view textOf(const Token& token) const {
        return {letters.data() + token.start, token.length};
    }
    std::int64_t lineOf(const Token& token) const { return place.line + token.lineInGame; }
    /// Empty if there is no such tag.
    std::string_view tag(std::string_view name) const {
        for (const Tag& each : tags) {
            if (each.name == name) return each.value;
        }
        return {};
    }
};

}  // namespace wc
