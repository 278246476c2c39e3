#pragma once

#include <utility>
#include <vector>

#include "rules/move.hpp"
#include "rules/setup.hpp"

namespace wc::test {

/// A slow move generator that shares nothing with the fast one but the declared rules: it walks
/// each atom over an array of squares, plays every move, and looks whether the royal piece could
/// then be taken. Returns each legal move with the pieces that it leaves, in the order of squares.
std::vector<std::pair<Move, std::vector<PlacedPiece>>> referenceMoves(const Variant& variant,
                                                                      const Setup& setup);

}  // namespace wc::test
