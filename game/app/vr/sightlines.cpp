#include "app/vr/sightlines.hpp"

#include "app/vr/body.hpp"
#include "scene/motion.hpp"

namespace wc::app::vr {
namespace {

constexpr float kSecondsToSink = 0.5F;
/// From the line of sight: a statue has sunk wholly within the first, and not at all past the
/// second.
constexpr glm::vec2 kLane{0.6F, 0.9F};
constexpr float kHeightLeft = 0.15F;
/// What is this near a statue's foot is borne by it, as a rider or a seal is.
constexpr float kFootprint = 0.5F;
constexpr float kOutOfSight = 0.85F;
constexpr float kTrailRadius = 1.2F;

bool isBorne(const scene::StatueView& statue) { return statue.place.position.y > 0.4F; }

float gazeOf(const scene::Transform& head) { return yawOf(head.rotation) + scene::kPi; }

}  // namespace

void Sightlines::clear(scene::Frame& frame, const scene::Transform& head, float seconds) {
    std::vector<glm::vec3> duellists;
    for (const scene::StatueView& statue : frame.statues) {
        if (statue.duelling) duellists.push_back(scene::flat(statue.place.position));
    }
    if (strength_ == 0.0F) firstGaze_ = gazeOf(head);
    const float change = (duellists.empty() ? -seconds : seconds) / kSecondsToSink;
    // The one that has shattered is still worth seeing.
    if (duellists.size() == 1 && duellists_.size() == 2 && strength_ > 0.0F) {
        const bool first =
            glm::distance(duellists[0], duellists_[0]) < glm::distance(duellists[0], duellists_[1]);
        duellists_[first ? 0 : 1] = duellists[0];
    } else if (!duellists.empty()) {
        duellists_ = duellists;
    }
    strength_ = std::clamp(strength_ + change, 0.0F, 1.0F);
    if (strength_ == 0.0F) return;
    sink(frame, scene::flat(head.position));
    lead(frame, head);
}

void Sightlines::sink(scene::Frame& frame, const glm::vec3& eyes) const {
    std::vector<std::pair<glm::vec3, float>> sunk;
    for (scene::StatueView& statue : frame.statues) {
        if (statue.duelling || isBorne(statue) || !statue.model) continue;
        const glm::vec3 foot = scene::flat(statue.place.position);
        // The viewer's own mount stays, and so does the victor when it is over.
        float share = 0.0F;
        float spared = scene::shareOf(glm::distance(foot, eyes), 0.4F, 0.6F);
        for (const glm::vec3& duellist : duellists_) {
            const float gap = scene::distanceToSegment(foot, eyes, duellist);
            const float nearer = glm::distance(eyes, duellist) - glm::distance(eyes, foot);
            share = std::max(share, (1.0F - scene::shareOf(gap, kLane.x, kLane.y)) *
                                        scene::shareOf(nearer, 0.0F, 0.4F));
            spared *= scene::shareOf(glm::distance(foot, duellist), 0.1F, 0.3F);
        }
        const float depth =
            scene::ease(share * spared * strength_) * (statue.model->height - kHeightLeft);
        statue.place.position.y -= depth;
        if (depth > 0.0F) sunk.emplace_back(foot, depth);
    }
    for (const auto& [foot, depth] : sunk) {
        const auto follow = [foot = foot, depth = depth](scene::Transform& place) {
            if (scene::floorDistance(place.position, foot) < kFootprint) place.position.y -= depth;
        };
        for (scene::StatueView& statue : frame.statues) {
            if (!statue.duelling && isBorne(statue)) follow(statue.place);
        }
        for (scene::EmblemView& emblem : frame.emblems) follow(emblem.place);
    }
}

void Sightlines::lead(scene::Frame& frame, const scene::Transform& head) const {
    const glm::vec3 duel = 0.5F * (duellists_.front() + duellists_.back());
    const float towards = scene::headingOf(duel - head.position);
    const float astray = std::abs(scene::turnBetween(gazeOf(head), towards));
    const float need = strength_ * scene::shareOf(astray, 0.6F * kOutOfSight, kOutOfSight);
    if (need == 0.0F) return;
    constexpr int kSparks = 24;
    const auto flow = static_cast<float>(std::fmod(frame.time * 4.0, 1.0));
    for (int i = 0; i < kSparks; ++i) {
        const float share = (static_cast<float>(i) + flow) / kSparks;
        const glm::vec3 way = scene::ahead(scene::mixHeading(firstGaze_, towards, share));
        frame.particles.push_back(
            {.type = scene::Particle::Type::Magic,
             .position = head.position + way * kTrailRadius - scene::kUp * 0.25F,
             .radius = 0.012F,
             .colour = {3.0F, 1.8F, 0.5F, need * std::min(4.0F * scene::arc(share), 1.0F)}});
    }
}

float buriedIn(const scene::Frame& frame, const glm::vec3& eyes) {
    float buried = 0.0F;
    for (const scene::StatueView& statue : frame.statues) {
        if (!statue.model) continue;
        const glm::vec3 local = statue.place.inverse().apply(eyes);
        if (local.y < 0.0F || local.y > statue.model->height) continue;
        buried = std::max(buried, 1.0F - scene::shareOf(std::hypot(local.x, local.z), 0.15F, 0.3F));
    }
    return buried;
}

glm::vec3 freePlaceNear(const scene::Frame& frame, const glm::vec3& point) {
    for (const scene::StatueView& statue : frame.statues) {
        const glm::vec3 away = scene::flat(point - statue.place.position);
        if (isBorne(statue) || glm::length(away) > 0.55F) continue;
        return point - away +
               glm::vec3(std::copysign(0.5F, away.x), 0.0F, std::copysign(0.5F, away.z));
    }
    return point;
}

}  // namespace wc::app::vr
