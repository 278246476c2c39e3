#include "app/vr/hands.hpp"

#include "scene/motion.hpp"
#include "ui/headset_panel.hpp"

namespace wc::app::vr {
namespace {

constexpr glm::vec3 kForward{0.0F, 0.0F, -1.0F};
constexpr glm::vec2 kOffThePanel{-1e4F};
/// A hand that is no higher than this over a model's squares, in units, is among its pieces.
constexpr float kAmongPieces = 2.0F;
/// A hand that shakes by less is still clicking.
constexpr float kDragMetres = 0.025F;
constexpr float kDragRadians = 0.06F;
constexpr float kStickPushed = 0.7F;
constexpr float kStickCentred = 0.3F;
constexpr float kWheelStepsPerSecond = 8.0F;
constexpr float kIdleLightMetres = 0.5F;
/// Of a teleport's arc, in units a second; it carries about seven squares.
constexpr float kThrowSpeed = 6.2F;
constexpr int kArcPoints = 16;

bool grasps(const xr::Hand& hand) { return hand.select || hand.squeeze; }

/// A button that was already down when the hand appeared has not been pressed.
bool pressed(const xr::Hand& before, const xr::Hand& now, bool xr::Hand::*button) {
    return before.tracked && now.tracked && now.*button && !(before.*button);
}

scene::Ray rayOf(const scene::Transform& wand) { return {wand.position, wand.rotation * kForward}; }

std::optional<float> floorAlong(const scene::Ray& ray, float height) {
    if (ray.origin.y <= height || ray.direction.y > -1e-3F) return std::nullopt;
    return (height - ray.origin.y) / ray.direction.y;
}

bool within(const glm::vec3& point, const glm::vec3& centre, const glm::vec2& reach) {
    return std::abs(point.x - centre.x) <= reach.x && std::abs(point.z - centre.z) <= reach.y;
}

/// A stone's throw from the wand, cut short where the venue ends.
std::vector<glm::vec3> arcFrom(const scene::Transform& wand, const Venue& venue) {
    const glm::vec3 from = wand.apply(kForward * scene::kWandLength);
    const glm::vec3 speed = rayOf(wand).direction * kThrowSpeed;
    const float drop = std::max(from.y - venue.centre.y, 0.0F);
    const float flight =
        (speed.y + std::sqrt(speed.y * speed.y + 2.0F * scene::kGravity * drop)) / scene::kGravity;
    const glm::vec3 roam(venue.roam.x, 0.0F, venue.roam.y);
    const glm::vec3 to =
        glm::clamp(from + speed * flight, venue.centre - roam, venue.centre + roam);
    const float rise = scene::kGravity * flight * flight / 8.0F;
    std::vector<glm::vec3> points;
    for (int i = 0; i <= kArcPoints; ++i) {
        const float share = static_cast<float>(i) / kArcPoints;
        points.push_back(glm::mix(from, to, share) + scene::kUp * (rise * scene::arc(share)));
    }
    return points;
}

}  // namespace

Hands::Aim Hands::aimOf(const xr::Hand& hand, const Surroundings& around) const {
    Aim aim;
    const glm::vec3 palm = around.world.apply(hand.palm);
    const Venue& venue = around.venue;
    const float over = palm.y - venue.centre.y;
    aim.reaching = hold_ ? hold_->reaching
                         : !around.lifeSize && over < kAmongPieces && over > -0.5F &&
                               within(palm, venue.centre, venue.reach - scene::kBorderWidth);
    if (aim.reaching) {
        aim.end = {palm.x, venue.centre.y, palm.z};
        aim.ray = {aim.end + scene::kUp * (2.0F * kAmongPieces), -scene::kUp};
        aim.lands = true;
        return aim;
    }

    aim.ray = rayOf(around.world * hand.aim);
    const scene::Ray local = rayOf(around.panel.inverse() * hand.aim);
    std::optional<float> distance;
    if (local.origin.z > 0.0F && local.direction.z < -1e-3F) {
        const float pixels = -local.origin.z / local.direction.z;
        const glm::vec3 met = local.origin + local.direction * pixels;
        aim.pixel = 0.5F * ui::kHeadsetPanel + glm::vec2(met.x, -met.y);
        aim.onPanel = hold_ ? hold_->onPanel : around.panelIsSolidAt(*aim.pixel);
        if (aim.onPanel) distance = pixels * around.panel.scale * around.world.scale;
    }
    if (!distance) distance = around.statueAlong(aim.ray);
    if (!distance) {
        distance = floorAlong(aim.ray, venue.centre.y);
        const glm::vec2 reach = around.lifeSize ? venue.roam : venue.reach;
        if (distance &&
            !within(aim.ray.origin + aim.ray.direction * *distance, venue.centre, reach))
            distance.reset();
    }
    aim.lands = distance.has_value();
    aim.end = aim.ray.origin +
              aim.ray.direction * distance.value_or(kIdleLightMetres * around.world.scale);
    return aim;
}

void Hands::letGo(Deeds& deeds) {
    if (!hold_) return;
    if (hold_->onPanel) {
        deeds.onPanel.emplace_back(input::ButtonChanged{input::Button::Left, false, kOffThePanel});
    } else {
        // With nothing chosen, the release puts the piece back and plays no move.
        deeds.intents.insert(deeds.intents.end(), {input::Command::Deselect, input::Release{}});
    }
    hold_.reset();
}

void Hands::point(const xr::Hand& hand, const Aim& aim, const Surroundings& around, Deeds& deeds) {
    const glm::vec2 pixel = aim.onPanel ? aim.pixel.value_or(kOffThePanel) : kOffThePanel;
    const std::optional<float> toFloor = floorAlong(aim.ray, around.venue.centre.y);
    const glm::vec3 onFloor = aim.ray.origin + aim.ray.direction * toFloor.value_or(0.0F);
    const glm::vec2 at = toFloor ? scene::project(around.picture, onFloor) : kOffThePanel;
    const input::Line line{aim.ray.origin, aim.ray.direction};
    const xr::Hand& before = before_[leading_];

    if (!hold_) {
        deeds.onPanel.emplace_back(input::PointerMoved{pixel});
        deeds.intents.emplace_back(aim.onPanel ? input::Point{} : input::Point{at, line});
        if (!before.tracked || grasps(before) || !grasps(hand)) return;
        const bool offTheBoard = aim.lands && !aim.onPanel && toFloor &&
                                 !within(aim.end, around.venue.centre, around.venue.reach);
        if (!hand.stick && around.mayTeleport && offTheBoard) {
            deeds.teleport = onFloor;
            return;
        }
        hold_ = Hold{aim.onPanel, aim.reaching, hand.aim};
        if (aim.onPanel) {
            deeds.onPanel.emplace_back(input::ButtonChanged{input::Button::Left, true, pixel});
        } else {
            deeds.intents.emplace_back(input::Press{at, line});
        }
        return;
    }

    if (hold_->onPanel) {
        deeds.onPanel.emplace_back(input::PointerMoved{pixel});
        if (!grasps(hand))
            deeds.onPanel.emplace_back(input::ButtonChanged{input::Button::Left, false, pixel});
    } else {
        const float turned = glm::distance(rayOf(hold_->from).direction, rayOf(hand.aim).direction);
        hold_->dragged |= glm::distance(hold_->from.position, hand.aim.position) > kDragMetres ||
                          turned > kDragRadians;
        if (hold_->dragged) deeds.intents.emplace_back(input::Drag{at, line});
        if (!grasps(hand)) deeds.intents.emplace_back(input::Release{at, line});
    }
    if (!grasps(hand)) hold_.reset();
}

void Hands::steer(std::size_t which, const xr::Hand& hand, const Surroundings& around,
                  Deeds& deeds) {
    Stick& stick = sticks_[which];
    const glm::vec2 push = hand.stick.value_or(glm::vec2(0.0F));
    if (stick == Stick::Aiming && !around.mayTeleport) stick = Stick::Spent;
    if (glm::length(push) < kStickCentred) {
        if (stick == Stick::Aiming) deeds.teleport = aimedAt_[which];
        stick = Stick::Centred;
    } else if (stick == Stick::Centred && glm::length(push) > kStickPushed && !hold_) {
        stick = Stick::Spent;
        if (std::abs(push.x) > std::abs(push.y)) {
            deeds.intents.emplace_back(input::Orbit{{-glm::sign(push.x), 0.0F}});
        } else if (!around.lifeSize) {
            deeds.intents.emplace_back(input::Zoom{glm::sign(push.y)});
        } else if (push.y > 0.0F && around.mayTeleport) {
            stick = Stick::Aiming;
        }
    }
    if (stick != Stick::Aiming) return;
    deeds.arc = arcFrom(around.world * hand.aim, around.venue);
    aimedAt_[which] = deeds.arc.back();
}

Hands::Deeds Hands::read(const std::array<xr::Hand, 2>& hands, float seconds,
                         const Surroundings& around) {
    Deeds deeds;
    if (!hands[leading_].tracked) letGo(deeds);
    const std::size_t other = 1 - leading_;
    if (!hold_ && hands[other].tracked &&
        (!hands[leading_].tracked || pressed(before_[other], hands[other], &xr::Hand::select) ||
         pressed(before_[other], hands[other], &xr::Hand::squeeze))) {
        leading_ = other;
    }

    for (const std::size_t which : {xr::kLeft, xr::kRight}) {
        const xr::Hand& hand = hands[which];
        if (!hand.tracked) {
            sticks_[which] = Stick::Spent;
            continue;
        }
        if (pressed(before_[which], hand, &xr::Hand::menu))
            deeds.intents.emplace_back(input::Command::Back);
        // Pressing a stick in tilts it too.
        if (hand.scale) sticks_[which] = Stick::Spent;
        if (pressed(before_[which], hand, &xr::Hand::scale) && !hold_)
            deeds.intents.emplace_back(input::Command::Overhead);

        scene::Wand wand{around.world * hand.aim};
        if (which == leading_) {
            const Aim aim = aimOf(hand, around);
            point(hand, aim, around, deeds);
            const float scroll = hand.stick.value_or(glm::vec2(0.0F)).y;
            if (aim.onPanel && sticks_[which] != Stick::Aiming &&
                std::abs(scroll) > kStickCentred) {
                deeds.onPanel.emplace_back(
                    input::WheelTurned{scroll * kWheelStepsPerSecond * seconds});
                sticks_[which] = Stick::Spent;
            }
            const glm::vec3 source = aim.reaching ? around.world.apply(hand.palm)
                                                  : wand.place.apply(kForward * scene::kWandLength);
            if (sticks_[which] != Stick::Aiming) wand.light = {source, aim.end};
            wand.lands = aim.lands;
        }
        steer(which, hand, around, deeds);
        deeds.wands.push_back(wand);
    }
    const auto talks = [](const auto& both) {
        return both[xr::kLeft].talk || both[xr::kRight].talk;
    };
    if (talks(hands) != talks(before_)) deeds.intents.emplace_back(input::Talk{talks(hands)});
    before_ = hands;
    return deeds;
}

}  // namespace wc::app::vr
