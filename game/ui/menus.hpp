#pragma once

#include "ui/kit.hpp"
#include "ui/view.hpp"

/// The screens that keep no state of their own.
namespace wc::ui {

void titleScreen(Kit& kit, const View& view);
void menuScreen(Kit& kit, const View& view);
void scenariosScreen(Kit& kit, const View& view);
void settingsScreen(Kit& kit, const View& view);
void resignScreen(Kit& kit, const View& view);
void messageSheet(Kit& kit, const std::string& message);

}  // namespace wc::ui
