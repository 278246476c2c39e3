#include "app/square_cursor.hpp"

namespace wc::app {

Square SquareCursor::square(const Activity& activity, Side near) const {
    const Variant& variant = *activity.variant();
    if (square_ && *square_ < variant.board.size() && variant.board.cells[*square_])
        return *square_;
    for (const PlacedPiece& placed : activity.pieces()) {
        if (placed.piece.side == near && variant.kinds[placed.piece.kind].royal)
            return placed.square;
    }
    Square first = 0;
    while (!variant.board.cells[first]) ++first;
    return first;
}

bool SquareCursor::step(const glm::ivec2& step, const Activity& activity, Side near) {
    const Board& board = activity.variant()->board;
    const glm::ivec2 way = near == Side::White ? step : -step;
    const Square from = square(activity, near);
    glm::ivec2 at(board.fileOf(from), board.rankOf(from));
    for (int steps = 0; steps < std::max(board.files, board.ranks); ++steps) {
        at += way;
        if (!board.contains(at.x, at.y)) continue;
        square_ = board.square(at.x, at.y);
        return true;
    }
    return false;
}

}  // namespace wc::app
