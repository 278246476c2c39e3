#pragma once

#include <string_view>

#include "rules/error.hpp"
#include "rules/position.hpp"

namespace wc {

/// Several pieces of the kind named can reach the square named.
class AmbiguousMove : public InputError {
public:
    using InputError::InputError;
};

/// Whether `text` is two squares, such as "h2e2" or "H2-E2".
bool isCoordinateMove(std::string_view text);

/// Reads coordinates or SAN on a Xiangqi board, whose first rank is called 0 by some programs and
/// 1 by others. Throws an InputError that names the move as it was written.
Move parseAlgebraic(const Position& position, std::string_view text, int firstRank);

}  // namespace wc
