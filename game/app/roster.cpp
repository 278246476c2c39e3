#include "app/roster.hpp"

#include "match/engines.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::app {

std::vector<ui::Opponent> houseOpponents() {
    std::vector<ui::Opponent> opponents{
        {{Player::Type::Computer},
         tr("The computer"),
         tr("Has no habits, and plays the best move that it sees.")}};
    for (const PlayerCharacter& character : playerCharacters()) {
        opponents.push_back({{Player::Type::Computer, 0, "", character.id},
                             tr(character.name.c_str()),
                             tr(character.description.c_str())});
    }
    return opponents;
}

std::vector<ui::Opponent> outsideOpponents(const Folders& folders) {
    std::vector<ui::Opponent> opponents;
    for (const InstalledEngine& engine : installedEngines(folders)) {
        opponents.push_back({engine.player(), engine.name,
                             tr("An outside engine, at full strength: {}", engine.path.string())});
    }
    return opponents;
}

std::vector<Player> showcaseEntrants(const std::array<std::optional<std::string>, 2>& named) {
    std::vector<Player> entrants;
    for (const PlayerCharacter& character : playerCharacters())
        entrants.push_back({Player::Type::Computer, input::kShowcaseLevel, "", character.id});
    if (named[0] || named[1]) entrants.resize(2);
    for (std::size_t i = 0; i < named.size(); ++i) {
        const std::optional<std::string>& text = named[i];
        if (!text) continue;
        entrants[i] = parsePlayer(*text);
        if (entrants[i].type == Player::Type::Human) {
            throw InputError(
                tr("--showcase is played by computers, not by '{}'; a side can be "
                   "taken over once it has begun",
                   *text));
        }
    }
    return entrants;
}

}  // namespace wc::app
