#include <algorithm>

#include "rules/chase.hpp"
#include "rules/material.hpp"
#include "rules/tables.hpp"

namespace wc {
namespace {

/// The reason for which `side` has won by one of the variant's own ways, or null.
template <typename Bits>
const char* winOf(const Core<Bits>& core, Side side) {
    const Endings& endings = core.variant().rules.endings;
    for (std::size_t at = 0; at < endings.goals.size(); ++at) {
        const GoalTables<Bits>& goal = core.tables().goals[at];
        for (const Kind kind : goal.kinds) {
            if ((core.pieces(side, kind) & goal.zone[index(side)]) != 0) {
                return endings.goals[at].reason.c_str();
            }
        }
    }
    if (endings.checksToWin > 0 && core.checksGiven(side) >= endings.checksToWin) return "checks";
    for (Bits64 kinds = endings.extinction.to_ullong(); kinds != 0;) {
        if (core.pieces(opponent(side), popLowest(kinds)) == 0) return "extinction";
    }
    return nullptr;
}

template <typename Bits>
Ruling judgeBareKing(const Core<Bits>& core) {
    const bool weAreBare = !several(core.pieces(core.sideToMove()));
    const Bits theirs = core.pieces(opponent(core.sideToMove()));
    if (!several(theirs)) return {weAreBare ? Verdict::Draw : Verdict::Win, "bare-king"};
    // With one piece left to take, the bare king has a move in which to take it.
    if (weAreBare && count(theirs) > 2) return {Verdict::Loss, "bare-king"};
    return {};
}

Ruling blame(bool us, const char* reason) { return {us ? Verdict::Loss : Verdict::Win, reason}; }

}  // namespace

template <typename Bits>
Ruling Core<Bits>::decided() const {
    if (!tables_->hasOwnEndings) return {};
    if (const char* reason = winOf(*this, opponent(side_))) return {Verdict::Loss, reason};
    if (const char* reason = winOf(*this, side_)) return {Verdict::Win, reason};
    return variant_->rules.endings.bareKing ? judgeBareKing(*this) : Ruling{};
}

template <typename Bits>
Ruling Core<Bits>::withoutMoves() const {
    if (inCheck()) return {Verdict::Loss, "checkmate"};
    return {variant_->rules.endings.stalemate, "stalemate"};
}

template <typename Bits>
bool Core<Bits>::hasInsufficientMaterial() const {
    return variant_->rules.endings.insufficient && !hasWinningMaterial(*this, Side::White) &&
           !hasWinningMaterial(*this, Side::Black);
}

template <typename Bits>
int Core<Bits>::repetitionSpan(int times) const {
    const int furthest = std::min(state_.reversiblePlies, plies());
    for (int back = 2; back <= furthest; back += 2) {
        if (history_[history_.size() - back].hash == state_.hash && --times == 0) return back;
    }
    return 0;
}

template <typename Bits>
Ruling Core<Bits>::judgeRepetition(int span) {
    const Endings& endings = variant_->rules.endings;
    constexpr Ruling kDraw{Verdict::Draw, "repetition"};
    if (!endings.perpetualCheckLoses && !endings.chase) return kDraw;

    const Side us = side_;
    std::vector<Move> cycle(span);
    std::array<bool, 2> checks{endings.perpetualCheckLoses, endings.perpetualCheckLoses};
    for (int at = span - 1; at >= 0; --at) {
        bool& moverChecks = checks[index(opponent(side_))];
        moverChecks = moverChecks && inCheck();
        cycle[at] = lastMove();
        unmake();
    }

    Ruling ruling = kDraw;
    if (checks[0] != checks[1]) {
        ruling = blame(checks[index(us)], "perpetual-check");
    } else if (!checks[0] && endings.chase) {
        const bool weChase = chasesThroughout(*this, cycle, us);
        if (weChase != chasesThroughout(*this, cycle, opponent(us))) {
            ruling = blame(weChase, "perpetual-chase");
        }
    }
    for (const Move move : cycle) make(move);
    return ruling;
}

template <typename Bits>
Verdict Core<Bits>::searchVerdict() {
    if (const Verdict verdict = decided().verdict; verdict != Verdict::None) return verdict;
    const Endings& endings = variant_->rules.endings;
    if (endings.repetitionsToClaim > 0 || endings.repetitionsToEnd > 0) {
        if (const int span = repetitionSpan(1); span > 0) return judgeRepetition(span).verdict;
    }
    const int limit =
        endings.quietMovesToClaim > 0 ? endings.quietMovesToClaim : endings.quietMovesToEnd;
    // Only a capture, a promotion or magic changes the material.
    const bool newMaterial =
        state_.captured != kNoKind || state_.move.promotion() || state_.enchanted || plies() == 0;
    if ((limit > 0 && quietPlies() >= 2 * limit) || (newMaterial && hasInsufficientMaterial())) {
        return countMoves() == 0 ? withoutMoves().verdict : Verdict::Draw;
    }
    return Verdict::None;
}

template Ruling Core<Bits64>::decided() const;
template Ruling Core<Bits128>::decided() const;
template Ruling Core<Bits64>::withoutMoves() const;
template Ruling Core<Bits128>::withoutMoves() const;
template bool Core<Bits64>::hasInsufficientMaterial() const;
template bool Core<Bits128>::hasInsufficientMaterial() const;
template int Core<Bits64>::repetitionSpan(int) const;
template int Core<Bits128>::repetitionSpan(int) const;
template Ruling Core<Bits64>::judgeRepetition(int);
template Ruling Core<Bits128>::judgeRepetition(int);
template Verdict Core<Bits64>::searchVerdict();
template Verdict Core<Bits128>::searchVerdict();

}  // namespace wc
