#include "scene/blows.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using Burst = cue::Burst::Type;

constexpr glm::vec3 kSpark{6.0F, 3.2F, 1.0F};

std::vector<glm::vec3> flightPath(const glm::vec3& from, const glm::vec3& to, float speed,
                                  float lob) {
    const float distance = glm::distance(from, to);
    const int steps = std::max(2, static_cast<int>(distance / speed / kStep));
    std::vector<glm::vec3> points;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        points.push_back(glm::mix(from, to, share) + kUp * (lob * distance * arc(share)));
    }
    return points;
}

/// The flattest flight that clears whoever stands between.
std::vector<glm::vec3> lobOver(const Crowd& crowd, const glm::vec3& from, const glm::vec3& to) {
    constexpr float kBerth = 0.2F;
    const auto isBlocked = [&](const glm::vec3& point) {
        return std::ranges::any_of(crowd, [&](const Obstacle& other) {
            const float radius = other.figure->radiusAbove(point.y - kBerth);
            return radius > 0.0F && floorDistance(point, other.position) < radius + kBerth &&
                   floorDistance(to, other.position) > 0.6F;
        });
    };
    std::vector<glm::vec3> path;
    for (const float lob : {0.1F, 0.25F, 0.45F, 0.7F}) {
        path = flightPath(from, to, 7.0F / (0.93F + 0.7F * lob), lob);
        if (std::ranges::none_of(path, isBlocked)) break;
    }
    return path;
}

Sound soundOf(Blow blow) {
    if (blow == Blow::Bolt) return Sound::BlowSear;
    return blow == Blow::Cut || blow == Blow::Thrust ? Sound::BlowCut : Sound::BlowCrush;
}

/// Draws the way that a point of the striker has come since `start`.
void trail(Draft& draft, const Performer& striker, const Marker& point, float start, Blow blow) {
    cue::Streak streak{{}, 0.12F, 0.035F, draft.staging.style(blow).colour, striker.id()};
    for (int i = 0; i <= std::lround((striker.now() - start) / kStep); ++i) {
        streak.points.push_back(striker.locate(point, start + i * kStep));
    }
    draft.timeline.add(start, std::move(streak));
}

}  // namespace

void swing(Draft& draft, Performer& striker, const Strike& strike, const Aim& aim, float from,
           float speed) {
    const float until = strike.release - aim.early;
    const float began = striker.now();
    const auto intoAim = [&](float share, Stance& key) {
        const float aimed = ease(shareOf(share, 0.45F, 1.0F));
        key.position = glm::mix(flat(key.position), aim.position, aimed);
        key.heading = mixHeading(key.heading, aim.heading, ease(share));
        applyAim(striker.figure(), aim, aimed, key);
    };
    striker.play(*strike.clip, from, until, (until - from) / speed, intoAim, 0.14F);

    const glm::vec3 colour = draft.staging.style(strike.blow).colour;
    if (strike.blow == Blow::Bolt || strike.blow == Blow::Lightning) {
        const float start = std::max(began, striker.now() - 0.55F);
        draft.timeline.add(start, SoundCue{Sound::Cast, striker.locate(strike.point, start)});
        for (int i = 0; i < 6; ++i) {
            const float time = std::lerp(start, striker.now(), static_cast<float>(i) / 8);
            const glm::vec3 point = striker.locate(strike.point, time + 0.15F);
            draft.timeline.add(time, cue::Burst{Burst::Gather, point, 0.8F, {}, colour});
            draft.timeline.add(time, cue::Glare{{point, colour * (0.06F * i), 2.0F}, 0.3F});
        }
    } else if (!isRanged(strike.blow)) {
        const float start = std::max(began, striker.now() - (until - strike.swing) / speed);
        trail(draft, striker, strike.point, start, strike.blow);
    }
}

Wound woundBy(const Performer& striker, const Strike& strike, const Aim& aim,
              const glm::vec3& forward) {
    const glm::vec3 travel = striker.locate(strike.point, striker.now()) -
                             striker.locate(strike.point, striker.now() - 2 * kStep);
    return {strike.blow, aim.wound, forward, unitOr(travel, forward)};
}

