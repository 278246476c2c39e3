#include "assets/statue_format.hpp"

#include <algorithm>
#include <cmath>

namespace wc {

std::vector<float> frameTimes(float duration) {
    constexpr float kFramesPerSecond = 60.0F;
    if (duration <= 0.0F) return {0.0F};
    // The bias keeps a duration that was rounded on its way through a file from losing a frame.
    const int steps = std::max(static_cast<int>(duration * kFramesPerSecond + 0.513F), 1);
    std::vector<float> times;
    for (int i = 0; i <= steps; ++i) {
        times.push_back(duration * (static_cast<float>(i) / static_cast<float>(steps)));
    }
    return times;
}

void measureAtRest(scene::Model& model) {
    const auto rest = model.clips.find("rest");
    const auto skin = scene::skinTransforms(
        model, rest == model.clips.end() ? scene::bindPose(model) : rest->second.frames.front());
    model.height = 0.0F;
    model.radius = 0.0F;
    for (const scene::Vertex& vertex : model.details.front().vertices) {
        glm::vec3 point{0.0F};
        for (int slot = 0; slot < 4 && vertex.weights[slot] > 0.0F; ++slot) {
            point += skin[vertex.bones[slot]].apply(vertex.position) * vertex.weights[slot];
        }
        model.height = std::max(model.height, point.y);
        model.radius = std::max(model.radius, std::hypot(point.x, point.z));
    }
}

}  // namespace wc
