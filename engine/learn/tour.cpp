#include "learn/tour.hpp"

#include <map>
#include <set>

namespace wc::learn {
namespace {

constexpr std::size_t kMostPlacesTried = 5000;

struct Leg {
    std::vector<Move> moves;
    Square square = kNoSquare;
    SquareSet stops;
};

}  // namespace

Tour findTour(const Position& position, Square square, const SquareSet& stops) {
    // By the stops that are left, and then by the moves made.
    std::multimap<std::pair<std::size_t, std::size_t>, Leg> open{{{}, {{}, square, stops}}};
    std::set<std::pair<std::uint64_t, std::size_t>> seen;
    while (!open.empty() && seen.size() < kMostPlacesTried) {
        const Leg leg = std::move(open.extract(open.begin()).mapped());
        Position here = position;
        for (const Move move : leg.moves) here.make(move);
        for (const Move move : here.legalMoves()) {
            if (move.from() != leg.square) continue;
            Leg next{leg.moves, here.effectOf(move).mover.to, leg.stops};
            next.moves.push_back(move);
            if (next.stops.reset(next.square).none()) return {next.moves};
            here.make(move);
            const bool goesOn =
                !here.inCheck() &&
                seen.emplace(here.hash(), std::hash<SquareSet>()(next.stops)).second;
            here.unmake();
            if (!goesOn) continue;
            next.moves.push_back(Move::null());
            open.emplace(std::pair(next.stops.count(), next.moves.size()), next);
        }
    }
    return {.moves = {}, .impossible = open.empty()};
}

}  // namespace wc::learn
