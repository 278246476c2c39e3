#include "scene/exchange.hpp"

#include "scene/blows.hpp"
#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using Landing = Beat::Landing;

constexpr float kSkyHeight = 6.0F;
constexpr float kDodge = 0.45F;

const Strike& attackOf(const Performer& striker, const Beat& beat) {
    const std::vector<Strike>& strikes = striker.figure().strikes;
    return strikes.at(std::min(beat.attack, strikes.size() - 1));
}

Aim inPlace(const Performer& performer, const glm::vec3& forward) {
    return {flat(performer.stance().position), headingOf(forward)};
}

void dodge(Performer& target, const glm::vec3& forward, float met) {
    target.waitUntil(met - 0.3F);
    target.act(0.26F, [&](float share, Stance& key) {
        key.position += forward * (kDodge * easeOut(share)) + kUp * (0.14F * arc(share));
        key.lean = forward * (0.2F * arc(share));
        key.pose = mix(key.pose, target.figure().braced, ease(share));
    });
    target.thud(0.4F);
    target.relax(0.3F);
}

/// What the target does about a blow that reaches it at `met`.
void suffer(Draft& draft, Performer& target, const Wound& wound, Landing landing, float met) {
    if (landing == Landing::Parried) {
        target.waitUntil(met - 0.3F);
        target.brace(0.25F);
    }
    target.waitUntil(met);
    if (landing == Landing::Kills)
        return ruin(draft, target, wound, draft.staging.style(wound.blow).hold);
    clash(draft, wound.point, wound.forward, met);
    if (landing == Landing::Parried) {
        target.reel(wound.forward * 0.08F, 0.2F);
        target.relax(0.15F);
    } else if (landing == Landing::Staggers) {
        target.sound(Sound::BlowCrush, 0.7F);
        target.burst(cue::Burst::Type::Chips, wound.point, 0.5F, kUp * 0.4F);
        target.shudder(0.06F, std::min(target.stance().cracks + 0.3F, 1.0F), wound.forward);
        target.stagger(wound.forward, 0.5F);
    }
}

Wound byHand(Draft& draft, Performer& striker, Performer& target, const Beat& beat) {
    const Strike& attack = attackOf(striker, beat);
    const glm::vec3 forward = striker.towards(target);
    Stance mark = target.stance();
    if (beat.landing == Landing::Parried) mark.pose = target.figure().braced;
    const Aim aim = aimStrike(striker.figure(), attack, {target.figure(), mark}, forward);
    const glm::vec3 guard = standOffPlace(striker.figure(), striker.figure().ready, aim,
                                          {target.figure(), mark}, forward);
    const Route route{{flat(striker.stance().position), guard}};
    if (route.length() > 0.12F) {
        striker.walk(route, walkSeconds(draft.staging.full, route.length()) / beat.amount / 1.4F,
                     aim.heading);
    }
    swing(draft, striker, attack, aim, 0.0F, beat.amount);
    const float met = striker.now();
    const Wound wound = woundBy(striker, attack, aim, forward);

    // No hand blow can be sent back, but its striker has still to fall.
    const Landing landing = beat.landing == Landing::Returned ? Landing::Parried : beat.landing;
    if (landing == Landing::Misses) {
        dodge(target, forward, met);
    } else {
        suffer(draft, target, wound, landing, met);
    }
    if (landing == Landing::Kills) striker.waitUntil(target.now());
    if (landing == Landing::Kills || landing == Landing::Late || landing == Landing::Misses) {
        const float end = attack.clip->duration;
        recover(striker, attack, aim, end, (end - attack.release) / std::max(beat.amount, 1.0F),
                guard);
    } else {
        striker.waitUntil(met + 3 * kStep);
        recover(striker, attack, aim, 0.0F, 0.4F / std::max(beat.amount, 1.0F), guard);
    }
    if (beat.landing == Landing::Returned)
        ruin(draft, striker, {Blow::Crush, striker.heart(), -forward, -forward}, 0.3F);
    return wound;
}

