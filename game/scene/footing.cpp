#include "scene/footing.hpp"

#include <span>

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

/// A sole lower than this is held. It has a margin, for one that skims the floor.
constexpr float kOnFloor = 0.018F;
/// How far a held foot may fall behind where its clip has it.
constexpr float kSlack = 0.11F;
constexpr int kStepKeys = 9;
constexpr float kStepHeight = 0.06F;
/// In the air a foot catches up with its clip by this factor at each key.
constexpr float kCatchUp = 0.72F;

struct Foot {
    int bone = 0;
    glm::vec3 sole{0.0F};  ///< In the bone's own space.
};

/// A walk marks the sole of one foot; the others have theirs in the same place.
std::vector<Foot> feetOf(const Figure& figure) {
    const Model& model = *figure.model;
    const Clip* walk = figure.clip("walk");
    const ClipEvent* step = walk == nullptr ? nullptr : findEvent(*walk, "step");
    std::vector<Foot> feet;
    if (step == nullptr) return feet;
    const std::vector<Transform> bound = modelSpace(model, bindPose(model));
    const glm::vec3 below = step->at.position - bound[step->at.bone].position;
    for (const char* name :
         {"foot.L", "foot.R", "fore.R", "fore.L", "hind.L", "hind.R", "paw.L", "paw.R"}) {
        if (const auto bone = findBone(model, name))
            feet.push_back({*bone, bound[*bone].inverse().apply(bound[*bone].position + below)});
    }
    return feet;
}

glm::quat rotationBetween(const glm::vec3& from, const glm::vec3& to) {
    const glm::vec3 axis = glm::cross(from, to);
    return glm::angleAxis(std::atan2(glm::length(axis), glm::dot(from, to)), unitOr(axis, kUp));
}

/// Moves a foot by `shift`, in model space, and keeps it level. Where the leg is too short, the
/// foot rises rather than slips.
void reach(const Figure& figure, int foot, const glm::vec3& shift, const glm::vec3& up,
           Pose& pose) {
    const std::vector<Bone>& bones = figure.model->bones;
    const std::vector<Transform> joints = modelSpace(*figure.model, pose);
    const int shin = bones[foot].parent;
    const int thigh = shin < 0 ? -1 : bones[shin].parent;
    const std::string side = bones[foot].name.substr(bones[foot].name.size() - 2);
    // Under a robe there may be no leg, and a tower's is still unfolding.
    const auto moveAlone = [&] {
        const Transform parent = shin < 0 ? Transform{} : joints[shin];
        pose[foot].position = parent.inverse().apply(joints[foot].position + shift);
    };
    if (thigh < 0 || !bones[thigh].name.ends_with(side) || joints[thigh].scale < 0.99F)
        return moveAlone();
    const glm::vec3 hip = joints[thigh].position;
    const glm::vec3 upper = joints[shin].position - hip;
    const glm::vec3 lower = joints[foot].position - joints[shin].position;
    const float above = glm::length(upper);
    const float below = glm::length(lower);
    glm::vec3 goal = upper + lower + shift;
    const float drop = glm::dot(goal, up);
    const glm::vec3 level = goal - up * drop;
    if (glm::length(level) > above + below || glm::length(goal) < std::abs(above - below))
        return moveAlone();
    const float deepest =
        std::sqrt(std::max((above + below) * (above + below) - glm::dot(level, level), 0.0F));
    if (drop < -deepest) goal = level - up * deepest;

    const float span = std::max(glm::length(goal), 1e-4F);
    const glm::vec3 line = goal / span;
    const glm::vec3 was = unitOr(upper + lower, -kUp);
    // A straight leg has no bend of its own, and its knee goes forward.
    const glm::vec3 kneeward = upper + glm::vec3(0, 0, 0.01F);
    const glm::vec3 bend = unitOr(kneeward - was * glm::dot(kneeward, was), kUp);
    const float along =
        std::clamp((above * above - below * below + span * span) / (2 * span), -above, above);
    const glm::vec3 knee =
        line * along + rotationBetween(was, line) * bend * std::sqrt(above * above - along * along);
    const glm::quat atHip = rotationBetween(upper, knee);
    const glm::quat atKnee = rotationBetween(atHip * lower, goal - knee);
    figure.turn(pose, thigh, atHip);
    figure.turn(pose, shin, atKnee);
    figure.turn(pose, foot, glm::conjugate(atKnee * atHip));
}

/// For each key, from where a clip has a sole to where it should be. A foot that `leads` takes its
/// first step sooner, so that two do not hop together.
std::vector<glm::vec3> shiftsFor(std::span<const glm::vec3> soles, bool leads) {
    const int count = static_cast<int>(soles.size());
    std::vector<glm::vec3> shifts(soles.size(), glm::vec3(0.0F));
    float slack = leads ? kSlack / 3 : kSlack;
    for (int key = 1; key < count; ++key) {
        if (soles[key].y >= kOnFloor) {
            shifts[key] = shifts[key - 1] * kCatchUp;
            slack = leads ? kSlack / 3 : kSlack;
            continue;
        }
        shifts[key] = flat(soles[key - 1] + shifts[key - 1] - soles[key]);
        if (glm::length(shifts[key]) <= slack) continue;

        // It lands as far ahead as the body is about to go.
        slack = kSlack;
        const glm::vec3 behind = flat(shifts[key - 1]);
        const int lands = std::min(key + kStepKeys, count - 1);
        const glm::vec3 way = flat(soles[std::min(lands + kStepKeys, count - 1)] - soles[lands]);
        const glm::vec3 before = unitOr(way, way) * std::min(glm::length(way) / 2, kSlack * 0.9F);
        for (const int first = key; key <= lands; ++key) {
            const float share = static_cast<float>(key - first + 1) / (kStepKeys + 2);
            shifts[key] =
                glm::mix(behind, before, ease(share)) +
                kUp * (kStepHeight * std::sqrt(arc(share)) - std::min(soles[key].y, 0.0F));
        }
        key = lands;
    }
    return shifts;
}

}  // namespace

void plantFeet(Track& track) {
    const Figure& figure = *track.actor.figure;
    std::vector<Stance>& keys = track.keys;
    const auto isStone = [&](const Stance& key) { return key.pose == figure.rest; };
    if (std::ranges::all_of(keys, isStone)) return;
    const std::vector<Foot> feet = feetOf(figure);
    std::vector<std::vector<glm::vec3>> soles(feet.size());
    for (const Stance& key : keys) {
        const std::vector<Transform> joints = modelSpace(*figure.model, key.pose);
        for (std::size_t i = 0; i < feet.size(); ++i)
            soles[i].push_back(key.place().apply(joints[feet[i].bone].apply(feet[i].sole)));
    }
    for (std::size_t i = 0; i < feet.size(); ++i) {
        const std::vector<glm::vec3> shifts = shiftsFor(soles[i], i % 2 == 0);
        for (std::size_t key = 0; key < keys.size(); ++key) {
            if (glm::length(shifts[key]) < 1e-3F || isStone(keys[key])) continue;
            const Transform place = keys[key].place();
            const glm::quat back = glm::conjugate(place.rotation);
            reach(figure, feet[i].bone, back * shifts[key] / place.scale, back * kUp,
                  keys[key].pose);
        }
    }
}

}  // namespace wc::scene
