#include "ui/learn/words.hpp"

#include <algorithm>
#include <array>

#include "rules/text.hpp"

namespace wc::ui {

std::string gradeName(int grade) {
    const std::array names{tr("First steps"), tr("Easy"), tr("Tricky"), tr("Hard"), tr("Fiendish")};
    return names.at(grade);
}

std::string themeNames(const std::vector<std::string>& tags) {
    const std::pair<const char*, const char*> themes[] = {
        {"backRankMate", tr("Back-rank mate")},
        {"smotheredMate", tr("Smothered mate")},
        {"fork", tr("Fork")},
        {"pin", tr("Pin")},
        {"skewer", tr("Skewer")},
        {"discoveredAttack", tr("Discovered attack")},
        {"doubleCheck", tr("Double check")},
        {"deflection", tr("Deflection")},
        {"trappedPiece", tr("Trapped piece")},
        {"hangingPiece", tr("Unguarded piece")},
        {"sacrifice", tr("Sacrifice")},
        {"quietMove", tr("Quiet move")},
        {"promotion", tr("Promotion")}};
    std::string text;
    for (const auto& [tag, name] : themes) {
        if (std::ranges::count(tags, tag) > 0) text.append(text.empty() ? "" : " · ").append(name);
    }
    return text;
}

}  // namespace wc::ui
