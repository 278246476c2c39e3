#pragma once

#include <vector>

#include "tabletop/setup.hpp"

namespace wc::input {

/// Begins a game of A Year at Hogwarts.
struct StartYear {
    year::Setup setup;       ///< Its seed is not used.
    std::vector<int> seats;  ///< A bot's level, or year::kHuman.
};

enum class YearPage { Lobby, Table, Menu, Help, Cards };

struct YearWish {
    enum class To {
        Choose,   ///< The option of this number.
        Aim,      ///< Light the squares for this year::Act, in a match.
        Follow,   ///< Show the way to this mission.
        Uncover,  ///< The next player has the screen.
        Pace,
        Open,  ///< This YearPage.
        Resume,
        Save,
        Leave,
        Browse,  ///< Show the cards of this year::Deck.
    };
    To to = To::Choose;
    int value = 0;
};

}  // namespace wc::input
