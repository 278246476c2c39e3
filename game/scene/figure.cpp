#include "scene/figure.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kWidestGirth = 0.44F;

std::optional<Strike> readStrike(const Clip* clip) {
    if (clip == nullptr) return std::nullopt;
    const auto* named = std::ranges::find(kBlowNames, clip->blow);
    const Blow blow =
        named == kBlowNames.end() ? Blow::Crush : static_cast<Blow>(named - kBlowNames.begin());
    const ClipEvent* release = isRanged(blow) ? findEvent(*clip, "cast") : nullptr;
    if (release == nullptr) release = findEvent(*clip, "hit");
    if (release == nullptr) return std::nullopt;
    const ClipEvent* swing = findEvent(*clip, "swing");
    const bool swingsFirst = swing != nullptr && swing->time < release->time;
    return Strike{clip, blow, swingsFirst ? swing->time : release->time * 0.75F, release->time,
                  release->at};
}

std::vector<Marker> extremitiesOf(const Model& model) {
    // One for each cell of a grid, since the middle of a long blade counts as much as its point.
    constexpr float kCell = 0.14F;
    std::map<std::array<int, 4>, Marker> cells;
    const std::vector<Transform> joints = modelSpace(model, bindPose(model));
    for (const Vertex& vertex : model.details[model.details[1].vertices.empty() ? 0 : 1].vertices) {
        int heaviest = 0;
        for (int i = 1; i < 4; ++i)
            heaviest = vertex.weights[i] > vertex.weights[heaviest] ? i : heaviest;
        const int bone = vertex.bones[heaviest];
        if (bone >= std::ssize(joints)) continue;
        const glm::ivec3 cell(glm::floor(vertex.position / kCell));
        Marker& kept =
            cells.try_emplace({bone, cell.x, cell.y, cell.z}, Marker{bone, vertex.position})
                .first->second;
        const glm::vec3& joint = joints[bone].position;
        if (glm::distance(vertex.position, joint) > glm::distance(kept.position, joint))
            kept.position = vertex.position;
    }
    std::vector<Marker> extremities;
    extremities.reserve(cells.size());
    for (const auto& [cell, marker] : cells) extremities.push_back(marker);
    return extremities;
}

}  // namespace

const ClipEvent* findEvent(const Clip& clip, std::string_view name) {
    const auto found = std::ranges::find(clip.events, name, &ClipEvent::name);
    return found == clip.events.end() ? nullptr : &*found;
}

Figure::Figure(ModelPtr source, const Manner& itsManner)
    : model(std::move(source)),
      outline(*model),
      manner(itsManner),
      head(findBone(*model, "head")),
      chest(findBone(*model, "chest")) {
    rest = clip("rest") ? clip("rest")->frames.front() : bindPose(*model);
    ready = clip("wake") ? clip("wake")->frames.back() : rest;
    braced = clip("guard") ? clip("guard")->frames.back() : ready;
    for (const char* name : {"strike", "strike2"}) {
        if (const auto strike = readStrike(clip(name))) strikes.push_back(*strike);
    }
    if (const auto plinth = findBone(*model, "plinth")) {
        sunkLevel_ = skinTransforms(*model, ready)[*plinth].position.y;
        const float raised = skinTransforms(*model, rest)[*plinth].position.y;
        if (sunkLevel_ < raised - 0.02F) sinkingPlinth_ = plinth;
    }
    extremities = extremitiesOf(*model);
    measure();
    const auto marked = model->markers.find("heart");
    heart = marked != model->markers.end() ? marked->second : Marker{0, kUp * height * 0.6F};
}

