#include "sculptor/preview.hpp"

#include <algorithm>

#include "rules/error.hpp"
#include "sculptor/contract.hpp"
#include "sculptor/raster.hpp"

namespace wc::sculptor {
namespace {

constexpr int kWidth = 1600;
constexpr int kStripFrames = 8;

const scene::Clip& clipNamed(const scene::Model& model, const std::string& name) {
    const auto clip = model.clips.find(name);
    if (clip == model.clips.end()) throw InputError(model.name + " has no clip '" + name + "'");
    return clip->second;
}

/// A statue that has no clips yet is shown as it was sculpted.
scene::Pose firstPose(const scene::Model& model, const std::string& clip) {
    return model.clips.empty() ? scene::bindPose(model) : clipNamed(model, clip).frames.front();
}

Box boundsOf(const scene::Mesh& mesh) {
    Box bounds;
    for (const scene::Vertex& vertex : mesh.vertices) bounds = bounds.with(vertex.position);
    return bounds;
}

/// Even times, of which the nearest to each event is moved on to it.
std::vector<float> stripTimes(const scene::Clip& clip) {
    std::vector<float> times(kStripFrames);
    for (int i = 0; i < kStripFrames; ++i)
        times[i] = clip.duration * static_cast<float>(i) / (kStripFrames - 1);
    for (const scene::ClipEvent& event : clip.events) {
        *std::ranges::min_element(
            times, {}, [&](float time) { return std::abs(time - event.time); }) = event.time;
    }
    return times;
}

std::vector<Spot> spotsAt(const scene::Model& model, const scene::Clip& clip, float time) {
    std::vector<Spot> spots;
    for (const scene::ClipEvent& event : clip.events) {
        if (event.name == "hit") {
            for (int i = 0; i < 12; ++i) {
                const float before = time - static_cast<float>(i) / 60.0F;
                spots.push_back({markerAt(model, clip, before, event.at), {0.05F, 0.2F, 0.6F}});
            }
        }
    }
    for (const scene::ClipEvent& event : clip.events) {
        if (event.time != time) continue;
        spots.push_back({markerAt(model, clip, time, event.at),
                         event.name == "hit" ? vec3{1, 0, 0} : vec3{0, 1, 0}});
    }
    return spots;
}

}  // namespace

Canvas previewPose(const scene::Model& model, const std::string& clip) {
    const auto skin = scene::skinTransforms(model, firstPose(model, clip));
    const scene::Mesh mesh = posed(model.details[0], skin);
    const float height = boundsOf(mesh).high.y;
    const vec3 centre{0.0F, height * 0.48F, 0.0F};
    const float tall = std::max(height * 1.1F, 1.4F);
    Canvas canvas({kWidth, 1000});
    int left = 0;
    for (const float yaw : {0.0F, -38.0F, -90.0F, 155.0F}) {
        canvas.draw(mesh, {centre, tall, yaw, 8.0F}, {left, 0}, {400, 640});
        left += 400;
    }
    canvas.draw(mesh, {centre, tall, 180.0F, 50.0F}, {0, 640}, {320, 360});
    canvas.draw(mesh, {centre, tall, 0.0F, 50.0F, true}, {320, 640}, {320, 360});
    canvas.draw(posed(model.details[1], skin), {centre, tall, 30.0F, 25.0F, true}, {640, 640},
                {320, 360});
    const scene::Mesh coarse = posed(model.details[2], skin);
    canvas.draw(coarse, {centre, tall, 30.0F, 25.0F}, {960, 640}, {320, 360});
    for (int i = 0; i < 9; ++i) {
        canvas.draw(coarse, {centre, 2.0F, 45.0F * static_cast<float>(i), 45.0F, i % 2 == 0},
                    {1280 + i % 3 * 106, 640 + i / 3 * 120}, {106, 120});
    }
    return canvas;
}

Canvas previewClose(const scene::Model& model, const std::string& clip, const std::string& bone) {
    const std::optional<int> subject = scene::findBone(model, bone);
    if (!subject) throw InputError(model.name + " has no bone '" + bone + "'");
    const scene::Pose pose = firstPose(model, clip);
    const scene::Mesh mesh = posed(model.details[0], scene::skinTransforms(model, pose));
    const vec3 centre = scene::modelSpace(model, pose)[*subject].position;
    Canvas canvas({kWidth, 700});
    int left = 0;
    for (const float yaw : {10.0F, -55.0F, 150.0F}) {
        canvas.draw(mesh, {centre, 0.85F, yaw, 10.0F}, {left, 0}, {kWidth / 3, 700});
        left += kWidth / 3;
    }
    return canvas;
}

Canvas previewClips(const scene::Model& model, const std::vector<std::string>& clips) {
    const glm::ivec2 panel{250, 270};
    Canvas canvas({panel.x * kStripFrames, panel.y * 2 * static_cast<int>(clips.size())});
    const float tall = model.height * 1.1F + 0.65F;
    glm::ivec2 corner{0};
    for (const std::string& name : clips) {
        const scene::Clip& clip = clipNamed(model, name);
        for (const float time : stripTimes(clip)) {
            const scene::Mesh mesh =
                posed(model.details[1], scene::skinTransforms(model, scene::sample(clip, time)));
            const std::vector<Spot> spots = spotsAt(model, clip, time);
            const vec3 centre{0.0F, tall * 0.45F, 0.18F};
            canvas.draw(mesh, {centre, tall, -90.0F, 0.0F}, corner, panel, spots);
            canvas.draw(mesh, {centre, tall, 25.0F, 15.0F}, corner + glm::ivec2{0, panel.y}, panel,
                        spots);
            corner.x += panel.x;
        }
        corner = {0, corner.y + panel.y * 2};
    }
    return canvas;
}

Canvas previewShards(const scene::Model& model) {
    const auto skin = scene::skinTransforms(model, firstPose(model, "rest"));
    Canvas canvas({kWidth, 900});
    for (int detail = 0; detail < 2; ++detail) {
        scene::Mesh all;
        for (const scene::Shard& shard : model.shards) {
            scene::Mesh mesh = posed(shard.details[detail], skin);
            const vec3 apart = skin[shard.bone].apply(shard.centre) * vec3{1.1F, 0.6F, 1.1F};
            for (scene::Vertex& vertex : mesh.vertices) vertex.position += apart;
            append(mesh, all);
        }
        const View view{{0.0F, model.height * 0.8F, 0.0F},
                        model.height * 1.7F + 0.3F,
                        -30.0F,
                        12.0F,
                        detail == 1};
        canvas.draw(all, view, {detail * kWidth / 2, 0}, {kWidth / 2, 900});
    }
    return canvas;
}

}  // namespace wc::sculptor
