#pragma once

#include <string>

#include "match/happening.hpp"
#include "rules/variant.hpp"

namespace wc {

/// One JSON object, without a line end. Its `type` is placed, move, capture, promotion, check,
/// takeback, draw-offer, draw-declined or end.
std::string toJsonLine(const Happening& happening, const Variant& variant);

}  // namespace wc
