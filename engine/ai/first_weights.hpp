#pragma once

#include "ai/survey.hpp"
#include "ai/weights.hpp"

/// The weights that a variant has before any tuning, reckoned from how its pieces move.
namespace wc::ai {

/// Every kind must have its role already. `survey` is of the piece of `side`.
void addKindTerms(const Variant& variant, Kind kind, Side side, const Survey& survey,
                  Weights& weights);
void addGeneralTerms(Weights& weights);

}  // namespace wc::ai
