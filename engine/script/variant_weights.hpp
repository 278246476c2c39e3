#pragma once

#include <filesystem>

#include "rules/variant.hpp"

namespace wc::script {

constexpr int kWeightsVersion = 1;

/// Where the tuned weights of a variant's script are kept: weights/ID.lua, beside it.
std::filesystem::path weightsPathFor(const std::filesystem::path& script);

/// Throws an InputError: "file:line: what is wrong".
TunedWeights readWeights(const std::filesystem::path& file);

}  // namespace wc::script
