#include "match/stepping.hpp"

#include <algorithm>

#include "notation/san.hpp"
#include "notation/uci.hpp"

namespace wc {
namespace {

/// With the fallen, which only the position's own past can tell.
happening::Placed placedNow(Position position) {
    happening::Placed placed{position.pieces(), {}};
    position.visit([&](auto& core) {
        while (core.plies() > 0) {
            const Move move = core.lastMove();
            core.unmake();
            if (const Kind kind = core.victim(move); kind != kNoKind) {
                placed.fallen.push_back({opponent(core.sideToMove()), kind});
            }
        }
    });
    std::ranges::reverse(placed.fallen);
    return placed;
}

}  // namespace

std::vector<Happening> playMove(Position& position, Move move) {
    if (move == Move::null()) {
        position.make(move);
        return {};
    }
    const MoveEffect effect = position.effectOf(move);
    std::vector<Happening> happenings;
    happenings.emplace_back(happening::Moved{effect, toUci(position, move), toSan(position, move)});
    position.make(move);
    if (effect.victim) happenings.emplace_back(happening::Captured{*effect.victim});
    if (effect.promotion) {
        const Piece promoted{effect.mover.piece.side, *effect.promotion};
        happenings.emplace_back(happening::Promoted{{promoted, effect.mover.to}});
    }
    if (auto check = checkIn(position)) happenings.emplace_back(std::move(*check));
    return happenings;
}

Happening takeBackMove(Position& position, Move move) {
    position.unmake();
    if (move == Move::null()) return placedNow(position);
    return happening::TakenBack{position.effectOf(move), toUci(position, move)};
}

happening::Placed placedAfter(Position start, std::span<const Move> moves) {
    for (const Move move : moves) start.make(move);
    return placedNow(std::move(start));
}

std::optional<happening::Checked> checkIn(const Position& position) {
    const auto square = position.royalSquare(position.sideToMove());
    if (!square || !position.inCheck()) return std::nullopt;
    return happening::Checked{{*position.pieceAt(*square), *square}, position.checkers()};
}

}  // namespace wc
