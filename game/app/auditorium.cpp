#include "app/auditorium.hpp"

#include <algorithm>

#include "ui/magic_strip.hpp"

namespace wc::app {
namespace {

/// After a longer stall the show slows down, rather than leaping ahead unseen.
constexpr float kLongestSoundCatchUp = 0.5F;
constexpr float kRuneRadius = 0.3F;

Pick pickAlong(const scene::Ray& ray, const Board& board, const Theatre& theatre) {
    Pick pick;
    pick.statue = theatre.pickStatue(ray);
    const float reach = ray.origin.y / std::max(-ray.direction.y, 0.02F);
    pick.floorPoint = ray.origin + ray.direction * reach;
    pick.floorPoint.y = 0.0F;
    if (ray.origin.y > 0.0F && ray.direction.y < 0.0F)
        pick.floor = scene::squareAt(board, pick.floorPoint);
    pick.nearCentre = pick.floor && glm::distance(scene::centreOf(board, *pick.floor),
                                                  pick.floorPoint) < kRuneRadius;
    const glm::vec3 limit(board.files / 2.0F + scene::kBorderWidth, 0.0F,
                          board.ranks / 2.0F + scene::kBorderWidth);
    pick.floorPoint = glm::clamp(pick.floorPoint, -limit, limit);
    return pick;
}

/// Points of a square, from its middle outward.
std::vector<glm::vec3> spiral() {
    std::vector<glm::vec3> offsets;
    for (int x = -4; x <= 4; ++x) {
        for (int z = -4; z <= 4; ++z) offsets.emplace_back(x * 0.105F, 0.0F, z * 0.105F);
    }
    std::ranges::stable_sort(offsets, {},
                             [](const glm::vec3& offset) { return glm::length(offset); });
    for (const float height : {0.3F, 0.6F, 0.9F, 1.2F}) offsets.emplace_back(0.0F, height, 0.0F);
    return offsets;
}

}  // namespace

Auditorium::Auditorium(Theatre::ModelSource models, Folders folders, std::uint64_t seed)
    : models_(std::move(models)), folders_(std::move(folders)), seed_(seed) {}

void Auditorium::open(const VariantPtr& variant) {
    if (variant == variant_) return theatre_->skip();
    theatre_ = std::make_unique<Theatre>(variant, models_, folders_, seed_);
    variant_ = variant;
}

void Auditorium::advance(float seconds) {
    seconds = std::min(seconds, kLongestSoundCatchUp);
    time_ += seconds;
    calm_ ? seat_.arrive() : seat_.advance(seconds);
    theatre_->setOverhead(seat_.overhead() && !titleView_);
    for (unstepped_ += seconds; unstepped_ >= Theatre::kStepSeconds;
         unstepped_ -= Theatre::kStepSeconds) {
        theatre_->step();
    }
}

void Auditorium::settle() {
    theatre_->skip();
    do {
        advance(kLongestSoundCatchUp);
    } while (!theatre_->settled() || seat_.moving());
}

std::optional<scene::Transform> Auditorium::saddle() const {
    return wantsSaddle_ && !seat_.overhead() ? theatre_->saddle() : std::nullopt;
}

void Auditorium::orbit(const glm::vec2& radians) {
    if (!saddle()) return seat_.orbit(radians);
    lookingRound_ = {lookingRound_.x + radians.x,
                     std::clamp(lookingRound_.y + radians.y, -0.3F, 0.7F)};
}

scene::CameraRig Auditorium::seatRig() const {
    if (const auto rider = saddle())
        return saddleCamera(rider->position, seat_.nearSide(), lookingRound_, layout_);
    return titleView_
               ? titleCamera(variant_->board, layout_, calm_ ? 0.0 : time_)
               : seat_.rig(variant_->board, variant_->deck ? ui::clearOfMagic(layout_) : layout_);
}

scene::Frame Auditorium::frame() const {
    const scene::CameraRig seated = seatRig();
    scene::Frame frame =
        theatre_->frame(seated, static_cast<float>(unstepped_ / Theatre::kStepSeconds));
    frame.time = time_;
    cinematic_ = glm::distance(frame.camera.head.position, seated.head.position) > 1.0F;
    return frame;
}

Pick Auditorium::pick(const glm::vec2& picturePoint) const {
    return pick(scene::rayThrough(seatRig(), picturePoint));
}

Pick Auditorium::pick(const scene::Ray& ray) const {
    return pickAlong(ray, variant_->board, *theatre_);
}

glm::vec2 Auditorium::aimAt(Square square) const {
    static const std::vector<glm::vec3> kOffsets = spiral();
    const scene::CameraRig rig = seatRig();
    const glm::vec3 centre = scene::centreOf(variant_->board, square);
    const auto means = [&](const glm::vec2& point) {
        return pickAlong(scene::rayThrough(rig, point), variant_->board, *theatre_).visible() ==
               square;
    };
    // With a pixel's leeway where that can be had.
    for (const float leeway : {1.5F, 0.0F}) {
        const glm::vec2 slack = leeway / layout_.window;
        for (const glm::vec3& offset : kOffsets) {
            const glm::vec2 point =
                glm::round(scene::project(rig, centre + offset) * layout_.window) / layout_.window;
            if (means(point) && means(point + slack) && means(point - slack)) return point;
        }
    }
    return scene::project(rig, centre);
}

}  // namespace wc::app
