#include "app/activity.hpp"

#include "match/stepping.hpp"

namespace wc::app {

void Activity::placeAfter(Position start, std::span<const Move> moves) {
    std::vector<Square> falls;
    for (const Move move : moves) {
        if (move != Move::null()) {
            if (const auto victim = start.effectOf(move).victim) falls.push_back(victim->square);
        }
        start.make(move);
    }
    happening::Placed placed = placedAfter(std::move(start), {});
    placed.falls = std::move(falls);
    announce({std::move(placed)});
}

std::vector<scene::Mark> positionMarks(const Position& position,
                                       const std::optional<MoveEffect>& lastMove) {
    using Type = scene::Mark::Type;
    std::vector<scene::Mark> marks;
    if (lastMove && lastMove->mover.from != kNoSquare) {
        marks = {{Type::LastFrom, lastMove->mover.from}, {Type::LastTo, lastMove->mover.to}};
    }
    const std::optional<Square> king = position.royalSquare(position.sideToMove());
    if (king && position.inCheck()) marks.push_back({Type::Check, *king});
    return marks;
}

}  // namespace wc::app
