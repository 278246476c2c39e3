#pragma once

#include <array>
#include <string>

#include "match/appraisal.hpp"
#include "rules/position.hpp"

namespace wc {

/// Something worth telling about a move.
struct Remark {
    // clang-format off
    enum class Type {
        Sacrifice, Blunder, Mistake, MissedWin, WinInSight, Promotion, UpperHand, Recovery,
    };
    // clang-format on
    Type type = Type::Mistake;
    Side side = Side::White;         ///< Whom it is about.
    std::optional<Kind> piece{};     ///< Given up, left to be taken, or promoted to.
    std::optional<ForcedWin> win{};  ///< In sight, allowed or missed.
    std::string move{};              ///< As played, in SAN.
    std::string better{};            ///< What the search would have played in place of a flaw.
};

/// Follows one game, move by move, and says nothing twice.
class Storyteller {
public:
    /// `position` is the one before the move.
    std::optional<Remark> remarkOn(const Position& position, Move move, const Appraisal& before,
                                   const Appraisal& after);

private:
    std::optional<Remark> onTheBalance(const Appraisal& after);

    std::optional<Side> leader_;
    std::optional<Side> winTold_;
};

struct Caption {
    std::string heading;
    std::string text;
    bool operator==(const Caption&) const = default;
};

/// `names` are the players', by side. Any `wording` picks one of several ways to say it.
Caption captionFor(const Remark& remark, const Variant& variant,
                   const std::array<std::string, 2>& names, std::size_t wording);

}  // namespace wc
