#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "ai/thinker.hpp"
#include "ai/uci/engine_thinker.hpp"
#include "match/match.hpp"

namespace wc {

/// Those of a match's players who are not people. One thinks at a time, and no call waits for it.
/// Our own search stands in for an engine that has failed.
class Minds {
public:
    /// Throws InputError for a computer whose level or character does not exist.
    explicit Minds(const MatchSetup& setup);

    /// For the side to move. `clock` is as its turn began.
    void chooseMove(const Position& position, const std::vector<Move>& moves,
                    const ClockReading& clock);
    /// A quick look on behalf of the side that is not to move.
    void weighOffer(const Position& position);
    /// Our search is timed by the match's clock, so it thinks for nothing while that stands still.
    void charge(Millis elapsed) { *spent_ += elapsed.count(); }
    void abandon();

    std::optional<ai::Choice> answer() const;
    /// Each is given once. If the side to move has lost its engine, chooseMove must be called anew.
    std::vector<happening::EngineTrouble> takeTroubles();

private:
    void startEngine(Side side);

    MatchSetup setup_;
    std::array<std::unique_ptr<uci::EngineThinker>, 2> engines_;
    std::vector<happening::EngineTrouble> troubles_;
    /// Shared, because an abandoned search may still read it.
    std::shared_ptr<std::atomic<Millis::rep>> spent_ = std::make_shared<std::atomic<Millis::rep>>();
    ai::Thinker thinker_;
};

}  // namespace wc
