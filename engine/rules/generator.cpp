#include "rules/castling.hpp"
#include "rules/instructions.hpp"
#include "rules/restraints.hpp"

namespace wc {
namespace {

/// Takes moves a bitboard at a time, and lists them.
class Lister {
public:
    explicit Lister(MoveList& moves) : moves_(moves) {}

    void add(Move move) { moves_.push(move); }
    template <typename Bits>
    void addFrom(Square from, Bits targets) {
        forEachSquare(targets, [&](Square to) { moves_.push({from, to}); });
    }
    template <typename Bits>
    void addShifted(int shift, Bits targets, Move::Type type) {
        forEachSquare(targets, [&](Square to) {
            moves_.push({static_cast<Square>(to - shift), to, type});
        });
    }

private:
    MoveList& moves_;
};

/// Only counts them.
struct Counter {
    int total = 0;

    void add(Move /*move*/) { ++total; }
    template <typename Bits>
    void addFrom(Square /*from*/, Bits targets) {
        total += count(targets);
    }
    template <typename Bits>
    void addShifted(int /*shift*/, Bits targets, Move::Type /*type*/) {
        total += count(targets);
    }
};

/// Only looks for one of them.
struct Seeker {
    Move wanted;
    bool found = false;

    void add(Move move) { found |= move == wanted; }
    template <typename Bits>
    void addFrom(Square from, Bits targets) {
        if (has(targets, wanted.to())) add({from, wanted.to()});
    }
};

template <typename Bits>
bool leavesRoyalSafe(const Core<Bits>& core, Square from, Square to, Square victim) {
    const Square royal = core.royalSquare(core.sideToMove());
    if (royal == kNoSquare) return true;
    const Side them = opponent(core.sideToMove());
    const Bits occupied =
        (core.obstacles() & ~bit<Bits>(from) & ~bit<Bits>(victim)) | bit<Bits>(to);
    return checkersAmong(core, from == royal ? to : royal, them,
                         core.pieces(them) & ~bit<Bits>(victim), occupied) == 0;
}

template <typename Bits>
bool mayCastle(const Core<Bits>& core, Wing wing, Bits danger) {
    const Side us = core.sideToMove();
    const Square rook = core.castlingRook(us, wing);
    if (rook == kNoSquare || has(core.frozen(), rook)) return false;
    const Tables<Bits>& tables = core.tables();
    const Square king = core.royalSquare(us);
    if ((tables.between[king][rook] & core.obstacles()) != 0) return false;

    const CastlingEnds ends = castlingEnds(core.variant(), us, wing);
    const Bits kingsWay = tables.span(king, ends.king);
    const Bits others = core.obstacles() ^ bit<Bits>(king) ^ bit<Bits>(rook);
    if ((((kingsWay | tables.span(rook, ends.rook)) & others) | (kingsWay & danger)) != 0) {
        return false;
    }
    // The rook may have shielded the king's last square, or become a screen in front of it.
    const Side them = opponent(us);
    const Paths<Bits>& paths = tables.threatPaths[index(them)][ends.king];
    return (!has(paths.all, rook) && !has(paths.needingScreen, ends.rook)) ||
           checkersAmong(core, ends.king, them, core.pieces(them), others | bit<Bits>(ends.rook)) ==
               0;
}

/// Turns the targets of the side to move into moves.
template <typename Bits, typename Sink>
class Generator {
public:
    Generator(const Core<Bits>& core, Sink& sink)
        : core_(core),
          tables_(core.tables()),
          sink_(sink),
          us_(core.sideToMove()),
          own_(core.pieces(us_)),
          movers_(own_ & ~core.frozen()),
          enemies_(core.pieces(opponent(us_)) & ~core.shielded()),
          occupied_(core.obstacles()) {}

    void addAll(MoveFilter filter) {
        const bool all = filter == MoveFilter::All;
        const Restraints<Bits> restraints(core_, all || royalHasForcingMove());
        const Bits danger = restraints.danger();
        const PieceTables<Bits>* piece = tables_.pieces[index(us_)].data();
        for (Kind kind = 0; kind < tables_.kinds; ++kind, ++piece) {
            Bits rest = core_.pieces(kind) & movers_;
            if (rest == 0) continue;
            const Bits empty = all ? ~occupied_ : ~occupied_ & piece->promotes;
            if (piece->takesEnPassant && core_.enPassant() != kNoSquare) {
                rest &= ~addEnPassantTakers(kind, restraints, empty, all);
            }
            if (!piece->marches.empty()) {
                addMarches(kind, rest & ~restraints.pinned(), empty & restraints.allowed(),
                           enemies_ & restraints.allowed(), all);
                rest &= restraints.pinned();
            } else if (piece->plain) {
                const bool royal = kind == tables_.royal;
                const Bits allowed = royal ? ~danger : restraints.allowed();
                const Bits free = royal ? rest : rest & ~restraints.pinned();
                addPlain(*piece, free, (empty | enemies_) & allowed);
                rest ^= free;
            }
            while (rest != 0) {
                const Square from = popLowest(rest);
                const Bits allowed = kind == tables_.royal ? ~danger : restraints.allowedFor(from);
                addTargets(*piece, kind, from, targets(*piece, from, empty) & allowed, all);
            }
        }
        if (all) addCastlings(danger);
    }

