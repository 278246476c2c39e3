#include "bots/playout.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "bots/bot.hpp"

namespace wc::year {

void playOut(Game& game, const std::vector<int>& levels) {
    constexpr std::size_t kStuck = 200'000;
    while (const Decision* decision = game.decision()) {
        const bool isPlayer = decision->seat < count(levels);
        game.choose(botChoice(game, isPlayer ? levels[decision->seat] : kComputerSeatLevel));
        std::optional<std::string> fault = brokenInvariant(*game.content(), game.state());
        if (game.choices().size() > kStuck) fault = "the game does not end";
        if (fault) {
            throw std::logic_error(fmt::format("seed {}, decision {}: {}", game.setup().seed,
                                               game.choices().size(), *fault));
        }
    }
}

}  // namespace wc::year
