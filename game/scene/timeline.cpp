#include "scene/timeline.hpp"

#include "scene/motion.hpp"

namespace wc::scene {

float Track::duration() const { return static_cast<float>(keys.size() - 1) * kStep; }

const Stance& Track::keyAt(float time) const {
    return keys[std::lround(std::clamp(time, 0.0F, duration()) / kStep)];
}

Stance Track::sample(float time) const {
    if (time >= duration()) return keys.back();
    const float place = std::max(time, 0.0F) / kStep;
    const std::size_t before = std::min(static_cast<std::size_t>(place), keys.size() - 2);
    return mix(keys[before], keys[before + 1], place - static_cast<float>(before));
}

const Track* Timeline::trackOf(int actor) const {
    for (const Track& track : tracks) {
        if (track.actor.id == actor) return &track;
    }
    return nullptr;
}

float Timeline::duration() const {
    float last = 0.0F;
    for (const Track& track : tracks) last = std::max(last, track.duration());
    for (const Cue& cue : cues) last = std::max(last, cue.time);
    for (const Shot& shot : shots) last = std::max(last, shot.end);
    return last;
}

float Timeline::speedAt(float time) const {
    if (time < slowMotion.start) return 1.0F;
    const float recovery = std::lerp(slowMotion.start, slowMotion.end, 0.6F);
    return std::lerp(slowMotion.speed, 1.0F, ease(shareOf(time, recovery, slowMotion.end)));
}

}  // namespace wc::scene
