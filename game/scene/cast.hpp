#pragma once

// What stands where.

#include <vector>

#include "rules/variant.hpp"
#include "scene/figure.hpp"

namespace wc::scene {

/// One statue at one instant.
struct Stance {
    glm::vec3 position{0.0F};
    float heading = 0.0F;
    glm::vec3 lean{0.0F};  ///< The way that its top tips, in the world, by that many radians.
    float scale = 1.0F;
    float cracks = 0.0F;
    float elbowRoom = 0.0F;  ///< Kept clear round it, beyond its girth.
    Pose pose;

    Transform place() const;
};

Stance mix(const Stance& from, const Stance& to, float share);

struct Actor {
    int id = 0;
    Piece piece;
    Square square = kNoSquare;
    FigurePtr figure;
    float grain = 0.0F;
    bool yielded = false;  ///< It has lost the game, and stays as it fell.
    Stance stance;
    Stance before;  ///< One step ago.
    float glow = 0.0F;
};

/// The grain of a statue that first stands on `square`.
float grainAt(Square square);

class Cast {
public:
    /// `figures` has one for each kind.
    Cast(VariantPtr variant, std::vector<FigurePtr> figures);

    const Variant& variant() const { return *variant_; }
    const FigurePtr& figureOf(Kind kind) const { return figures_.at(kind); }
    glm::vec3 centre(Square square) const { return centreOf(variant_->board, square); }
    /// At rest on a square, facing the enemy.
    Stance restingAt(const PlacedPiece& placed) const;
    /// A new actor, who is not yet among `actors`.
    Actor recruit(const PlacedPiece& placed);

    const Actor* at(Square square) const;
    const Actor* royal(Side side) const;
    Actor* find(int id);

    std::vector<Actor> actors;

private:
    VariantPtr variant_;
    std::vector<FigurePtr> figures_;
    int recruited_ = 0;
};

}  // namespace wc::scene
