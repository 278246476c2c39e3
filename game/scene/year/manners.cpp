#include "scene/year/manners.hpp"

#include <algorithm>
#include <utility>

namespace wc::scene {

FoeManner mannerOf(std::string_view figure) {
    using enum FoeManner::Attack;
    constexpr glm::vec3 kFire{1.0F, 0.26F, 0.03F};
    constexpr glm::vec3 kVenom{0.15F, 1.0F, 0.25F};
    constexpr FoeManner kDarkWizard{Curse, std::nullopt, 0.3F, kVenom};
    constexpr std::pair<std::string_view, FoeManner> kManners[] = {
        {"hound", {Blow, Sound::Roar, 0.35F}},
        {"beast", {Blow, Sound::Roar, 0.1F}},
        {"giant", {Blow, Sound::Roar, 0.7F}},
        {"grawp", {Blow, Sound::Roar, 0.6F}},
        {"dragon", {Breath, Sound::Roar, 1.0F, kFire}},
        {"blind_dragon", {Breath, Sound::Roar, 0.9F, kFire}},
        {"fiendfyre", {Breath, Sound::Flames, 1.0F, kFire}},
        {"boiling", {Breath, Sound::Hiss, 0.1F, kVenom}},
        {"serpent", {Blow, Sound::Hiss, 1.0F}},
        {"nagini", {Blow, Sound::Hiss, 0.4F}},
        {"spider", {Blow, Sound::Chitter, 0.9F}},
        {"skrewt", {Blow, Sound::Chitter, 0.6F}},
        {"grindylow", {Blow, Sound::Chitter, 0.3F}},
        {"gnome", {Blow, Sound::Chitter, 0.0F}},
        {"plant", {Blow, Sound::Creak, 1.0F}},
        {"dummy", {Spell, Sound::Creak}},
        {"knight", {Blow, Sound::Grind, 0.6F}},
        {"wraith", {Breath, Sound::Wail, 0.7F}},
        {"boggart", {Blow, Sound::Wail, 0.1F}},
        {"inferi", {Blow, Sound::Wail, 1.0F}},
        {"curse", {Breath, Sound::Wail, 0.4F, kVenom}},
        {"riddle", {Curse, Sound::Hiss, 0.6F, kVenom}},
        {"reborn", {Curse, Sound::Hiss, 0.8F, kVenom}},
        {"voldemort", {Curse, Sound::Hiss, 0.8F, kVenom}},
        {"umbridge", {Spell, std::nullopt, 0.3F, {1.0F, 0.2F, 0.55F}}},
        {"quirrell", kDarkWizard},
        {"impostor", kDarkWizard},
        {"wizard", kDarkWizard},
        {"carrow", kDarkWizard},
        {"snatcher", kDarkWizard}};
    const auto* found =
        std::ranges::find_if(kManners, [&](const auto& each) { return each.first == figure; });
    return found == std::end(kManners) ? FoeManner{} : found->second;
}

}  // namespace wc::scene
