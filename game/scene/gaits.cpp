// The ways in which a Performer gets from one place to another.

#include <utility>

#include "scene/motion.hpp"
#include "scene/performer.hpp"

namespace wc::scene {
namespace {

using Burst = cue::Burst::Type;

/// A statue does not turn to face a walk as short as this.
constexpr float kShuffle = 0.4F;
constexpr float kBound = 0.14F;
constexpr float kHighestLeap = 2.8F;

float steer(const Route& route, float distance, float share, float first, float last) {
    if (route.length() < kShuffle) return mixHeading(first, last, ease(share));
    const float along = mixHeading(first, route.headingAt(distance), ease(shareOf(share, 0, 0.3F)));
    return mixHeading(along, last, ease(shareOf(share, 0.65F, 1.0F)));
}

}  // namespace

float walkSeconds(const Pace& pace, float distance) {
    return std::min(pace.square * std::sqrt(distance), pace.longestWalk);
}

void Performer::travel(const Route& route, const Pace& pace, float lastHeading) {
    if (route.airborne) {
        leap(route.points.back(), pace.flight, lastHeading);
    } else {
        walk(route, walkSeconds(pace, route.length()), lastHeading);
    }
}

void Performer::walk(const Route& route, float seconds, float lastHeading) {
    const Clip* clip = figure().clip("walk");
    const float length = route.length();
    if (length < 1e-3F) return;
    if (clip == nullptr || clip->stride <= 0.0F) {
        const bool hops = length > kShuffle && length < 2.3F && seconds > 0.45F;
        hops ? hop(route, seconds, lastHeading) : charge(route, seconds, lastHeading);
    } else {
        stride(*clip, route, seconds, lastHeading);
    }
}

void Performer::stride(const Clip& clip, const Route& route, float seconds, float lastHeading) {
    const float length = route.length();
    const bool backwards =
        length < kShuffle && std::abs(turnBetween(lastHeading, route.headingAt(0))) > kPi / 2;
    // Too fast for its walk, it runs: each stride is a bound, and it leans into them.
    const float natural = length / clip.stride;
    const float cycles = figure().manner.wheels
                             ? natural
                             : std::min(natural, seconds * draft_->staging.fastestCadence);
    const float haste = 1.0F - cycles / natural;
    float reached = 0.0F;
    const auto motion = [&](float share, Stance& key) {
        const float covered = std::lerp(share, ease(share), 0.7F);
        const float distance = length * covered;
        const float time = glm::fract(covered * cycles) * clip.duration;
        const float vigour = haste * std::sqrt(arc(share));
        key.position =
            route.at(distance) + kUp * (kBound * vigour * arc(glm::fract(2 * covered * cycles)));
        key.lean = key.lean * (1.0F - share) + ahead(route.headingAt(distance)) * (0.16F * vigour);
        key.heading = steer(route, distance, share, key.heading, lastHeading);
        key.pose = sample(clip, backwards ? clip.duration - time : time);
        if (time < reached) announce(clip, std::exchange(reached, 0.0F), kNever, key);
        announce(clip, std::exchange(reached, time), time, key);
    };
    act(seconds, motion, 0.12F);
}

void Performer::charge(const Route& route, float seconds, float lastHeading) {
    const float length = route.length();
    const float vigour = std::min(length / 4.0F, 1.0F);
    const bool onPlinth = figure().clip("wake") == nullptr;
    float marked = 0.0F;
    float heard = -kNever;
    const auto motion = [&](float share, Stance& key) {
        const float distance = length * ease(share);
        const glm::vec3 way = ahead(route.headingAt(distance));
        key.position = route.at(distance);
        key.heading = steer(route, distance, share, key.heading, lastHeading);
        // Into the start, and back against the stop.
        key.lean = way * (0.16F * vigour * std::sin(2.0F * kPi * share * share));
        if (onPlinth) key.position.y = glm::length(key.lean) * figure().girth;
        key.pose = mix(figure().ready, figure().braced, ease(shareOf(arc(share), 0.0F, 0.6F)));
        if (now() > heard + 0.35F && share < 0.8F) {
            heard = now();
            sound(Sound::Grind, 0.5F + 0.5F * vigour);
        }
        if (distance < marked + 0.22F) return;
        marked = distance;
        burst(Burst::Puff, flat(key.position) - way * 0.2F, 0.8F + 0.6F * vigour, way);
        if (vigour > 0.6F) burst(Burst::Sparks, key.position, 0.07F, kUp * 0.3F - way);
    };
    act(seconds, motion, 0.1F);
    if (vigour > 0.5F) thud(0.5F);
}

void Performer::hop(const Route& route, float seconds, float lastHeading) {
    const float length = route.length();
    const float hops = std::ceil(length / 0.8F);
    const float first = stance().heading;
    for (int done = 0; done < static_cast<int>(hops); ++done) {
        act(seconds / hops, [&](float share, Stance& key) {
            const float air = shareOf(share, 0.15F, 1.0F);
            const float whole = (static_cast<float>(done) + air) / hops;
            key.position = route.at(length * whole) + kUp * (0.2F * arc(air));
            key.heading = mixHeading(first, lastHeading, whole);
            key.lean = ahead(route.headingAt(length * whole)) * (0.14F * std::sin(2 * kPi * air));
        });
        thud(0.45F);
    }
}

float Performer::clearingHeight(const std::function<glm::vec3(float)>& path, float seconds) const {
    constexpr int kSamples = 24;
    constexpr float kRung = 0.08F;
    float height = 0.0F;
    for (int i = 2; i < kSamples - 1; ++i) {
        const float share = static_cast<float>(i) / kSamples;
        const glm::vec3 point = path(share);
        const float time = now() + share * seconds;
        for (const Obstacle& other : crowdAt(draft_->cast, draft_->timeline, time, {id()})) {
            const float gap = floorDistance(point, other.position) - figure().girth;
            // Whoever it merely brushes will edge aside.
            if (gap > other.figure->radiusAbove(0) - 0.1F) continue;
            float level = 0.0F;
            while (level < other.figure->height && other.figure->radiusAbove(level) > gap) {
                level += kRung;
            }
            height = std::max(height, (level + 2 * kRung - point.y) / arc(share));
        }
    }
    return std::min(height, kHighestLeap);
}

void Performer::leap(const glm::vec3& to, float seconds, float lastHeading,
                     const glm::vec3& lastLean) {
    const Clip* clip = figure().clip("leap");
    const ClipEvent* takeoff = clip ? findEvent(*clip, "takeoff") : nullptr;
    const ClipEvent* landing = clip ? findEvent(*clip, "land") : nullptr;
    const bool drilled = takeoff != nullptr && landing != nullptr;
    const glm::vec3 from = stance().position;
    const glm::vec3 way = unitOr(flat(to - from), ahead(stance().heading));
    const float crouch = std::min(seconds * 0.28F, 0.22F);

    if (drilled) {
        play(*clip, 0.0F, takeoff->time, crouch);
    } else {
        act(crouch, [&](float share, Stance& key) {
            key.pose = mix(key.pose, figure().braced, ease(share));
            key.lean = way * (-0.12F * arc(share));
        });
    }
    sound(figure().manner.step, 1.0F);
    burst(Burst::Ring, flat(from), 0.5F);

    // Steep at both ends, to clear close neighbours.
    const auto path = [&](float share) { return glm::mix(from, to, ease(share)); };
    const float height = std::max(clearingHeight(path, seconds), 0.55F);
    const auto fly = [&](float share, Stance& key) {
        key.position = path(share) + kUp * (height * arc(share));
        key.heading = mixHeading(key.heading, lastHeading, ease(shareOf(share, 0.3F, 1.0F)));
        key.lean = way * ((drilled ? -0.1F : -0.25F) * std::sin(2.0F * kPi * share)) +
                   lastLean * (share * share);
    };
    drilled ? play(*clip, takeoff->time, landing->time, seconds, fly) : act(seconds, fly);
    if (to.y > 0.0F) return;

    thud(1.0F);
    draft_->timeline.add(now(), cue::Shake{0.3F});
    if (drilled) {
        play(*clip, landing->time, clip->duration, crouch);
    } else {
        act(crouch, [&](float share, Stance& key) {
            key.pose = mix(key.pose, figure().ready, ease(share));
            key.position.y += 0.04F * arc(share);
        });
    }
}

void Performer::alight(const glm::vec3& to) {
    const glm::vec3 from = stance().position;
    const float seconds = std::min(0.16F + 0.16F * glm::distance(from, to), 0.7F);
    const auto path = [&](float share) {
        return flat(glm::mix(from, to, easeOut(share))) + kUp * (from.y * (1.0F - share * share));
    };
    const float height = clearingHeight(path, seconds);
    act(seconds, [&](float share, Stance& key) {
        key.position = path(share) + kUp * (height * arc(share));
        key.lean *= 1.0F - share;
    });
    thud(0.7F);
}

}  // namespace wc::scene
