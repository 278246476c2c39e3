#include "reference.hpp"

#include <algorithm>
#include <cstdlib>

namespace wc::test {
namespace {

using Cells = std::array<std::optional<Piece>, kMaxCells>;

/// Stands on a closed square: in the way, but nobody's.
constexpr Piece kThicket{Side::White, kNoKind};

int sign(int value) { return value == 0 ? 0 : value / std::abs(value); }

class Reference {
public:
    Reference(const Variant& variant, const Setup& setup)
        : board_(variant.board), rules_(variant.rules), setup_(setup), us_(setup.sideToMove) {
        for (const PlacedPiece& placed : setup.pieces) cells_[placed.square] = placed.piece;
        for (const Charm& charm : setup.charms) {
            if (charm.type == Charm::Type::Closed) cells_[charm.square] = kThicket;
            if (charm.type == Charm::Type::Closed || charm.type == Charm::Type::Frozen)
                still_.set(charm.square);
            if (charm.type == Charm::Type::Closed || charm.type == Charm::Type::Shielded)
                safe_.set(charm.square);
        }
        for (const PlacedPiece& placed : setup.pieces) {
            if (placed.piece.side == us_ && !still_[placed.square]) addMovesOf(placed);
        }
        for (const Wing wing : {Wing::Short, Wing::Long}) addCastling(wing);
    }

    const auto& moves() const { return moves_; }

private:
    bool isEmpty(const Cells& cells, int file, int rank) const {
        return board_.contains(file, rank) && !cells[board_.square(file, rank)];
    }

    bool legIsClear(const Cells& cells, int file, int rank, Offset step) const {
        const int longer = std::max(std::abs(step.files), std::abs(step.ranks));
        for (int done = 1; done < longer; ++done) {
            // The shorter axis joins in for the last steps.
            const int files = std::max(0, std::abs(step.files) - (longer - done));
            const int ranks = std::max(0, std::abs(step.ranks) - (longer - done));
            if (!isEmpty(cells, file + files * sign(step.files), rank + ranks * sign(step.ranks))) {
                return false;
            }
        }
        return true;
    }

    SquareSet walk(const Cells& cells, const Atom& atom, Side side, Square from,
                   Offset step) const {
        SquareSet found;
        const auto reach = [&](int file, int rank) {
            if (board_.contains(file, rank)) found.set(board_.square(file, rank));
        };
        int file = board_.fileOf(from);
        int rank = board_.rankOf(from);
        if (atom.type == Atom::Type::Leap || atom.type == Atom::Type::BlockableLeap) {
            if (atom.type == Atom::Type::Leap || legIsClear(cells, file, rank, step)) {
                reach(file + step.files, rank + step.ranks);
            }
            return found;
        }
        bool passed = false;
        for (int steps = 0; steps < atom.range; ++steps) {
            file += step.files;
            rank += step.ranks;
            if (!board_.contains(file, rank)) break;
            const std::optional<Piece> there = cells[board_.square(file, rank)];
            if (atom.type == Atom::Type::Flank) {
                if (there) break;
                const bool diagonal = step.files != 0 && step.ranks != 0;
                reach(file + (diagonal ? step.files : step.ranks),
                      rank + (diagonal ? 0 : step.files));
                reach(file - (diagonal ? 0 : step.ranks),
                      rank + (diagonal ? step.ranks : -step.files));
                continue;
            }
            if (atom.type != Atom::Type::Hop || passed) reach(file, rank);
            if (!there) continue;
            const bool mayPass =
                atom.type == Atom::Type::Hop ||
                (atom.type == Atom::Type::Pass && there->side == side && there != kThicket);
            if (passed || !mayPass) break;
            passed = true;
        }
        return found;
    }

    SquareSet targets(const Cells& cells, Square from, bool capturing) const {
        const Piece piece = *cells[from];
        SquareSet found;
        for (const Atom& atom : rules_.kinds[piece.kind].atoms) {
            if (!(capturing ? atom.captures : atom.moves)) continue;
            if (!atom.from[index(piece.side)][from]) continue;
            for (Offset step : atom.steps) {
                if (piece.side == Side::Black) step.ranks = -step.ranks;
                found |= walk(cells, atom, piece.side, from, step) & atom.to[index(piece.side)];
            }
        }
        return found;
    }

    bool royalIsSafe(const Cells& cells) const {
        if (!rules_.royal) return true;
        const auto royal = static_cast<Square>(
            std::find(cells.begin(), cells.end(), Piece{us_, *rules_.royal}) - cells.begin());
        for (int from = 0; from < board_.size(); ++from) {
            if (cells[from] && cells[from]->side != us_ && !still_[from] &&
                targets(cells, from, true)[royal]) {
                return false;
            }
        }
        for (const int direction : {-1, 1}) {
            const int file = board_.fileOf(royal);
            int rank = board_.rankOf(royal) + direction;
            while (isEmpty(cells, file, rank)) rank += direction;
            if (!rules_.royalsMayFace && board_.contains(file, rank) &&
                cells[board_.square(file, rank)]->kind == rules_.royal) {
                return false;
            }
        }
        return true;
    }

