#include "rules/routes.hpp"

#include <algorithm>
#include <cstdlib>

namespace wc {
namespace {

int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

class Tracer {
public:
    Tracer(const Board& board, Side side, Square from, std::vector<Route>& routes)
        : board_(board),
          side_(side),
          file_(board.fileOf(from)),
          rank_(board.rankOf(from)),
          routes_(routes) {}

    void trace(const Atom& atom) {
        for (Offset step : atom.steps) {
            if (side_ == Side::Black) step.ranks = -step.ranks;
            if (atom.type == Atom::Type::Leap) {
                add(atom, step, 0, Passage::Clear);
            } else if (atom.type == Atom::Type::BlockableLeap) {
                traceBlockable(atom, step);
            } else {
                traceRide(atom, step);
            }
        }
    }

    void traceDoubleStep() {
        const int forward = side_ == Side::White ? 1 : -1;
        if (!exists({0, forward}) || !exists({0, 2 * forward})) return;
        routes_.push_back({.to = square({0, 2 * forward}),
                           .path = bit<Bits128>(square({0, forward})),
                           .moves = true,
                           .doubleStep = true});
    }

private:
    bool exists(Offset at) const { return board_.contains(file_ + at.files, rank_ + at.ranks); }
    Square square(Offset at) const { return board_.square(file_ + at.files, rank_ + at.ranks); }

    void add(const Atom& atom, Offset at, Bits128 path, Passage passage) {
        if (!exists(at) || !atom.to[index(side_)][square(at)]) return;
        const bool leap = atom.type == Atom::Type::Leap || atom.type == Atom::Type::BlockableLeap;
        routes_.push_back({square(at), path, passage, atom.moves, atom.captures, leap, false});
    }

    void traceBlockable(const Atom& atom, Offset target) {
        Bits128 path = 0;
        for (Offset at;;) {
            const int files = target.files - at.files;
            const int ranks = target.ranks - at.ranks;
            if (std::abs(files) >= std::abs(ranks)) at.files += sign(files);
            if (std::abs(ranks) >= std::abs(files)) at.ranks += sign(ranks);
            if (at == target) break;
            if (!exists(at)) return;
            path |= bit<Bits128>(square(at));
        }
        add(atom, target, path, Passage::Clear);
    }

    void traceRide(const Atom& atom, Offset step) {
        Bits128 path = 0;
        for (int steps = 1; steps <= atom.range; ++steps) {
            const Offset at{step.files * steps, step.ranks * steps};
            if (!exists(at)) return;
            const Bits128 onward = path | bit<Bits128>(square(at));
            if (atom.type == Atom::Type::Flank) {
                addFlanks(atom, at, step, onward);
            } else if (atom.type == Atom::Type::Hop) {
                if (path != 0) add(atom, at, path, Passage::OneScreen);
            } else {
                const bool passes = atom.type == Atom::Type::Pass && path != 0;
                add(atom, at, path, passes ? Passage::AtMostOneFriend : Passage::Clear);
            }
            path = onward;
        }
    }

    /// Across a straight path; onward along each axis from a diagonal one.
    void addFlanks(const Atom& atom, Offset at, Offset step, Bits128 path) {
        const bool straight = step.files == 0 || step.ranks == 0;
        const Offset one = straight ? Offset{step.ranks, step.files} : Offset{step.files, 0};
        const Offset other = straight ? Offset{-step.ranks, -step.files} : Offset{0, step.ranks};
        for (const Offset aside : {one, other}) {
            add(atom, {at.files + aside.files, at.ranks + aside.ranks}, path, Passage::Clear);
        }
    }

    const Board& board_;
    Side side_;
    int file_;
    int rank_;
    std::vector<Route>& routes_;
};

}  // namespace

std::vector<Route> routesFrom(const Board& board, const KindRules& kind, Side side, Square from) {
    std::vector<Route> routes;
    routes.reserve(48);
    Tracer tracer(board, side, from, routes);
    for (const Atom& atom : kind.atoms) {
        if (atom.from[index(side)][from]) tracer.trace(atom);
    }
    if (kind.doubleStep[index(side)][from]) tracer.traceDoubleStep();
    return routes;
}

}  // namespace wc
