#include "app/activity.hpp"

#include <array>

#include "notation/magic_text.hpp"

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
    if (const SpellPtr spell = position.foretold()) {
        for (const Square square : markedSquares(*spell, position))
            marks.push_back({Type::Foretold, square});
    }
    constexpr std::array kByCharm{Type::Frozen, Type::Shielded, Type::Closed, Type::Changed};
    for (const Charm& charm : position.charms())
        marks.push_back({kByCharm.at(static_cast<std::size_t>(charm.type)), charm.square});
    return marks;
}

}  // namespace wc::app
