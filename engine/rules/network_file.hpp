#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// A network has too many numbers for a script. Its file is "WCNN" and then little-endian numbers
/// of 16 bits: the format's version; how many follow, as two digits in base 32,768; and the
/// network's own.
namespace wc {

/// Their name among the TunedWeights.
constexpr const char* kNetworkWeights = "network";

std::string encodeNetwork(std::span<const int> numbers);
/// Throws an InputError, in which `name` stands for the file.
std::vector<int> decodeNetwork(std::string_view bytes, const std::string& name);

}  // namespace wc
