#include "rules/network_file.hpp"

#include <algorithm>
#include <cstdint>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

constexpr std::string_view kNetworkMark = "WCNN";
constexpr int kNetworkVersion = 1;
constexpr int kCountBase = 1 << 15;

}  // namespace

std::string encodeNetwork(std::span<const int> numbers) {
    std::string bytes(kNetworkMark);
    const auto append = [&](int number) {
        const int fitted = std::clamp(number, INT16_MIN, INT16_MAX);
        bytes += {static_cast<char>(fitted & 0xff), static_cast<char>(fitted >> 8)};
    };
    append(kNetworkVersion);
    append(static_cast<int>(numbers.size() / kCountBase));
    append(static_cast<int>(numbers.size() % kCountBase));
    std::ranges::for_each(numbers, append);
    return bytes;
}

std::vector<int> decodeNetwork(std::string_view bytes, const std::string& name) {
    const auto numberAt = [&](std::size_t at) {
        return static_cast<std::int16_t>(static_cast<std::uint8_t>(bytes[at]) |
                                         static_cast<std::uint8_t>(bytes[at + 1]) << 8);
    };
    constexpr std::size_t kFirst = kNetworkMark.size() + 6;
    if (!bytes.starts_with(kNetworkMark) || bytes.size() < kFirst)
        throw InputError(tr("{}: this is not a network", name));
    if (const int version = numberAt(kNetworkMark.size()); version != kNetworkVersion) {
        throw InputError(tr("{}: this network is of version {}, and this program reads version {}",
                            name, version, kNetworkVersion));
    }
    const std::int64_t count =
        numberAt(kFirst - 4) * std::int64_t{kCountBase} + numberAt(kFirst - 2);
    if (std::ssize(bytes.substr(kFirst)) != 2 * count)
        throw InputError(tr("{}: this network is cut short, or damaged", name));
    std::vector<int> numbers(count);
    for (std::int64_t at = 0; at < count; ++at) numbers[at] = numberAt(kFirst + 2 * at);
    return numbers;
}

}  // namespace wc
