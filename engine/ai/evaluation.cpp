#include "ai/evaluation.hpp"

#include "ai/judge.hpp"
#include "ai/score.hpp"
#include "rules/instructions.hpp"

namespace wc::ai {
namespace {

Tapered totalOf(const Sum& merits, const Sum& dangers) {
    const Tapered threat = unpacked(dangers.total);
    const int danger = std::clamp(threat.early, 0, kMostDanger);
    return unpacked(merits.total) + Tapered{danger * danger / kDangerScale, threat.late};
}

}  // namespace

template <typename Bits>
int evaluate(const Core<Bits>& core, const Weights& weights, PawnCache* cache) {
    return runWith(core.tables().bitInstructions, [&] {
        const Judge<Bits, Sum> judge(core, weights, cache, {weights.packedTerms.data()});
        const Tapered lead = judge.untuned + totalOf(judge.merits[0], judge.dangers[0]) -
                             totalOf(judge.merits[1], judge.dangers[1]);
        const int phase = judge.phase();
        int score = (lead.early * phase + lead.late * (kFullPhase - phase)) / kFullPhase;
        score = score * judge.chances(score > 0 ? Side::White : Side::Black) / kFullChances;
        return std::clamp(core.sideToMove() == Side::White ? score : -score, 1 - kForcedWin,
                          kForcedWin - 1);
    });
}

template int evaluate(const Core<Bits64>&, const Weights&, PawnCache*);
template int evaluate(const Core<Bits128>&, const Weights&, PawnCache*);

}  // namespace wc::ai
