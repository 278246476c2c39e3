#include "scene/year/viewpoint.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kLens = 0.55F;
constexpr float kSteepest = 1.5F;
constexpr float kBoardPitch = 0.88F;

struct Subject {
    glm::vec3 centre;
    glm::vec3 reach;
    float pitch;
};

Subject subjectOf(Arena arena) {
    if (arena == Arena::Dais)
        return {kDais + glm::vec3(0.0F, 0.8F, 0.3F), {2.0F, 0.85F, 0.9F}, 0.4F};
    if (arena == Arena::Lap) return {kPitchCentre + kUp * 0.7F, {7.6F, 0.7F, 4.2F}, 0.6F};
    if (arena == Arena::Pitch)
        return {kPitchCentre + glm::vec3(-0.8F, 0.0F, 1.2F), {7.7F, 0.1F, 4.6F}, kBoardPitch};
    return {{-0.45F, 0.0F, 0.75F}, {10.25F, 0.0F, 6.5F}, kBoardPitch};
}

}  // namespace

void Viewpoint::frame(const glm::vec2& low, const glm::vec2& high, float aspect) {
    low_ = low;
    high_ = glm::max(high, low + 0.1F);
    aspect_ = aspect;
}

void Viewpoint::aim(Arena arena, const glm::vec3& focus, const std::optional<CloseUp>& closeUp) {
    closeUp_ = closeUp;
    arena_ = arena;
    focus_ = focus;
}

void Viewpoint::orbit(const glm::vec2& radians) {
    turn_ = {turn_.x + radians.x, std::clamp(turn_.y + radians.y, -0.55F, kSteepest - kBoardPitch)};
}

void Viewpoint::zoom(float steps) {
    closeness_ = std::clamp(closeness_ + 0.12F * steps, 0.0F, 0.72F);
}

void Viewpoint::toggleOverhead() {
    turn_ = {0.0F, turn_.y > 0.5F ? 0.0F : kSteepest - kBoardPitch};
}

void Viewpoint::reset() {
    turn_ = {};
    closeness_ = 0.0F;
}

Viewpoint::Shot Viewpoint::wanted() const {
    const Subject subject =
        closeUp_ ? Subject{closeUp_->at, closeUp_->reach * glm::vec3(1.0F, 0.52F, 0.2F),
                           arena_ == Arena::Dais ? 0.24F : 0.55F}
                 : subjectOf(arena_);
    const bool free = arena_ != Arena::Dais;
    Shot shot{subject.centre, 0.0F, free ? turn_.x : 0.0F, subject.pitch + (free ? turn_.y : 0.0F)};
    const glm::quat toCamera =
        glm::inverse(rotationBy(kUp * shot.yaw) * rotationBy({-shot.pitch, 0, 0}));
    const glm::vec2 room = std::tan(0.5F * kLens) * (high_ - low_) * glm::vec2(aspect_, 1.0F);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 seen = toCamera * glm::mix(-subject.reach, subject.reach,
                                                   glm::bvec3(corner & 1, corner & 2, corner & 4));
        shot.distance = std::max(
            shot.distance, seen.z + std::max(std::abs(seen.x) / room.x, std::abs(seen.y) / room.y));
    }
    if (arena_ == Arena::Castle && !closeUp_) {
        shot.target = glm::mix(shot.target, focus_, std::min(1.5F * closeness_, 1.0F));
        shot.distance *= 1.0F - closeness_;
    }
    return shot;
}

void Viewpoint::advance(float seconds) {
    if (!moving()) return settle();
    const Shot goal = wanted();
    const float share = 1.0F - std::exp(-6.0F * seconds);
    now_ = {glm::mix(now_.target, goal.target, share),
            std::lerp(now_.distance, goal.distance, share), mixHeading(now_.yaw, goal.yaw, share),
            std::lerp(now_.pitch, goal.pitch, share)};
}

bool Viewpoint::moving() const {
    return glm::distance(rigOf(now_).head.position, rigOf(wanted()).head.position) > 0.02F;
}

CameraRig Viewpoint::rigOf(const Shot& shot) const {
    const glm::vec3 back = ahead(shot.yaw) * std::cos(shot.pitch) + kUp * std::sin(shot.pitch);
    CameraRig rig = lookAt(shot.target + back * shot.distance, shot.target, kLens, aspect_);
    Eye& eye = rig.eyes.front();
    const glm::vec2 middle = 0.5F * (low_ + high_) - 0.5F;
    const glm::vec2 shift(-middle.x * (eye.right - eye.left), middle.y * (eye.up - eye.down));
    eye = {{}, eye.left + shift.x, eye.right + shift.x, eye.down + shift.y, eye.up + shift.y};
    return rig;
}

}  // namespace wc::scene
