#include "ai/survey.hpp"

#include <algorithm>

namespace wc::ai {

Survey::Survey(const Position& start, Piece piece) {
    const Variant& variant = start.variant();
    const Board& board = variant.board;
    const Bits128 cells = toBits<Bits128>(board.cells);
    for (Bits128 rest = cells; rest != 0;) {
        const Square square = popLowest(rest);
        const Reach reach = reachOf(variant, {piece, square}, {});
        attacks[square] = toBits<Bits128>(reach.attacks);
        targets[square] = toBits<Bits128>(reach.moves) | attacks[square];
        if (start.pieceAt(square) == piece) starts |= bit<Bits128>(square);
    }

    const auto advance = [&](Square square) { return advanceOf(board, piece.side, square); };
    range = starts != 0 ? starts : cells;
    int total = 0;
    for (Bits128 open = range; open != 0;) {
        const Square from = popLowest(open);
        open |= targets[from] & ~range;
        range |= targets[from];
        total += count(targets[from]);
        crossesMiddle |= advance(from) * 2 >= board.ranks;
        int fileRun = 0;
        for (Bits128 rest = targets[from]; rest != 0;) {
            const Square to = popLowest(rest);
            retreats |= advance(to) < advance(from);
            changesColour |= board.isDark(to) != board.isDark(from);
            if (board.fileOf(to) == board.fileOf(from)) ++fileRun;
        }
        longestFileRun = std::max(longestFileRun, fileRun);
    }
    meanTargets = std::max(1.0, static_cast<double>(total) / count(range));
}

BySquare<int> Survey::stepsTo(Bits128 zone) const {
    BySquare<int> steps;
    steps.fill(kUnreachable);
    Bits128 reached = 0;
    for (int step = 0; zone != 0; ++step) {
        reached |= zone;
        const Bits128 front = zone;
        zone = 0;
        for (Square square = 0; square < kMaxCells; ++square) {
            if (has(front, square)) steps[square] = step;
            if (!has(reached, square) && (targets[square] & front) != 0) {
                zone |= bit<Bits128>(square);
            }
        }
    }
    return steps;
}

}  // namespace wc::ai