/// The target meets the shot with its own weapon, and the shooter takes it.
void sendBack(Draft& draft, Performer& shooter, const Strike& shot, Performer& target) {
    const glm::vec3 back = target.towards(shooter);
    const Strike& riposte = target.figure().strikes.front();
    const Aim aim = inPlace(target, back);
    Stance meeting = target.stance();
    meeting.heading = aim.heading;
    const glm::vec3 point = meeting.place().apply(
        target.figure().locate(riposte.point, sample(*riposte.clip, riposte.release)));
    const float met = launch(draft, shooter, shot, point, 0.1F);

    target.waitUntil(met - riposte.release);
    swing(draft, target, riposte, aim, 0.0F, riposte.release / std::max(met - target.now(), 0.1F));
    clash(draft, point, -back, target.now());
    const float hold = draft.staging.style(shot.blow).hold;
    const glm::vec3 wound = findWound(targetOf(shooter), back, shooter.heart().y);
    shooter.waitUntil(send(draft, shooter, shot.blow, {point, wound, target.now(), hold}));
    ruin(draft, shooter, {shot.blow, wound, back, back}, hold);
    const float end = riposte.clip->duration;
    recover(target, riposte, aim, end, end - riposte.release, aim.position);
}

Wound fromAfar(Draft& draft, Performer& shooter, Performer& target, const Beat& beat) {
    const Strike& shot = attackOf(shooter, beat);
    const glm::vec3 forward = shooter.towards(target);
    Aim aim = inPlace(shooter, forward);
    if (beat.landing == Landing::Misses) aim.bend = -0.7F;
    swing(draft, shooter, shot, aim, 0.0F, beat.amount);
    Stance mark = target.stance();
    if (beat.landing == Landing::Parried) mark.pose = target.figure().braced;
    const Wound wound{shot.blow, findWound({target.figure(), mark}, forward, target.heart().y),
                      forward, forward};
    if (beat.landing == Landing::Returned) {
        sendBack(draft, shooter, shot, target);
        return wound;
    }
    if (beat.landing == Landing::Misses) {
        launch(draft, shooter, shot, wound.point + kUp * kSkyHeight, 0.1F);
    } else {
        const float hold = draft.staging.style(shot.blow).hold;
        suffer(draft, target, wound, beat.landing, launch(draft, shooter, shot, wound.point, hold));
    }
    const float end = shot.clip->duration;
    recover(shooter, shot, aim, end, end - shot.release, aim.position);
    return wound;
}

}  // namespace

std::optional<Wound> strike(Draft& draft, Performer& striker, Performer& target, const Beat& beat) {
    const Wound wound = isRanged(attackOf(striker, beat).blow)
                            ? fromAfar(draft, striker, target, beat)
                            : byHand(draft, striker, target, beat);
    return beat.landing == Landing::Late ? std::optional(wound) : std::nullopt;
}

void beam(Draft& draft, Performer& caster, const Performer& target, const Beat& beat) {
    const Strike& attack = attackOf(caster, beat);
    const glm::vec3 forward = caster.towards(target);
    swing(draft, caster, attack, inPlace(caster, forward), 0.0F, 1.3F);
    const float lit = caster.now();
    // Two rays that each go half way must meet, so the end depends on the bodies alone.
    const glm::vec3 own = flat(caster.stance().position) + kUp * caster.figure().height * 0.65F;
    const glm::vec3 other = flat(target.stance().position) + kUp * target.figure().height * 0.65F;
    const glm::vec3 end = glm::mix(own, other, beat.amount);
    const glm::vec3 colour = draft.staging.style(beat.blow).colour;
    const bool forked = beat.blow == Blow::Lightning;
    Timeline& timeline = draft.timeline;
    timeline.add(lit, SoundCue{forked ? Sound::Lightning : Sound::Bolt, end});
    timeline.add(lit, cue::Discharge{caster.locate(attack.point, lit), end, beat.seconds * 1.15F,
                                     forked ? 0.04F : 0.07F, forked, colour});
    timeline.add(lit, cue::Glare{{end + kUp * 0.3F, colour * 0.4F, 3.0F}, beat.seconds});
    for (int i = 0; static_cast<float>(i) * 0.12F < beat.seconds; ++i) {
        timeline.add(lit + static_cast<float>(i) * 0.12F,
                     cue::Burst{cue::Burst::Type::Sparks, end, 0.4F, kUp * 0.4F, colour});
    }
    caster.waitUntil(lit + beat.seconds);
}

void smite(Draft& draft, const Performer& caller, Performer& target, Blow blow) {
    const glm::vec3 forward = caller.towards(target);
    const glm::vec3 crown = target.heart() + kUp * 0.15F;
    const float hold = draft.staging.style(blow).hold;
    const glm::vec3 sky = crown + kUp * (kSkyHeight / 2) - forward * 0.2F;
    target.waitUntil(send(draft, caller, blow, {sky, crown, target.now(), hold}));
    ruin(draft, target, {blow, crown, forward * 0.2F, -kUp}, hold);
}

}  // namespace wc::scene
