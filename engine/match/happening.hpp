#pragma once

#include <string>
#include <variant>
#include <vector>

#include "rules/outcome.hpp"
#include "rules/types.hpp"

/// All that the scene ever learns of a game. One move gives Moved, then any of Captured, Promoted,
/// Checked and Ended, in that order.
namespace wc::happening {

/// The board is set at once: a new game, or a jump within a record.
struct Placed {
    std::vector<PlacedPiece> pieces;
    std::vector<Piece> fallen;    ///< Captured so far, oldest first.
    std::vector<Square> falls{};  ///< Where each of those fell, if that is known.
};
struct Moved {
    MoveEffect effect;
    std::string uci;
    std::string san;
};
struct Captured {
    PlacedPiece victim;
};
struct Promoted {
    PlacedPiece piece;
};
struct Checked {
    PlacedPiece king;
    std::vector<Square> checkers;
};
/// Undoes `effect`, and any ending.
struct TakenBack {
    MoveEffect effect;
    std::string uci;
};
struct DrawOffered {
    Side by;
};
struct DrawDeclined {
    Side by;
};
/// An outside engine has failed, or does not play as it was asked to.
struct EngineTrouble {
    Side side;
    std::string message;    ///< Whole sentences, for the player.
    bool replaced = false;  ///< The computer plays that side from now on.
};
struct Ended {
    Outcome outcome;
};

}  // namespace wc::happening

namespace wc {

using Happening =
    std::variant<happening::Placed, happening::Moved, happening::Captured, happening::Promoted,
                 happening::Checked, happening::TakenBack, happening::DrawOffered,
                 happening::DrawDeclined, happening::EngineTrouble, happening::Ended>;

}  // namespace wc