void recover(Performer& striker, const Strike& strike, const Aim& aim, float until, float seconds,
             const glm::vec3& place) {
    const auto outOfAim = [&](float share, Stance& key) {
        key.position = glm::mix(key.position, place, ease(share));
        applyAim(striker.figure(), aim, 1.0F - ease(share), key);
    };
    striker.play(*strike.clip, strike.release - aim.early, until, seconds, outOfAim, 0.04F);
}

float send(Draft& draft, const Performer& owner, Blow blow, const Flight& flight) {
    Timeline& timeline = draft.timeline;
    const auto [muzzle, target, now, hold] = flight;
    const glm::vec3 colour = draft.staging.style(blow).colour;
    if (blow == Blow::Missile) {
        const std::vector<glm::vec3> path = lobOver(owner.crowd(), muzzle, target);
        timeline.add(now, cue::Missile{owner.figure().model, owner.track().actor.piece.side, path});
        timeline.add(now, cue::Streak{path, 0.15F, 0.06F, colour * 0.4F});
        return now + static_cast<float>(path.size() - 1) * kStep;
    }
    timeline.add(now, cue::Glare{{muzzle, colour, 3.5F}, hold + 0.2F});
    timeline.add(now, cue::Burst{Burst::Motes, muzzle, 0.3F, {}, colour});
    float arrival = now;
    if (blow == Blow::Bolt) {
        const std::vector<glm::vec3> path = flightPath(muzzle, target, 14.0F, 0.0F);
        timeline.add(now, cue::Streak{path, 0.2F, 0.1F, colour});
        arrival += static_cast<float>(path.size() - 1) * kStep;
    }
    const bool forked = blow == Blow::Lightning;
    timeline.add(now, SoundCue{forked ? Sound::Lightning : Sound::Bolt, muzzle});
    timeline.add(arrival, cue::Discharge{muzzle, target, hold + 0.08F, forked ? 0.04F : 0.09F,
                                         forked, colour});
    return arrival;
}

float launch(Draft& draft, Performer& striker, const Strike& strike, const glm::vec3& target,
             float hold) {
    const glm::vec3 muzzle = striker.locate(strike.point, striker.now());
    const float arrival = send(draft, striker, strike.blow, {muzzle, target, striker.now(), hold});
    if (strike.blow != Blow::Missile) striker.waitUntil(arrival + hold);
    return arrival;
}

Wound ram(Draft& draft, Performer& attacker, const Performer& victim, float speed) {
    constexpr float kRear = 0.4F;
    const float girth = attacker.figure().girth;
    const glm::vec3 start = attacker.stance().position;
    const glm::vec3 forward = attacker.towards(victim);
    const Butt butt =
        aimBody(attacker.figure(), attacker.stance(), targetOf(victim), forward, forward);

    // It rocks back on its heel twice, the second time farther, and hurls itself.
    for (const float rock : {0.45F, 1.0F}) {
        attacker.sound(Sound::Grind, 0.8F * rock);
        attacker.act(0.42F * rock / speed, [&](float share, Stance& key) {
            const float back = rock < 1.0F ? arc(share) * rock : easeOut(share);
            key.position = start - forward * (0.25F * back) + kUp * (kRear * girth * back);
            key.lean = forward * (-kRear * back);
        });
        if (rock < 1.0F) attacker.thud(0.35F);
    }
    attacker.sound(Sound::Swing, 1.0F);
    attacker.burst(Burst::Puff, start, 1.4F, -forward);
    const float sprang = attacker.now();
    attacker.act(0.17F, [&](float share, Stance& key) {
        const float height = std::lerp(key.position.y, butt.stance.position.y, easeOut(share));
        key.position = glm::mix(key.position, butt.stance.position, share * share);
        key.position.y = height;
        key.lean = glm::mix(key.lean, butt.stance.lean, ease(share));
    });
    trail(draft, attacker, attacker.figure().heart, sprang, Blow::Crush);
    return {Blow::Crush, butt.wound, forward, forward};
}

