#pragma once

#include <string>
#include <vector>

namespace wc::ui {

/// From 0, the easiest.
std::string gradeName(int grade);
/// "Fork · Sacrifice", for those of lichess's tags that name an idea. May be empty.
std::string themeNames(const std::vector<std::string>& tags);

}  // namespace wc::ui
