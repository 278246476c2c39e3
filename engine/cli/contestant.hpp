#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "ai/uci/client.hpp"
#include "match/player.hpp"

namespace wc::cli {

/// A computer or an outside engine that thinks on the caller's thread. Every call may throw
/// uci::EngineError or uci::Abandoned.
class Contestant {
public:
    /// `text` is as parsePlayer reads it, and no person; a computer may end in any number of
    /// `,without=TECHNIQUE`. An engine is started at once.
    Contestant(const std::string& text, VariantPtr variant, const std::atomic<ai::Signal>& signal);

    const std::string& name() const { return name_; }
    bool isOutside() const { return player_.type == Player::Type::Engine; }

    /// Forgets the last game; an engine that failed in it is started afresh.
    void newGame(std::uint64_t seed);
    /// Without limits a computer plays as it does in the game, and an engine takes 100 ms.
    ai::Choice think(const Position& start, const std::vector<Move>& moves, uci::Limits limits,
                     int lines = 1);

private:
    void startEngine();

    Player player_;
    VariantPtr variant_;
    const std::atomic<ai::Signal>& signal_;
    std::string name_;
    std::uint64_t seed_ = 0;
    ai::Techniques techniques_;
    ai::Searcher searcher_;
    std::unique_ptr<uci::Client> engine_;
};

/// In pawns, or moves to mate: "+0.35", "-M4".
std::string scoreText(int score);

}  // namespace wc::cli
