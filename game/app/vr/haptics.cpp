#include "app/vr/haptics.hpp"

#include "xr/headset.hpp"

namespace wc::app::vr {
namespace {

/// Seconds and strength, for a sound that is felt.
std::optional<glm::vec2> feelOf(scene::Sound sound) {
    using enum scene::Sound;
    if (sound == BlowCut || sound == BlowCrush || sound == BlowSear) return {{0.18F, 1.0F}};
    if (sound == Shatter || sound == Cannon || sound == Lightning) return {{0.3F, 0.8F}};
    if (sound == Sting || sound == Bludger) return {{0.12F, 0.7F}};
    if (sound == Parry || sound == Ward) return {{0.07F, 0.6F}};
    return std::nullopt;
}

}  // namespace

void Haptics::add(const Pulse& pulse) {
    Pulse& lasting = lasting_.at(pulse.hand);
    if (lasting.seconds > 0.0F && lasting.strength > pulse.strength) return;
    due_.push_back(lasting = pulse);
}

void Haptics::addBlow(const scene::SoundCue& cue) {
    const std::optional<glm::vec2> feeling = feelOf(cue.sound);
    if (!feeling) return;
    for (const std::size_t hand : {xr::kLeft, xr::kRight})
        add({hand, feeling->y * (0.5F + 0.5F * cue.strength), feeling->x});
}

void Haptics::advance(float seconds) {
    for (Pulse& lasting : lasting_) lasting.seconds -= seconds;
}

}  // namespace wc::app::vr
