#include "assets/rig.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "assets/statue_format.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::assets {
namespace {

glm::vec3 convert(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }
glm::quat convert(const aiQuaternion& turn) {
    return glm::normalize(glm::quat{turn.w, turn.x, turn.y, turn.z});
}
glm::vec3 blend(const glm::vec3& from, const glm::vec3& to, float share) {
    return glm::mix(from, to, share);
}
glm::quat blend(const glm::quat& from, const glm::quat& to, float share) {
    return glm::slerp(from, to, share);
}

/// Bones scale evenly.
float evenScale(const glm::vec3& scale) {
    return (std::abs(scale.x) + std::abs(scale.y) + std::abs(scale.z)) / 3.0F;
}

const scene::Transform& checked(const scene::Transform& transform) {
    if (!std::isfinite(glm::length(transform.position) + glm::length(transform.rotation) +
                       transform.scale)) {
        throw InputError(tr("it has a number out of range"));
    }
    return transform;
}

template <typename Key, typename Value>
Value valueAt(const Key* first, unsigned count, double tick, const Value& fallback) {
    const std::span keys(first, count);
    if (keys.empty()) return fallback;
    const auto next = std::ranges::upper_bound(keys, tick, {}, &Key::mTime);
    if (next == keys.begin()) return convert(next->mValue);
    const Key& before = *(next - 1);
    if (next == keys.end()) return convert(before.mValue);
    return blend(convert(before.mValue), convert(next->mValue),
                 static_cast<float>((tick - before.mTime) / (next->mTime - before.mTime)));
}

}  // namespace

Rig::Rig(const aiScene& imported) {
    const auto mark = [&](const aiString& name) {
        for (const aiNode* node = imported.mRootNode->FindNode(name); node != nullptr;
             node = node->mParent) {
            // A root that only gathers the rest is no bone.
            const bool idle = node->mParent == nullptr && node->mName != name &&
                              node->mTransformation.IsIdentity();
            if (!idle) numbers_[node] = -1;
        }
        if (numbers_.size() > scene::kMaxBones) {
            throw InputError(tr("it has more than the limit of {} bones", scene::kMaxBones));
        }
    };
    for (const aiMesh* mesh : std::span(imported.mMeshes, imported.mNumMeshes)) {
        for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) mark(bone->mName);
    }
    for (const aiAnimation* animation : std::span(imported.mAnimations, imported.mNumAnimations)) {
        for (const aiNodeAnim* track : std::span(animation->mChannels, animation->mNumChannels)) {
            mark(track->mNodeName);
        }
    }
    add(*imported.mRootNode, -1);
    if (bones_.empty()) bones_.push_back({"root", -1, {}});
}

void Rig::add(const aiNode& node, int parent) {
    if (const auto number = numbers_.find(&node); number != numbers_.end()) {
        aiVector3D scale;
        aiQuaternion rotation;
        aiVector3D position;
        node.mTransformation.Decompose(scale, rotation, position);
        const scene::Transform bind{convert(position), convert(rotation),
                                    evenScale(convert(scale))};
        if (!(bind.scale > 1e-6F))
            throw InputError(tr("its bone '{}' has no size", node.mName.C_Str()));
        bones_.push_back({node.mName.C_Str(), parent, checked(bind)});
        parent = number->second = static_cast<int>(bones_.size()) - 1;
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add(*child, parent);
}

int Rig::boneNamed(const std::string& name) const {
    const auto found = std::ranges::find(bones_, name, &scene::Bone::name);
    if (found == bones_.end()) throw InputError(tr("it has no bone '{}'", name));
    return static_cast<int>(found - bones_.begin());
}

int Rig::boneAbove(const aiNode* node) const {
    for (; node != nullptr; node = node->mParent) {
        if (const auto number = numbers_.find(node); number != numbers_.end())
            return number->second;
    }
    return 0;
}

scene::Clip Rig::resample(const aiAnimation& animation) const {
    const double ticksPerSecond =
        animation.mTicksPerSecond > 0.0 ? animation.mTicksPerSecond : 1000.0;
    scene::Clip clip;
    clip.duration = static_cast<float>(std::max(animation.mDuration, 0.0) / ticksPerSecond);
    if (!(clip.duration <= kMaxClipSeconds)) {
        throw InputError(tr("its clip '{}' is longer than the limit of {} seconds",
                            animation.mName.C_Str(), kMaxClipSeconds));
    }
    scene::Pose bound;
    for (const scene::Bone& bone : bones_) bound.push_back(bone.bind);
    const std::vector<float> times = frameTimes(clip.duration);
    clip.frames.assign(times.size(), bound);
    for (const aiNodeAnim* track : std::span(animation.mChannels, animation.mNumChannels)) {
        const int bone = boneNamed(track->mNodeName.C_Str());
        const scene::Transform& bind = bound[bone];
        for (std::size_t frame = 0; frame < times.size(); ++frame) {
            const double tick = times[frame] * ticksPerSecond;
            clip.frames[frame][bone] = checked(
                {valueAt(track->mPositionKeys, track->mNumPositionKeys, tick, bind.position),
                 valueAt(track->mRotationKeys, track->mNumRotationKeys, tick, bind.rotation),
                 evenScale(valueAt(track->mScalingKeys, track->mNumScalingKeys, tick,
                                   glm::vec3{bind.scale}))});
        }
    }
    return clip;
}

}  // namespace wc::assets
