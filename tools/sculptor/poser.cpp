#include "sculptor/poser.hpp"

#include <algorithm>
#include <cmath>

#include "sculptor/values.hpp"

namespace wc::sculptor {
namespace {

using glm::quat;
using scene::Transform;
using script::Node;

/// Takes +Z to `forward`, and +Y as near to `up` as can be.
quat facing(const vec3& forward, const vec3& up) {
    const vec3 spare = unitOr(glm::cross(vec3{0.1F, 0.2F, 1.0F}, forward), {1, 0, 0});
    const vec3 right = unitOr(glm::cross(up, forward), spare);
    return glm::quat_cast(glm::mat3{right, glm::cross(forward, right), forward});
}

class Poser {
public:
    Poser(const Skeleton& skeleton, const std::vector<Ingredient>& blend)
        : joints_(skeleton.joints), blend_(blend), shortfall_(joints_.size()) {
        for (const scene::Bone& bone : skeleton.bones()) {
            Transform local = bone.bind;
            vec3 turn{0.0F};
            for (const Ingredient& ingredient : blend_) {
                const BoneKey& key = (*ingredient.pose)[pose_.size()];
                local.scale += (key.scale - 1.0F) * ingredient.share;
                if (key.at) continue;
                local.position += key.move * ingredient.share;
                turn += key.turn * ingredient.share;
            }
            local.scale = std::max(local.scale, 1e-3F);
            local.rotation = rotationOf(turn);
            pose_.push_back(local);
        }
    }

    SolvedPose run() {
        for (int bone = 0; bone < static_cast<int>(joints_.size()); ++bone) {
            float placed = 0.0F;
            bool free = true;
            for (const Ingredient& ingredient : blend_) {
                if (!(*ingredient.pose)[bone].at) continue;
                placed += ingredient.share;
                free = false;
            }
            if (free) continue;
            if (joints_[bone].pole) {
                reach(bone, std::clamp(placed, 0.0F, 1.0F));
            } else {
                pose_[bone] = world(joints_[bone].parent).inverse() * target(bone, world(bone));
            }
        }
        for (std::size_t bone = 0; bone < joints_.size(); ++bone) {
            if (joints_[bone].follows < 0) continue;
            // The swing alone is shared, since a limb twists freely under its plate.
            const vec3 down{0, -1, 0};
            const vec3 swung = pose_[joints_[bone].follows].rotation * down;
            pose_[bone].rotation = quat(down, unitOr(down + swung, down)) * pose_[bone].rotation;
        }
        return {pose_, shortfall_};
    }

private:
    Transform world(int bone) const {
        return bone < 0 ? Transform{} : world(joints_[bone].parent) * pose_[bone];
    }

    /// Where the blend wants a bone, in model space; `loose` is where it is if left alone.
    Transform target(int bone, const Transform& loose) const {
        const vec3 handle = joints_[bone].handle - joints_[bone].at;
        const quat natural = world(joints_[bone].parent).rotation;
        vec3 position{0.0F};
        quat rotation{0.0F, 0.0F, 0.0F, 0.0F};
        std::optional<quat> previous;
        for (const Ingredient& ingredient : blend_) {
            const BoneKey& key = (*ingredient.pose)[bone];
            Transform wanted{loose.apply(handle), loose.rotation};
            if (key.at) {
                const Transform space =
                    key.on < 0 ? Transform{} : world(key.on) * Transform{-joints_[key.on].at};
                wanted = {space.apply(*key.at), space.rotation * rotationOf(key.turn)};
                if (key.aim && key.up) {
                    wanted.rotation = space.rotation * facing(*key.aim, *key.up);
                } else if (key.aim) {
                    wanted.rotation =
                        quat(natural * vec3{0, 0, 1}, space.rotation * *key.aim) * natural;
                }
            }
            if (previous && glm::dot(*previous, wanted.rotation) < 0.0F)
                wanted.rotation = -wanted.rotation;
            previous = wanted.rotation;
            position += wanted.position * ingredient.share;
            rotation += wanted.rotation * ingredient.share;
        }
        rotation = glm::normalize(rotation);
        return {position - rotation * handle * loose.scale, rotation, loose.scale};
    }

