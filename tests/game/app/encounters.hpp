#pragma once

// Legal captures in crowded positions, for any two kinds that can meet.

#include "rules/random.hpp"
#include "rules/setup.hpp"

namespace wc::test {

struct Encounter {
    std::vector<PlacedPiece> pieces;
    MoveEffect capture;
    std::string fen;
};

class Encounters {
public:
    explicit Encounters(VariantPtr variant);

    /// Up to `count`, as unlike in direction and distance as the rules allow, the first being among
    /// the farthest. Every square round the two and along the way is filled that legally can be.
    /// None if the attacker can never take the victim.
    std::vector<Encounter> between(Kind attacker, Kind victim, int count, Random& random) const;

private:
    struct Attack {
        Side side = Side::White;
        Square from = kNoSquare;
        Square to = kNoSquare;
        SquareSet path;
        bool screened = false;
    };

    std::vector<Attack> attacks(Kind attacker, Kind victim) const;
    std::optional<Encounter> arrange(const Attack& attack, Kind attacker, Kind victim,
                                     Random& random) const;
    std::optional<Encounter> tryOut(const Setup& setup, const Attack& attack) const;
    std::optional<PlacedPiece> bystander(Square square, Random& random) const;

    VariantPtr variant_;
    /// By side and kind, where a game can bring such a piece.
    std::array<std::vector<SquareSet>, 2> haunts_;
};

}  // namespace wc::test
