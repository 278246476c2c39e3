#include "ai/first_weights.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ai/placer.hpp"

namespace wc::ai {
namespace {

using Sort = TermTable::Sort;
using Values = std::vector<Tapered>;

template <typename Function>
Values tabulate(int size, Function valueAt) {
    Values values;
    values.reserve(size);
    for (int at = 0; at < size; ++at) values.push_back(valueAt(at));
    return values;
}

class Tabler {
public:
    Tabler(Weights& weights, std::string prefix) : weights_(weights), prefix_(std::move(prefix)) {}

    Term table(const char* name, Sort sort, const Values& values, int columns = 0) {
        const auto first = static_cast<Term>(weights_.terms.size());
        const auto size = static_cast<int>(values.size());
        weights_.tables.push_back(
            {prefix_ + name, sort, first, size, columns > 0 ? columns : size});
        weights_.terms.insert(weights_.terms.end(), values.begin(), values.end());
        return first;
    }
    Term one(const char* name, Tapered value) { return table(name, Sort::Separate, {value}); }
    Term dangers(const char* name, std::initializer_list<int> dangers) {
        Values values;
        for (const int danger : dangers) values.push_back({danger, std::max(danger, 0) / 16});
        return table(name, Sort::Danger, values);
    }

private:
    Weights& weights_;
    std::string prefix_;
};

class KindTabler : Tabler {
public:
    KindTabler(const Variant& variant, Kind kind, Side side, const Survey& survey, Weights& weights)
        : Tabler(weights, {variant.kinds[kind].letter, '_'}),
          variant_(variant),
          side_(side),
          survey_(survey),
          weights_(weights),
          kind_(weights.kinds[kind]),
          terms_(weights.kinds[kind].terms) {}

    void fill() {
        const bool royal = kind_.role == Role::Royal;
        terms_.value =
            table("value", Sort::Material, {royal ? Tapered{} : Tapered{kind_.value, kind_.value}});
        addSquares();
        if (royal) return;
        const bool infantry = kind_.role == Role::Pawn || kind_.role == Role::Soldier;
        terms_.hanging = one("hanging", infantry ? Tapered{-6, -18} : Tapered{-25, -18});
        if (kind_.role == Role::Officer || kind_.role == Role::Soldier) {
            const int pull = kind_.hops || kind_.colourBound ? 0 : 3;
            terms_.nearEnemyRoyal =
                table("near_enemy_royal", Sort::Smooth, tabulate(kFarthest + 1, [&](int squares) {
                          return Tapered{pull, pull / 2} * (5 - std::max(squares, 2));
                      }));
        }
        if (infantry) return addInfantry();
        addMobile();
        if (kind_.role == Role::Officer) addOfficer();
    }

private:
    int kinds() const { return static_cast<int>(weights_.kinds.size()); }

    void addSquares() {
        const Board& board = variant_.board;
        const int columns = (board.files + 1) / 2;
        const Placer placer(variant_, side_, survey_, kind_);
        Values values(columns * board.ranks);
        forEachSquare(toBits<Bits128>(board.cells), [&](Square square) {
            values[weights_.placeInTable[index(side_)][square]] = placer.weigh(square);
        });
        terms_.squares = table("squares", Sort::Smooth, values, columns);
    }

    void addMobile() {
        // The first few squares matter most, and a dearer piece loses more by being shut in.
        const bool guard = kind_.role == Role::Guard;
        const double scale = (guard ? 1.2 : 3.2) * std::sqrt(kind_.value);
        const double earlyShare = kind_.heavy ? 0.35 : 0.75;
        terms_.mobility =
            table("mobility", Sort::Smooth, tabulate(kMostMobility + 1, [&](int squares) {
                      const double freedom =
                          scale * (std::sqrt((squares + 1) / (survey_.meanTargets + 1)) - 0.8);
                      return Tapered{rounded(freedom * earlyShare), rounded(freedom)};
                  }));
        terms_.threats =
            table("threats", Sort::Separate, tabulate(kinds(), [&](int victim) {
                      const KindWeights& other = weights_.kinds[victim];
                      if (other.role == Role::Royal || &other == &kind_) return Tapered{};
                      if (other.value > kind_.value + kClearly) return Tapered{35, 25};
                      return other.value > kind_.value - kClearly ? Tapered{15, 20} : Tapered{2, 8};
                  }));
        terms_.harried = one("harried", {-45, -30});
        terms_.defended = one("defended", {4, 4});
        terms_.linked = one("linked", guard ? Tapered{12, 12} : Tapered{5, 0});
        terms_.pair = one("pair", kind_.colourBound && !guard ? Tapered{25, 50} : Tapered{});
        if (guard) terms_.missing = dangers("missing", {40});
    }

