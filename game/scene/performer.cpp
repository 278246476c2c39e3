#include "scene/performer.hpp"

#include "scene/motion.hpp"

namespace wc::scene {

using Burst = cue::Burst::Type;

Performer::Performer(Draft& draft, const Actor& actor)
    : draft_(&draft), track_(&draft.timeline.tracks.emplace_back(Track{actor, {actor.stance}})) {}

glm::vec3 Performer::locate(const Marker& marker, float time) const {
    const Stance& key = track_->keyAt(time);
    return key.place().apply(figure().locate(marker, key.pose));
}

glm::vec3 Performer::towards(const Performer& other) const {
    return unitOr(flat(other.stance().position - stance().position), ahead(stance().heading));
}

Crowd Performer::crowd() const { return crowdAt(draft_->cast, draft_->timeline, now(), {id()}); }

Route Performer::routeTo(const glm::vec3& point, bool leaps) const {
    return findRoute(draft_->cast.variant().board, crowd(), flat(stance().position), point, leaps);
}

void Performer::act(float seconds, const Motion& motion, float fade) {
    const Stance start = stance();
    const int steps = std::max(1, static_cast<int>(std::lround(seconds / kStep)));
    fade = std::min(fade, static_cast<float>(steps) * kStep);
    for (int step = 1; step <= steps; ++step) {
        Stance key = start;
        motion(static_cast<float>(step) / static_cast<float>(steps), key);
        const float faded = shareOf(static_cast<float>(step) * kStep, 0.0F, fade);
        if (faded < 1.0F) key.pose = mix(start.pose, key.pose, ease(faded));
        track_->keys.push_back(std::move(key));
    }
}

void Performer::waitUntil(float time) {
    const Stance held = stance();
    while (now() < time - kStep / 2) track_->keys.push_back(held);
}

void Performer::play(const Clip& clip, float from, float to, float seconds, const Motion& also,
                     float fade) {
    float reached = from;
    const auto motion = [&](float share, Stance& key) {
        const float time = std::lerp(from, to, share);
        key.pose = sample(clip, time);
        if (also) also(share, key);
        announce(clip, reached, time, key);
        reached = time;
    };
    act(seconds, motion, fade);
}

void Performer::announce(const Clip& clip, float from, float to, const Stance& key) {
    for (const ClipEvent& event : clip.events) {
        if (event.time < from || event.time >= to) continue;
        const glm::vec3 point = key.place().apply(figure().locate(event.at, key.pose));
        const float weight = figure().manner.weight;
        if (event.name == "step") {
            draft_->timeline.add(now(), SoundCue{figure().manner.step, flat(point), 0.7F, weight});
            burst(Burst::Puff, flat(point), 0.5F + weight * 0.6F);
        } else if (event.name == "grind") {
            sound(Sound::Grind, 0.5F);
            burst(Burst::Puff, flat(point), 0.7F);
        } else if (event.name == "swing") {
            draft_->timeline.add(now(), SoundCue{Sound::Swing, point, 0.9F, weight});
        } else if (event.name == "drop") {
            draft_->timeline.add(now(), SoundCue{Sound::SwordDrop, point, 1.0F, weight});
            burst(Burst::Ring, flat(point), 0.6F);
            burst(Burst::Sparks, point, 0.4F, kUp);
        } else if (const auto named = soundOfEvent(event.name)) {
            draft_->timeline.add(now(), SoundCue{*named, point, 1.0F, weight});
        }
    }
}

void Performer::wake(float seconds, float heading) {
    const Clip* clip = figure().clip("wake");
    if (clip == nullptr) {
        // A block has no front to turn, but rocks as it works itself loose.
        sound(Sound::Grind, 0.4F);
        act(seconds * 0.6F, [&](float share, Stance& key) {
            key.lean = ahead(heading) * (-0.1F * arc(share));
            key.position.y = 0.04F * arc(share);
        });
        return;
    }
    sound(Sound::Wake, 0.7F);
    burst(Burst::Ring, stance().position, 0.35F);
    burst(Burst::Chips, stance().position + kUp * figure().height * 0.6F, 0.08F);
    play(*clip, 0.0F, clip->duration, seconds, [&](float share, Stance& key) {
        key.heading = mixHeading(key.heading, heading, ease(share));
    });
}

void Performer::settle(float seconds, Square square) {
    const Stance home = draft_->cast.restingAt({track_->actor.piece, square});
    const Clip* clip = figure().clip("wake");
    const bool turns = std::abs(turnBetween(stance().heading, home.heading)) > 0.1F;
    if (clip != nullptr || turns) sound(Sound::Grind, 0.4F);
    const auto motion = [&](float share, Stance& key) {
        key = mix(key, home, ease(share));
        if (clip != nullptr) key.pose = sample(*clip, clip->duration * (1.0F - share));
    };
    act(seconds, motion, 0.12F);
    standOn(square);
}

void Performer::standOn(Square square) {
    track_->keys.back() = draft_->cast.restingAt({track_->actor.piece, square});
    track_->actor.square = square;
    track_->actor.yielded = false;
}

void Performer::brace(float seconds) {
    if (const Clip* clip = figure().clip("guard")) play(*clip, 0.0F, clip->duration, seconds);
}

void Performer::relax(float seconds) {
    act(seconds, [&](float share, Stance& key) {
        key.pose = mix(key.pose, figure().ready, ease(share));
        key.lean *= 1.0F - ease(share);
    });
}

void Performer::stagger(const glm::vec3& forward, float seconds) {
    if (const Clip* clip = figure().clip("react")) {
        play(*clip, 0.0F, clip->duration, seconds * 0.6F, {}, 0.06F);
    } else {
        reel(forward * 0.13F, seconds * 0.6F);
    }
    relax(seconds * 0.4F);
}

void Performer::celebrate(float seconds) {
    if (const Clip* clip = figure().clip("victory")) {
        play(*clip, 0.0F, clip->duration, seconds, {}, 0.15F);
        return;
    }
    act(std::min(seconds, 0.55F), [](float share, Stance& key) {
        key.position.y += 0.4F * arc(share);
        key.heading += 2.0F * kPi * ease(share);
    });
    thud(0.6F);
}

void Performer::reel(const glm::vec3& push, float seconds) {
    act(seconds, [&](float share, Stance& key) {
        const float jolt = arc(std::sqrt(share));
        key.position += push * jolt;
        key.lean += push * (1.2F * jolt);
    });
}

void Performer::shudder(float seconds, float cracks, const std::optional<glm::vec3>& push) {
    act(seconds, [&](float share, Stance& key) {
        key.cracks = std::lerp(key.cracks, cracks, easeOut(share));
        if (share >= 1.0F) return;
        const glm::vec3 jolt = flat(scatter(draft_->random));
        key.lean += (push ? flat(*push) * glm::length(jolt) : jolt) * (0.012F + 0.025F * share);
    });
}

void Performer::fall(cue::Fall::Fate fate, const Wound& wound) {
    track_->exits = now();
    track_->actor.square = kNoSquare;
    draft_->timeline.add(now(), cue::Fall{id(), fate, wound});
}

void Performer::glance(const glm::vec3& point, float from, float until) {
    constexpr float kTurnSeconds = 0.18F;
    constexpr float kFarthestTurn = 1.1F;
    float turn = 0.0F;
    for (std::size_t step = 0; step < track_->keys.size(); ++step) {
        const float time = static_cast<float>(step) * kStep;
        if (time <= from || time >= until) continue;
        Stance& key = track_->keys[step];
        const float wanted = turnBetween(key.heading, headingOf(point - key.position));
        turn = std::lerp(turn, std::clamp(wanted, -kFarthestTurn, kFarthestTurn), 0.3F);
        const float kept = ease(shareOf(until - time, 0.0F, kTurnSeconds));
        figure().turn(key.pose, figure().head, glm::angleAxis(turn * kept, kUp));
    }
}

void Performer::needRoom(float room, float from, float until) {
    for (std::size_t step = 0; step < track_->keys.size(); ++step) {
        const float time = static_cast<float>(step) * kStep;
        if (time > from && time < until) track_->keys[step].elbowRoom = room;
    }
}

void Performer::sound(Sound sound, float strength) {
    draft_->timeline.add(
        now(), SoundCue{sound, stance().position + kUp * 0.3F, strength, figure().manner.weight});
}

void Performer::burst(Burst type, const glm::vec3& position, float size,
                      const glm::vec3& direction) {
    constexpr glm::vec3 kSpark{6.0F, 3.2F, 1.0F};
    draft_->timeline.add(
        now(), cue::Burst{type, position, size, direction, kSpark, track_->actor.piece.side});
}

void Performer::thud(float strength) {
    sound(Sound::Land, strength);
    burst(Burst::Ring, flat(stance().position), strength * (0.5F + 0.4F * figure().manner.weight));
}

}  // namespace wc::scene
