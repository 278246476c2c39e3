#include "scene/spacing.hpp"

#include "scene/motion.hpp"
#include "scene/relief.hpp"

namespace wc::scene {
namespace {

constexpr int kForesight = 12;
/// Steps in which a striker closes in to its blow.
constexpr float kLunge = 7.0F;
/// Squares a step, by which it may do so.
constexpr float kFastest = 0.16F;
/// From a smaller spring than this, the way back is still along the floor.
constexpr float kSpring = 0.4F;
/// So that rounding does not undo an aim that only just fits.
constexpr float kGraze = 0.004F;

float timeOf(int step) { return static_cast<float>(step) * kStep; }

bool isSame(const Stance& a, const Stance& b) {
    return a.position == b.position && a.heading == b.heading && a.lean == b.lean &&
           a.scale == b.scale && a.pose == b.pose;
}

float reachOf(const Track& track, const Stance& stance, const glm::vec3& direction) {
    const glm::vec3 own = glm::conjugate(stance.place().rotation) * direction;
    return track.actor.figure->reachAlong(stance.pose, own) * stance.scale;
}

const Contact* nearestTo(const std::vector<Contact>& contacts, float time) {
    const auto found = std::ranges::min_element(contacts, {}, [&](const Contact& contact) {
        return std::abs(std::clamp(time, contact.from, contact.until) - time);
    });
    return found == contacts.end() ? nullptr : &*found;
}

/// The axis that a blow was aimed along, while the two still stand that way.
glm::vec3 axisBetween(const Stance& attacker, const Stance& victim, const Contact* contact) {
    glm::vec3 line = victim.position - attacker.position;
    // One that is lifted up pushes nobody into the floor.
    line.y = std::min(line.y + kSpring, 0.0F);
    line = unitOr(line, -kUp);
    if (contact == nullptr) return line;
    const float alike = glm::dot(line, contact->axis);
    if (alike > 0.75F) return contact->axis;
    return alike < -0.75F ? -contact->axis : line;
}

/// For each step, the least way back that frees the attacker.
std::vector<glm::vec3> retreatsOf(const Track& attacker, const Track& victim,
                                  const std::vector<Contact>& contacts) {
    std::vector<glm::vec3> retreats(attacker.keys.size(), glm::vec3(0.0F));
    std::optional<Relief> relief;
    std::vector<glm::vec3> surface;
    const Stance* relieved = nullptr;
    const Stance* surfaced = nullptr;
    for (int step = 1; step < std::ssize(retreats); ++step) {
        const float time = timeOf(step);
        if (time + kStep / 2 >= victim.exits) break;
        const Stance& own = attacker.keys[step];
        const Stance& other = victim.keyAt(time);
        const Contact* contact = nearestTo(contacts, time);
        const bool touching = contact != nullptr && time > contact->from - 2.5F * kStep &&
                              time < contact->until + kStep / 2;

        const glm::vec3 axis = axisBetween(own, other, contact);
        const float reach = reachOf(attacker, own, axis) + reachOf(victim, other, -axis);
        if (glm::dot(other.position - own.position, axis) > reach) continue;
        if (!relief || relief->axis() != axis || !isSame(*relieved, other))
            relief.emplace(*victim.actor.figure, other, axis);
        if (surfaced == nullptr || !isSame(*surfaced, own))
            surface = surfaceOf(*attacker.actor.figure, own);
        relieved = &other;
        surfaced = &own;
        const float depth = relief->depthOf(
            surface, glm::vec3(0.0F), touching ? std::optional(contact->wound) : std::nullopt);
        if (depth > kGraze) retreats[step] = -axis * depth;
    }
    return retreats;
}

/// Spreads each retreat over the steps round it, so that nobody jumps. The nearest blow, which is
/// `fromBlow` steps away, must still land.
glm::vec3 shiftAt(const std::vector<glm::vec3>& retreats, int step, float fromBlow) {
    const float freedom = easeOut(shareOf(fromBlow, 0.5F, kLunge));
    glm::vec3 widest(0.0F);
    const int last = std::min(step + kForesight, static_cast<int>(retreats.size()) - 1);
    for (int near = std::max(step - kForesight, 0); near <= last; ++near) {
        const float length = glm::length(retreats[near]);
        if (length == 0.0F) continue;
        const auto steps = static_cast<float>(std::abs(near - step));
        const float eased = length * ease(1.0F - steps / kForesight) * freedom;
        const float spread =
            std::max(eased, std::min(length - kFastest * steps, 2 * kFastest * fromBlow));
        if (spread > glm::length(widest)) widest = retreats[near] * (spread / length);
    }
    // What this step itself needs comes first, whichever way its neighbours go.
    const glm::vec3 way = unitOr(retreats[step], glm::vec3(0.0F));
    return widest + way * std::max(glm::length(retreats[step]) - glm::dot(widest, way), 0.0F);
}

}  // namespace

void keepApart(Draft& draft, Track& attacker, const Track& victim) {
    const std::vector<glm::vec3> retreats = retreatsOf(attacker, victim, draft.contacts);
    const int last = static_cast<int>(retreats.size()) - 1;
    std::vector<glm::vec3> shifts;
    for (int step = 0; step <= last; ++step) {
        float steps = static_cast<float>(std::min(step, last - step));
        for (const Contact& contact : draft.contacts)
            steps = std::min(steps, std::abs(timeOf(step) - contact.from) / kStep);
        shifts.push_back(shiftAt(retreats, step, steps));
        if (step < last) attacker.keys[step].position += shifts.back();
    }
    for (Cue& cue : draft.timeline.cues) {
        auto* trail = std::get_if<cue::Streak>(&cue.effect);
        if (trail == nullptr || trail->bearer != attacker.actor.id) continue;
        long step = std::lround(cue.time / kStep);
        for (glm::vec3& point : trail->points) point += shifts[std::min<long>(step++, last)];
    }
}

}  // namespace wc::scene
