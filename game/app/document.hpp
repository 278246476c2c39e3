#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <variant>

#include "match/match.hpp"
#include "notation/pgn_reader.hpp"
#include "script/folders.hpp"
#include "ui/view.hpp"

namespace wc::app {

/// A file of many games, indexed, and open to read any of them.
struct Collection {
    std::shared_ptr<const ui::GameList> list;
    std::shared_ptr<PgnReader> reader;
};

/// Whatever a player can open, drop or paste. A position is a record with no moves.
using Document = std::variant<Match, Record, Collection>;

/// These take long for a large file, and throw InputError. What does not name its variant is tried
/// as `likely` first.
Document readDocument(const std::filesystem::path& file, const Folders& folders,
                      const VariantPtr& likely);
Document readPasted(const std::string& text, const Folders& folders, const VariantPtr& likely);

}  // namespace wc::app
