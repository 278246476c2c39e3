#include "app/activity.hpp"

#include "match/stepping.hpp"

namespace wc::app {

void Activity::placeAfter(Position start, std::span<const Move> moves) {
    news_.falls.clear();
    for (const Move move : moves) {
        if (move != Move::null()) {
            if (const auto victim = start.effectOf(move).victim)
                news_.falls.push_back(victim->square);
        }
        start.make(move);
    }
    announce({placedAfter(std::move(start), {})});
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
