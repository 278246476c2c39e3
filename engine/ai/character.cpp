#include "ai/character.hpp"

#include <algorithm>

#include "rules/text.hpp"

namespace wc::ai {

const std::vector<Character>& characters() {
    static const std::vector<Character> all{
        {"troll", tr("The Troll"), tr("Smashes whatever it can reach."), {.capture = 60}},
        {"dragon",
         tr("The Dragon"),
         tr("Hunts the king, and checks whenever it can."),
         {.check = 70, .approach = 20}},
        {"gargoyle",
         tr("The Gargoyle"),
         tr("Stays at home, shuns trades, and waits."),
         {.capture = -40, .check = -30, .approach = -15}},
        {"phoenix",
         tr("The Phoenix"),
         tr("Throws its own pieces into the fire to get at you."),
         {.approach = 20, .sacrifice = 90}},
    };
    return all;
}

const Character* findCharacter(std::string_view id) {
    const auto found = std::ranges::find(characters(), id, &Character::id);
    return found == characters().end() ? nullptr : &*found;
}

}  // namespace wc::ai
