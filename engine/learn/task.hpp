#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace wc::learn {

/// Something to do on the board: one step of a lesson, or a puzzle.
struct Task {
    /// A move that was foreseen, and has an answer of its own.
    struct Mistake {
        Square from = kNoSquare;
        Square to = kNoSquare;
        std::vector<Move> moves;  ///< The move and what punishes it. Empty if it is illegal.
        std::string text;         ///< Not yet translated.
    };

    VariantPtr rules;
    std::string fen;
    std::vector<Move> history{};  ///< Already on the board.
    std::vector<Move> lead{};     ///< Shown before the player moves.

    /// One way through, with the player's moves and the replies in turn.
    std::vector<Move> line{};
    std::vector<Move> alternatives{};  ///< To a line of one move.
    bool anyWinWillDo = false;
    /// With these, the line is only an example: `piece` must land on each, and the other side
    /// stands still.
    SquareSet stops{};
    std::optional<Square> piece{};  ///< The only one that the player may move.
    std::vector<Mistake> mistakes{};

    /// As the player finds it, after the lead.
    Position posed() const;
    /// After the line.
    Position solved() const;
};

/// Whether the side that has just moved has won.
bool hasJustWon(const Position& position);

}  // namespace wc::learn
