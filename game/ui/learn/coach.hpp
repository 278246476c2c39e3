#pragma once

#include "ui/kit.hpp"
#include "ui/learn/view.hpp"
#include "ui/view.hpp"

namespace wc::ui {

/// The words and the buttons of a lesson or a puzzle, and any magic, in Layout::coach().
void coachPanel(Kit& kit, const View& view, const CoachView& coach);

}  // namespace wc::ui
