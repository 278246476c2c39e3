#include "tabletop/decision.hpp"

namespace wc::year {

std::string keyOf(const Option& option) {
    static constexpr std::array kActs{
        "done",    "character", "square", "pawn",  "object", "card",   "deck",  "mission",
        "roll",    "wait",      "walk",   "power", "travel", "accept", "floo",  "portkey",
        "destroy", "ritual",    "house",  "fly",   "pass",   "steal",  "throw", "shoot"};
    static_assert(kActs.size() == static_cast<std::size_t>(Act::Shoot) + 1);
    std::string key = kActs[static_cast<int>(option.act)];
    for (const int field : {option.pawn, option.object, option.card, option.value}) {
        if (field != kNone) key += ' ' + std::to_string(field);
    }
    if (option.path.empty() && option.square != kNone) key += ' ' + std::to_string(option.square);
    for (const int step : option.path) key += ' ' + std::to_string(step);
    return key;
}

}  // namespace wc::year
