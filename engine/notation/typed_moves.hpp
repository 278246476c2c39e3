#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace wc {

/// Makes moves that are split by spaces, in any notation that fits, and gives them. Throws an
/// InputError that names the ply.
std::vector<Move> playTypedMoves(Position& position, const std::string& moves,
                                 const std::function<void()>& afterEach = {});

}  // namespace wc
