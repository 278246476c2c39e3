#include "rules/core.hpp"

#include <algorithm>

#include "rules/attacks.hpp"
#include "rules/castling.hpp"

namespace wc {

template <typename Bits>
Core<Bits>::Core(const Variant& variant, const Setup& setup)
    : variant_(&variant),
      tables_(std::get<std::shared_ptr<const Tables<Bits>>>(variant.tables).get()),
      royal_(tables_->royal),
      side_(setup.sideToMove),
      firstPly_(setup.moveNumber * 2 + static_cast<int>(index(side_))) {
    kinds_.fill(kNoKind);
    for (const PlacedPiece& placed : setup.pieces) {
        put(placed.piece.side, placed.piece.kind, placed.square);
        state_.hash ^= tables_->of(placed.piece.side, placed.piece.kind).keys[placed.square];
    }
    for (std::size_t right = 0; right < castlingRooks_.size(); ++right) {
        const Square rook = castlingRooks_[right] = setup.castlingRooks[right / 2][right % 2];
        if (rook == kNoSquare) continue;
        state_.castlingRights |= 1 << right;
        rightsLostAt_[rook] |= 1 << right;
        rightsLostAt_[royals_[right / 2]] |= 1 << right;
    }
    state_.hash ^= tables_->castlingKeys[state_.castlingRights];
    for (std::size_t side = 0; side < 2; ++side) {
        state_.checksGiven[side] = static_cast<std::uint8_t>(setup.checksGiven[side]);
        state_.hash ^= tables_->checkKeys[side] * state_.checksGiven[side];
    }
    if (side_ == Side::Black) state_.hash ^= tables_->sideKey;
    state_.quietPlies = setup.quietPlies;
    if (!setup.charms.empty()) adoptCharms(setup.charms);
    if (setup.enPassant != kNoSquare && followsDoubleStep(variant, setup)) {
        offerEnPassant(setup.enPassant);
    }
}

template <typename Bits>
Core<Bits>::Core(const Core& other, int plies)
    : variant_(other.variant_),
      tables_(other.tables_),
      frozen_(other.frozen_),
      shielded_(other.shielded_),
      closed_(other.closed_),
      bySide_(other.bySide_),
      byKind_(other.byKind_),
      kinds_(other.kinds_),
      rightsLostAt_(other.rightsLostAt_),
      castlingRooks_(other.castlingRooks_),
      royals_(other.royals_),
      royal_(other.royal_),
      side_(other.side_),
      firstPly_(other.firstPly_ + other.plies() - plies),
      state_(other.state_),
      history_(other.history_.end() - plies, other.history_.end()),
      charms_(other.charms_),
      charmsKey_(other.charmsKey_),
      spells_(other.spells_.end() - std::min<std::ptrdiff_t>(plies + 1, std::ssize(other.spells_)),
              other.spells_.end()),
      disenchanted_(other.disenchanted_.end() -
                        std::min<std::ptrdiff_t>(plies, std::ssize(other.disenchanted_)),
                    other.disenchanted_.end()) {}

template <typename Bits>
Setup Core<Bits>::setup() const {
    Setup setup;
    setup.pieces.reserve(count(occupied()));
    forEachSquare(occupied(), [&](Square square) {
        setup.pieces.push_back({{sideAt(square), kindAt(square)}, square});
    });
    setup.sideToMove = side_;
    for (const Side side : {Side::White, Side::Black}) {
        setup.castlingRooks[index(side)] = {castlingRook(side, Wing::Short),
                                            castlingRook(side, Wing::Long)};
        setup.checksGiven[index(side)] = checksGiven(side);
    }
    setup.enPassant = enPassant();
    setup.quietPlies = quietPlies();
    setup.moveNumber = moveNumber();
    setup.charms = charms_;
    return setup;
}

template <typename Bits>
[[gnu::always_inline]] inline void Core<Bits>::movePieces(Move move) {
    const Square from = move.from();
    Square to = move.to();
    const Kind kind = state_.moved = kinds_[from];
    const PieceTables<Bits>& piece = tables_->of(side_, kind);
    std::uint64_t change = piece.keys[from];
    if (piece.resetsQuietMoves) state_.quietPlies = 0;
    if (piece.onlyAdvances) state_.reversiblePlies = 0;

    const int lostRights = state_.castlingRights & (rightsLostAt_[from] | rightsLostAt_[to]);
    if (lostRights != 0) {
        change ^= tables_->castlingKeys[state_.castlingRights];
        state_.castlingRights ^= lostRights;
        change ^= tables_->castlingKeys[state_.castlingRights];
    }

    lift(side_, kind, from);
    if (move.type() == Move::Type::Castling) {
        const CastlingEnds ends = castlingEnds(*variant_, side_, wingOf(move));
        const Kind rook = kinds_[to];
        lift(side_, rook, to);
        put(side_, rook, ends.rook);
        change ^= tables_->of(side_, rook).keys[to] ^ tables_->of(side_, rook).keys[ends.rook];
        to = ends.king;
    } else if (const Square victim = move.type() == Move::Type::EnPassant ? behind(to) : to;
               kinds_[victim] != kNoKind) {
        state_.captured = kinds_[victim];
        change ^= tables_->of(opponent(side_), state_.captured).keys[victim];
        lift(opponent(side_), state_.captured, victim);
        state_.quietPlies = state_.reversiblePlies = 0;
    }
    const Kind arriving = move.promotion().value_or(kind);
    put(side_, arriving, to);
    state_.hash ^= change ^ tables_->of(side_, arriving).keys[to];
}

template <typename Bits>
void Core<Bits>::offerEnPassant(Square square) {
    for (Kind kind = 0; kind < tables_->kinds; ++kind) {
        const PieceTables<Bits>& piece = tables_->of(side_, kind);
        if (!piece.takesEnPassant || (pieces(side_, kind) & piece.to[square].threats) == 0)
            continue;
        state_.enPassant = square;
        MoveList moves;
        generateTo(square, kind, moves);
        for (const Move move : moves) {
            if (move.type() != Move::Type::EnPassant) continue;
            state_.hash ^= tables_->enPassantKeys[square];
            return;
        }
        state_.enPassant = kNoSquare;
    }
}

template <typename Bits>
void Core<Bits>::make(Move move, Omens* omens) {
    history_.push_back(state_);
    if (state_.enPassant != kNoSquare) state_.hash ^= tables_->enPassantKeys[state_.enPassant];
    state_.enPassant = kNoSquare;
    state_.move = move;
    state_.captured = kNoKind;
    state_.enchanted = false;
    ++state_.quietPlies;
    ++state_.reversiblePlies;
    if (move.type() == Move::Type::Null) {
        state_.reversiblePlies = 0;
    } else {
        movePieces(move);
    }

    const std::size_t mover = index(side_);
    side_ = opponent(side_);
    state_.hash ^= tables_->sideKey;
    if (move.type() == Move::Type::DoubleStep) offerEnPassant((move.from() + move.to()) / 2);
    if (!spells_.empty() || !charms_.empty()) [[unlikely]] {
        enchant(omens);
    }
    if (tables_->countsChecks && state_.checksGiven[mover] < variant_->rules.endings.checksToWin &&
        move.type() != Move::Type::Null && inCheck()) {
        state_.hash ^= tables_->checkKeys[mover] * state_.checksGiven[mover];
        state_.hash ^= tables_->checkKeys[mover] * ++state_.checksGiven[mover];
    }
}

template <typename Bits>
void Core<Bits>::unmake() {
    if (state_.enchanted) [[unlikely]] {
        disenchant();
    }
    side_ = opponent(side_);
    const Move move = state_.move;
    if (move.type() == Move::Type::Castling) {
        const CastlingEnds ends = castlingEnds(*variant_, side_, wingOf(move));
        const Kind rook = kinds_[ends.rook];
        lift(side_, state_.moved, ends.king);
        lift(side_, rook, ends.rook);
        put(side_, state_.moved, move.from());
        put(side_, rook, move.to());
    } else if (move.type() != Move::Type::Null) {
        lift(side_, kinds_[move.to()], move.to());
        put(side_, state_.moved, move.from());
        if (state_.captured != kNoKind) {
            put(opponent(side_), state_.captured,
                move.type() == Move::Type::EnPassant ? behind(move.to()) : move.to());
        }
    }
    state_ = history_.back();
    history_.pop_back();
}

template <typename Bits>
[[gnu::flatten]] Bits Core<Bits>::checkers(Side side) const {
    if (tables_->royal == kNoKind) return 0;
    const Side them = opponent(side);
    return checkersAmong(*this, royalSquare(side), them, pieces(them), obstacles());
}

template <typename Bits>
Bits Core<Bits>::attackersTo(Square square, Side side, Bits occupied) const {
    return attackersAmong(*this, square, side, pieces(side) & occupied, occupied | closed_);
}

template <typename Bits>
Bits Core<Bits>::attacksFrom(Square square) const {
    if (has(frozen_, square)) return 0;
    const Side side = sideAt(square);
    return reachFrom(*tables_, tables_->of(side, kinds_[square]), square, obstacles(), pieces(side))
        .capture;
}

template <typename Bits>
Bits Core<Bits>::targetsFrom(Square square) const {
    if (has(frozen_, square)) return 0;
    const Side side = sideAt(square);
    const Targets<Bits> reach =
        reachFrom(*tables_, tables_->of(side, kinds_[square]), square, obstacles(), pieces(side));
    return (reach.quiet & ~obstacles()) | (reach.capture & pieces(opponent(side)) & ~shielded_);
}

template class Core<Bits64>;
template class Core<Bits128>;

}  // namespace wc
