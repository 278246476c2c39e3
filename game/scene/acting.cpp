#include "scene/acting.hpp"

#include "scene/blows.hpp"
#include "scene/ceremonies.hpp"
#include "scene/exchange.hpp"
#include "scene/meeting.hpp"
#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using Verb = Beat::Verb;

/// The camera stays this long on a fall.
constexpr float kAftermath = 1.1F;
constexpr glm::vec3 kMagic{4.5F, 3.0F, 1.0F};

/// How far from the victim's square the action goes, on the attacker's side and on the other.
struct Room {
    float before = 0.0F;
    float behind = 0.0F;
};

Room roomFor(const Sketch& sketch) {
    Room room{sketch.apart};
    for (const Beat& beat : sketch.beats) {
        const bool byVictim = beat.role == Role::Victim;
        if (beat.verb == Verb::Vault) room.behind = std::max(room.behind, beat.amount);
        if (beat.verb == Verb::Step && !byVictim) room.before = std::max(room.before, beat.amount);
        if (beat.verb == Verb::Step && byVictim)
            room.behind = std::max(room.behind, beat.amount - sketch.apart);
        if (beat.verb == Verb::Tip && byVictim)
            room.behind = std::max(room.behind, std::sin(beat.amount));
    }
    return room;
}

/// A beat that one statue does alone, without leaving its place.
void gesture(Performer& doer, const Performer& other, const Beat& beat) {
    const Figure& figure = doer.figure();
    const Stance start = doer.stance();
    const float facing = headingOf(doer.towards(other));
    const bool topples = beat.verb == Verb::Tip && std::abs(beat.amount) > 1.0F;
    const auto motion = [&](float share, Stance& key) {
        switch (beat.verb) {
            case Verb::Bend:
                key.pose = figure.ready;
                figure.turn(key.pose, figure.chest, rotationBy({beat.amount, 0.0F, 0.0F}));
                figure.turn(key.pose, figure.head, rotationBy({beat.nod, beat.look, 0.0F}));
                key.pose = mix(start.pose, key.pose, easeOut(ease(share)));
                break;
            case Verb::Turn:
                key.heading += beat.amount * ease(share);
                break;
            case Verb::Face:
                key.heading = mixHeading(key.heading, facing, ease(share));
                break;
            case Verb::Tip:
                key.lean = glm::mix(key.lean, ahead(key.heading) * -beat.amount,
                                    topples ? share * share * share : ease(share));
                key.position.y = figure.girth * std::sin(glm::length(key.lean));
                break;
            case Verb::Hop:
                key.position.y += beat.amount * arc(share);
                break;
            case Verb::Rise:
                key.position.y += beat.amount * ease(share);
                break;
            case Verb::Drop:
                key.position.y *= 1.0F - share * share;
                key.lean *= 1.0F - ease(share);
                break;
            case Verb::Grow:
                key.scale = std::lerp(key.scale, beat.amount, overshoot(share));
                break;
            default:
                break;
        }
    };
    if (const Clip* clip = figure.clip(beat.clip)) {
        doer.play(*clip, beat.from * clip->duration, beat.to * clip->duration, beat.seconds,
                  motion);
    } else {
        doer.act(beat.seconds, motion);
    }
    if (beat.verb == Verb::Turn) doer.burst(cue::Burst::Type::Puff, flat(start.position), 0.9F);
    if (beat.verb == Verb::Hop || beat.verb == Verb::Drop || topples)
        doer.thud(0.5F + 0.5F * figure.manner.weight);
}

/// Nobody turns their back on an enemy: a retreat is made in short paces.
void step(Performer& doer, const glm::vec3& goal, const glm::vec3& forward, float seconds) {
    constexpr float kPace = 0.38F;
    const glm::vec3 from = flat(doer.stance().position);
    const int paces =
        std::max(1, static_cast<int>(std::ceil(glm::dot(from - goal, forward) / kPace)));
    for (int pace = 1; pace <= paces; ++pace) {
        const glm::vec3 next = glm::mix(from, goal, static_cast<float>(pace) / paces);
        doer.walk({{flat(doer.stance().position), next}}, seconds / paces, headingOf(forward));
    }
}

class Acting {
public:
    Acting(Draft& draft, const Engagement& engagement)
        : draft_(draft),
          engagement_(engagement),
          attacker_(engagement.attacker),
          victim_(engagement.victim),
          meeting_(draft, attacker_, victim_, attacker_.track().actor.square,
                   victim_.track().actor.square, draft.staging.full) {}

    std::optional<Cuts> write() {
        if (attacker_.figure().strikes.empty() || victim_.figure().strikes.empty()) return {};
        const std::optional<float> heading = chooseHeading();
        if (!heading) return {};
        const Sketch& sketch = engagement_.sketch;
        meeting_.notice(ahead(*heading));
        meeting_.approach({meeting_.spot() - ahead(*heading) * sketch.apart, *heading},
                          engagement_.leaps);
        const float arrived = attacker_.now();

        Cuts cuts{{{0.0F, draft_.staging.wide, {attacker_.id(), victim_.id()}}}, *heading};
        float began = arrived;
        for (const Beat& beat : sketch.beats) {
            Performer& doer = performerOf(beat.role);
            doer.waitUntil(beat.with ? began + *beat.with : now());
            began = doer.now();
            if (beat.shot) cuts.shots.push_back(cutFor(beat, began));
            trim(doer, beat);
            perform(doer, beat.role == Role::Victim ? attacker_ : victim_, beat);
        }

        const float beaten = victim_.now();
        attacker_.waitUntil(now());
        if (attacker_.stance().position.y > 0.01F)
            gesture(attacker_, victim_, {.verb = Verb::Drop, .seconds = 0.3F});
        attacker_.waitUntil(beaten + (sketch.isMate() ? 0.0F : 0.6F));
        cuts.end = std::max(attacker_.now(), beaten + (sketch.isMate() ? 0.0F : kAftermath));
        meeting_.clearRing(arrived, beaten);
        if (sketch.slow) meeting_.slowFall(beaten);
        meeting_.withdraw(engagement_.goal);
        return cuts;
    }

private:
    float now() const { return std::max(attacker_.now(), victim_.now()); }
    Performer& performerOf(Role role) const { return role == Role::Victim ? victim_ : attacker_; }

