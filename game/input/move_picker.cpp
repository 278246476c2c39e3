#include "input/move_picker.hpp"

#include <algorithm>

namespace wc::input {

void MovePicker::offer(const Position& position) {
    close();
    for (const Move move : position.legalMoves()) {
        options_.push_back({move, position.effectOf(move)});
    }
    for (const PlacedPiece& placed : position.pieces()) {
        own_[placed.square] = placed.piece.side == position.sideToMove();
    }
}

void MovePicker::close() {
    options_.clear();
    own_.reset();
    deselect();
}

void MovePicker::deselect() {
    chosen_.reset();
    pressedAgain_ = false;
    promoting_.clear();
}

MovePicker::Result MovePicker::press(std::optional<Square> square) {
    if (!promoting_.empty()) {
        deselect();
        return {};
    }
    if (square && own_[*square] && !isTarget(*square)) {
        pressedAgain_ = chosen_ == square;
        chosen_ = square;
        return {};
    }
    return chosen_ ? finishAt(square) : Result{};
}

MovePicker::Result MovePicker::release(std::optional<Square> square, bool dropped) {
    if (!chosen_ || !promoting_.empty()) return {};
    if (dropped && square != chosen_) return finishAt(square);
    if (pressedAgain_ && !dropped) deselect();
    return {};
}

std::optional<Move> MovePicker::promote(std::optional<Kind> kind) {
    const auto found = std::ranges::find(promoting_, kind, &Move::promotion);
    if (found == promoting_.end()) return std::nullopt;
    const Move move = *found;
    deselect();
    return move;
}

std::vector<std::optional<Kind>> MovePicker::promotionChoices() const {
    std::vector<std::optional<Kind>> kinds;
    kinds.reserve(promoting_.size());
    for (const Move move : promoting_) kinds.push_back(move.promotion());
    return kinds;
}

std::vector<MovePicker::Target> MovePicker::targets() const {
    std::vector<Target> targets;
    SquareSet listed;
    for (const auto& [move, effect] : options_) {
        if (move.from() != chosen_) continue;
        // Castling shows where the king lands, unless a click there means something else.
        const bool landingIsClear =
            !effect.companion || movesTo(effect.mover.to) == std::vector{move};
        const Square square = landingIsClear ? effect.mover.to : move.to();
        if (!listed[square]) targets.push_back({square, effect.victim.has_value()});
        listed.set(square);
    }
    return targets;
}

std::vector<Move> MovePicker::movesTo(Square square) const {
    std::vector<Move> direct;
    std::vector<Move> castling;
    if (square == chosen_) return direct;
    for (const auto& [move, effect] : options_) {
        if (move.from() != chosen_) continue;
        if (move.to() == square) {
            direct.push_back(move);
        } else if (effect.mover.to == square) {
            castling.push_back(move);
        }
    }
    return direct.empty() ? castling : direct;
}

MovePicker::Result MovePicker::finishAt(std::optional<Square> square) {
    const std::vector<Move> moves = square ? movesTo(*square) : std::vector<Move>{};
    if (moves.size() > 1 &&
        std::ranges::any_of(moves, [](Move move) { return move.promotion().has_value(); })) {
        promoting_ = moves;
        return {};
    }
    deselect();
    if (moves.empty()) return {.refused = square.has_value()};
    return {.move = moves.front()};
}

}  // namespace wc::input
