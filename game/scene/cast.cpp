#include "scene/cast.hpp"

#include "scene/motion.hpp"

namespace wc::scene {

Transform Stance::place() const {
    return {position, rotationBy(glm::cross(kUp, lean)) * glm::angleAxis(heading, kUp), scale};
}

Stance mix(const Stance& from, const Stance& to, float share) {
    if (share <= 0.0F) return from;
    if (share >= 1.0F) return to;
    return {from.position + (to.position - from.position) * share,
            mixHeading(from.heading, to.heading, share),
            glm::mix(from.lean, to.lean, share),
            std::lerp(from.scale, to.scale, share),
            std::lerp(from.cracks, to.cracks, share),
            std::lerp(from.elbowRoom, to.elbowRoom, share),
            mix(from.pose, to.pose, share)};
}

float grainAt(Square square) { return Random(square).unit(); }

Cast::Cast(VariantPtr variant, std::vector<FigurePtr> figures)
    : variant_(std::move(variant)), figures_(std::move(figures)) {}

Stance Cast::restingAt(const PlacedPiece& placed) const {
    Stance stance;
    stance.position = centre(placed.square);
    stance.heading = placed.piece.side == Side::White ? kPi : 0.0F;
    stance.pose = figureOf(placed.piece.kind)->rest;
    return stance;
}

Actor Cast::recruit(const PlacedPiece& placed) {
    const Stance stance = restingAt(placed);
    return {++recruited_,           placed.piece, placed.square, figureOf(placed.piece.kind),
            grainAt(placed.square), false,        stance,        stance};
}

const Actor* Cast::at(Square square) const {
    const auto found = std::ranges::find(actors, square, &Actor::square);
    return found == actors.end() ? nullptr : &*found;
}

const Actor* Cast::royal(Side side) const {
    for (const Actor& actor : actors) {
        if (actor.piece.side == side && variant_->kinds[actor.piece.kind].royal) return &actor;
    }
    return nullptr;
}

Actor* Cast::find(int id) {
    const auto found = std::ranges::find(actors, id, &Actor::id);
    return found == actors.end() ? nullptr : &*found;
}

}  // namespace wc::scene
