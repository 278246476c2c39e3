#include "ai/weights.hpp"

#include <algorithm>
#include <cmath>

#include "ai/survey.hpp"
#include "notation/fen.hpp"

namespace wc::ai {
namespace {

/// Keeps a script's wildest values clear of overflow, and a royal dearer than any of them.
constexpr int kDearest = 5000;

int rounded(double value) { return static_cast<int>(std::lround(value)); }

/// 0 at either end of a line of `length` cells, 1 in its middle.
double middleness(int at, int length) {
    const int deepest = (length - 1) / 2;
    return deepest == 0 ? 1 : static_cast<double>(std::min(at, length - 1 - at)) / deepest;
}

int worth(const Variant& variant, Kind kind) {
    return std::clamp(variant.kinds[kind].value, 1, kDearest);
}

/// Weighs one side's piece on each square.
class Placer {
public:
    Placer(const Variant& variant, Piece piece, const Survey& survey, KindWeights& weights)
        : variant_(variant),
          board_(variant.board),
          piece_(piece),
          survey_(survey),
          weights_(weights) {
        for (Bits128 rest = survey.starts; rest != 0;) {
            startRank_ = std::max(startRank_, advanceOf(popLowest(rest)));
        }
    }

    void fill() {
        const std::size_t side = index(piece_.side);
        const Promotion& promotion = variant_.rules.kinds[piece_.kind].promotion;
        weights_.stepsToPromote[side] = survey_.stepsTo(toBits(promotion.zone[side]));
        weights_.attacks[side] = survey_.attacks;
        for (Bits128 rest = toBits(board_.cells); rest != 0;) {
            const Square square = popLowest(rest);
            if (advanceOf(square) <= startRank_) weights_.home[side] |= bit<Bits128>(square);
            weights_.placement[side][square] = placement(square);
            weights_.passed[side][square] = passed(weights_.stepsToPromote[side][square]);
        }
        for (const Goal& goal : variant_.rules.endings.goals) {
            if (goal.kinds[piece_.kind]) drawToward(toBits(goal.zone[side]));
        }
    }

private:
    int advanceOf(Square square) const {
        const int rank = board_.rankOf(square);
        return piece_.side == Side::White ? rank : board_.ranks - 1 - rank;
    }
    double fileMiddleness(Square square) const {
        return middleness(board_.fileOf(square), board_.files);
    }
    double centrality(Square square) const {
        return (fileMiddleness(square) + middleness(board_.rankOf(square), board_.ranks)) / 2;
    }
    /// Above 0 where the piece reaches more squares than it usually does.
    double scope(Square square) const {
        return count(survey_.targets[square]) / survey_.meanTargets - 1;
    }

    Tapered placement(Square square) const {
        const Tapered material{weights_.value, weights_.value};
        switch (weights_.role) {
            case Role::Royal:
                return survey_.crossesMiddle ? roamingRoyal(square) : palaceRoyal(square);
            case Role::Pawn:
                return material + pawn(square);
            case Role::Soldier:
                return material + soldier(square);
            case Role::Guard:
                return material + Tapered{rounded(12 * scope(square)), rounded(8 * scope(square))};
            case Role::Officer:
                return material + officer(square);
        }
        return material;
    }

    Tapered roamingRoyal(Square square) const {
        // Safest on a wing of its own rank, but a step short of the corner.
        const int fromEdge =
            std::min(board_.fileOf(square), board_.files - 1 - board_.fileOf(square));
        const int wing = fromEdge == 0 ? 25 : fromEdge == 1 ? 40 : fromEdge == 2 ? 8 : 0;
        const int strayed = std::clamp(advanceOf(square) - startRank_, 0, 4);
        return {wing - 35 * strayed, rounded(70 * centrality(square)) - 35};
    }

    Tapered palaceRoyal(Square square) const {
        if (has(survey_.starts, square)) return {20, 5};
        return Tapered{-30, -5} * std::max(0, advanceOf(square) - startRank_);
    }

