#include "ai/evaluation.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/score.hpp"

namespace wc::ai {
namespace {

template <typename Bits>
Square highest(Bits bits) {
    return lowest(highestBit(bits));
}

constexpr Tapered kDoubled{-10, -20};
constexpr Tapered kIsolated{-10, -12};
constexpr Tapered kSupported{5, 6};
constexpr Tapered kOpenFile{24, 8};
constexpr Tapered kHalfOpenFile{11, 6};
constexpr Tapered kBothColours{25, 45};
constexpr Tapered kHarriedByPawn{-30, -25};
constexpr Tapered kOutpost{16, 8};
constexpr Tapered kOutTooSoon{-7, 0};  ///< A heavy officer, for each minor one still at home.
constexpr Tapered kBareLine{70, 30};   ///< A hopper that needs only a screen to give check.
constexpr int kMayCastle = 14;
constexpr int kTempo = 10;

template <typename Bits>
class Evaluation {
public:
    Evaluation(const Core<Bits>& core, const Weights& weights) : core_(core), weights_(weights) {
        for (const Side side : {Side::White, Side::Black}) muster(side);
    }

    int total() const {
        const Side us = core_.sideToMove();
        const Tapered lead = judge(us) - judge(opponent(us));
        const int full = std::max(1, weights_.startingOfficers);
        const int phase = std::min(full, forces_[0].officers + forces_[1].officers) * 256 / full;
        int score = (lead.early * phase + lead.late * (256 - phase)) / 256;
        score = score * winningChances(score > 0 ? us : opponent(us)) / 16;

        // An edge fades as a draw by quiet moves nears, which urges progress.
        const Endings& endings = core_.variant().rules.endings;
        const int limit = 2 * (endings.quietMovesToClaim > 0 ? endings.quietMovesToClaim
                                                             : endings.quietMovesToEnd);
        if (limit > 0) score -= score * (std::min(core_.quietPlies(), limit) * 64 / limit) / 256;
        return std::clamp(score + kTempo, 1 - kForcedWin, kForcedWin - 1);
    }

private:
    struct Forces {
        Tapered placement;
        Bits pawns = 0;
        Bits pawnAttacks = 0;  ///< Soldiers' too.
        Bits officerSquares = 0;
        int officers = 0;  ///< Their value.
        int minorsAtHome = 0;
    };

    static Bits narrow(Bits128 bits) { return static_cast<Bits>(bits); }
    const Forces& forces(Side side) const { return forces_[index(side)]; }
    const KindWeights& kindAt(Square square) const { return weights_.kinds[core_.kindAt(square)]; }
    Bits ahead(Side side, Square square) const {
        return narrow(weights_.ahead[index(side)][square]);
    }
    int distance(Square one, Square other) const {
        return std::max(std::abs(weights_.file[one] - weights_.file[other]),
                        std::abs(weights_.rank[one] - weights_.rank[other]));
    }

    void muster(Side side) {
        Forces& own = forces_[index(side)];
        for (Bits rest = core_.pieces(side); rest != 0;) {
            const Square square = popLowest(rest);
            const KindWeights& kind = kindAt(square);
            own.placement += kind.placement[index(side)][square];
            if (kind.role == Role::Pawn || kind.role == Role::Soldier) {
                if (kind.role == Role::Pawn) own.pawns |= bit<Bits>(square);
                own.pawnAttacks |= narrow(kind.attacks[index(side)][square]);
            } else if (kind.role == Role::Officer) {
                own.officerSquares |= bit<Bits>(square);
                own.officers += kind.value;
                if (kind.minor && has(narrow(kind.home[index(side)]), square)) ++own.minorsAtHome;
            }
        }
    }

    Tapered judge(Side side) const {
        Tapered score = forces(side).placement + pawns(side) + officers(side) + hunt(side);
        if (weights_.royalRoams && weights_.hasPawns) score.early += safety(side);
        if (const int needed = core_.variant().rules.endings.checksToWin; needed > 0) {
            const int nearness = 700 / std::max(1, needed - core_.checksGiven(side));
            score += {nearness, nearness};
        }
        return score;
    }

