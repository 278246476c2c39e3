#include "scene/sightline.hpp"

#include <array>
#include <bitset>

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kAround = 0.1F;
/// Stone this near to the wound is its own lip, or the weapon.
constexpr float kLip = 0.145F;
constexpr std::array<glm::vec2, Sightline::kProbes> kSpots{
    {{0, 0}, {kAround, 0}, {-kAround, 0}, {0, kAround}, {0, -kAround}}};

float area(const glm::vec2& a, const glm::vec2& b) { return a.x * b.y - a.y * b.x; }

/// The corners are as the eye sees them, with their height over the wound in z.
bool covers(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c, const glm::vec3& spot) {
    const glm::vec2 toA(a - spot);
    const glm::vec2 toB(b - spot);
    const glm::vec2 toC(c - spot);
    const glm::vec3 shares(area(toB, toC), area(toC, toA), area(toA, toB));
    if (shares.x * shares.y <= 0.0F || shares.x * shares.z <= 0.0F) return false;
    return glm::dot(shares, {a.z, b.z, c.z}) / (shares.x + shares.y + shares.z) > spot.z + kLip;
}

}  // namespace

Sightline::Sightline(const glm::vec3& point, std::initializer_list<Target> fighters)
    : point_(point) {
    for (const auto& [figure, key] : fighters) {
        const Transform place = key.place();
        for (const std::uint32_t corner : figure.outline.triangles())
            triangles_.push_back(corner + static_cast<std::uint32_t>(corners_.size()));
        for (const glm::vec3& corner : figure.outline.corners(figure.skin(key.pose)))
            corners_.push_back(place.apply(corner) - point);
    }
}

std::vector<glm::vec3> Sightline::openFrom(const Transform& head) const {
    const glm::vec3& eye = head.position;
    const float distance = glm::distance(eye, point_);
    const glm::vec3 sight = (eye - point_) / distance;
    const glm::vec3 right = unitOr(glm::cross(kUp, sight), {1, 0, 0});
    const glm::mat3 view(right, glm::cross(sight, right), sight);
    const auto sighted = [&](const glm::vec3& offset) {
        const glm::vec3 local = offset * view;
        return glm::vec3(glm::vec2(local) * (distance / std::max(distance - local.z, 0.1F)),
                         local.z);
    };
    std::array<glm::vec3, kProbes> offsets{};
    std::array<glm::vec3, kProbes> spots{};
    for (std::size_t probe = 0; probe < kProbes; ++probe) {
        offsets[probe] = head.rotation * glm::vec3(kSpots[probe], 0.0F);
        spots[probe] = sighted(offsets[probe]);
    }
    std::vector<glm::vec3> seen;
    // A bit for each way in which a corner is clear of the probes.
    std::vector<std::uint8_t> clear;
    seen.reserve(corners_.size());
    clear.reserve(corners_.size());
    for (const glm::vec3& corner : corners_) {
        constexpr float kOut = 1.1F * kAround;
        const glm::vec3& at = seen.emplace_back(sighted(corner));
        clear.push_back((at.x > kOut ? 1 : 0) | (at.x < -kOut ? 2 : 0) | (at.y > kOut ? 4 : 0) |
                        (at.y < -kOut ? 8 : 0) | (at.z < kLip - kAround ? 16 : 0));
    }
    std::bitset<kProbes> covered;
    for (std::size_t i = 0; i + 2 < triangles_.size(); i += 3) {
        const std::uint32_t* corner = &triangles_[i];
        if ((clear[corner[0]] & clear[corner[1]] & clear[corner[2]]) != 0) continue;
        for (std::size_t probe = 0; probe < kProbes; ++probe) {
            if (covers(seen[corner[0]], seen[corner[1]], seen[corner[2]], spots[probe]))
                covered.set(probe);
        }
    }
    std::vector<glm::vec3> open;
    for (std::size_t probe = 0; probe < kProbes; ++probe) {
        if (!covered[probe]) open.push_back(point_ + offsets[probe]);
    }
    return open;
}

}  // namespace wc::scene
