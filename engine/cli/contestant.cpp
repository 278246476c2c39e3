#include "cli/contestant.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ai/character.hpp"
#include "ai/uci/warm_up.hpp"
#include "rules/text.hpp"

namespace wc::cli {
namespace {

constexpr std::string_view kWithout = ",without=";

ai::Techniques techniquesOf(const std::string& text) {
    ai::Techniques techniques;
    for (std::size_t at = text.find(kWithout); at != std::string::npos;) {
        const std::size_t from = at + kWithout.size();
        at = text.find(kWithout, from);
        const std::string name = text.substr(from, at - from);
        const auto found = std::ranges::find(ai::kTechniqueNames, name);
        if (found == ai::kTechniqueNames.end()) {
            throw InputError(tr("player '{}': '{}' is none of {}", text, name,
                                fmt::format("{}", fmt::join(ai::kTechniqueNames, ", "))));
        }
        techniques.switchOff(static_cast<ai::Technique>(found - ai::kTechniqueNames.begin()));
    }
    return techniques;
}

}  // namespace

Contestant::Contestant(const std::string& text, VariantPtr variant,
                       const std::atomic<ai::Signal>& signal)
    : player_(
          parsePlayer(text.substr(0, text.starts_with("ai:") ? text.find(kWithout) : text.size()))),
      variant_(std::move(variant)),
      signal_(signal),
      name_(text) {
    if (player_.type == Player::Type::Human) {
        throw InputError(tr("player '{}': only computers and engines can play here", text));
    }
    if (isOutside()) {
        startEngine();
        name_ = engine_->name();
        for (const auto& [name, value] : player_.options)
            name_ += fmt::format(",{}={}", name, value);
    } else {
        techniques_ = techniquesOf(text);
    }
}

void Contestant::startEngine() {
    engine_ = std::make_unique<uci::Client>(uci::EngineSetup{player_.program, player_.options},
                                            variant_, signal_);
}

void Contestant::newGame(std::uint64_t seed) {
    seed_ = seed;
    searcher_.forget();
    if (!isOutside()) return uci::warmUp(searcher_, variant_);
    try {
        if (engine_) return engine_->newGame(signal_);
    } catch (const uci::EngineError&) {
        engine_.reset();
    }
    startEngine();
}

ai::Choice Contestant::think(const Position& start, const std::vector<Move>& moves,
                             uci::Limits limits, int lines) {
    Position position = start;
    for (const Move move : moves) position.make(move);
    const bool limited = limits.bind(position.sideToMove());

    if (isOutside()) {
        if (!limited) limits.moveTime = uci::Millis(100);
        try {
            return engine_->think(start, moves, limits, signal_);
        } catch (const uci::EngineError&) {
            engine_.reset();
            throw;
        }
    }

    ai::Request request = uci::requestFor(player_.level, limits, position.sideToMove());
    if (!limited) request.level = ai::level(player_.level);
    if (const ai::Character* character = ai::findCharacter(player_.character)) {
        request.level.style = character->style;
    }
    request.seed = seed_;
    request.blind = player_.blind;
    request.lines = lines;
    request.elapsed = [began = uci::WallClock::now()] { return uci::since(began); };

    request.techniques = techniques_;
    ai::Choice choice = searcher_.search(position, request, signal_);
    if (signal_ == ai::Signal::Abandon) throw uci::Abandoned();
    return choice;
}

std::string scoreText(int score) {
    if (const std::optional<int> mate = uci::movesToMate(score)) {
        return fmt::format("{}M{}", score > 0 ? '+' : '-', std::abs(*mate));
    }
    return fmt::format("{:+.2f}", score / 100.0);
}

}  // namespace wc::cli