    Tapered pawns(Side side) const {
        const Forces& own = forces(side);
        Tapered score;
        for (Bits rest = own.pawns; rest != 0;) {
            const Square square = popLowest(rest);
            const Bits file = narrow(weights_.sameFile[square]);
            const Bits beside = narrow(weights_.nextFiles[square]);
            const Bits front = ahead(side, square);
            if ((own.pawns & beside) == 0) score += kIsolated;
            if (has(own.pawnAttacks, square)) score += kSupported;
            if ((own.pawns & file & front) != 0) {
                score += kDoubled;
            } else if ((forces(opponent(side)).pawns & (file | beside) & front) == 0) {
                score += passer(side, square);
            }
        }
        return score;
    }

    Tapered passer(Side side, Square square) const {
        const KindWeights& kind = kindAt(square);
        Tapered score = kind.passed[index(side)][square];
        const Bits path = narrow(weights_.sameFile[square]) & ahead(side, square);
        const Square friendly = core_.royalSquare(side);
        const Square hostile = core_.royalSquare(opponent(side));
        if (path == 0 || friendly == kNoSquare || hostile == kNoSquare) return score;

        const Square next = side == Side::White ? lowest(path) : highest(path);
        const Square last = side == Side::White ? highest(path) : lowest(path);
        const int escort =
            2 * std::min(distance(hostile, next), 5) - std::min(distance(friendly, next), 5) - 3;
        score.late += score.late * escort / 10;
        if (has(core_.occupied(), next)) return {score.early * 2 / 3, score.late * 2 / 3};

        const int headStart = core_.sideToMove() == side ? 0 : 1;
        const bool outruns =
            forces(opponent(side)).officers == 0 && (path & core_.occupied()) == 0 &&
            kind.stepsToPromote[index(side)][square] + headStart < distance(hostile, last);
        if (outruns) score.late += kind.promotionGain / 2;
        return score;
    }

    Tapered officers(Side side) const {
        const Forces& own = forces(side);
        const Forces& enemy = forces(opponent(side));
        const Square target = core_.royalSquare(opponent(side));
        const Bits zone = target == kNoSquare ? 0 : narrow(weights_.ring[target]);
        const Bits safe = ~(core_.pieces(side) | enemy.pawnAttacks);

        Tapered score;
        int attackers = 0;
        int menace = 0;
        for (Bits rest = own.officerSquares; rest != 0;) {
            const Square square = popLowest(rest);
            const KindWeights& kind = kindAt(square);
            const Bits attacks = core_.attacksFrom(square);
            const Bits targets = kind.capturesAsItMoves ? attacks : core_.targetsFrom(square);
            score += kind.mobility[count(targets & safe)] + post(side, square, kind);
            if (has(enemy.pawnAttacks, square)) score += kHarriedByPawn;
            if ((attacks & zone) != 0) {
                ++attackers;
                menace += kind.menace * (1 + count(attacks & zone));
            }
            if (kind.hops && target != kNoSquare && faces(square, target)) score += kBareLine;
        }

        // One attacker is a nuisance, and several are a storm; more so where checks count.
        if (core_.variant().rules.endings.checksToWin > 0) menace += menace / 2;
        const int storm = attackers > 1 ? std::min(menace * menace / 5, 400) : menace;
        return score + Tapered{storm, storm / 4};
    }

    /// What an officer's square is worth, given where the others stand.
    Tapered post(Side side, Square square, const KindWeights& kind) const {
        const Forces& own = forces(side);
        const Bits enemyPawns = forces(opponent(side)).pawns;
        const bool atHome = has(narrow(kind.home[index(side)]), square);
        Tapered score;
        if (kind.heavy && !atHome) score += kOutTooSoon * std::min(own.minorsAtHome, 4);
        if (kind.runsOnFiles && weights_.hasPawns) {
            const Bits file = narrow(weights_.sameFile[square]);
            if ((own.pawns & file) == 0) {
                score += (enemyPawns & file) == 0 ? kOpenFile : kHalfOpenFile;
            }
        }
        if (kind.minor && weights_.hasPawns && has(own.pawnAttacks, square) &&
            (enemyPawns & narrow(weights_.nextFiles[square]) & ahead(side, square)) == 0) {
            score += kOutpost;
        }
        if (kind.colourBound) {
            const Bits kin = core_.pieces(side, core_.kindAt(square));
            const Bits dark = narrow(weights_.darkSquares);
            if (square == lowest(kin) && (kin & dark) != 0 && (kin & ~dark) != 0) {
                score += kBothColours;
            }
        }
        return score;
    }

