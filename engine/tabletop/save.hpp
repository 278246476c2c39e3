#pragma once

#include <string_view>

#include "tabletop/game.hpp"

namespace wc::year {

constexpr int kHuman = -1;
constexpr int kBestBot = 3;

struct SavedGame {
    Game game;
    std::vector<int> seats;  ///< kHuman, or a bot's level.
};

/// The game as JSON, with the text of its scripts: see docs/saves.md.
std::string writeSave(const Game& game, const std::vector<int>& seats);
/// Replays every decision. Throws InputError if the text is damaged or from a newer version.
SavedGame readSave(std::string_view json, const Folders& folders);
/// A quick look, to tell these saves from other files.
bool looksLikeSave(std::string_view text);

}  // namespace wc::year