    void addTo(Square to, Kind kind, Bits pieces) {
        const PieceTables<Bits>& piece = tables_.of(us_, kind);
        for (Bits rest = pieces & movers_ & piece.to[to].movesOrThreats; rest != 0;) {
            const Square from = popLowest(rest);
            if (to == core_.enPassant() && takesEnPassant(piece, from)) {
                sink_.add({from, to, Move::Type::EnPassant});
            } else if (has(targets(piece, from, ~occupied_), to) &&
                       leavesRoyalSafe(core_, from, to, to)) {
                addTargets(piece, kind, from, bit<Bits>(to), true);
            }
        }
    }

private:
    /// A capture or a promotion, whether it is safe or not.
    bool royalHasForcingMove() const {
        if (tables_.royal == kNoKind) return false;
        const PieceTables<Bits>& royal = tables_.of(us_, tables_.royal);
        return targets(royal, core_.royalSquare(us_), ~occupied_ & royal.promotes) != 0;
    }

    Bits targets(const PieceTables<Bits>& piece, Square from, Bits empty) const {
        const Targets<Bits> reach = reachFrom(tables_, piece, from, occupied_, own_);
        return (reach.quiet & empty) | (reach.capture & enemies_);
    }

    void addTargets(const PieceTables<Bits>& piece, Kind kind, Square from, Bits targets,
                    bool all) {
        if ((piece.promotes | piece.doubleStep) != 0) {
            for (Bits rest = targets & piece.promotes; rest != 0;) {
                addPromotions(kind, from, popLowest(rest), all);
            }
            targets &= ~piece.promotes;
            if (has(piece.doubleStep, from)) {
                const Square passed = from + tables_.forward[index(us_)];
                const Square to = passed + tables_.forward[index(us_)];
                if (has(targets & ~occupied_, to) && !has(occupied_, passed)) {
                    sink_.add({from, to, Move::Type::DoubleStep});
                    targets ^= bit<Bits>(to);
                }
            }
        }
        sink_.addFrom(from, targets);
    }

    void addPlain(const PieceTables<Bits>& piece, Bits pieces, Bits allowed) {
        const auto addEach = [&](auto slides) {
            while (pieces != 0) {
                const Square from = popLowest(pieces);
                const Pattern<Bits>& pattern = piece.from[from];
                const Bits seen = slides(tables_.lines[from]);
                sink_.addFrom(from, (pattern.leap.quiet | (pattern.slide.quiet & seen)) & allowed);
            }
        };
        if (piece.straight && piece.diagonal) {
            addEach([&](const Lines<Bits>& lines) {
                return lines.straight(occupied_) | lines.diagonal(occupied_);
            });
        } else if (piece.straight) {
            addEach([&](const Lines<Bits>& lines) { return lines.straight(occupied_); });
        } else if (piece.diagonal) {
            addEach([&](const Lines<Bits>& lines) { return lines.diagonal(occupied_); });
        } else {
            addEach([](const Lines<Bits>& /*lines*/) { return Bits{0}; });
        }
    }

    void addMarches(Kind kind, Bits pieces, Bits empty, Bits enemies, bool all) {
        const PieceTables<Bits>& piece = tables_.of(us_, kind);
        for (const March<Bits>& march : piece.marches) {
            Bits free = pieces;
            if (march.blockShift != 0) free &= ~shifted(occupied_, -march.blockShift);
            const Bits targets = shifted(free, march.shift) &
                                 ((march.quietTo & empty) | (march.captureTo & enemies));
            for (Bits rest = targets & piece.promotes; rest != 0;) {
                const Square to = popLowest(rest);
                addPromotions(kind, to - march.shift, to, all);
            }
            sink_.addShifted(march.shift, targets & ~piece.promotes,
                             march.doubleStep ? Move::Type::DoubleStep : Move::Type::Normal);
        }
    }

