#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <variant>

#include "match/match.hpp"
#include "notation/pgn_reader.hpp"
#include "script/folders.hpp"
#include "ui/view.hpp"

namespace wc::learn {
struct PuzzleFile;
}
namespace wc::year {
struct SavedGame;
}

namespace wc::app {

/// A file of many games, indexed, and open to read any of them.
struct Collection {
    std::shared_ptr<const ui::GameList> list;
    std::shared_ptr<PgnReader> reader;
};

/// Whatever a player can open, drop or paste. A position is a record with no moves.
using Document = std::variant<Match, Record, Collection, std::shared_ptr<year::SavedGame>,
                              std::shared_ptr<learn::PuzzleFile>>;

/// Why a variant is likely. A record that names none is chess, unless the player has stated
/// another; the one that happens to be on the board is tried only where chess fails.
enum class Clue { Stated, OnBoard };

/// These take long for a large file, and throw InputError. A position is tried as `likely` first.
Document readDocument(const std::filesystem::path& file, const Folders& folders,
                      const VariantPtr& likely, Clue clue = Clue::Stated);
Document readPasted(const std::string& text, const Folders& folders, const VariantPtr& likely);

}  // namespace wc::app
