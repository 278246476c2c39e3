#include "scene/tableaux.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "rules/castling.hpp"
#include "rules/error.hpp"

namespace wc::scene {
namespace {

using Pieces = std::vector<PlacedPiece>;

constexpr int kMostTries = 60;
/// Far enough for a shot, and near enough not to tire the viewer.
constexpr float kBestDistance = 2.4F;

bool mayStand(const Variant& variant, Piece piece, int square) {
    return variant.board.cells[square] &&
           variant.rules.kinds[piece.kind].stands[index(piece.side)][square];
}

bool isFree(const Pieces& pieces, int square) {
    return std::ranges::find(pieces, square, &PlacedPiece::square) == pieces.end();
}

float distance(const Board& board, Square a, Square b) {
    return std::hypot(static_cast<float>(board.fileOf(a) - board.fileOf(b)),
                      static_cast<float>(board.rankOf(a) - board.rankOf(b)));
}

std::optional<Position> ifLegal(const VariantPtr& variant, const Setup& setup) {
    try {
        return Position(variant, setup);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The cheapest kind that may stand there.
std::optional<PlacedPiece> extraOn(const Variant& variant, Side side, Square square) {
    std::optional<PlacedPiece> best;
    for (std::size_t kind = 0; kind < variant.kinds.size(); ++kind) {
        const Piece piece{side, static_cast<Kind>(kind)};
        if (variant.kinds[kind].royal || !mayStand(variant, piece, square)) continue;
        if (!best || variant.kinds[kind].value < variant.kinds[best->piece.kind].value) {
            best = {piece, square};
        }
    }
    return best;
}

/// The attacker, the victim, and a screen between them if the attacker needs one.
std::optional<Pieces> attack(const Variant& variant, PlacedPiece attacker, PlacedPiece victim) {
    if (reachOf(variant, attacker, {victim}).attacks[victim.square]) return {{attacker, victim}};
    const Board& board = variant.board;
    const int files = board.fileOf(victim.square) - board.fileOf(attacker.square);
    const int ranks = board.rankOf(victim.square) - board.rankOf(attacker.square);
    const int steps = std::max(std::abs(files), std::abs(ranks));
    if (steps < 3 || files % steps != 0 || ranks % steps != 0) return std::nullopt;
    const Square next = board.square(board.fileOf(attacker.square) + files / steps,
                                     board.rankOf(attacker.square) + ranks / steps);
    const auto screen = extraOn(variant, Side::White, next);
    if (!screen || !reachOf(variant, attacker, {victim, *screen}).attacks[victim.square]) {
        return std::nullopt;
    }
    return {{attacker, victim, *screen}};
}

/// Offers the attacks of one kind on another until one is accepted: first those near `focus`.
bool offerAttacks(const Variant& variant, Kind attacker, Kind victim, Square focus, Random& random,
                  const std::function<bool(const Pieces&)>& accept) {
    const Board& board = variant.board;
    const auto squaresFor = [&](Piece piece, const auto& cost) {
        std::vector<std::pair<float, Square>> squares;
        for (int square = 0; square < board.size(); ++square) {
            if (!mayStand(variant, piece, square)) continue;
            squares.emplace_back(cost(static_cast<Square>(square)) + random.unit(), square);
        }
        std::ranges::sort(squares);
        return squares;
    };
    const Piece white{Side::White, attacker};
    const Piece black{Side::Black, victim};
    for (const auto& target :
         squaresFor(black, [&](Square square) { return distance(board, square, focus); })) {
        const Square to = target.second;
        const auto awkwardness = [&](Square from) {
            const bool fromBehind = board.rankOf(from) >= board.rankOf(to);
            return std::abs(distance(board, from, to) - kBestDistance) + (fromBehind ? 2.0F : 0.0F);
        };
        for (const auto& [cost, from] : squaresFor(white, awkwardness)) {
            if (from == to) continue;
            const auto pieces = attack(variant, {white, from}, {black, to});
            if (pieces && accept(*pieces)) return true;
        }
    }
    return false;
}

/// Adds whichever royal is missing, on the rank nearest home where it may stand.
void addRoyals(const Variant& variant, Pieces& pieces, Random& random) {
    if (!variant.rules.royal) return;
    const Board& board = variant.board;
    for (const Side side : {Side::White, Side::Black}) {
        const Piece royal{side, *variant.rules.royal};
        if (std::ranges::find(pieces, royal, &PlacedPiece::piece) != pieces.end()) continue;
        std::vector<Square> squares;
        for (int row = 0; row < board.ranks && squares.empty(); ++row) {
            const int rank = side == Side::White ? row : board.ranks - 1 - row;
            for (int file = 0; file < board.files; ++file) {
                const Square square = board.square(file, rank);
                if (mayStand(variant, royal, square) && isFree(pieces, square)) {
                    squares.push_back(square);
                }
            }
        }
        if (squares.empty()) continue;
        pieces.push_back({royal, squares[random.below(static_cast<int>(squares.size()))]});
    }
}

/// Places the royals so that a wanted move is legal, and neither checks nor ends the game.
std::optional<Tableau> withRoyals(const VariantPtr& variant, const Setup& bare, Random& random,
                                  const std::function<bool(Move)>& wanted) {
    constexpr int kPlacings = 8;
    for (int tries = 0; tries < kPlacings; ++tries) {
        Setup setup = bare;
        addRoyals(*variant, setup.pieces, random);
        const auto position = ifLegal(variant, setup);
        if (!position) continue;
        for (const Move move : position->legalMoves()) {
            if (!wanted(move)) continue;
            Position after = *position;
            after.make(move);
            if (!after.inCheck() && after.hasLegalMove()) return Tableau{*position, move};
        }
    }
    return std::nullopt;
}

/// A quiet move that brings the first of the pieces to where it stands.
std::optional<Tableau> arrival(const VariantPtr& variant, const Pieces& pieces) {
    const Board& board = variant->board;
    const PlacedPiece mover = pieces.front();
    std::optional<Tableau> best;
    for (int square = 0; square < board.size(); ++square) {
        if (!isFree(pieces, square) || !mayStand(*variant, mover.piece, square)) continue;
        const Move move(static_cast<Square>(square), mover.square);
        if (best && distance(board, move.from(), move.to()) >=
                        distance(board, best->move.from(), move.to())) {
            continue;
        }
        Setup setup{pieces};
        setup.pieces.front().square = move.from();
        const auto position = ifLegal(variant, setup);
        if (position && position->isLegal(move)) best = Tableau{*position, move};
    }
    return best;
}

/// Adds pieces at random, keeping each that leaves Black fewer moves, until it has none.
std::optional<Tableau> hemIn(const VariantPtr& variant, Pieces pieces,
                             const std::vector<Square>& checkers, Random& random) {
    constexpr int kMostAdditions = 400;
    constexpr std::size_t kTooMany = MoveList::kCapacity;
    const auto freedom = [&](const Pieces& tried) {
        const auto position = ifLegal(variant, {tried, Side::Black});
        return position && position->checkers() == checkers ? position->legalMoves().size()
                                                            : kTooMany;
    };
    std::size_t least = freedom(pieces);
    if (least == kTooMany) return std::nullopt;
    for (int tries = 0; tries < kMostAdditions && least > 0; ++tries) {
        const Piece piece{random.below(4) == 0 ? Side::Black : Side::White,
                          static_cast<Kind>(random.below(static_cast<int>(variant->kinds.size())))};
        const int square = random.below(variant->board.size());
        if (variant->kinds[piece.kind].royal || !mayStand(*variant, piece, square) ||
            !isFree(pieces, square)) {
            continue;
        }
        pieces.push_back({piece, static_cast<Square>(square)});
        if (const std::size_t left = freedom(pieces); left < least) {
            least = left;
        } else {
            pieces.pop_back();
        }
    }
    return least == 0 ? arrival(variant, pieces) : std::nullopt;
}

Square middleOf(const Board& board) { return board.square(board.files / 2, board.ranks / 2); }
Square throneOf(const Board& board) { return board.square(board.files / 2, board.ranks - 1); }

using Finder = std::function<std::optional<Tableau>(Pieces)>;

std::optional<Tableau> search(const Variant& variant, Kind attacker, Kind victim, Square focus,
                              Random& random, const Finder& complete) {
    std::optional<Tableau> found;
    int tries = 0;
    offerAttacks(variant, attacker, victim, focus, random, [&](const Pieces& pieces) {
        found = complete(pieces);
        return found || ++tries == kMostTries;
    });
    return found;
}

/// A bare set-up in which the piece might make a move of that type.
Setup setupFor(const Variant& variant, Move::Type type, PlacedPiece mover) {
    const Board& board = variant.board;
    const int file = board.fileOf(mover.square);
    const int rank = board.rankOf(mover.square);
    Setup setup{{mover}};
    if (type == Move::Type::EnPassant && board.contains(file + 1, rank + 1)) {
        setup.pieces.push_back({{Side::Black, mover.piece.kind}, board.square(file + 1, rank)});
        setup.enPassant = board.square(file + 1, rank + 1);
    } else if (type == Move::Type::Castling && variant.rules.castling) {
        setup.pieces.push_back(
            {{Side::White, variant.rules.castling->rook}, board.square(board.files - 1, rank)});
        grantOutermost(variant, Side::White, Wing::Short, setup);
    }
    return setup;
}

}  // namespace

bool canMeet(const Variant& variant, Kind attacker, Kind victim) {
    Random order(0);
    return offerAttacks(variant, attacker, victim, middleOf(variant.board), order,
                        [](const Pieces&) { return true; });
}

std::optional<Tableau> captureBy(const VariantPtr& variant, Kind attacker, Kind victim,
                                 Random& random) {
    const auto complete = [&](const Pieces& pieces) {
        return withRoyals(variant, {pieces}, random, [&](Move move) {
            return move.from() == pieces[0].square && move.to() == pieces[1].square;
        });
    };
    return search(*variant, attacker, victim, middleOf(variant->board), random, complete);
}

std::optional<Tableau> checkBy(const VariantPtr& variant, Kind attacker, Random& random) {
    if (!variant->rules.royal) return std::nullopt;
    const auto complete = [&](Pieces pieces) {
        addRoyals(*variant, pieces, random);
        const auto after = ifLegal(variant, {pieces, Side::Black});
        return after && after->hasLegalMove() ? arrival(variant, pieces) : std::nullopt;
    };
    return search(*variant, attacker, *variant->rules.royal, throneOf(variant->board), random,
                  complete);
}

std::optional<Tableau> mateBy(const VariantPtr& variant, Kind attacker, Random& random) {
    if (!variant->rules.royal) return std::nullopt;
    const auto complete = [&](Pieces pieces) {
        addRoyals(*variant, pieces, random);
        return hemIn(variant, pieces, {pieces.front().square}, random);
    };
    return search(*variant, attacker, *variant->rules.royal, throneOf(variant->board), random,
                  complete);
}

std::optional<Tableau> stalemateIn(const VariantPtr& variant, Random& random) {
    for (int tries = 0; tries < kMostTries; ++tries) {
        const auto square = static_cast<Square>(random.below(variant->board.size()));
        const auto mover = extraOn(*variant, Side::White, square);
        if (!mover) continue;
        Pieces pieces{*mover};
        addRoyals(*variant, pieces, random);
        if (auto found = hemIn(variant, pieces, {}, random)) return found;
    }
    return std::nullopt;
}

std::optional<Tableau> moveOfType(const VariantPtr& variant, Move::Type type, Random& random) {
    const Board& board = variant->board;
    const auto suits = [&](std::size_t kind) {
        if (type == Move::Type::Castling) {
            return variant->rules.castling && variant->kinds[kind].royal;
        }
        return type == Move::Type::EnPassant ? variant->rules.kinds[kind].takesEnPassant
                                             : variant->kinds[kind].pawnLike;
    };
    for (std::size_t kind = 0; kind < variant->kinds.size(); ++kind) {
        const Piece piece{Side::White, static_cast<Kind>(kind)};
        for (int i = 0; i < board.size() && suits(kind); ++i) {
            // From the middle file outwards to the right, and then the left.
            const Square square =
                board.square((i / board.ranks + board.files / 2) % board.files, i % board.ranks);
            if (!mayStand(*variant, piece, square)) continue;
            auto found = withRoyals(variant, setupFor(*variant, type, {piece, square}), random,
                                    [type](Move move) { return move.type() == type; });
            if (found) return found;
        }
    }
    return std::nullopt;
}

}  // namespace wc::scene
