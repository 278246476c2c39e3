#include "scene/aim.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kMostBend = 0.55F;
/// The whole body leans by this share of the bend.
constexpr float kLeanShare = 0.2F;
/// How deep the point goes in.
constexpr float kBite = 0.02F;
constexpr float kBlowRadius = 0.05F;
constexpr float kThickestCover = 0.45F;

glm::vec3 pointAtHit(const Figure& figure, const Strike& strike, float bend) {
    Stance stance;
    stance.pose = sample(*strike.clip, strike.release);
    applyAim(figure, {.bend = bend}, 1.0F, stance);
    return stance.place().apply(figure.locate(strike.point, stance.pose));
}

/// The bend that brings the point nearest to `level`; `stiffness` is the cost of bending at all.
float bendFor(const Figure& figure, const Strike& strike, float level, float stiffness) {
    constexpr int kTries = 16;
    float best = 0.0F;
    float least = 1e9F;
    for (int i = -kTries; i <= kTries; ++i) {
        const float bend = kMostBend * static_cast<float>(i) / kTries;
        const float miss = pointAtHit(figure, strike, bend).y - level;
        const float cost = miss * miss + stiffness * bend * bend;
        if (cost < least) {
            least = cost;
            best = bend;
        }
    }
    return best;
}

}  // namespace

void applyAim(const Figure& figure, const Aim& aim, float share, Stance& stance) {
    figure.turn(stance.pose, figure.chest, glm::angleAxis(aim.bend * share, glm::vec3(1, 0, 0)));
    stance.lean = ahead(stance.heading) * (aim.bend * kLeanShare * share);
    stance.position.y = aim.rise * share;
}

std::vector<glm::vec3> surfaceOf(const Figure& figure, const Stance& stance) {
    std::vector<glm::vec3> points = figure.surface(stance.pose);
    const Transform place = stance.place();
    for (glm::vec3& point : points) point = place.apply(point);
    return points;
}

glm::vec3 findWound(const Figure& figure, const Stance& stance, const glm::vec3& forward,
                    float level) {
    const Transform place = stance.place();
    const glm::vec3 heart = place.apply(figure.locate(figure.heart, stance.pose));
    const glm::vec3 across = glm::cross(kUp, forward);
    glm::vec3 best = heart;
    float least = 1e9F;
    const std::vector<glm::vec3> surface = surfaceOf(figure, stance);
    for (const glm::vec3& point : surface) {
        // What is held out beyond the body is no nearer than the body's edge, and no better.
        const float depth = glm::dot(point - stance.position, forward);
        const float cost = 5.0F * std::abs(point.y - level) +
                           2.5F * std::abs(glm::dot(point - heart, across)) +
                           std::abs(depth + figure.girth * 0.8F);
        if (cost < least) {
            least = cost;
            best = point;
        }
    }
    // That may lie under a cloak or a shield, which is then met first.
    glm::vec3 outermost = best;
    for (const glm::vec3& point : surface) {
        const float before = glm::dot(best - point, forward);
        if (before > glm::dot(best - outermost, forward) && before < kThickestCover &&
            glm::distance(point + forward * before, best) < kBlowRadius) {
            outermost = point;
        }
    }
    return outermost;
}

glm::vec3 guardPlace(const Figure& striker, const Aim& aim, const Figure& target,
                     const Stance& targetStance, const glm::vec3& forward) {
    constexpr float kCell = 0.16F;
    constexpr float kGap = 0.08F;
    const glm::vec3 across = glm::cross(kUp, forward);
    const auto cellOf = [&](const glm::vec3& point) {
        return std::pair(std::lround(glm::dot(point, across) / kCell),
                         std::lround(point.y / kCell));
    };
    // The target's front, as a grid of depths along the attack.
    std::map<std::pair<long, long>, float> front;
    for (const glm::vec3& point : surfaceOf(target, targetStance)) {
        float& depth = front.try_emplace(cellOf(point), glm::dot(point, forward)).first->second;
        depth = std::min(depth, glm::dot(point, forward));
    }
    float back = 0.0F;
    const Stance ready{.position = aim.position, .heading = aim.heading, .pose = striker.ready};
    for (const glm::vec3& point : surfaceOf(striker, ready)) {
        if (const auto depth = front.find(cellOf(point)); depth != front.end())
            back = std::max(back, glm::dot(point, forward) + kGap - depth->second);
    }
    return aim.position - forward * back;
}

Aim aimStrike(const Figure& striker, const Strike& strike, const Figure& target,
              const Stance& targetStance, const glm::vec3& forward) {
    const float heart = target.locate(target.heart, targetStance.pose).y;
    const float easy = pointAtHit(striker, strike, bendFor(striker, strike, heart, 0.2F)).y;

    Aim aim;
    aim.wound = findWound(target, targetStance, forward, easy);
    aim.bend = bendFor(striker, strike, aim.wound.y, 0.001F);
    const glm::vec3 point = pointAtHit(striker, strike, aim.bend);
    aim.rise = aim.wound.y - point.y;
    aim.heading = headingOf(forward) - headingOf(point);
    aim.position = flat(aim.wound) - forward * (glm::length(flat(point)) - kBite);
    return aim;
}

}  // namespace wc::scene