    Tapered pawn(Square square) const {
        const int steps = std::max(0, advanceOf(square) - startRank_);
        const double middle = fileMiddleness(square);
        const double central = middle * middle * middle;
        const int space = steps == 0 ? 0 : steps == 1 ? 6 : 30 + std::min(steps - 2, 2) * 3;
        const int wingPush = middle < 0.5 ? -3 * std::min(steps, 2) : 0;
        return {rounded(central * space) + wingPush, weights_.value / 8 + 3 * steps};
    }

    /// It gains by the moves that it has won, and by nearing the enemy's middle; on the last rank
    /// it has run past the fight.
    Tapered soldier(Square square) const {
        const int steps = std::max(0, advanceOf(square) - startRank_);
        const bool spent = advanceOf(square) == board_.ranks - 1;
        const bool widened = count(survey_.targets[square]) > 1;
        const double middle = fileMiddleness(square);
        int percent = rounded(middle * 12) + (steps > 0 && middle > 0 && middle < 1 ? 14 : 0);
        if (widened) percent += 40 + rounded(middle * 14 * std::min(steps, 4));
        if (spent) percent = 10;
        return {weights_.value * (percent - 30) / 100, weights_.value * percent / 100};
    }

    Tapered officer(Square square) const {
        const double central = centrality(square) - 0.5;
        const double fromScope = 14 * std::clamp(scope(square), -1.0, 1.0);
        const bool atHome = advanceOf(square) <= startRank_;
        if (weights_.hops) {
            // It works from afar, and best against the middle.
            const bool afar = advanceOf(square) * 2 < board_.ranks;
            return {(fileMiddleness(square) == 1 ? 25 : 0) + (afar ? 10 : 0), 0};
        }
        if (weights_.minor) {
            const int base = rounded(fromScope + 24 * central);
            return {base * 3 / 4 - (atHome ? 12 : 0), base};
        }
        if (weights_.runsOnFiles) {
            // With no castling to bring it out, it has to be developed like any other.
            if (!variant_.rules.castling && has(survey_.starts, square)) return {-35, 0};
            const bool seventh = advanceOf(square) == board_.ranks - 2;
            return {rounded(12 * fileMiddleness(square)) - 6 + (seventh ? 12 : 0),
                    seventh ? 15 : 0};
        }
        return {rounded(fromScope / 2 + 6 * central), rounded(fromScope + 24 * central)};
    }

    Tapered passed(int steps) const {
        constexpr std::array<int, 7> kPerMille{170, 150, 90, 50, 26, 13, 8};
        const int late = weights_.promotionGain * kPerMille[std::min(steps, 6)] / 1000;
        return {late / 2, late};
    }

    void drawToward(Bits128 zone) {
        constexpr std::array<int, 6> kByDistance{0, 170, 90, 45, 15, 0};
        const BySquare<int> steps = survey_.stepsTo(zone);
        for (Square square = 0; square < kMaxCells; ++square) {
            const int bonus = kByDistance[std::min(steps[square], 5)];
            weights_.placement[index(piece_.side)][square] += {bonus * 2 / 3, bonus};
        }
    }