    bool addIfSafe(Move move, const Cells& after) {
        if (!royalIsSafe(after)) return false;
        std::vector<PlacedPiece> pieces;
        for (int square = 0; square < board_.size(); ++square) {
            if (after[square] && after[square] != kThicket)
                pieces.push_back({*after[square], static_cast<Square>(square)});
        }
        moves_.emplace_back(move, pieces);
        return true;
    }

    void addArrivals(Square from, Square to, Move::Type type) {
        const Promotion& promotion = rules_.kinds[cells_[from]->kind].promotion;
        Cells after = cells_;
        after[to] = std::exchange(after[from], std::nullopt);
        if (!promotion.zone[index(us_)][to]) {
            addIfSafe({from, to, type}, after);
            return;
        }
        if (promotion.optional[index(us_)][to]) addIfSafe({from, to}, after);
        for (const Kind choice : promotion.choices) {
            const auto present = std::count(cells_.begin(), cells_.end(), Piece{us_, choice});
            if (promotion.limits && present >= (*promotion.limits)[index(us_)][choice]) continue;
            after[to] = Piece{us_, choice};
            addIfSafe({from, to, Move::Type::Promotion, choice}, after);
        }
    }

    void addMovesOf(const PlacedPiece& placed) {
        const Square from = placed.square;
        const KindRules& kind = rules_.kinds[placed.piece.kind];
        const int forward = us_ == Side::White ? 1 : -1;
        const int file = board_.fileOf(from);
        const int rank = board_.rankOf(from);
        SquareSet quiet = targets(cells_, from, false);
        const SquareSet captures = targets(cells_, from, true) & ~safe_;

        if (kind.doubleStep[index(us_)][from] && isEmpty(cells_, file, rank + forward) &&
            isEmpty(cells_, file, rank + 2 * forward)) {
            const Square to = board_.square(file, rank + 2 * forward);
            addArrivals(from, to, Move::Type::DoubleStep);
            quiet.reset(to);
        }
        if (const Square to = setup_.enPassant; to != kNoSquare && kind.takesEnPassant &&
                                                captures[to] &&
                                                !safe_[to - forward * board_.files]) {
            Cells after = cells_;
            after[to] = std::exchange(after[from], std::nullopt);
            after[to - forward * board_.files].reset();
            if (addIfSafe({from, to, Move::Type::EnPassant}, after)) quiet.reset(to);
        }
        for (int to = 0; to < board_.size(); ++to) {
            if (cells_[to] ? captures[to] && cells_[to]->side != us_ : quiet[to]) {
                addArrivals(from, to, Move::Type::Normal);
            }
        }
    }

    void addCastling(Wing wing) {
        const Square rook = setup_.castlingRooks[index(us_)][index(wing)];
        if (rook == kNoSquare || still_[rook]) return;
        const Piece king{us_, *rules_.royal};
        const auto from =
            static_cast<Square>(std::find(cells_.begin(), cells_.end(), king) - cells_.begin());
        const Castling::Files files = *rules_.castling->ends[index(wing)];
        const Square kingEnd = board_.square(files.king, board_.rankOf(from));
        const Square rookEnd = board_.square(files.rook, board_.rankOf(from));

        const auto [first, last] = std::minmax({from, rook, kingEnd, rookEnd});
        for (int square = first; square <= last; ++square) {
            if (cells_[square] && square != from && square != rook) return;
        }
        for (int square = std::min(from, kingEnd); square <= std::max(from, kingEnd); ++square) {
            Cells passing = cells_;
            passing[from].reset();
            passing[square] = king;
            if (!royalIsSafe(passing)) return;
        }
        Cells after = cells_;
        after[from].reset();
        after[rook].reset();
        after[kingEnd] = king;
        after[rookEnd] = cells_[rook];
        addIfSafe({from, rook, Move::Type::Castling}, after);
    }

    const Board& board_;
    const Rules& rules_;
    const Setup& setup_;
    Side us_;
    Cells cells_;
    SquareSet still_;
    SquareSet safe_;
    std::vector<std::pair<Move, std::vector<PlacedPiece>>> moves_;
};

}  // namespace

std::vector<std::pair<Move, std::vector<PlacedPiece>>> referenceMoves(const Variant& variant,
                                                                      const Setup& setup) {
    return Reference(variant, setup).moves();
}

}  // namespace wc::test
