#pragma once

#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace wc::input {

/// Builds a legal move out of squares, by click and click or by drag and drop.
class MovePicker {
public:
    struct Result {
        std::optional<Move> move{};
        bool refused = false;  ///< The chosen piece cannot go there.
    };

    /// Starts afresh, with the moves of `position`.
    void offer(const Position& position);
    /// Offers no move at all.
    void close();
    void deselect();

    Result press(std::optional<Square> square);
    /// `dropped` is whether the piece was dragged since the press.
    Result release(std::optional<Square> square, bool dropped);
    std::optional<Move> promote(std::optional<Kind> kind);

    std::optional<Square> chosen() const { return chosen_; }
    /// Not empty while a move waits for the choice of a piece; none stands for not promoting.
    std::vector<std::optional<Kind>> promotionChoices() const;

    struct Target {
        Square square;
        bool captures;
    };
    std::vector<Target> targets() const;
    bool isTarget(Square square) const { return !movesTo(square).empty(); }
    bool isOwn(Square square) const { return own_[square]; }

private:
    struct Option {
        Move move;
        MoveEffect effect;
    };

    std::vector<Move> movesTo(Square square) const;
    Result finishAt(std::optional<Square> square);

    std::vector<Option> options_;
    SquareSet own_;
    std::optional<Square> chosen_;
    bool pressedAgain_ = false;
    std::vector<Move> promoting_;
};

}  // namespace wc::input