    const Variant& variant_;
    const Board& board_;
    Piece piece_;
    const Survey& survey_;
    KindWeights& weights_;
    int startRank_ = 0;
};

Role roleOf(const Variant& variant, Kind kind, const Survey& survey) {
    if (variant.kinds[kind].royal) return Role::Royal;
    if (!survey.crossesMiddle) return Role::Guard;
    if (survey.retreats) return Role::Officer;
    return variant.rules.kinds[kind].promotion.choices.empty() ? Role::Soldier : Role::Pawn;
}

void describeOfficer(const Variant& variant, Kind kind, const Survey& survey,
                     KindWeights& weights) {
    for (const Atom& atom : variant.rules.kinds[kind].atoms) {
        weights.hops |= atom.type == Atom::Type::Hop;
        weights.capturesAsItMoves &= atom.moves && atom.captures;
    }
    const Board& board = variant.board;
    const bool runs = survey.longestFileRun >= std::max(3, board.ranks - 1);
    weights.runsOnFiles = runs && survey.meanTargets <= board.files + board.ranks - 2;
    weights.colourBound = !survey.changesColour;
    weights.heavy = !weights.runsOnFiles && weights.value >= 750;
    weights.minor = !weights.runsOnFiles && !weights.heavy;
    weights.menace = weights.heavy ? 4 : weights.minor ? 2 : 3;

    // The first few squares matter most, and a dearer piece loses more by being shut in.
    const double scale = 2.4 * std::sqrt(weights.value);
    const double earlyShare = weights.heavy ? 0.25 : 0.75;
    for (int squares = 0; squares < kMaxCells; ++squares) {
        const double freedom = scale * (std::sqrt((squares + 1) / (survey.meanTargets + 1)) - 0.8);
        weights.mobility[squares] = {rounded(freedom * earlyShare), rounded(freedom)};
    }
}

void fillGeometry(const Board& board, Weights& weights) {
    for (int at = 0; at < board.size(); ++at) {
        const auto square = static_cast<Square>(at);
        const int file = weights.file[at] = board.fileOf(square);
        const int rank = weights.rank[at] = board.rankOf(square);
        weights.centrality[at] =
            rounded(50 * (middleness(file, board.files) + middleness(rank, board.ranks)));
        if (board.isDark(square)) weights.darkSquares |= bit<Bits128>(square);
    }
    for (int at = 0; at < board.size(); ++at) {
        for (int other = 0; other < board.size(); ++other) {
            const auto one = bit<Bits128>(static_cast<Square>(other));
            const int files = std::abs(weights.file[other] - weights.file[at]);
            const int ranks = weights.rank[other] - weights.rank[at];
            if (files == 0) weights.sameFile[at] |= one;
            if (files == 1) weights.nextFiles[at] |= one;
            if (files <= 1 && std::abs(ranks) <= 1) weights.ring[at] |= one;
            if (ranks != 0) weights.ahead[index(ranks > 0 ? Side::White : Side::Black)][at] |= one;
        }
    }
}

}  // namespace

Weights::Weights(const VariantPtr& variant) : kinds(variant->kinds.size()) {
    fillGeometry(variant->board, *this);
    const Position start = parseFen(variant, variant->startFens.front());

    for (std::size_t at = 0; at < kinds.size(); ++at) {
        const auto kind = static_cast<Kind>(at);
        const BySide<Survey> surveys{Survey(start, {Side::White, kind}),
                                     Survey(start, {Side::Black, kind})};
        const Survey& typical = surveys[surveys[0].starts != 0 ? 0 : 1];

        KindWeights& weights = kinds[kind];
        weights.role = roleOf(*variant, kind, typical);
        weights.value = weights.role == Role::Royal ? 4 * kDearest : worth(*variant, kind);
        for (const Kind choice : variant->rules.kinds[kind].promotion.choices) {
            weights.promotionGain =
                std::max(weights.promotionGain, worth(*variant, choice) - weights.value);
        }
        if (weights.role == Role::Officer) {
            describeOfficer(*variant, kind, typical, weights);
            startingOfficers += weights.value * count(surveys[0].starts | surveys[1].starts);
        }
        hasPawns |= weights.role == Role::Pawn;
        royalRoams |= weights.role == Role::Royal && typical.crossesMiddle;
        for (const Side side : {Side::White, Side::Black}) {
            Placer(*variant, {side, kind}, surveys[index(side)], weights).fill();
        }
    }

    const Endings& endings = variant->rules.endings;
    minorCannotWin = royalRoams && endings.stalemate == Verdict::Draw && endings.goals.empty() &&
                     endings.checksToWin == 0 && !endings.bareKing && endings.extinction.none();
}

}  // namespace wc::ai
