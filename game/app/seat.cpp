#include "app/seat.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <numbers>

namespace wc::app {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kLowestPitch = 0.24F;
constexpr float kHighestPitch = 1.4F;
constexpr float kHalfLensTangent = 0.345F;
constexpr float kTallestStatue = 1.8F;
constexpr float kEasingRate = 11.0F;

/// What must be in view: the border's corners, and the heads of the outermost statues.
std::vector<glm::vec3> outline(const Board& board, float statueHeight) {
    std::vector<glm::vec3> points;
    for (const float x : {-1.0F, 1.0F}) {
        for (const float z : {-1.0F, 1.0F}) {
            const glm::vec3 corner(x * board.files / 2, 0.0F, z * board.ranks / 2);
            const glm::vec3 outward(x, 0.0F, z);
            points.push_back(corner + outward * scene::kBorderWidth);
            points.push_back(corner - outward * 0.3F + glm::vec3(0.0F, statueHeight, 0.0F));
        }
    }
    return points;
}

/// In tangents, for a camera `distance` back from the origin.
ui::Box extent(const std::vector<glm::vec3>& points, const glm::quat& facing, float distance) {
    ui::Box box{glm::vec2(1e9F), glm::vec2(-1e9F)};
    for (const glm::vec3& point : points) {
        const glm::vec3 local = glm::conjugate(facing) * point;
        const glm::vec2 tangent = glm::vec2(local) / std::max(distance - local.z, 0.01F);
        box = {glm::min(box.min, tangent), glm::max(box.max, tangent)};
    }
    return box;
}

float ease(float value, float wanted, float share) {
    return std::abs(wanted - value) < 0.002F ? wanted : glm::mix(value, wanted, share);
}

}  // namespace

void Seat::sit(Side side) {
    overhead_ = false;
    now_ = wanted_ = {.yaw = side == Side::White ? 0.0F : kPi};
}

void Seat::flip() { wanted_.yaw = (std::round(wanted_.yaw / kPi) + 1.0F) * kPi; }

void Seat::toggleOverhead() {
    overhead_ = !overhead_;
    reset();
}

void Seat::reset() {
    wanted_ = {.yaw = std::round(wanted_.yaw / kPi) * kPi, .above = overhead_ ? 1.0F : 0.0F};
}

void Seat::orbit(const glm::vec2& radians) {
    if (overhead_) return;
    wanted_.yaw += radians.x;
    wanted_.pitch = std::clamp(wanted_.pitch + radians.y, kLowestPitch, kHighestPitch);
}

void Seat::zoom(float steps) {
    wanted_.zoom = std::clamp(wanted_.zoom + steps * 0.08F, -0.4F, 0.72F);
}

void Seat::advance(float seconds) {
    const float share = 1.0F - std::exp(-kEasingRate * seconds);
    now_ = {ease(now_.yaw, wanted_.yaw, share), ease(now_.pitch, wanted_.pitch, share),
            ease(now_.zoom, wanted_.zoom, share), ease(now_.above, wanted_.above, share)};
}

Side Seat::nearSide() const { return std::cos(wanted_.yaw) >= 0.0F ? Side::White : Side::Black; }

scene::CameraRig Seat::rig(const Board& board, const ui::Layout& layout) const {
    const float pitch = glm::mix(now_.pitch, kPi / 2, now_.above);
    const glm::quat facing =
        glm::angleAxis(now_.yaw, glm::vec3(0, 1, 0)) * glm::angleAxis(-pitch, glm::vec3(1, 0, 0));
    const std::vector<glm::vec3> points = outline(board, kTallestStatue * (1.0F - now_.above));
    const glm::vec2 room = glm::max(layout.board.size() * 0.975F, 1.0F);
    const float pixelsPerTangent = std::min(room.y, room.x / 1.15F) / (2.0F * kHalfLensTangent);

    float tooNear = 1.0F;
    float distance = 200.0F;
    for (int halving = 0; halving < 24; ++halving) {
        const float trial = (tooNear + distance) / 2;
        const glm::vec2 size = extent(points, facing, trial).size() * pixelsPerTangent;
        (size.x <= room.x && size.y <= room.y ? distance : tooNear) = trial;
    }

    // The lens shifts, rather than the camera turning, to put the board in the middle of its room.
    const glm::vec2 middle = extent(points, facing, distance).centre();
    scene::Eye eye;
    eye.left = middle.x - layout.board.centre().x / pixelsPerTangent;
    eye.right = eye.left + layout.window.x / pixelsPerTangent;
    eye.up = middle.y + layout.board.centre().y / pixelsPerTangent;
    eye.down = eye.up - layout.window.y / pixelsPerTangent;
    return {{facing * glm::vec3(0.0F, 0.0F, distance * std::exp(-now_.zoom)), facing}, {eye}};
}

scene::CameraRig saddleCamera(const glm::vec3& rider, Side side, const glm::vec2& turned,
                              const ui::Layout& layout) {
    const float yaw =
        std::atan2(rider.x, rider.z + (side == Side::White ? 1.6F : -1.6F)) + turned.x;
    const glm::quat facing = glm::angleAxis(yaw, glm::vec3(0, 1, 0)) *
                             glm::angleAxis(-0.52F - turned.y, glm::vec3(1, 0, 0));
    const glm::vec3 from = rider + facing * glm::vec3(0.25F, 0.5F, 2.0F);
    return scene::lookAt(from, from + facing * glm::vec3(0, 0, -1), layout.wide ? 1.15F : 1.6F,
                         layout.window.x / layout.window.y);
}

scene::CameraRig titleCamera(const Board& board, const ui::Layout& layout, double time) {
    const auto sway = static_cast<float>(std::sin(time * 0.07));
    const float backRank = (board.ranks - 1) / 2.0F;
    const glm::vec3 from(board.files * 0.40F + sway * 0.5F, 1.25F, backRank - 4.3F + sway * 0.2F);
    const glm::vec3 target(board.files * 0.19F, 1.0F, backRank);
    return scene::lookAt(from, target, layout.wide ? 0.62F : 0.95F,
                         layout.window.x / layout.window.y);
}

}  // namespace wc::app
