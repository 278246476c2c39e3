#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wc {

/// The highest numbered level. `ai:max` is level kMaxLevel + 1.
constexpr int kMaxLevel = 12;
/// The computer plays on at this level for an outside engine that has failed.
constexpr int kStandInLevel = 9;

struct Player {
    enum class Type { Human, Computer, Engine };
    /// Whether an engine may be run. A save may come from anyone, so it gives less than Full.
    enum class Trust { Full, HarmlessOptions, None };

    Type type = Type::Human;
    int level = 0;            ///< A computer's: 1 to kMaxLevel + 1.
    std::string name{};       ///< May be empty.
    std::string character{};  ///< A computer's, by its id. May be empty.

    std::string program{};  ///< An engine's name or path.
    std::vector<std::pair<std::string, std::string>> options{};
    Trust trust = Trust::Full;
    bool blind = false;  ///< A computer that takes no notice of foretold cards.

    bool operator==(const Player&) const = default;
};

/// Reads `human`, `ai:N`, `ai:max`, either with `,CHARACTER` and `,blind`, or
/// `uci:PROGRAM[,Option=Value...]`. Throws InputError.
Player parsePlayer(std::string_view text);
/// As parsePlayer reads it; the name is left out.
std::string toString(const Player& player);

struct PlayerCharacter {
    std::string id;
    std::string name;
    std::string description;
};
/// Those that a computer may have, for a menu.
std::vector<PlayerCharacter> playerCharacters();

/// The name that it was given, or its character's, or its program's. May be empty.
std::string ownName(const Player& player);

}  // namespace wc
