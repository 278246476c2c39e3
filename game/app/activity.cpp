#include "app/activity.hpp"

namespace wc::app {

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