    Cut cutFor(const Beat& beat, float start) const {
        Cut cut{start, beat.shot.value_or(draft_.staging.wide), {attacker_.id(), victim_.id()}};
        if (beat.subject) cut.actors = {performerOf(*beat.subject).id()};
        // Framings are written for the attacker, whom the victim faces.
        if (beat.subject == Role::Victim) cut.framing.angle = kPi - cut.framing.angle;
        return cut;
    }

    /// The line of action nearest to the attacker's own that has the room.
    std::optional<float> chooseHeading() const {
        const Board& board = draft_.cast.variant().board;
        const Room room = roomFor(engagement_.sketch);
        const Route direct = meeting_.directRoute(engagement_.leaps);
        const float natural = direct.headingAt(direct.length());
        float best = natural;
        float widest = -kNever;
        for (const int notch : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5}) {
            const float heading = natural + static_cast<float>(notch) * kPi / 12;
            const glm::vec3 near = meeting_.spot() - ahead(heading) * room.before;
            const glm::vec3 far = meeting_.spot() + ahead(heading) * room.behind;
            const glm::vec3 out = glm::max(glm::abs(near), glm::abs(far));
            const bool strays = std::max(out.x - static_cast<float>(board.files) / 2,
                                         out.z - static_cast<float>(board.ranks) / 2) > 0.1F;
            const float width = strays ? -1.0F : clearance(meeting_.bystanders(), near, far);
            if (width >= kNarrowestPassage) return heading;
            if (width <= widest) continue;
            widest = width;
            best = heading;
        }
        return engagement_.insists ? std::optional(best) : std::nullopt;
    }

    void trim(Performer& doer, const Beat& beat) {
        if (beat.sound) doer.sound(*beat.sound, 0.9F);
        if (!beat.effect) return;
        const bool dust = beat.effect == cue::Burst::Type::Ring;
        draft_.timeline.add(doer.now(),
                            cue::Burst{*beat.effect, dust ? flat(doer.heart()) : doer.heart(), 0.9F,
                                       kUp * 0.4F, kMagic, doer.track().actor.piece.side});
    }

    void perform(Performer& doer, Performer& other, const Beat& beat) {
        const glm::vec3 forward = doer.towards(other);
        const glm::vec3 there = flat(other.stance().position);
        // Whatever touches the other waits for it to finish its own beat.
        if (beat.verb >= Verb::Perch && beat.verb != Verb::Beam) {
            doer.waitUntil(other.now());
            other.waitUntil(doer.now());
        }
        switch (beat.verb) {
            case Verb::Tremble:
                return doer.shudder(beat.seconds, beat.amount);
            case Verb::Step:
                return step(doer, there - forward * beat.amount, forward, beat.seconds);
            case Verb::Vault:
                return doer.leap(there + forward * beat.amount, beat.seconds, headingOf(-forward));
            case Verb::Perch:
                return doer.leap(there + kUp * (other.figure().height * 0.9F), beat.seconds,
                                 doer.stance().heading);
            case Verb::Strike:
                if (const auto wound = strike(draft_, doer, other, beat)) lateWound_ = wound;
                return;
            case Verb::Beam:
                return beam(draft_, doer, other, beat);
            case Verb::Smite:
                return smite(draft_, doer, other, beat.blow);
            case Verb::Stomp: {
                const Wound wound = stomp(draft_, doer, other, beat.seconds);
                other.waitUntil(doer.now());
                ruin(draft_, other, wound, 0.08F);
                doer.waitUntil(other.now());
                return gesture(doer, other, {.verb = Verb::Drop, .seconds = 0.25F});
            }
            case Verb::Crumble:
                return ruin(draft_, doer,
                            lateWound_.value_or(Wound{beat.blow, doer.heart(), -forward, -forward}),
                            0.05F);
            case Verb::Yield:
                doer.settle(draft_.staging.full.settle, doer.track().actor.square);
                return yield(doer, true);
            default:
                gesture(doer, other, beat);
        }
        const bool lands = beat.verb == Verb::Hop || beat.verb == Verb::Drop;
        if (lands) draft_.timeline.add(doer.now(), cue::Shake{0.5F * doer.figure().manner.weight});
    }

    Draft& draft_;
    const Engagement& engagement_;
    Performer& attacker_;
    Performer& victim_;
    Meeting meeting_;
    std::optional<Wound> lateWound_;
};

}  // namespace

std::optional<Cuts> enact(Draft& draft, const Engagement& engagement) {
    return Acting(draft, engagement).write();
}

}  // namespace wc::scene
