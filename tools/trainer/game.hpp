#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace wc::trainer {

/// A game that the computer played against itself, with what it thought of each position.
struct Game {
    struct Ply {
        Move move = Move::null();
        int score = 0;  ///< White's lead, before the move.
        bool operator==(const Ply&) const = default;
    };
    std::string startFen;
    std::vector<Ply> plies;
    std::optional<Side> winner;
    bool operator==(const Game&) const = default;
};

/// One line: "1;FEN;RESULT;MOVE SCORE MOVE SCORE ...", where 1 is the format's version.
std::string toLine(const VariantPtr& variant, const Game& game);
/// Throws an InputError that names the file and the line.
std::vector<Game> readGames(const VariantPtr& variant, const std::filesystem::path& file);

}  // namespace wc::trainer
