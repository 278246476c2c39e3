#include "render/light_map.hpp"

#include <algorithm>

#include "render/geometry.hpp"

namespace wc::render {
namespace {

constexpr int kSize = 512;

class FloorField {
public:
    explicit FloorField(glm::vec2 reach) : reach_(reach), values_(std::size_t{kSize} * kSize) {}

    float operator[](std::size_t index) const { return values_[index]; }

    /// Raises each value between two points of the floor to what `paint` gives for its place.
    template <typename Paint>
    void raise(glm::vec2 low, glm::vec2 high, const Paint& paint) {
        const glm::ivec2 first = texelAt(low);
        const glm::ivec2 last = texelAt(high);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const glm::vec2 point = ((glm::vec2(x, y) + 0.5F) * (2.0F / kSize) - 1.0F) * reach_;
                values_[y * kSize + x] = std::max(values_[y * kSize + x], paint(point));
            }
        }
    }

    void soften() {
        for (const std::size_t step : {1, kSize, 1, kSize}) {
            const std::vector<float> sharp = values_;
            for (std::size_t i = step; i + step < sharp.size(); ++i) {
                values_[i] = (sharp[i - step] + sharp[i] + sharp[i + step]) / 3.0F;
            }
        }
    }

private:
    glm::ivec2 texelAt(glm::vec2 point) const {
        return glm::clamp((point / reach_ + 1.0F) * (0.5F * kSize), 0.0F, kSize - 1.0F);
    }

    glm::vec2 reach_;
    std::vector<float> values_;
};

float distanceOutside(glm::vec2 point, glm::vec2 low, glm::vec2 high) {
    return glm::length(point - glm::clamp(point, low, high));
}

void castPane(FloorField& moon, const std::array<glm::vec3, 4>& pane, const glm::vec3& toMoon) {
    constexpr float kThroughGlass = 1.0F;
    std::array<glm::vec2, 4> corners{};
    Box box;
    for (std::size_t i = 0; i < 4; ++i) {
        const glm::vec3 landed = pane[i] - toMoon * (pane[i].y / toMoon.y);
        corners[i] = onFloor(landed);
        box.include(landed);
    }
    moon.raise(onFloor(box.low), onFloor(box.high), [&](glm::vec2 point) {
        bool left = false;
        bool right = false;
        for (std::size_t i = 0; i < 4; ++i) {
            const glm::vec2 edge = corners[(i + 1) % 4] - corners[i];
            const float side =
                edge.x * (point.y - corners[i].y) - edge.y * (point.x - corners[i].x);
            left = left || side > 1e-6F;
            right = right || side < -1e-6F;
        }
        return left != right ? kThroughGlass : 0.0F;
    });
}

}  // namespace

Pixels makeLightMap(const Hall& hall, const Board& board) {
    FloorField moon(hall.floorReach);
    for (const auto& pane : hall.moonlitPanes) castPane(moon, pane, hall.toMoon);
    moon.soften();
    // Statues catch the light that would land beyond them, so the pool runs on that way.
    const glm::vec2 overshoot = -onFloor(hall.toMoon) / hall.toMoon.y;
    const glm::vec2 inner = glm::max(reachOf(board) - 1.5F, 0.0F);
    const glm::vec2 low = glm::min(-inner, overshoot - inner);
    const glm::vec2 high = glm::max(inner, overshoot + inner);
    moon.raise(-hall.floorReach, hall.floorReach, [&](glm::vec2 point) {
        return glm::mix(1.0F, 0.08F,
                        glm::smoothstep(0.3F, 3.9F, distanceOutside(point, low, high)));
    });

    FloorField shade(hall.floorReach);
    for (const Box& box : hall.footprints) {
        const glm::vec3 size = box.high - box.low;
        const float spread = 0.1F + std::min({size.y, 0.6F * std::max(size.x, size.z), 1.2F});
        const glm::vec2 inset = 0.2F * glm::vec2(std::min(size.x, size.z));
        const glm::vec2 from = onFloor(box.low) + inset;
        const glm::vec2 to = onFloor(box.high) - inset;
        shade.raise(from - spread, to + spread, [&](glm::vec2 point) {
            return 0.85F * (1.0F - glm::smoothstep(0.0F, spread, distanceOutside(point, from, to)));
        });
    }

    Pixels pixels{Format::Colour, {kSize, kSize, 1}, {}};
    pixels.bytes.resize(std::size_t{4} * kSize * kSize);
    for (std::size_t i = 0; i < pixels.bytes.size() / 4; ++i) {
        pixels.bytes[4 * i] = static_cast<std::uint8_t>(255.0F * moon[i]);
        pixels.bytes[4 * i + 1] = static_cast<std::uint8_t>(255.0F * (1.0F - shade[i]));
    }
    return pixels;
}

}  // namespace wc::render
