#include "miner/appraisal.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "ai/search.hpp"
#include "learn/advice.hpp"
#include "rules/text.hpp"

namespace wc::miner {
namespace {

/// One of the solver's moves.
struct Stroke {
    Position before;
    Position after;
    MoveEffect effect;

    bool isQuiet() const { return !effect.victim && !effect.promotion && !after.inCheck(); }
};

std::vector<Stroke> strokesOf(const learn::Puzzle& puzzle) {
    std::vector<Stroke> strokes;
    Position position = puzzle.task().posed();
    for (std::size_t ply = 1; ply < puzzle.moves.size(); ++ply) {
        const Position before = position;
        position.make(puzzle.moves[ply]);
        if (ply % 2 == 1) strokes.push_back({before, position, before.effectOf(puzzle.moves[ply])});
    }
    return strokes;
}

/// The enemy's pieces, pawns apart, that the piece on `square` attacks.
SquareSet preyOf(const Position& position, Square square) {
    SquareSet prey;
    const std::optional<Piece> hunter = position.pieceAt(square);
    if (!hunter) return prey;
    const Variant& variant = position.variant();
    const Reach reach = reachOf(variant, {*hunter, square}, position.pieces());
    for (const PlacedPiece& placed : position.pieces()) {
        const PieceKind& kind = variant.kinds[placed.piece.kind];
        prey[placed.square] = reach.attacks[placed.square] && (kind.royal || kind.value >= 200);
    }
    return prey;
}

std::pair<int, int> headingOf(const Board& board, Square from, Square to) {
    const int files = board.fileOf(to) - board.fileOf(from);
    const int ranks = board.rankOf(to) - board.rankOf(from);
    const int steps = std::max(std::gcd(files, ranks), 1);
    return {files / steps, ranks / steps};
}

/// How `stroke` prepares the capture that `next` makes, if in a way that has a name.
const char* tacticOf(const Stroke& stroke, const Stroke& next) {
    const Square landing = stroke.effect.mover.to;
    if (!next.effect.victim) return nullptr;
    const Square victim = next.effect.victim->square;
    if (stroke.after.pieceAt(victim) != next.effect.victim->piece) return nullptr;
    const Square taker = next.effect.mover.from;
    const bool threatened = preyOf(stroke.after, taker)[victim];
    if (taker != landing) {
        return threatened && !preyOf(stroke.before, taker)[victim] ? "discoveredAttack" : nullptr;
    }
    if (threatened) return preyOf(stroke.after, landing).count() > 1 ? "fork" : nullptr;
    // The victim stood behind a piece that was attacked, and has stepped aside.
    const Board& board = stroke.after.variant().board;
    const SquareSet prey = preyOf(stroke.after, landing);
    for (const PlacedPiece& front : stroke.after.pieces()) {
        if (prey[front.square] && !next.before.pieceAt(front.square) && !next.effect.leaps &&
            headingOf(board, landing, front.square) == headingOf(board, landing, victim)) {
            return "skewer";
        }
    }
    return nullptr;
}

bool sacrifices(const std::vector<Stroke>& strokes) {
    constexpr int kMoreThanAPawn = 150;
    const Side side = strokes.front().before.sideToMove();
    const int atFirst = materialLead(strokes.front().before, side);
    return std::ranges::any_of(strokes, [&](const Stroke& stroke) {
        return materialLead(stroke.before, side) <= atFirst - kMoreThanAPawn;
    });
}

bool isBackRankMate(const Stroke& last) {
    const Board& board = last.after.variant().board;
    const Side loser = last.after.sideToMove();
    const std::optional<Square> king = last.after.royalSquare(loser);
    const int home = loser == Side::White ? 0 : board.ranks - 1;
    if (!king || board.rankOf(*king) != home || board.rankOf(last.effect.mover.to) != home)
        return false;
    const int ahead = loser == Side::White ? 1 : home - 1;
    for (int file = board.fileOf(*king) - 1; file <= board.fileOf(*king) + 1; ++file) {
        if (!board.contains(file, ahead)) continue;
        const std::optional<Piece> there = last.after.pieceAt(board.square(file, ahead));
        if (!there || there->side != loser) return false;
    }
    return true;
}

/// The least depth from which our search keeps to the move.
int depthToFind(const Position& position, Move move) {
    constexpr int kDeepest = 6;
    int found = 1;
    ai::Request request;
    request.level.depth = kDeepest;
    request.onProgress = [&](const ai::Choice& choice) {
        if (choice.move != move) found = choice.depth + 1;
    };
    ai::Searcher(1).search(position, request);
    return found;
}

}  // namespace

int materialLead(const Position& position, Side side) {
    int lead = 0;
    for (const PlacedPiece& placed : position.pieces()) {
        const PieceKind& kind = position.variant().kinds[placed.piece.kind];
        if (!kind.royal) lead += placed.piece.side == side ? kind.value : -kind.value;
    }
    return lead;
}

std::vector<std::string> themesOf(const learn::Puzzle& puzzle) {
    const std::vector<Stroke> strokes = strokesOf(puzzle);
    const Stroke& first = strokes.front();
    const bool mates = puzzle.endsInWin();
    std::set<std::string> themes;
    if (mates) themes = {"mate", fmt::format("mateIn{}", strokes.size())};
    if (mates && isBackRankMate(strokes.back())) themes.insert("backRankMate");
    if (!mates && first.effect.victim && !learn::captureOn(first.after, first.effect.mover.to) &&
        !first.after.inCheck() && strokes.size() == 1) {
        themes.insert("hangingPiece");
    }
    if (sacrifices(strokes)) themes.insert("sacrifice");
    if (first.isQuiet() && !first.before.inCheck()) themes.insert("quietMove");
    for (std::size_t at = 0; at < strokes.size(); ++at) {
        const Stroke& stroke = strokes[at];
        const std::vector<Square> checkers = stroke.after.checkers();
        if (stroke.effect.promotion) themes.insert("promotion");
        if (checkers.size() > 1) themes.insert("doubleCheck");
        if (mates || at + 1 == strokes.size()) continue;
        if (const char* tactic = tacticOf(stroke, strokes[at + 1])) themes.insert(tactic);
    }
    return {themes.begin(), themes.end()};
}

int ratingOf(const learn::Puzzle& puzzle) {
    const std::vector<Stroke> strokes = strokesOf(puzzle);
    const Stroke& first = strokes.front();
    const auto choices = static_cast<double>(first.before.legalMoves().size());
    // Fitted by least squares to the ratings of lichess puzzles.
    const double rating =
        210.0 + 150.0 * (puzzle.solverMoves() - 1) + (puzzle.endsInWin() ? 0.0 : 210.0) +
        (first.after.inCheck() ? 0.0 : 210.0) +
        70.0 * (depthToFind(first.before, puzzle.moves[1]) - 1) + 115.0 * std::log2(choices);
    return static_cast<int>(std::lround(rating / 10.0)) * 10;
}

}  // namespace wc::miner
