#pragma once

#include "app/game.hpp"

namespace wc::app {

using SheetWriter = std::function<void(const std::string& name, const render::Image& image)>;

/// Pictures of one size, in rows.
render::Image tiled(const std::vector<render::Image>& tiles, int columns);
/// The window's picture once everything has come to rest.
render::Image settledPicture(Game& game);
/// The window's picture so many seconds into the last move of the game on the board.
render::Image pictureOfLastMove(Game& game, float seconds);

/// Does what --sheet asks. Prints the name of each file that it writes.
void writeSheets(Game& game, const Options& options, const Folders& folders,
                 const VariantPtr& variant);

}  // namespace wc::app
