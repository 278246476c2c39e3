#include "ai/accumulator.hpp"

namespace wc::ai {

void Ledger::start(const Weights& weights, const Network& network, int cells) {
    const int kinds = static_cast<int>(weights.kinds.size());
    const auto blank = static_cast<std::uint16_t>(placementOf(cells, kinds, true, 0));
    inputs_.fill(network.biases());
    entered_.fill({blank, blank});
    rows_.resize(blank + 2 * cells);
    for (int kind = 0; kind < kinds; ++kind) {
        for (const bool own : {true, false}) {
            for (int square = 0; square < cells; ++square) {
                const int placement = placementOf(cells, kind, own, square);
                rows_[placement] = network.placement(placement);
                replace(rows_[placement], rows_[blank],
                        network.cue(weights.kinds[kind].terms.value, own));
            }
        }
    }
}

}  // namespace wc::ai
