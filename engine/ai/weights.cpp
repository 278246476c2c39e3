#include "ai/weights.hpp"

#include <algorithm>
#include <cmath>

#include "ai/first_weights.hpp"
#include "notation/fen.hpp"
#include "rules/network_file.hpp"
#include "rules/random.hpp"

namespace wc::ai {
namespace {

/// Keeps a script's wildest values clear of overflow, and a royal dearer than any of them.
constexpr int kDearest = 5000;
constexpr const char* kFingerprint = "fingerprint";

int worth(const Variant& variant, Kind kind) {
    return std::clamp(variant.kinds[kind].value, 1, kDearest);
}

Role roleOf(const Variant& variant, Kind kind, const Survey& survey) {
    if (variant.kinds[kind].royal) return Role::Royal;
    if (!survey.crossesMiddle) return Role::Guard;
    if (survey.retreats) return Role::Officer;
    return variant.rules.kinds[kind].promotion.choices.empty() ? Role::Soldier : Role::Pawn;
}

void describe(const Variant& variant, Kind kind, const Survey& survey, KindWeights& weights) {
    weights.role = roleOf(variant, kind, survey);
    weights.value = weights.role == Role::Royal ? 4 * kDearest : worth(variant, kind);
    for (const Kind choice : variant.rules.kinds[kind].promotion.choices) {
        weights.promotionGain =
            std::max(weights.promotionGain, worth(variant, choice) - weights.value);
    }
    if (weights.role != Role::Officer) return;

    for (const Atom& atom : variant.rules.kinds[kind].atoms)
        weights.hops |= atom.type == Atom::Type::Hop;
    const Board& board = variant.board;
    const bool runs = survey.longestFileRun >= std::max(3, board.ranks - 1);
    weights.runsOnFiles = runs && survey.meanTargets <= board.files + board.ranks - 2;
    weights.colourBound = !survey.changesColour;
    weights.heavy = !weights.runsOnFiles && weights.value >= kHeavyValue;
    weights.minor = !weights.runsOnFiles && !weights.heavy;
}

/// What depends on which way the piece faces.
void describeSide(const Variant& variant, Piece piece, const Survey& survey, KindWeights& weights) {
    const Board& board = variant.board;
    const std::size_t side = index(piece.side);
    weights.startingCount[side] = count(survey.starts);
    weights.attacks[side] = survey.attacks;
    weights.stepsToPromote[side] =
        survey.stepsTo(toBits<Bits128>(variant.rules.kinds[piece.kind].promotion.zone[side]));

    int startRank = 0;
    forEachSquare(survey.starts, [&](Square square) {
        startRank = std::max(startRank, advanceOf(board, piece.side, square));
    });
    forEachSquare(toBits<Bits128>(board.cells), [&](Square square) {
        if (advanceOf(board, piece.side, square) <= startRank)
            weights.home[side] |= bit<Bits128>(square);
    });

    constexpr std::array<int, 6> kByDistance{0, 170, 90, 45, 15, 0};
    for (const Goal& goal : variant.rules.endings.goals) {
        if (!goal.kinds[piece.kind]) continue;
        const BySquare<int> steps = survey.stepsTo(toBits<Bits128>(goal.zone[side]));
        for (int square = 0; square < kMaxCells; ++square) {
            const int bonus = kByDistance[std::min(steps[square], 5)];
            weights.goal[side][square] += {bonus * 2 / 3, bonus};
        }
    }
}

void fillGeometry(const Board& board, Weights& weights) {
    for (int at = 0; at < board.size(); ++at) {
        const auto square = static_cast<Square>(at);
        const int file = weights.file[at] = board.fileOf(square);
        const int rank = weights.rank[at] = board.rankOf(square);
        weights.centrality[at] =
            static_cast<int>(50 * (middleness(file, board.files) + middleness(rank, board.ranks)));
        if (board.isDark(square)) weights.darkSquares |= bit<Bits128>(square);
        for (const Side side : {Side::White, Side::Black}) {
            const int advance = advanceOf(board, side, square);
            if (advance > 0 && 2 * advance < board.ranks &&
                std::min(file, board.files - 1 - file) >= 2)
                weights.camp[index(side)] |= bit<Bits128>(square);
            weights.outlooks[index(side)][0][at] = advance * board.files + file;
            weights.outlooks[index(side)][1][at] = (advance + 1) * board.files - 1 - file;
            weights.placeInTable[index(side)][at] =
                advance * ((board.files + 1) / 2) + std::min(file, board.files - 1 - file);
        }
    }
    for (int at = 0; at < board.size(); ++at) {
        // At the edge, a royal's surroundings reach as far as they would from the next square in.
        const int middleFile = std::max(1, std::min(weights.file[at], board.files - 2));
        const int middleRank = std::max(1, std::min(weights.rank[at], board.ranks - 2));
        for (int other = 0; other < board.size(); ++other) {
            const auto one = bit<Bits128>(static_cast<Square>(other));
            const int files = std::abs(weights.file[other] - weights.file[at]);
            const int ranks = weights.rank[other] - weights.rank[at];
            weights.distances[at][other] = std::max(files, std::abs(ranks));
            if (files == 0) weights.sameFile[at] |= one;
            if (files == 1) weights.nextFiles[at] |= one;
            if (files == 1 && ranks == 0) weights.beside[at] |= one;
            if (ranks != 0) weights.ahead[index(ranks > 0 ? Side::White : Side::Black)][at] |= one;
            if (std::abs(weights.file[other] - middleFile) <= 1 &&
                std::abs(weights.rank[other] - middleRank) <= 1) {
                weights.surroundings[at] |= one;
            }
        }
    }
}

int fingerprintOf(const Variant& variant, const std::vector<BySide<Survey>>& surveys) {
    Random mixer(variant.board.files);
    for (std::size_t kind = 0; kind < surveys.size(); ++kind) {
        mixer = mixer.stream(variant.kinds[kind].letter).stream(variant.kinds[kind].value);
        for (const Bits128 targets : surveys[kind][0].targets)
            mixer = mixer.stream(targets).stream(targets >> 64);
    }
    return mixer.below(1'000'000'000);
}

void adoptNetworks(std::span<const int> numbers, Weights& weights) {
    const std::size_t size = weights.networkLayout.size();
    if (numbers.size() != size && numbers.size() != kStages * size) return;
    for (std::size_t first = 0; first < numbers.size(); first += size)
        weights.networks.emplace_back(weights.networkLayout, numbers.subspan(first, size));
}

bool adopt(const TunedWeights& tuned, Weights& weights) {
    const auto fingerprint = tuned.find(kFingerprint);
    if (fingerprint == tuned.end() || fingerprint->second != std::vector{weights.fingerprint})
        return false;
    for (const TermTable& table : weights.tables) {
        const auto found = tuned.find(table.name);
        if (found == tuned.end() || std::ssize(found->second) != 2 * table.size) continue;
        const auto number = [&](int at) {
            return std::clamp(found->second[at], -2 * kDearest, 2 * kDearest);
        };
        for (int at = 0; at < table.size; ++at)
            weights.terms[table.first + at] = {number(2 * at), number(2 * at + 1)};
    }
    if (const auto network = tuned.find(kNetworkWeights); network != tuned.end())
        adoptNetworks(network->second, weights);
    return true;
}

void pack(Weights& weights) {
    for (const Tapered term : weights.terms) weights.packedTerms.push_back(packed(term));
    for (KindWeights& kind : weights.kinds) {
        for (std::size_t side = 0; side < 2; ++side) {
            for (int square = 0; square < kMaxCells; ++square) {
                const Tapered placement =
                    weights.terms[kind.terms.value] + kind.goal[side][square] +
                    weights.terms[kind.terms.squares + weights.placeInTable[side][square]];
                kind.placement[side][square] = packed(placement);
                kind.appeal[side][square] = 8 * (placement.early + placement.late);
            }
        }
    }
}

}  // namespace

Weights::Weights(const VariantPtr& variant) : kinds(variant->kinds.size()) {
    fillGeometry(variant->board, *this);
    const Position start = parseFen(variant, variant->startFens.front());
    std::vector<BySide<Survey>> surveys;
    const auto typicalSide = [&](Kind kind) {
        return surveys[kind][0].starts != 0 ? Side::White : Side::Black;
    };

    for (std::size_t at = 0; at < kinds.size(); ++at) {
        const auto kind = static_cast<Kind>(at);
        surveys.push_back({Survey(start, {Side::White, kind}), Survey(start, {Side::Black, kind})});
        const Survey& typical = surveys[kind][index(typicalSide(kind))];
        KindWeights& weights = kinds[kind];
        describe(*variant, kind, typical, weights);
        for (const Side side : {Side::White, Side::Black}) {
            describeSide(*variant, {side, kind}, surveys[kind][index(side)], weights);
        }

        cheapestFirst.push_back(kind);
        if (weights.role == Role::Officer) {
            officers.push_back(kind);
            startingOfficers +=
                weights.value * (weights.startingCount[0] + weights.startingCount[1]);
        }
        if (weights.role == Role::Guard) guards.push_back(kind);
        if (weights.role == Role::Pawn || weights.role == Role::Soldier) infantry.push_back(kind);
        if (weights.role == Role::Guard || weights.role == Role::Officer) mobile.push_back(kind);
        hasPawns |= weights.role == Role::Pawn;
        royalRoams |= weights.role == Role::Royal && typical.crossesMiddle;
    }
    std::ranges::stable_sort(cheapestFirst, {}, [&](Kind kind) { return kinds[kind].value; });
    std::ranges::stable_sort(mobile, {}, [&](Kind kind) { return kinds[kind].value; });
    const Endings& endings = variant->rules.endings;
    onlyMateWins = variant->rules.royal && endings.goals.empty() && endings.checksToWin == 0 &&
                   !endings.bareKing && endings.extinction.none();

    addGeneralTerms(*this);
    for (const Kind kind : cheapestFirst) {
        addKindTerms(*variant, kind, typicalSide(kind), surveys[kind][index(typicalSide(kind))],
                     *this);
    }
    fingerprint = fingerprintOf(*variant, surveys);
    networkLayout = {numberSigns(*this),
                     2 * static_cast<int>(kinds.size()) * variant->board.size()};
    tuned = adopt(variant->weights, *this);
    pack(*this);
}

TunedWeights Weights::toTuned() const {
    TunedWeights numbers{{kFingerprint, {fingerprint}}};
    for (const TermTable& table : tables) {
        std::vector<int>& row = numbers[table.name];
        for (Term term = table.first; term < table.first + table.size; ++term) {
            row.insert(row.end(), {terms[term].early, terms[term].late});
        }
    }
    return numbers;
}

}  // namespace wc::ai