Wound stomp(Draft& draft, Performer& attacker, const Performer& victim, float seconds) {
    const glm::vec3 forward = attacker.towards(victim);
    const Figure& figure = attacker.figure();
    const Clip* leap = figure.clip("leap");
    const ClipEvent* landing = leap != nullptr ? findEvent(*leap, "land") : nullptr;
    Stance falling = attacker.stance();
    falling.pose = landing != nullptr ? sample(*leap, landing->time) : figure.braced;
    const Butt butt = aimBody(figure, falling, targetOf(victim), forward, -kUp);
    attacker.leap(butt.stance.position, seconds, falling.heading, butt.stance.lean);
    trail(draft, attacker, figure.heart, attacker.now() - 0.25F, Blow::Crush);
    return {Blow::Crush, butt.wound, forward * 0.2F, -kUp};
}

void clash(Draft& draft, const glm::vec3& point, const glm::vec3& forward, float time) {
    Timeline& timeline = draft.timeline;
    draft.contacts.push_back({time, time + 6 * kStep, forward, point});
    timeline.add(time, SoundCue{Sound::Parry, point});
    timeline.add(time, cue::Burst{Burst::Sparks, point, 1.0F, kUp * 0.5F - forward * 0.2F, kSpark});
    timeline.add(time, cue::Glare{{point, kSpark * 0.5F, 2.5F}, 0.2F});
    timeline.add(time, cue::Shake{0.3F});
}

void ruin(Draft& draft, Performer& victim, const Wound& wound, float hold) {
    Timeline& timeline = draft.timeline;
    const BlowStyle& style = draft.staging.style(wound.blow);
    const Figure& figure = victim.figure();
    const bool magic = wound.blow == Blow::Bolt || wound.blow == Blow::Lightning;
    const float hit = victim.now();
    const glm::vec3 foot = flat(victim.stance().position);

    if (wound.blow != Blow::Lightning)
        timeline.add(hit, SoundCue{soundOf(wound.blow), wound.point, 1.0F, figure.manner.weight});
    timeline.add(
        hit, cue::Glare{{wound.point - wound.forward * 0.25F, style.colour, 3.0F}, hold + 0.25F});
    timeline.add(hit, cue::Shake{style.shake * 0.4F});
    victim.burst(Burst::Chips, wound.point, 0.3F, kUp * 0.4F - wound.forward * 0.5F);
    for (int i = 0; i * 0.1F < hold; ++i) {
        timeline.add(hit + i * 0.1F,
                     cue::Burst{Burst::Sparks, wound.point, magic ? 0.5F : 0.7F,
                                kUp * 0.3F - wound.forward * 0.4F, magic ? style.colour : kSpark});
    }
    victim.shudder(hold, magic ? 1.0F : 0.6F, magic ? std::nullopt : std::optional(wound.forward));
    // A blow from above has only a little of the way forward in it.
    const glm::vec3 axis = glm::length(wound.forward) > 0.5F ? wound.forward : -kUp;
    draft.contacts.push_back({hit, victim.now(), axis, wound.point});

    victim.sound(Sound::Shatter, 1.0F);
    victim.burst(Burst::Chips, wound.point, 1.0F, wound.forward * 0.6F + wound.sweep * 0.3F);
    victim.burst(Burst::Cloud, foot + kUp * figure.height * 0.5F, figure.height, wound.forward);
    timeline.add(victim.now(), cue::Shake{style.shake});
    timeline.add(victim.now() + 0.45F, cue::Burst{.type = Burst::Ring,
                                                  .position = foot,
                                                  .size = 1.2F + 0.4F * figure.manner.weight,
                                                  .stone = victim.track().actor.piece.side});
    if (magic) {
        timeline.add(victim.now(),
                     cue::Burst{Burst::Motes, wound.point, 1.0F, wound.forward, style.colour});
    }
    victim.fall(cue::Fall::Fate::Shatter, wound);
}

}  // namespace wc::scene