    void reach(int end, float strength) {
        const int lower = joints_[end].parent;
        const int upper = joints_[lower].parent;
        const vec3 usualPole = joints_[end].pole.value_or(vec3{0, 0, 1});
        vec3 pole{0.0F};
        for (const Ingredient& ingredient : blend_) {
            pole += (*ingredient.pose)[end].pole.value_or(usualPole) * ingredient.share;
        }
        pole = world(joints_[upper].parent).rotation * pole;

        const Transform loose = world(end);
        const quat looseUpper = pose_[upper].rotation;
        const quat looseLower = pose_[lower].rotation;
        // The wrist's place depends on the hand's twist, which depends on the forearm: so repeat.
        Transform wanted = loose;
        for (int round = 0; round < 4; ++round) {
            wanted = target(end, loose);
            bend(end, wanted.position, pole);
        }
        pose_[upper].rotation = glm::slerp(looseUpper, pose_[upper].rotation, strength);
        pose_[lower].rotation = glm::slerp(looseLower, pose_[lower].rotation, strength);
        pose_[end].rotation = glm::inverse(world(lower).rotation) * wanted.rotation;
        if (strength > 0.99F) shortfall_[end] = glm::distance(world(end).position, wanted.position);
    }

    void bend(int end, const vec3& goal, const vec3& pole) {
        const int lower = joints_[end].parent;
        const int upper = joints_[lower].parent;
        const Transform root = world(upper);
        const vec3 first = pose_[lower].position * root.scale;
        const vec3 second = pose_[end].position * world(lower).scale;
        const float a = glm::length(first);
        const float b = glm::length(second);
        const vec3 way = unitOr(goal - root.position, {0, -1, 0});
        const float span =
            std::min(std::max(glm::distance(goal, root.position), std::abs(a - b) + 1e-4F), a + b);
        const float along = (a * a - b * b + span * span) / (2.0F * span);
        const vec3 boundHinge = glm::cross(first + second, joints_[end].hinge);
        const vec3 hinge = unitOr(glm::cross(way, pole), unitOr(boundHinge, {1, 0, 0}));
        const vec3 knee =
            way * along + glm::cross(hinge, way) * std::sqrt(std::max(a * a - along * along, 0.0F));
        const auto swing = [&](const vec3& from, const vec3& to) {
            return facing(unitOr(to, way), hinge) *
                   glm::inverse(facing(unitOr(from, way), boundHinge));
        };
        const quat upperTurn = swing(first, knee);
        pose_[upper].rotation = glm::inverse(world(joints_[upper].parent).rotation) * upperTurn;
        pose_[lower].rotation = glm::inverse(upperTurn) * swing(second, way * span - knee);
    }

    const std::vector<Joint>& joints_;
    const std::vector<Ingredient>& blend_;
    scene::Pose pose_;
    std::vector<float> shortfall_;
};

}  // namespace

KeyPose readKeyPose(const Node& node, const Skeleton& skeleton) {
    KeyPose pose(skeleton.joints.size());
    for (const auto& [name, entry] : node.fields()) {
        entry.allowOnly({"move", "turn", "scale", "at", "on", "aim", "up", "pole"});
        BoneKey& key = pose[skeleton.find(name, entry)];
        key.move = readVector(entry, "move", vec3{0.0F});
        key.turn = readVector(entry, "turn", vec3{0.0F});
        key.scale = readNumber(entry, "scale", 1.0F);
        if (const Node* at = entry.find("at")) key.at = readVector(*at);
        if (const Node* on = entry.find("on")) key.on = skeleton.find(*on);
        if (const Node* aim = entry.find("aim")) key.aim = readDirection(*aim);
        if (const Node* up = entry.find("up")) key.up = readDirection(*up);
        if (const Node* pole = entry.find("pole")) key.pole = readDirection(*pole);
        if (!key.at && (key.aim || key.on >= 0)) entry.fail("'aim' and 'on' need an 'at'");
    }
    return pose;
}

SolvedPose solvePose(const Skeleton& skeleton, const std::vector<Ingredient>& blend) {
    return Poser(skeleton, blend).run();
}

}  // namespace wc::sculptor
