#pragma once

// What a seat has still to do, and the way there.

#include "tabletop/decision.hpp"
#include "tabletop/view.hpp"
#include "ui/year/view.hpp"

namespace wc::app {

struct Guide {
    struct Pin {
        int square = year::kNone;
        std::string text;
        bool followed = false;
    };
    std::vector<ui::YearView::Errand> errands;
    std::vector<Pin> pins;
    std::vector<int> trail;  ///< Squares, from the seat's pawn.
};

/// `followed` is the mission whose way is shown; if the seat has no such, the nearest to hand.
Guide guideFor(const year::View& view, int followed);

/// The missions of the seat that need an object.
std::vector<std::string> missionsWanting(const year::View& view, int object);

}  // namespace wc::app
