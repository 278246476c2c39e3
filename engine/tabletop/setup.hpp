#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace wc::year {

constexpr int kMostSeats = 8;

enum class Mode { Underage, Qualified, Team, Solo, Voldemort, Quidditch };
enum class Length { Quick, Classic, Long };

/// As the command line and the saves spell them.
constexpr std::array<std::string_view, 6> kModeNames{"underage", "qualified", "team",
                                                     "solo",     "voldemort", "quidditch"};
constexpr std::array<std::string_view, 3> kLengthNames{"quick", "classic", "long"};

/// What is settled in the lobby.
struct Setup {
    Mode mode = Mode::Underage;
    Length length = Length::Classic;
    int players = 4;
    bool oneTeam = false;        ///< Team mode: all together, even if there could be two teams.
    bool teamsOfThree = false;   ///< Team mode: threes rather than pairs, as far as they go.
    bool soloQualified = false;  ///< Solo: by the Qualified rules.
    bool defenceRolls = false;   ///< Fights between players use the defence roll.
    std::uint64_t seed = 0;

    bool operator==(const Setup&) const = default;

    /// The seat that is no player's: it fights and flies where there is no rival to do so.
    int computerSeat() const { return players; }
    bool houseCup() const { return mode <= Mode::Solo; }
    /// Missions ask for cards, and a search is a real one.
    bool qualified() const { return mode == Mode::Solo ? soloQualified : mode != Mode::Underage; }
    bool deathEaters() const { return mode == Mode::Qualified || mode == Mode::Team; }
    int missionsToEnd() const { return 1 + static_cast<int>(length); }
    int pointsToBeat() const { return std::array{210, 260, 320}[static_cast<int>(length)]; }
    int roundCap() const { return 60 + 30 * static_cast<int>(length); }
    int missionCardLimit() const { return mode == Mode::Team ? 2 : duelCardLimit(); }
    int duelCardLimit() const { return qualified() ? 3 : 5; }
    /// Each seat's side, from 0. In Voldemort Returns the first seat is the dark side.
    std::vector<int> sides() const;
    /// Throws InputError if the mode is not for that many.
    void check() const;
};

int fewestPlayers(Mode mode);
int mostPlayers(Mode mode);

}  // namespace wc::year
