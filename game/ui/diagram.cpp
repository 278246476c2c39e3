#include "ui/diagram.hpp"

#include <cstdlib>

#include "notation/fen.hpp"

namespace wc::ui {
namespace {

/// Where the piece can ever stand; anywhere, if it only comes by promotion.
std::vector<Square> homeRange(const VariantPtr& variant, Piece piece) {
    SquareSet seen;
    for (const PlacedPiece& placed : parseFen(variant, variant->startFens.front()).pieces()) {
        if (placed.piece == piece) seen.set(placed.square);
    }
    if (seen.none()) seen = variant->board.cells;

    std::vector<Square> range;
    for (SquareSet done; done != seen;) {
        for (int square = 0; square < variant->board.size(); ++square) {
            if (!seen[square] || done[square]) continue;
            done.set(square);
            range.push_back(static_cast<Square>(square));
            const Reach reach = reachOf(*variant, {piece, range.back()}, {});
            seen |= reach.moves | reach.attacks;
        }
    }
    return range;
}

int distanceFromCentre(const Board& board, Square square) {
    return std::abs(2 * board.fileOf(square) - board.files + 1) +
           std::abs(2 * board.rankOf(square) - board.ranks + 1);
}

}  // namespace

Diagram diagramOf(const VariantPtr& variant, Piece piece) {
    const Board& board = variant->board;
    Diagram best;
    int bestScore = -kMaxCells;
    for (const Square square : homeRange(variant, piece)) {
        const Reach reach = reachOf(*variant, {piece, square}, {});
        const int score =
            static_cast<int>(reach.moves.count() + reach.attacks.count()) * kMaxCells -
            distanceFromCentre(board, square);
        if (score <= bestScore) continue;
        bestScore = score;
        best = {{piece, square}, {}, reach};
    }

    const Reach alone = best.reach;
    std::size_t mostGained = 0;
    for (int square = 0; square < board.size(); ++square) {
        if (!alone.moves[square]) continue;
        const std::vector<PlacedPiece> screen{{piece, static_cast<Square>(square)}};
        const Reach reach = reachOf(*variant, best.subject, screen);
        const std::size_t gained = (reach.attacks & ~alone.attacks).count();
        if (gained <= mostGained) continue;
        mostGained = gained;
        best = {best.subject, screen, reach};
    }
    return best;
}

}  // namespace wc::ui
