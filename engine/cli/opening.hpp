#pragma once

#include <cstdint>
#include <vector>

#include "rules/position.hpp"

namespace wc::cli {

/// Moves drawn by the seed, each of which a short search finds to leave the game about level.
std::vector<Move> drawOpening(Position position, int plies, std::uint64_t seed);

}  // namespace wc::cli
