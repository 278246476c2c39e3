#include "match/stepping.hpp"

#include "notation/magic_text.hpp"
#include "notation/san.hpp"
#include "notation/uci.hpp"

namespace wc {
namespace {

happening::Placed placedNow(const Position& position) {
    happening::Placed placed{position.pieces(), {}, {}, position.charms()};
    for (const Fallen& fallen : position.fallen()) {
        placed.fallen.push_back(fallen.piece);
        placed.falls.push_back(fallen.square);
    }
    return placed;
}

void addMagic(const Position& position, std::vector<Happening>& happenings) {
    const Omens& omens = position.omens();
    // After a mate every ending waits, which is no news.
    if (!omens.ended.empty() || (!omens.lingering.empty() && position.hasLegalMove())) {
        happenings.emplace_back(
            happening::Dispelled{omens.ended, omens.lingering, omens.reverted, omens.remaining});
    }
    if (omens.cast) {
        happenings.emplace_back(
            happening::Conjured{omens.cast, markedSquares(*omens.cast, position), omens.fizzle,
                                omens.wonders, position.charms()});
    }
    for (const std::string& fault : omens.faults)
        happenings.emplace_back(happening::CardFailed{fault});
    if (omens.foretold) {
        happenings.emplace_back(
            happening::Foretold{omens.foretold, markedSquares(*omens.foretold, position)});
    }
}

}  // namespace

std::vector<Happening> playMove(Position& position, Move move) {
    std::vector<Happening> happenings;
    if (move == Move::null()) {
        position.make(move);
        addMagic(position, happenings);
        return happenings;
    }
    const MoveEffect effect = position.effectOf(move);
    happenings.emplace_back(happening::Moved{effect, toUci(position, move), toSan(position, move)});
    position.make(move);
    if (effect.victim) happenings.emplace_back(happening::Captured{*effect.victim});
    if (effect.promotion) {
        const Piece promoted{effect.mover.piece.side, *effect.promotion};
        happenings.emplace_back(happening::Promoted{{promoted, effect.mover.to}});
    }
    addMagic(position, happenings);
    if (auto check = checkIn(position)) happenings.emplace_back(std::move(*check));
    return happenings;
}

Happening takeBackMove(Position& position, Move move) {
    const bool wondrous = !position.omens().wonders.empty() || !position.omens().reverted.empty();
    position.unmake();
    if (move == Move::null() || wondrous) return placedNow(position);
    return happening::TakenBack{position.effectOf(move), toUci(position, move), position.charms()};
}

happening::Placed placedAfter(Position start, std::span<const Move> moves) {
    for (const Move move : moves) start.make(move);
    return placedNow(start);
}

std::optional<happening::Checked> checkIn(const Position& position) {
    const auto square = position.royalSquare(position.sideToMove());
    if (!square || !position.inCheck()) return std::nullopt;
    return happening::Checked{{*position.pieceAt(*square), *square}, position.checkers()};
}

}  // namespace wc
