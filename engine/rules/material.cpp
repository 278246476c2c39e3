#include "rules/material.hpp"

#include "rules/tables.hpp"

namespace wc {
namespace {

template <typename Bits>
Bits piecesOf(const Core<Bits>& core, const KindSet& kinds) {
    Bits pieces = 0;
    for (Bits64 rest = kinds.to_ullong(); rest != 0;) pieces |= core.pieces(Kind{popLowest(rest)});
    return pieces;
}

}  // namespace

template <typename Bits>
bool hasWinningMaterial(const Core<Bits>& core, Side side) {
    const Tables<Bits>& tables = core.tables();
    const Endings& endings = core.variant().rules.endings;
    if (tables.royal == kNoKind) return core.pieces(side) != 0;
    const Bits royals = core.pieces(tables.royal);
    if (!endings.insufficient) {
        // A royal piece gives no check, but may reach a goal or take the last of something.
        const bool onlyByCheck = endings.goals.empty() && !endings.bareKing &&
                                 endings.extinction.none() && endings.stalemate == Verdict::Draw;
        return !onlyByCheck || (core.pieces(side) & ~royals) != 0;
    }

    const Insufficient& rule = *endings.insufficient;
    const Bits fighters = core.occupied() & ~royals & ~piecesOf(core, rule.harmless);
    const Bits own = fighters & core.pieces(side);
    if (own == 0) return false;

    // Too little to mate a lone king still mates one that its own pieces hem in, unless those
    // could always take the checking piece or step in its way.
    Bits harmless = 0;
    const Bits oneColour = piecesOf(core, rule.oneColour);
    const Bits colour = (own & tables.darkSquares) != 0 ? tables.darkSquares : ~tables.darkSquares;
    const bool ofOneColour = (own & ~(oneColour & colour)) == 0;
    if (ofOneColour) {
        harmless = oneColour & colour;
    } else if (several(own) || (own & piecesOf(core, rule.alone)) == 0) {
        return true;
    }
    for (Kind kind = 0; kind < tables.kinds; ++kind) {
        const PieceTables<Bits>& piece = tables.of(opponent(side), kind);
        if (piece.movesAsRook && (ofOneColour || piece.movesAsBishop))
            harmless |= core.pieces(kind);
    }
    return (fighters & ~own & ~harmless) != 0;
}

template bool hasWinningMaterial(const Core<Bits64>&, Side);
template bool hasWinningMaterial(const Core<Bits128>&, Side);

}  // namespace wc
