#include "ai/character.hpp"

#include <algorithm>

#include "rules/language.hpp"

namespace wc::ai {

const std::vector<Character>& characters() {
    static const std::vector<Character> all{
        {"troll",
         toTranslate("The Troll"),
         toTranslate("Smashes whatever it can reach."),
         {.capture = 60}},
        {"dragon",
         toTranslate("The Dragon"),
         toTranslate("Hunts the king, and checks whenever it can."),
         {.check = 70, .approach = 20}},
        {"gargoyle",
         toTranslate("The Gargoyle"),
         toTranslate("Stays at home, shuns trades, and waits."),
         {.capture = -40, .check = -30, .approach = -15}},
        {"phoenix",
         toTranslate("The Phoenix"),
         toTranslate("Throws its own pieces into the fire to get at you."),
         {.approach = 20, .sacrifice = 90}},
    };
    return all;
}

const Character* findCharacter(std::string_view id) {
    const auto found = std::ranges::find(characters(), id, &Character::id);
    return found == characters().end() ? nullptr : &*found;
}

}  // namespace wc::ai
