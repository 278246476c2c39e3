#pragma once

#include "app/sheets.hpp"

namespace wc::app {

/// Does what --sheet year asks: all its parts, or `only` those named.
void yearSheets(Game& game, const Folders& folders, const std::vector<std::string>& only,
                const SheetWriter& write);

}  // namespace wc::app
