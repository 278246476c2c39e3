#pragma once

#include "ui/kit.hpp"

namespace wc::ui {

/// A keyboard on the screen, with which a gamepad fills in a field. It lies over the page.
void letterBoard(Kit& kit, Spelling& spelling);

}  // namespace wc::ui
