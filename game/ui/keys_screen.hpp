#pragma once

#include "ui/kit.hpp"
#include "ui/view.hpp"

namespace wc::ui {

/// Lists every shortcut with its key and its gamepad's button, and lets either be changed.
void keysScreen(Kit& kit, const View& view);

}  // namespace wc::ui