    void addOfficer() {
        terms_.fromOwnRoyal =
            one("from_own_royal", kind_.minor && weights_.royalRoams ? Tapered{-2, -1} : Tapered{});
        const Values hopping{{70, 30}, {}, {25, 10}, {8, 0}, {20, 10}, {}, {12, 5}, {}};
        const Values pinning{{}, {14, 8}, {4, 0}, {}, {}, {14, 8}, {4, 0}, {}};
        terms_.lineUps = table("line_ups", Sort::Separate, kind_.hops ? hopping : pinning);
        const bool roams = weights_.royalRoams;
        terms_.besieger = dangers("besieger", {kind_.minor ? 50 : 35, 25});
        terms_.checks = dangers("checks", {roams ? 50 : 25, !roams              ? 130
                                                            : kind_.runsOnFiles ? 340
                                                                                : 260});
        if (kind_.heavy) terms_.outTooSoon = one("out_too_soon", {-6, 0});
        if (!weights_.guards.empty()) {
            terms_.againstGuards = table("against_guards", Sort::Separate, Values(kinds()));
        }
        if (!weights_.hasPawns) return;
        terms_.withPawns = one("with_pawns", {});
        if (kind_.runsOnFiles)
            terms_.openFile = table("open_file", Sort::Separate, {{11, 6}, {28, 8}});
        if (kind_.minor) {
            terms_.outpost = one("outpost", {18, 10});
            terms_.behindPawn = one("behind_pawn", {7, 2});
        }
        if (kind_.colourBound) terms_.pawnsOnColour = one("pawns_on_colour", {-2, -4});
    }

    void addInfantry() {
        const auto bySteps = [&](const char* name, Tapered share) {
            // In ten-thousandths of what a promotion gains, times the share.
            constexpr std::array<int, kMostSteps + 1> kNearness{130, 130, 80, 38, 15, 6, 4};
            return table(name, Sort::Smooth, tabulate(kMostSteps + 1, [&](int steps) {
                             const Tapered scaled =
                                 share * (kind_.promotionGain * kNearness[steps]);
                             return Tapered{scaled.early / 100'000, scaled.late / 100'000};
                         }));
        };
        if (kind_.role == Role::Soldier) {
            terms_.supported = table("supported", Sort::Smooth, Values(kMostSteps + 1, {12, 20}));
            terms_.abreast = table("abreast", Sort::Smooth, Values(kMostSteps + 1));
            return;
        }
        terms_.doubled = one("doubled", {-8, -20});
        terms_.isolated = one("isolated", {-6, -10});
        terms_.backward = one("backward", {-5, -8});
        terms_.supported =
            table("supported", Sort::Smooth,
                  {{40, 30}, {40, 30}, {25, 20}, {12, 10}, {10, 6}, {10, 6}, {8, 5}});
        terms_.abreast = table("abreast", Sort::Smooth,
                               {{60, 70}, {60, 70}, {35, 40}, {15, 12}, {7, 4}, {4, 1}, {2, 0}});
        terms_.passed = bySteps("passed", {65, 85});
        terms_.blocked = bySteps("blocked", {-15, -25});
        terms_.safeStep = bySteps("safe_step", {15, 35});
        terms_.freePath = bySteps("free_path", {15, 60});
        terms_.escort = bySteps("escort", {0, -16});
        terms_.keeper = bySteps("keeper", {0, 32});
    }

    const Variant& variant_;
    Side side_;
    const Survey& survey_;
    const Weights& weights_;
    const KindWeights& kind_;
    KindTerms& terms_;
};

}  // namespace

void addKindTerms(const Variant& variant, Kind kind, Side side, const Survey& survey,
                  Weights& weights) {
    KindTabler(variant, kind, side, survey, weights).fill();
}

void addGeneralTerms(Weights& weights) {
    Tabler tabler(weights, "");
    GeneralTerms& terms = weights.general;
    terms.tempo = tabler.one("tempo", {18, 12});
    terms.calm = tabler.dangers("calm", {-30});
    terms.weakSquares = tabler.dangers("weak_squares", {weights.royalRoams ? 65 : 35});
    terms.noHeavyOfficer = tabler.dangers("no_heavy_officer", {weights.royalRoams ? -320 : -100});
    terms.contested = tabler.one("contested", {3, 2});
    if (!weights.hasPawns) return;
    terms.space = tabler.one("space", {2, 0});
    terms.pushThreats = tabler.one("push_threats", {20, 16});
    terms.unstoppable = tabler.one("unstoppable", {0, 350});
    terms.mayCastle = tabler.table("may_castle", Sort::Separate, {{28, 0}, {12, 0}});
    terms.bareFiles = tabler.dangers("bare_files", {35});
    const auto byRank = [&](const char* name, std::array<int, kShelterRanks> early) {
        return tabler.table(name, Sort::Separate,
                            tabulate(kShelterFiles * kShelterRanks,
                                     [&](int at) {
                                         return Tapered{early[at % kShelterRanks], 0};
                                     }),
                            kShelterRanks);
    };
    terms.shelter = byRank("shelter", {-22, 4, -3, -12, -16});
    terms.storm = byRank("storm", {-4, 0, -22, -9, 0});
}

}  // namespace wc::ai
