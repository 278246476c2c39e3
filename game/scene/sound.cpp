#include "scene/sound.hpp"

#include <algorithm>
#include <iterator>

namespace wc::scene {
namespace {

constexpr std::string_view kNames[] = {
    "wake",     "grind",      "step",      "hoof",    "land",       "swing",     "parry",
    "blow_cut", "blow_crush", "blow_sear", "cast",    "bolt",       "lightning", "shatter",
    "rubble",   "sweep",      "mend",      "promote", "sword_drop", "creak",     "bowstring",
    "fuse",     "cannon",     "wing",      "wheel",   "chain",      "check",     "victory",
    "draw",     "die",        "pawn",      "card",    "trinket",    "gems",      "flames",
    "portkey",  "en_garde",   "hex",       "sting",   "ward",       "heal",      "flask",
    "roar",     "hiss",       "chitter",   "wail",    "broom",      "bludger",   "snitch",
    "whistle",  "cheer",      "groan",     "choose",  "refuse",     "button"};
static_assert(std::size(kNames) == static_cast<std::size_t>(Sound::Button) + 1);

}  // namespace

std::optional<Sound> soundNamed(std::string_view name) {
    const auto* const found = std::ranges::find(kNames, name);
    if (found == std::end(kNames)) return std::nullopt;
    return static_cast<Sound>(found - std::begin(kNames));
}

std::optional<Sound> soundOfEvent(std::string_view event) {
    constexpr std::string_view kPrefix = "sound:";
    return event.starts_with(kPrefix) ? soundNamed(event.substr(kPrefix.size())) : std::nullopt;
}

}  // namespace wc::scene
