#pragma once

#include "ui/magic_panel.hpp"
#include "ui/pickers.hpp"

namespace wc::ui {

/// The form for a new game. It remembers the last choices.
class NewGameScreen {
public:
    void draw(Kit& kit, const View& view);

private:
    enum Company { Computer, Friend, TwoComputers };
    enum Colour { First, Second, ByLot };

    void players(Kit& kit, const View& view);
    void clock(Kit& kit);
    input::StartGame request(const View& view) const;

    int opponent_ = Computer;
    int colour_ = First;
    std::array<OpponentPicker, 2> computers_{{{"", 3}, {"other-", 3}}};
    MagicPicker magic_;
    int clock_ = 0;
    int minutes_ = 4;
    int seconds_ = 3;
    std::array<std::string, 2> names_;
    std::string startNumber_;
};

}  // namespace wc::ui
