#pragma once

#include <string>
#include <variant>
#include <vector>

#include "rules/magic.hpp"
#include "rules/outcome.hpp"

/// All that the scene ever learns of a game. One move gives Moved, then any of Captured, Promoted,
/// Dispelled, Conjured, CardFailed, Foretold, Checked and Ended, in that order.
namespace wc::happening {

/// The board is set at once: a new game, or a jump within a record.
struct Placed {
    std::vector<PlacedPiece> pieces;
    std::vector<Piece> fallen;    ///< Captured so far, oldest first.
    std::vector<Square> falls{};  ///< Where each of those fell, if that is known.
    std::vector<Charm> charms{};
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
    std::vector<Charm> charms{};  ///< As they are afterwards.
};
struct Foretold {
    SpellPtr spell;
    std::vector<Square> squares;
};
/// A foretold card has come due.
struct Conjured {
    SpellPtr spell;
    std::vector<Square> squares;
    std::optional<Fizzle> fizzle;
    std::vector<Wonder> wonders;
    std::vector<Charm> charms;  ///< As they are afterwards.
};
/// Lasting effects have ended, or would have but must wait a move.
struct Dispelled {
    std::vector<Charm> ended;
    std::vector<Charm> lingering;
    std::vector<Wonder> reverted;
    std::vector<Charm> charms;  ///< As they are afterwards.
};
/// A card's script has a mistake, and the game goes on without it.
struct CardFailed {
    std::string message;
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

using Happening = std::variant<happening::Placed, happening::Moved, happening::Captured,
                               happening::Promoted, happening::Checked, happening::TakenBack,
                               happening::DrawOffered, happening::DrawDeclined,
                               happening::EngineTrouble, happening::Ended, happening::Foretold,
                               happening::Conjured, happening::Dispelled, happening::CardFailed>;

}  // namespace wc
