#pragma once

#include <string>
#include <string_view>

namespace wc {

/// The highest numbered level. `ai:max` is level kMaxLevel + 1.
constexpr int kMaxLevel = 12;

struct Player {
    enum class Type { Human, Computer };
    Type type = Type::Human;
    int level = 0;       ///< A computer's: 1 to kMaxLevel + 1.
    std::string name{};  ///< May be empty.

    bool operator==(const Player&) const = default;
};

/// Reads `human`, `ai:N` or `ai:max`. Throws InputError.
Player parsePlayer(std::string_view text);
/// As parsePlayer reads it; the name is left out.
std::string toString(const Player& player);

}  // namespace wc