    void addPromotions(Kind kind, Square from, Square to, bool all) {
        const Promotion& promotion = core_.variant().rules.kinds[kind].promotion;
        for (const Kind choice : promotion.choices) {
            if (!promotion.limits ||
                count(core_.pieces(choice) & own_) < (*promotion.limits)[index(us_)][choice]) {
                sink_.add({from, to, Move::Type::Promotion, choice});
            }
        }
        if (has(tables_.of(us_, kind).mayStay, to) && (all || has(enemies_, to))) {
            sink_.add({from, to});
        }
    }

    bool takesEnPassant(const PieceTables<Bits>& piece, Square from) const {
        const Square to = core_.enPassant();
        const Square victim = to - tables_.forward[index(us_)];
        return piece.takesEnPassant && has(enemies_, victim) && !has(occupied_, to) &&
               has(reachFrom(tables_, piece, from, occupied_, own_).capture, to) &&
               leavesRoyalSafe(core_, from, to, victim);
    }

    /// Adds every move of the pieces that take en passant, and returns those pieces. For them the
    /// capture stands in for any quiet move to its square, which would be written the same.
    Bits addEnPassantTakers(Kind kind, const Restraints<Bits>& restraints, Bits empty, bool all) {
        const PieceTables<Bits>& piece = tables_.of(us_, kind);
        const Square to = core_.enPassant();
        Bits takers = 0;
        for (Bits rest = core_.pieces(kind) & movers_ & piece.to[to].threats; rest != 0;) {
            const Square from = popLowest(rest);
            if (!takesEnPassant(piece, from)) continue;
            takers |= bit<Bits>(from);
            sink_.add({from, to, Move::Type::EnPassant});
            addTargets(piece, kind, from,
                       targets(piece, from, empty & ~bit<Bits>(to)) & restraints.allowedFor(from),
                       all);
        }
        return takers;
    }

    void addCastlings(Bits danger) {
        for (const Wing wing : {Wing::Short, Wing::Long}) {
            if (!mayCastle(core_, wing, danger)) continue;
            sink_.add(
                {core_.royalSquare(us_), core_.castlingRook(us_, wing), Move::Type::Castling});
        }
    }

    const Core<Bits>& core_;
    const Tables<Bits>& tables_;
    Sink& sink_;
    Side us_;
    Bits own_;
    Bits movers_;
    Bits enemies_;  ///< Those that can be captured.
    Bits occupied_;
};

}  // namespace

template <typename Bits>
void Core<Bits>::generate(MoveList& moves, MoveFilter filter) const {
    runWith(tables_->bitInstructions, [this, &moves, filter] {
        Lister lister(moves);
        Generator(*this, lister).addAll(filter);
    });
}

template <typename Bits>
int Core<Bits>::countMoves() const {
    return runWith(tables_->bitInstructions, [this] {
        Counter counter;
        Generator(*this, counter).addAll(MoveFilter::All);
        return counter.total;
    });
}

template <typename Bits>
void Core<Bits>::generateTo(Square to, Kind kind, MoveList& moves) const {
    Lister lister(moves);
    Generator(*this, lister).addTo(to, kind, pieces(kind));
}

template <typename Bits>
bool Core<Bits>::canCastle(Wing wing) const {
    return mayCastle(*this, wing, Restraints<Bits>(*this).danger());
}

template <typename Bits>
bool Core<Bits>::isLegal(Move move) const {
    const int size = variant_->board.size();
    if (move.from() >= size || move.to() >= size || !has(pieces(side_), move.from())) return false;
    if (move.type() == Move::Type::Castling) {
        const Wing wing = wingOf(move);
        return move == Move(royalSquare(side_), castlingRook(side_, wing), Move::Type::Castling) &&
               canCastle(wing);
    }
    return runWith(tables_->bitInstructions, [this, move] {
        Seeker seeker{move};
        Generator(*this, seeker).addTo(move.to(), kinds_[move.from()], bit<Bits>(move.from()));
        return seeker.found;
    });
}

template void Core<Bits64>::generate(MoveList&, MoveFilter) const;
template void Core<Bits128>::generate(MoveList&, MoveFilter) const;
template int Core<Bits64>::countMoves() const;
template int Core<Bits128>::countMoves() const;
template void Core<Bits64>::generateTo(Square, Kind, MoveList&) const;
template void Core<Bits128>::generateTo(Square, Kind, MoveList&) const;
template bool Core<Bits64>::canCastle(Wing) const;
template bool Core<Bits128>::canCastle(Wing) const;
template bool Core<Bits64>::isLegal(Move) const;
template bool Core<Bits128>::isLegal(Move) const;

}  // namespace wc
