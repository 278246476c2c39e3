// Pointing at the table with the arrow keys or a gamepad.
#include <algorithm>

#include "app/year/sitting.hpp"
#include "scene/motion.hpp"

namespace wc::app {

std::vector<int> YearSitting::cursorSpots() const {
    if (!choosing_) return {};
    std::vector<int> spots = choosing_->litSpots();
    if (choosing_->decision().ask != year::Ask::Play) return spots;
    for (const int flier : choosing_->fliers()) spots.push_back(game_.table().match->fliers[flier]);
    return spots;
}

int YearSitting::pointedSpot() const {
    if (!steering_) return spotAt(pointer_);
    const std::vector<int> spots = cursorSpots();
    if (spots.empty()) return year::kNone;
    return std::ranges::count(spots, cursor_) > 0 ? cursor_ : spots.front();
}

void YearSitting::steer(const glm::ivec2& step) {
    const bool wasOut = std::exchange(steering_, true);
    const int from = pointedSpot();
    if (!wasOut || from == year::kNone) return;
    // On the table as it faces the player, a quarter turn at a time.
    const glm::vec3 right = viewpoint_.rig().head.rotation * glm::vec3(1.0F, 0.0F, 0.0F);
    const glm::vec3 across = std::abs(right.x) > std::abs(right.z)
                                 ? glm::vec3(glm::sign(right.x), 0.0F, 0.0F)
                                 : glm::vec3(0.0F, 0.0F, glm::sign(right.z));
    const glm::vec3 away(across.z, 0.0F, -across.x);
    const glm::vec3 way = across * static_cast<float>(step.x) + away * static_cast<float>(step.y);

    // The nearest within each quarter of the compass: by that rule every spot can be reached.
    std::optional<std::pair<bool, float>> best;
    for (const int spot : cursorSpots()) {
        const glm::vec3 off = scene::flat(placeOfSpot(spot)) - scene::flat(placeOfSpot(from));
        const float ahead = glm::dot(off, way);
        const std::pair rank(ahead < 0.707F * glm::length(off), glm::length(off));
        if (ahead < 0.01F || (best && *best <= rank)) continue;
        best = rank;
        cursor_ = spot;
    }
}

}  // namespace wc::app
