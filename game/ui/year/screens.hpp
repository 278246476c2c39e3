#pragma once

#include "ui/year/album.hpp"

namespace wc::ui {

/// The pages of A Year at Hogwarts.
class YearScreens {
public:
    void draw(Kit& kit, const YearView& view);

private:
    void lobby(Kit& kit, const YearView& view);
    void chooseRules(Kit& kit);
    input::StartYear wanted() const;
    void help(Kit& kit, const YearView& view);

    std::optional<Album> album_;
    int game_ = 0;
    int rules_ = 0;
    int length_ = 0;
    int teams_ = 0;
    int defenceRolls_ = 0;
    int players_ = 3;
    /// 0 is a person, and the rest are the bots' levels.
    std::array<int, year::kMostSeats> seats_{0, 2, 2, 2, 2, 2, 2, 2};
    int topic_ = 0;
    input::YearPage shown_ = input::YearPage::Lobby;
    std::size_t logPrint_ = 0;
    int logScrolls_ = 0;
};

// The parts of the table's page.
void yearPlates(Kit& kit, Album& album, const YearView& view, const Box& box);
void yearErrands(Kit& kit, Album& album, const YearView& view, const Box& box);
/// Scrolls to its end if `grown`.
void yearLog(Kit& kit, const YearView& view, const Box& box, bool grown);
void yearIcons(Kit& kit, const YearView& view, const Box& box);
void yearDock(Kit& kit, Album& album, const YearView& view, const Box& box);
void yearOverlay(Kit& kit, Album& album, const YearView& view, const Box& board);
void yearCard(Kit& kit, Album& album, const year::Content& content, int card, const Box& box,
              bool lit);
/// A card's own picture, or else that of its kind.
std::string pictureOf(const Album& album, const year::Card& card);
/// Every card of one deck.
void yearCardsPage(Kit& kit, Album& album, const YearView& view);
/// One line, made smaller where it would not fit, and cut short only if that is not enough.
void fittedLabel(Kit& kit, const Box& box, std::string_view text, const Style& style);
/// A note of parchment above a point, kept within the window.
void yearTip(Kit& kit, const glm::vec2& above, std::string_view title, std::string_view text);
std::vector<std::string> yearPaces();
ImU32 displayColour(const glm::vec3& linear, float opacity = 1.0F);

}  // namespace wc::ui