    /// On one file, with room for a screen and nothing between.
    bool faces(Square one, Square other) const {
        const Bits between = narrow(weights_.sameFile[one]) &
                             ahead(Side::White, std::min(one, other)) &
                             ahead(Side::Black, std::max(one, other));
        return weights_.file[one] == weights_.file[other] && between != 0 &&
               (between & core_.occupied()) == 0;
    }

    /// The pawn cover of the royal piece, or of a place to which it may still castle.
    int safety(Side side) const {
        const Square royal = core_.royalSquare(side);
        if (royal == kNoSquare) return 0;
        int best = shelter(side, royal);
        for (const Wing wing : {Wing::Short, Wing::Long}) {
            if (core_.castlingRook(side, wing) == kNoSquare) continue;
            const Variant& variant = core_.variant();
            const int file = variant.rules.castling->ends[index(wing)]->king;
            const int cover = shelter(side, variant.board.square(file, weights_.rank[royal]));
            best = std::max(best, cover + (wing == Wing::Short ? kMayCastle : -kMayCastle));
        }
        return best;
    }

    int shelter(Side side, Square royal) const {
        const int middle =
            std::max(1, std::min(weights_.file[royal], core_.variant().board.files - 2));
        const Bits cover = forces(side).pawns & ahead(side, royal);
        int score = 0;
        for (int file = middle - 1; file <= middle + 1; ++file) {
            const Bits onFile = cover & narrow(weights_.sameFile[file]);
            if (onFile == 0) {
                score -= 28;
                continue;
            }
            const Square nearest = side == Side::White ? lowest(onFile) : highest(onFile);
            score -= 9 * std::min(std::abs(weights_.rank[nearest] - weights_.rank[royal]) - 1, 2);
        }
        return score;
    }

    /// Against a royal piece without pawns, the stronger side drives it to the edge and closes in.
    Tapered hunt(Side side) const {
        const Forces& prey = forces(opponent(side));
        const Square hunter = core_.royalSquare(side);
        const Square hunted = core_.royalSquare(opponent(side));
        if (!weights_.royalRoams || hunter == kNoSquare || hunted == kNoSquare) return {};
        if (prey.pawns != 0 || forces(side).officers < prey.officers + 350) return {};
        const int apart = std::abs(weights_.file[hunter] - weights_.file[hunted]) +
                          std::abs(weights_.rank[hunter] - weights_.rank[hunted]);
        const int bonus = (100 - weights_.centrality[hunted]) + 12 * (14 - std::min(apart, 14));
        return {0, bonus};
    }

    /// In sixteenths: without pawns, an edge of a minor officer or less seldom wins.
    int winningChances(Side side) const {
        constexpr int kMinorEdge = 350;
        const Forces& own = forces(side);
        if (!weights_.minorCannotWin || !weights_.hasPawns || own.pawns != 0) return 16;
        if (own.officers <= kMinorEdge) return 1;
        return own.officers - forces(opponent(side)).officers <= kMinorEdge ? 4 : 16;
    }

    const Core<Bits>& core_;
    const Weights& weights_;
    BySide<Forces> forces_{};
};

}  // namespace

template <typename Bits>
int evaluate(const Core<Bits>& core, const Weights& weights) {
    return Evaluation<Bits>(core, weights).total();
}

template int evaluate(const Core<Bits64>&, const Weights&);
template int evaluate(const Core<Bits128>&, const Weights&);

}  // namespace wc::ai
