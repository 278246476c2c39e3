#pragma once

// Finds legal positions in which a wanted thing happens, by the rules of any variant. White moves.

#include "rules/position.hpp"
#include "rules/random.hpp"

namespace wc::scene {

struct Tableau {
    Position position;
    Move move;
};

/// Whether the one's ways to capture lead to any square on which the other may stand.
bool canMeet(const Variant& variant, Kind attacker, Kind victim);

/// Each gives nothing if it finds no such position.
std::optional<Tableau> captureBy(const VariantPtr& variant, Kind attacker, Kind victim,
                                 Random& random);
std::optional<Tableau> checkBy(const VariantPtr& variant, Kind attacker, Random& random);
std::optional<Tableau> mateBy(const VariantPtr& variant, Kind attacker, Random& random);
std::optional<Tableau> stalemateIn(const VariantPtr& variant, Random& random);
/// For castling, en passant and promotion.
std::optional<Tableau> moveOfType(const VariantPtr& variant, Move::Type type, Random& random);

}  // namespace wc::scene
