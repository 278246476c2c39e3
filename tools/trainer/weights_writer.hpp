#pragma once

#include <string>

#include "ai/weights.hpp"

namespace wc::trainer {

/// The script that script::readWeights reads.
std::string toScript(const ai::Weights& weights, std::size_t games);

}  // namespace wc::trainer
