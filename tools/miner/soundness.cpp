#include "miner/soundness.hpp"

#include <algorithm>

#include "ai/uci/dialect.hpp"
#include "notation/san.hpp"
#include "rules/text.hpp"

namespace wc::miner {
namespace {

constexpr int kLongestProvedMate = 3;

/// Whether `move` wins within so many moves, itself included, against every defence.
bool forcesWin(Position& position, Move move, int moves) {
    position.make(move);
    bool wins = false;
    if (!position.hasLegalMove()) {
        wins = learn::hasJustWon(position);
    } else if (moves > 1) {
        wins = std::ranges::all_of(position.legalMoves(), [&](Move defence) {
            position.make(defence);
            const bool lost = std::ranges::any_of(position.legalMoves(), [&](Move next) {
                return forcesWin(position, next, moves - 1);
            });
            position.unmake();
            return lost;
        });
    }
    position.unmake();
    return wins;
}

/// Asks `fault` about each of the solver's moves, with the number that are left.
template <typename Fault>
std::string firstFault(const learn::Puzzle& puzzle, Fault fault) {
    Position position = puzzle.task().posed();
    for (std::size_t ply = 1; ply < puzzle.moves.size(); ++ply) {
        const Move move = puzzle.moves[ply];
        if (ply % 2 == 1) {
            const int left = static_cast<int>(puzzle.moves.size() - ply + 1) / 2;
            if (const std::string found = fault(position, move, left); !found.empty())
                return tr("move {}, {}: {}", ply / 2 + 1, toSan(position, move), found);
        }
        position.make(move);
    }
    return {};
}

}  // namespace

bool standsAlone(const Opinion& opinion, const Margins& margins) {
    const int second = opinion.second ? opinion.second->score : -ai::kWin;
    if (opinion.best.score >= ai::kForcedWin) return second < ai::kForcedWin;
    return opinion.best.score >= margins.winning && second <= margins.notWinning;
}

std::string flawInMate(const learn::Puzzle& puzzle) {
    if (!puzzle.endsInWin()) return {};
    return firstFault(puzzle, [](Position& position, Move move, int left) -> std::string {
        if (left > kLongestProvedMate) return {};
        if (!forcesWin(position, move, left)) return tr("it does not force mate in {}", left);
        if (left > 1 && forcesWin(position, move, left - 1))
            return tr("it mates sooner than in {}", left);
        for (const Move other : position.legalMoves()) {
            if (other != move && forcesWin(position, other, left))
                return tr("{} mates too", toSan(position, other));
        }
        return {};
    });
}

std::string flawIn(const learn::Puzzle& puzzle, const Oracle& oracle, const Margins& margins) {
    if (std::string flaw = flawInMate(puzzle); !flaw.empty()) return flaw;
    const bool mates = puzzle.endsInWin();
    return firstFault(puzzle, [&](const Position& position, Move move, int left) -> std::string {
        const Opinion opinion = oracle(position);
        const Move best = opinion.best.moves.front();
        if (best != move) return tr("{} is better", toSan(position, best));
        if (mates) {
            if (opinion.best.score != ai::winIn(2 * left - 1))
                return tr("no mate in {} is seen", left);
            // The proof has shown that no other move mates at once; a slower mate is no solution.
            if (left == 1) return {};
        } else if (opinion.best.score < margins.winning) {
            return tr("it does not win: {}", uci::writeScore(opinion.best.score));
        }
        const bool alone = mates ? standsAlone(opinion, margins)
                                 : !opinion.second || opinion.second->score <= margins.notWinning;
        if (alone || !opinion.second) return {};
        return tr("{} may do too: {}", toSan(position, opinion.second->moves.front()),
                  uci::writeScore(opinion.second->score));
    });
}

}  // namespace wc::miner
