#pragma once

#include "sculptor/skeleton.hpp"

namespace wc::sculptor {

/// What a key pose says of one bone.
struct BoneKey {
    vec3 move{0.0F};
    vec3 turn{0.0F};
    float scale = 1.0F;
    /// Places the bone's handle, and makes `turn` absolute. This, `aim`, `up` and `turn` are in
    /// model space, or in the bind pose as the bone `on` carries it.
    std::optional<vec3> at;
    int on = -1;
    std::optional<vec3> aim;  ///< Where the bone's +Z points.
    std::optional<vec3> up;   ///< Its +Y. If unsaid, the bone twists as little as it can.
    std::optional<vec3> pole;
};

using KeyPose = std::vector<BoneKey>;

/// A share of a key pose. The shares of a blend add up to one, and may be negative.
struct Ingredient {
    const KeyPose* pose;
    float share;
};

struct SolvedPose {
    scene::Pose pose;
    std::vector<float> shortfall;  ///< For each bone, how far it is from its `at`.
};

KeyPose readKeyPose(const script::Node& node, const Skeleton& skeleton);
/// Blends the targets and then bends the limbs, so that a foot planted in each pose stays put.
SolvedPose solvePose(const Skeleton& skeleton, const std::vector<Ingredient>& blend);

}  // namespace wc::sculptor
