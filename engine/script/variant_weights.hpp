#pragma once

#include <filesystem>

#include "rules/variant.hpp"

namespace wc::script {

constexpr int kWeightsVersion = 1;

/// Where the tuned weights of a variant's script are kept: weights/ID.lua, beside it.
std::filesystem::path weightsPathFor(const std::filesystem::path& script);

/// Where the network of a file of weights is kept, if it has one.
std::filesystem::path networkPathFor(std::filesystem::path weights);

/// With their network. Throws an InputError: "file:line: what is wrong".
TunedWeights readWeights(const std::filesystem::path& file);

}  // namespace wc::script
