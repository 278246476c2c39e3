#include "miner/prospector.hpp"

#include <algorithm>

#include "miner/appraisal.hpp"
#include "miner/soundness.hpp"
#include "notation/fen.hpp"

namespace wc::miner {
namespace {

constexpr int kLongKind = 3;
constexpr int kMostSolverMoves = 4;
/// A gain counts once it is this large, with the reply made.
constexpr int kGain = 190;
constexpr std::uint64_t kStudyPerGlance = 8;

/// Whether the side to move has won enough since it led by `atFirst`, and keeps it after `line`
/// has gone on for a move.
bool hasCashedIn(Position position, const std::vector<Move>& line, int atFirst) {
    const Side side = position.sideToMove();
    const MoveEffect effect = position.effectOf(line.front());
    for (std::size_t ply = 0; ply < std::min<std::size_t>(line.size(), 2); ++ply)
        position.make(line[ply]);
    return (effect.victim || effect.promotion) && materialLead(position, side) - atFirst >= kGain;
}

}  // namespace

Prospector::Prospector(VariantPtr variant, std::uint64_t nodes, int mostOfAKind)
    : variant_(std::move(variant)),
      glance_(ownOracle(std::max<std::uint64_t>(nodes / kStudyPerGlance, 1))),
      study_(ownOracle(nodes)),
      mostOfAKind_(mostOfAKind) {}

bool Prospector::wants(bool mate, int moves) const {
    const auto found = found_.find({mate, std::min(moves, kLongKind)});
    return found == found_.end() || found->second < mostOfAKind_;
}

bool Prospector::hasEnough() const {
    for (int moves = 1; moves <= kLongKind; ++moves) {
        if (wants(true, moves) || wants(false, moves)) return false;
    }
    return true;
}

std::vector<Move> Prospector::lineFrom(Position position) const {
    const int atFirst = materialLead(position, position.sideToMove());
    std::vector<Move> line;
    for (int moves = 1; moves <= kMostSolverMoves && !position.outcome(); ++moves) {
        const Opinion opinion = glance_(position);
        const std::vector<Move>& best = opinion.best.moves;
        const bool mates = opinion.best.score >= ai::kForcedWin;
        line.push_back(best.front());
        if (opinion.best.score == ai::winIn(1)) return line;
        if (!standsAlone(opinion, kToMine)) break;
        if (!mates && hasCashedIn(position, best, atFirst)) return line;
        position.make(best.front());
        if (position.outcome()) break;
        position.make(
            line.emplace_back(best.size() > 1 ? best[1] : glance_(position).best.moves.front()));
    }
    return {};
}

std::optional<learn::Puzzle> Prospector::assay(const Position& before, Move mistake) {
    learn::Puzzle puzzle{"", variant_, toFen(before), {mistake}};
    // From the FEN, as a player gets it: without the game's earlier positions.
    const Position posed = puzzle.task().posed();
    if (posed.legalMoves().size() < 3 || !seen_.insert(posed.hash()).second) return std::nullopt;
    const std::vector<Move> line = lineFrom(posed);
    if (line.empty()) return std::nullopt;
    puzzle.moves.insert(puzzle.moves.end(), line.begin(), line.end());
    const bool mates = puzzle.endsInWin();
    if (!wants(mates, puzzle.solverMoves()) || !flawIn(puzzle, study_, kToMine).empty())
        return std::nullopt;

    ++found_[{mates, std::min(puzzle.solverMoves(), kLongKind)}];
    puzzle.id = puzzle.key();
    puzzle.themes = themesOf(puzzle);
    puzzle.rating = ratingOf(puzzle);
    return puzzle;
}

void Prospector::playOut(trainer::Game& game) {
    constexpr int kMostPlies = 30;
    Position position = parseFen(variant_, game.startFen);
    for (const trainer::Game::Ply& ply : game.plies) position.make(ply.move);
    ai::Request request;
    request.level.nodes = 1500;
    player_.forget();
    for (int ply = 0; ply < kMostPlies && !position.outcome(); ++ply) {
        const ai::Choice choice = player_.search(position, request);
        game.plies.push_back(
            {choice.move, position.sideToMove() == Side::White ? choice.score : -choice.score});
        position.make(choice.move);
    }
}

std::vector<learn::Puzzle> Prospector::search(trainer::Game game) {
    if (game.winner && (wants(true, 1) || wants(true, 2) || wants(true, kLongKind))) playOut(game);
    std::vector<learn::Puzzle> puzzles;
    Position position = parseFen(variant_, game.startFen);
    const std::size_t plies = game.plies.size();
    bool hasMate = false;
    for (std::size_t ply = 0; ply + 1 < plies; position.make(game.plies[ply++].move)) {
        const auto leadAt = [&](std::size_t at) {
            const int score = game.plies[std::min(at, plies - 1)].score;
            return position.sideToMove() == Side::White ? -score : score;
        };
        // A quick player may see what it has got only a move later.
        const int after = std::max(leadAt(ply + 1), leadAt(ply + 2));
        bool promising = false;
        if (after >= ai::kForcedWin) {
            // One mate to a game, or the shorter would give the longer away.
            const int moves = (ai::kWin - after) / 2 + 1;
            promising = !hasMate && moves <= kMostSolverMoves && wants(true, moves);
        } else if (leadAt(ply) <= kToConfirm.notWinning && after >= kToMine.winning) {
            promising = wants(false, 1) || wants(false, 2) || wants(false, kLongKind);
        }
        if (!promising) continue;
        if (std::optional<learn::Puzzle> puzzle = assay(position, game.plies[ply].move)) {
            hasMate |= puzzle->endsInWin();
            puzzles.push_back(std::move(*puzzle));
        }
    }
    return puzzles;
}

}  // namespace wc::miner
