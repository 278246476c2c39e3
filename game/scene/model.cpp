#include "scene/model.hpp"

#include <algorithm>

namespace wc::scene {

std::optional<int> findBone(const Model& model, std::string_view name) {
    for (std::size_t i = 0; i < model.bones.size(); ++i) {
        if (model.bones[i].name == name) return static_cast<int>(i);
    }
    return std::nullopt;
}

Pose bindPose(const Model& model) {
    Pose pose;
    pose.reserve(model.bones.size());
    for (const Bone& bone : model.bones) pose.push_back(bone.bind);
    return pose;
}

Pose sample(const Clip& clip, float time) {
    const std::size_t last = clip.frames.size() - 1;
    if (last == 0 || clip.duration <= 0.0F) return clip.frames.front();
    const float place = std::clamp(time / clip.duration, 0.0F, 1.0F) * static_cast<float>(last);
    const std::size_t before = std::min(static_cast<std::size_t>(place), last - 1);
    return mix(clip.frames[before], clip.frames[before + 1], place - static_cast<float>(before));
}

Pose mix(const Pose& from, const Pose& to, float share) {
    Pose pose(from.size());
    for (std::size_t i = 0; i < pose.size(); ++i) pose[i] = mix(from[i], to[i], share);
    return pose;
}

std::vector<Transform> modelSpace(const Model& model, const Pose& pose) {
    std::vector<Transform> result(pose.size());
    for (std::size_t i = 0; i < pose.size(); ++i) {
        const int parent = model.bones[i].parent;
        result[i] = parent < 0 ? pose[i] : result[parent] * pose[i];
    }
    return result;
}

std::vector<Transform> skinTransforms(const Model& model, const Pose& pose) {
    std::vector<Transform> result = modelSpace(model, pose);
    const std::vector<Transform> bound = modelSpace(model, bindPose(model));
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = result[i] * bound[i].inverse();
    return result;
}

}  // namespace wc::scene
