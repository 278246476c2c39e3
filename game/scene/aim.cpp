#include "scene/aim.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kMostBend = 0.55F;
/// The whole body leans by this share of the bend.
constexpr float kLeanShare = 0.2F;
/// How deep the point goes in.
constexpr float kBite = 0.02F;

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

glm::vec3 findWound(const Figure& figure, const Stance& stance, const glm::vec3& forward,
                    float level) {
    const Transform place = stance.place();
    const glm::vec3 heart = place.apply(figure.locate(figure.heart, stance.pose));
    const glm::vec3 across = glm::cross(kUp, forward);
    glm::vec3 best = heart;
    float least = 1e9F;
    for (const glm::vec3& local : figure.surface(stance.pose)) {
        const glm::vec3 point = place.apply(local);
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
    return best;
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