void Figure::measure() {
    const auto aboveFloor = [this](const Pose& pose) {
        std::vector<glm::vec3> points = surface(pose);
        std::erase_if(points, [](const glm::vec3& point) { return point.y < -0.001F; });
        return points;
    };
    const std::vector<glm::vec3> resting = aboveFloor(rest);
    height = 0.1F;
    for (const glm::vec3& point : resting) height = std::max(height, point.y);
    for (const glm::vec3& point : resting) {
        Slice& slice = slices_[sliceAt(point.y)];
        slice.low = glm::min(slice.low, point);
        slice.high = glm::max(slice.high, point);
        slice.radius = std::max(slice.radius, glm::length(flat(point)));
    }
    for (int i = kSlices - 1; i >= 0; --i) {
        Slice& slice = slices_[i];
        if (i + 1 < kSlices) slice.radius = std::max(slice.radius, slices_[i + 1].radius);
        slice.radius = std::min(slice.radius, kWidestGirth);
        slice.low.y = height * static_cast<float>(i) / kSlices;
        slice.high.y = height * static_cast<float>(i + 1) / kSlices;
    }

    std::vector<float> radii{0.0F};
    for (const glm::vec3& point : aboveFloor(ready)) radii.push_back(glm::length(flat(point)));
    std::ranges::sort(radii);
    const float bulk = sinkingPlinth_ ? radii[radii.size() * 85 / 100] : radii.back();
    girth = std::clamp(bulk, 0.2F, kWidestGirth);
}

int Figure::sliceAt(float level) const {
    return std::clamp(static_cast<int>(level / height * kSlices), 0, kSlices - 1);
}

const Clip* Figure::clip(std::string_view name) const {
    const auto found = model->clips.find(name);
    return found == model->clips.end() || found->second.frames.empty() ? nullptr : &found->second;
}

std::vector<Transform> Figure::skin(const Pose& pose) const {
    std::vector<Transform> result = skinTransforms(*model, pose);
    if (sinkingPlinth_ && result[*sinkingPlinth_].position.y < sunkLevel_ + 0.005F) {
        result[*sinkingPlinth_].scale = 1e-4F;
    }
    return result;
}

glm::vec3 Figure::locate(const Marker& marker, const Pose& pose) const {
    if (pose.empty()) return marker.position;
    return skinTransforms(*model, pose)[marker.bone].apply(marker.position);
}

std::vector<glm::vec3> Figure::surface(const Pose& pose, const Transform& place) const {
    std::vector<Transform> bones = skin(pose);
    for (Transform& bone : bones) bone = place * bone;
    if (bones.empty()) bones.push_back(place);
    return outline.points(bones);
}

float Figure::reachAlong(const Pose& pose, const glm::vec3& direction) const {
    constexpr float kBetweenExtremities = 0.1F;
    std::vector<glm::vec4> planes;
    for (const Transform& bone : skin(pose)) {
        planes.emplace_back(glm::conjugate(bone.rotation) * direction * bone.scale,
                            glm::dot(bone.position, direction));
    }
    float reach = planes.empty() ? height + girth : 0.0F;
    for (const Marker& marker : extremities)
        reach = std::max(reach, glm::dot(planes[marker.bone], glm::vec4(marker.position, 1.0F)));
    return reach + kBetweenExtremities;
}

void Figure::turn(Pose& pose, std::optional<int> bone, const glm::quat& rotation) const {
    if (!bone) return;
    glm::quat parent(1.0F, 0.0F, 0.0F, 0.0F);
    for (int above = model->bones[*bone].parent; above >= 0; above = model->bones[above].parent) {
        parent = pose[above].rotation * parent;
    }
    pose[*bone].rotation = glm::conjugate(parent) * rotation * parent * pose[*bone].rotation;
}

bool Figure::isBody(const Shard& shard) const { return shard.bone != sinkingPlinth_; }

std::optional<float> Figure::meet(const Ray& ray) const {
    std::optional<float> nearest;
    glm::vec3 slowness;
    for (int axis = 0; axis < 3; ++axis)
        slowness[axis] =
            1.0F / (std::abs(ray.direction[axis]) < 1e-9F ? 1e-9F : ray.direction[axis]);
    for (const Slice& slice : slices_) {
        if (slice.low.x > slice.high.x) continue;
        float enters = 0.0F;
        float leaves = 1e9F;
        for (int axis = 0; axis < 3; ++axis) {
            const float a = (slice.low[axis] - ray.origin[axis]) * slowness[axis];
            const float b = (slice.high[axis] - ray.origin[axis]) * slowness[axis];
            enters = std::max(enters, std::min(a, b));
            leaves = std::min(leaves, std::max(a, b));
        }
        if (enters <= leaves && (!nearest || enters < *nearest)) nearest = enters;
    }
    return nearest;
}

float Figure::radiusAbove(float level) const {
    return level >= height ? 0.0F : slices_[sliceAt(level)].radius;
}

}  // namespace wc::scene
