#include "ai/evaluation.hpp"

#include "ai/score.hpp"
#include "ai/study.hpp"
#include "rules/instructions.hpp"

namespace wc::ai {
namespace {

/// `lead` is that of `mover`.
int scaledByChances(int lead, Side mover, const auto& judge) {
    const int score = lead * judge.chances(lead > 0 ? mover : opponent(mover)) / kFullChances;
    return std::clamp(score, 1 - kForcedWin, kForcedWin - 1);
}

}  // namespace

template <typename Bits>
int evaluate(const Core<Bits>& core, const Weights& weights, PawnCache* cache,
             Accumulator* accumulator) {
    const Side mover = core.sideToMove();
    if (weights.networks.empty()) {
        return runWith(core.tables().bitInstructions, [&] {
            const Sum blank{weights.packedTerms.data()};
            const Judge<Bits, Sum> judge(core, weights, cache, {blank, blank}, {blank, blank});
            const int lead = leadBy(judge);
            return scaledByChances(mover == Side::White ? lead : -lead, mover, judge);
        });
    }
    return runWith(core.tables().bitInstructions, [&] {
        // The pawns' slot arrives while the pieces are entered.
        if (cache != nullptr) __builtin_prefetch(&cache->slotFor<Bits>(pawnKey(core, weights)));
        const GameStage stage = stageOf(core, weights);
        const BySide<Network::Row>* inputs =
            accumulator != nullptr ? &accumulator->inputsFor(core, weights, stage) : nullptr;
        Study<Bits> study(core, weights, cache);
        const auto correction = [&] {
            const Network& network = weights.networkFor(stage);
            if (inputs != nullptr) {
                return network.correction(study.impression(), (*inputs)[index(mover)],
                                          (*inputs)[index(opponent(mover))]);
            }
            study.notePieces(core, weights);
            return network.correction(study.impression());
        };
        int lead = study.lead();
        if (const int trust = trustInNetwork(lead); trust > 0)
            lead += correction() * trust / kFullTrust;
        return scaledByChances(lead, mover, study);
    });
}

template int evaluate(const Core<Bits64>&, const Weights&, PawnCache*, Accumulator*);
template int evaluate(const Core<Bits128>&, const Weights&, PawnCache*, Accumulator*);

}  // namespace wc::ai
