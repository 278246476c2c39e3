#include "match/story.hpp"

#include <algorithm>
#include <utility>

#include "match/turning_points.hpp"
#include "notation/piece_letters.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

using Type = Remark::Type;

/// More than a pawn, and no more than a rook for a minor piece.
constexpr int kRealMaterial = 150;
constexpr float kClearLead = 0.72F;
constexpr float kLeadGone = 0.56F;

int materialFor(const Position& position, Side side) {
    int balance = 0;
    for (const PlacedPiece& placed : position.pieces()) {
        const PieceKind& kind = position.variant().kinds[placed.piece.kind];
        if (!kind.royal) balance += placed.piece.side == side ? kind.value : -kind.value;
    }
    return balance;
}

/// A piece that the best reply takes, and that the move after does not pay for.
struct Loss {
    PlacedPiece victim;
    int material = 0;  ///< What the mover is down by then, against before the move.
    int balance = 0;
};

std::optional<Loss> lossAfter(Position position, Move move, const std::vector<Move>& line) {
    if (line.empty()) return std::nullopt;
    const Side mover = position.sideToMove();
    const int before = materialFor(position, mover);
    position.make(move);
    const std::optional<PlacedPiece> victim = position.effectOf(line[0]).victim;
    if (!victim) return std::nullopt;
    position.make(line[0]);
    if (line.size() > 1) {
        position.make(line[1]);
    } else if (std::ranges::any_of(position.legalMoves(),
                                   [&](Move next) { return next.to() == line[0].to(); })) {
        return std::nullopt;
    }
    const int balance = materialFor(position, mover);
    if (before - balance < kRealMaterial) return std::nullopt;
    return Loss{*victim, before - balance, balance};
}

/// The piece that moved is given up, and the search thinks that most of it is made good.
bool isSacrifice(const Loss& loss, const Journey& mover, const Appraisal& after) {
    constexpr int kPlayable = -50;
    const int score = after.scoreFor(mover.piece.side);
    return loss.victim.square == mover.to && score >= kPlayable &&
           score >= loss.balance + loss.material * 3 / 4;
}

std::string winText(const ForcedWin& win) {
    return win.byMate ? tr("mate in {}", win.moves) : tr("a forced win in {}", win.moves);
}

}  // namespace

std::optional<Remark> Storyteller::remarkOn(const Position& position, Move move,
                                            const Appraisal& before, const Appraisal& after) {
    if (move == Move::null() || (after.win && after.win->moves == 0)) return std::nullopt;
    const Side mover = position.sideToMove();
    const MoveEffect effect = position.effectOf(move);
    const std::optional<Loss> loss = lossAfter(position, move, after.line);
    const std::optional<Side> winner = after.win ? std::optional(after.win->side) : std::nullopt;
    const bool winIsNews = std::exchange(winTold_, winner) != winner;
    std::optional<Remark> remark = onTheBalance(after);

    if (const std::optional<Flaw> flaw = flawOf(move, mover, before, after)) {
        if (flaw == Flaw::MissedWin) {
            remark = {Type::MissedWin, mover, std::nullopt, before.win};
        } else {
            remark = {flaw == Flaw::Blunder ? Type::Blunder : Type::Mistake, mover,
                      loss ? std::optional(loss->victim.piece.kind) : std::nullopt, after.win};
        }
        remark->better = shownSan(position, before.line.front());
    } else if (loss && isSacrifice(*loss, effect.mover, after)) {
        remark = {Type::Sacrifice, mover, loss->victim.piece.kind, after.win};
    } else if (winner && winIsNews) {
        remark = {Type::WinInSight, *winner, std::nullopt, after.win};
    } else if (effect.promotion) {
        remark = {Type::Promotion, mover, effect.promotion};
    }
    if (remark) remark->move = shownSan(position, move);
    return remark;
}

std::optional<Remark> Storyteller::onTheBalance(const Appraisal& after) {
    for (const Side side : {Side::White, Side::Black}) {
        if (after.prospects(side) < kClearLead || leader_ == side) continue;
        leader_ = side;
        return Remark{Type::UpperHand, side};
    }
    if (!leader_ || after.prospects(*leader_) > kLeadGone) return std::nullopt;
    const Side other = opponent(*leader_);
    leader_.reset();
    return Remark{Type::Recovery, other};
}

Caption captionFor(const Remark& remark, const Variant& variant,
                   const std::array<std::string, 2>& names, std::size_t wording) {
    const std::string& who = names[index(remark.side)];
    const std::string& other = names[index(opponent(remark.side))];
    const std::string piece = remark.piece ? tr(variant.kinds[*remark.piece].name.c_str()) : "";
    const std::string win = remark.win ? winText(*remark.win) : "";
    const auto oneOf = [&](const std::vector<std::string>& texts) {
        return texts[wording % texts.size()];
    };
    const auto flawText = [&] {
        if (remark.win) return tr("{} plays {}, and {} has {}.", who, remark.move, other, win);
        if (remark.piece) {
            return oneOf({tr("{} plays {}, and the {} will fall.", who, remark.move, piece),
                          tr("{} will cost {} the {}.", remark.move, who, piece)});
        }
        return oneOf(
            {tr("{} plays {}, where {} was needed.", who, remark.move, remark.better),
             tr("{} gives {} a chance. {} was better.", remark.move, other, remark.better)});
    };

    switch (remark.type) {
        case Type::Sacrifice:
            return {
                tr("A sacrifice"),
                remark.win
                    ? tr("{} gives up the {}, and sees {}.", who, piece, win)
                    : oneOf({tr("{} offers the {} with {}, and means it.", who, piece, remark.move),
                             tr("{}! {} thinks the {} well spent.", remark.move, who, piece)})};
        case Type::Blunder:
            return {tr("A blunder"), flawText()};
        case Type::Mistake:
            return {tr("A slip"), flawText()};
        case Type::MissedWin:
            return {tr("A chance missed"),
                    tr("{} had {}, beginning with {}.", who, win, remark.better)};
        case Type::WinInSight:
            return {remark.win && remark.win->byMate ? tr("Mate in sight") : tr("The end in sight"),
                    oneOf({tr("{} has {}, whatever {} does.", who, win, other),
                           tr("The net closes on {}: {} has {}.", other, who, win)})};
        case Type::Promotion:
            return {tr("A promotion"), tr("A new {} rises for {}.", piece, who)};
        case Type::UpperHand:
            return {tr("The upper hand"), oneOf({tr("{} is now clearly ahead.", who),
                                                 tr("The game is tilting towards {}.", who)})};
        case Type::Recovery:
            return {tr("A recovery"), oneOf({tr("{} has fought back into the game.", who),
                                             tr("The lead has slipped away from {}.", other)})};
    }
    return {};
}

}  // namespace wc
