#include "rules/setup.hpp"

#include <algorithm>

#include "rules/castling.hpp"
#include "rules/error.hpp"
#include "rules/tables.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

const char* nameOf(const Variant& variant, Side side) {
    return tr(variant.sideNames[index(side)].c_str());
}

const char* nameOf(const Variant& variant, Kind kind) {
    return tr(variant.kinds[kind].name.c_str());
}

void checkSquares(const Variant& variant, const Setup& setup) {
    const Board& board = variant.board;
    SquareSet taken;
    for (const auto& [piece, square] : setup.pieces) {
        if (square >= board.size() || !board.cells[square]) {
            throw InputError(tr("{} is not on the board", board.name(square)));
        }
        if (taken[square]) throw InputError(tr("two pieces stand on {}", board.name(square)));
        taken.set(square);
        if (!variant.rules.kinds.at(piece.kind).stands[index(piece.side)][square]) {
            throw InputError(tr("{}'s {} cannot stand on {}", nameOf(variant, piece.side),
                                nameOf(variant, piece.kind), board.name(square)));
        }
    }
}

void checkArmy(const Variant& variant, const Setup& setup, Side side) {
    int royals = 0;
    int mostMoves = 2;  // Castling.
    for (const PlacedPiece& placed : setup.pieces) {
        if (placed.piece.side != side) continue;
        if (placed.piece.kind == variant.rules.royal) ++royals;
        mostMoves += std::visit(
            [&](const auto& tables) { return tables->of(side, placed.piece.kind).mostMoves; },
            variant.tables);
    }
    if (variant.rules.royal && royals != 1) {
        const char* royal = nameOf(variant, *variant.rules.royal);
        throw InputError(royals == 0 ? tr("{} has no {}", nameOf(variant, side), royal)
                                     : tr("{} has more than one {}", nameOf(variant, side), royal));
    }
    if (mostMoves > MoveList::kCapacity) {
        throw InputError(tr("{} has too many pieces: the limit is {} possible moves",
                            nameOf(variant, side), MoveList::kCapacity));
    }
}

void checkCastling(const Variant& variant, const Setup& setup, Side side) {
    for (const Wing wing : {Wing::Short, Wing::Long}) {
        const Square rook = setup.castlingRooks[index(side)][index(wing)];
        if (rook == kNoSquare) continue;
        const std::vector<Square> rooks = castlingRooks(variant, setup.pieces, side, wing);
        if (std::ranges::find(rooks, rook) == rooks.end()) {
            throw InputError(
                tr("{} cannot castle with {}", nameOf(variant, side), variant.board.name(rook)));
        }
    }
}

/// Whether a double step of this kind, by the side not to move, can pass the en passant square.
bool canPassEnPassant(const Variant& variant, const Setup& setup, Kind kind) {
    const Side mover = opponent(setup.sideToMove);
    const int from = setup.enPassant + (mover == Side::White ? -1 : 1) * variant.board.files;
    return from >= 0 && from < variant.board.size() &&
           variant.rules.kinds[kind].doubleStep[index(mover)][from];
}

void checkEnPassant(const Variant& variant, const Setup& setup) {
    for (std::size_t kind = 0; kind < variant.kinds.size(); ++kind) {
        if (canPassEnPassant(variant, setup, static_cast<Kind>(kind))) return;
    }
    throw InputError(tr("{} cannot be the en passant square with {} to move",
                        variant.board.name(setup.enPassant), nameOf(variant, setup.sideToMove)));
}

void checkCharms(const Variant& variant, const Setup& setup) {
    std::array<SquareSet, 4> seen;
    for (const Charm& charm : setup.charms) {
        const std::string square = variant.board.name(charm.square);
        const auto there = std::ranges::find(setup.pieces, charm.square, &PlacedPiece::square);
        if (charm.type == Charm::Type::Closed) {
            if (there != setup.pieces.end())
                throw InputError(tr("{} cannot be closed: a piece stands there", square));
        } else if (there == setup.pieces.end() || there->piece.kind == variant.rules.royal ||
                   charm.trueKind == variant.rules.royal) {
            throw InputError(tr("{} holds no piece that magic may touch", square));
        }
        SquareSet& squares = seen.at(static_cast<std::size_t>(charm.type));
        if (squares[charm.square]) throw InputError(tr("{} has one effect twice", square));
        squares.set(charm.square);
    }
}

}  // namespace

bool followsDoubleStep(const Variant& variant, const Setup& setup) {
    const int forward = (setup.sideToMove == Side::Black ? 1 : -1) * variant.board.files;
    bool arrived = false;
    for (const auto& [piece, square] : setup.pieces) {
        if (square == setup.enPassant - forward || square == setup.enPassant) return false;
        arrived =
            arrived || (square == setup.enPassant + forward && piece.side != setup.sideToMove &&
                        canPassEnPassant(variant, setup, piece.kind));
    }
    return arrived;
}

void checkSetup(const Variant& variant, const Setup& setup) {
    checkSquares(variant, setup);
    checkCharms(variant, setup);
    for (const Side side : {Side::White, Side::Black}) {
        checkArmy(variant, setup, side);
        checkCastling(variant, setup, side);
    }
    if (setup.enPassant != kNoSquare) checkEnPassant(variant, setup);
}

}  // namespace wc
