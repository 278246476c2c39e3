#include "match/minds.hpp"

#include <algorithm>
#include <utility>

#include "ai/character.hpp"
#include "match/engines.hpp"
#include "notation/fen.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

static_assert(kMaxLevel + 1 == ai::kStrongestLevel);

/// A draw offer out of turn is weighed no deeper than this, so that the answer is prompt.
constexpr int kQuickAnswerLevel = 8;
/// For an engine in a game without a clock.
constexpr Millis kEngineMoveTime{1000};

int levelOf(const Player& player) {
    return player.type == Player::Type::Engine ? kStandInLevel : player.level;
}

happening::EngineTrouble replaced(Side side, const std::string& cause) {
    return {side, tr("{}. The computer plays on in its place.", cause), true};
}

}  // namespace

Minds::Minds(const MatchSetup& setup) : setup_(setup) {
    for (const Side side : {Side::White, Side::Black}) {
        const Player& player = setup.players[index(side)];
        if (player.type == Player::Type::Computer) parsePlayer(toString(player));
        if (player.type == Player::Type::Engine) startEngine(side);
    }
}

void Minds::startEngine(Side side) {
    const Player& player = setup_.players[index(side)];
    if (player.trust == Player::Trust::None) {
        troubles_.push_back(
            replaced(side, tr("This save asks for '{}', which is no installed engine",
                              uci::tidy(player.program))));
        return;
    }
    uci::EngineSetup engine{player.program};
    std::string leftOut;
    for (const auto& option : player.options) {
        if (player.trust == Player::Trust::Full || isHarmlessOption(option.first, option.second)) {
            engine.options.push_back(option);
        } else {
            leftOut.append(leftOut.empty() ? "" : ", ").append(option.first);
        }
    }
    if (!leftOut.empty()) {
        troubles_.push_back({side, tr("{} plays without options that a save may not set: {}.",
                                      ownName(player), uci::tidy(leftOut))});
    }
    engines_[index(side)] = std::make_unique<uci::EngineThinker>(engine, setup_.variant);
}

void Minds::chooseMove(const Position& position, const std::vector<Move>& moves,
                       const ClockReading& clock) {
    abandon();
    const Side side = position.sideToMove();
    // Neither UCI nor the search knows a delay, which is an increment that cannot be saved up.
    const Millis bonus = setup_.clock ? setup_.clock->increment + setup_.clock->delay : Millis(0);

    if (const auto& engine = engines_[index(side)]) {
        uci::Limits limits;
        if (setup_.clock) {
            limits.left = {clock.left[0], clock.left[1]};
            limits.increment = {bonus, bonus};
        } else {
            limits.moveTime = kEngineMoveTime;
        }
        return engine->start(parseFen(setup_.variant, setup_.fen), moves, limits);
    }

    const Player& player = setup_.players[index(side)];
    ai::Request request{
        .level = ai::level(levelOf(player)), .seed = setup_.seed, .blind = player.blind};
    const std::vector<Move>& line = setup_.composed;
    if (moves.size() < line.size() && std::equal(moves.begin(), moves.end(), line.begin()))
        request.among = {line[moves.size()]};
    if (const ai::Character* character = ai::findCharacter(player.character)) {
        request.level.style = character->style;
    }
    if (setup_.clock) {
        spent_ = std::make_shared<std::atomic<Millis::rep>>();
        request.clock = ai::TimeLeft{clock.left[index(side)] + clock.delayLeft, bonus};
        request.elapsed = [spent = spent_] { return Millis(*spent); };
    }
    thinker_.start(position, std::move(request));
}

void Minds::weighOffer(const Position& position) {
    abandon();
    const int level = levelOf(setup_.players[index(opponent(position.sideToMove()))]);
    thinker_.start(position, ai::level(std::min(level, kQuickAnswerLevel)), setup_.seed);
}

void Minds::abandon() {
    thinker_.abandon();
    for (const auto& engine : engines_) {
        if (engine) engine->abandon();
    }
}

std::optional<ai::Choice> Minds::answer() const {
    for (const auto& engine : engines_) {
        if (auto choice = engine ? engine->answer() : std::nullopt) return choice;
    }
    return thinker_.answer();
}

std::vector<happening::EngineTrouble> Minds::takeTroubles() {
    for (const Side side : {Side::White, Side::Black}) {
        auto& engine = engines_[index(side)];
        if (const auto failure = engine ? engine->failure() : std::nullopt) {
            troubles_.push_back(replaced(side, *failure));
            engine.reset();
        }
    }
    return std::exchange(troubles_, {});
}

}  // namespace wc
