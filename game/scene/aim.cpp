#include "scene/aim.hpp"

#include <array>

#include "scene/motion.hpp"
#include "scene/sightline.hpp"

namespace wc::scene {
namespace {

constexpr float kMostBend = 0.55F;
/// The whole body leans by this share of the bend.
constexpr float kLeanShare = 0.2F;
/// How deep the point goes in.
constexpr float kBite = 0.02F;
/// Steps before the hit at which a swing is looked at, on its way in.
constexpr std::array kRunUp{1, 2, 3, 5, 8};
/// For each square a step that the striker must still cover as it swings.
constexpr float kLungeCost = 14.0F;

/// One way to hold the weapon at the hit, by a striker who stands on the origin.
struct Attitude {
    Aim aim;
    Stance stance;
    glm::vec3 point{0.0F};
    float cost = 0.0F;
    /// Made when first needed: the surface at the hit, and at each step of kRunUp.
    std::array<std::vector<glm::vec3>, kRunUp.size() + 1> surfaces{};
};

/// An attitude, moved so that its point is in a wound.
struct Attempt {
    Attitude* attitude = nullptr;
    glm::vec3 wound{0.0F};
    glm::vec3 offset{0.0F};
    float cost = 0.0F;
};

glm::vec3 heartOf(const Target& target) {
    return target.stance.place().apply(
        target.figure.locate(target.figure.heart, target.stance.pose));
}

/// A blow should land on the body, not on what is held out from it, and where it can be seen.
float woundCost(const Target& target, const Relief& relief, const glm::vec3& heart,
                const glm::vec3& wound) {
    const float out = floorDistance(wound, heart) - target.figure.girth * 0.7F;
    const float aside = std::abs(glm::dot(wound - heart, glm::cross(kUp, relief.axis())));
    const float above = wound.y - heart.y;
    return 3.0F * std::max(out, 0.0F) + 1.5F * aside + std::abs(above) * (above > 0 ? 0.5F : 1.0F) +
           3.0F * relief.recessAt(wound);
}

/// For a wound that the two bodies would hide from a camera at either side.
float hiddenCost(const Figure& striker, const Attempt& attempt, const Target& target,
                 const glm::vec3& forward) {
    Stance stance = attempt.attitude->stance;
    stance.position += attempt.offset;
    const Sightline sightline(attempt.wound, {{striker, stance}, target});
    std::size_t covered = Sightline::kProbes;
    for (const float side : {-2.0F, 2.0F}) {
        const glm::vec3 eye = attempt.wound + glm::cross(kUp, forward) * side + kUp * 0.7F;
        covered = std::min(
            covered, Sightline::kProbes -
                         sightline.openFrom(lookAt(eye, attempt.wound, 1.0F, 1.0F).head).size());
    }
    return covered > 1 ? 0.5F * static_cast<float>(covered - 1) : 0.0F;
}

float overlapCost(float depth) { return Aim::kClumsy + 10.0F * depth; }

/// The cheapest, once `faults` is added. That is dear to work out, and never below 0.
template <typename Faults>
std::optional<Attempt> cheapest(std::vector<Attempt> attempts, const Faults& faults) {
    constexpr int kMostTries = 300;
    std::ranges::stable_sort(attempts, {}, &Attempt::cost);
    std::optional<Attempt> best;
    int tries = 0;
    for (Attempt& attempt : attempts) {
        if (best && (attempt.cost >= best->cost || ++tries > kMostTries)) break;
        attempt.cost += faults(attempt);
        if (!best || attempt.cost < best->cost) best = attempt;
    }
    return best;
}

Stance stanceIn(const Figure& figure, const Strike& strike, const Aim& aim, float before) {
    Stance stance{.heading = aim.heading,
                  .pose = sample(*strike.clip, strike.release - aim.early - before)};
    applyAim(figure, aim, 1.0F, stance);
    return stance;
}

std::vector<Attitude> attitudesFor(const Figure& striker, const Strike& strike,
                                   const glm::vec3& forward) {
    std::vector<Attitude> attitudes;
    for (const float sooner : {0.0F, 0.12F, 0.25F}) {
        for (int notch = -3; notch <= 3; ++notch) {
            Aim aim{.bend = kMostBend * static_cast<float>(notch) / 3,
                    .early = sooner * (strike.release - strike.swing)};
            const Stance unturned = stanceIn(striker, strike, aim, 0.0F);
            const glm::vec3 local = striker.locate(strike.point, unturned.pose);
            aim.heading = headingOf(forward) - headingOf(unturned.place().apply(local));
            Stance stance = stanceIn(striker, strike, aim, 0.0F);
            const glm::vec3 point = stance.place().apply(local);
            attitudes.push_back(
                {aim, std::move(stance), point, 0.7F * aim.bend * aim.bend + 0.6F * sooner});
        }
    }
    return attitudes;
}

}  // namespace

void applyAim(const Figure& figure, const Aim& aim, float share, Stance& stance) {
    figure.turn(stance.pose, figure.chest, glm::angleAxis(aim.bend * share, glm::vec3(1, 0, 0)));
    stance.lean = ahead(stance.heading) * (aim.bend * kLeanShare * share);
    stance.position.y = aim.rise * share;
}

glm::vec3 findWound(const Target& target, const glm::vec3& forward, float level) {
    const Relief relief(target.figure, target.stance, forward);
    const glm::vec3 heart = heartOf(target);
    const glm::vec3 middle = flat(heart) + kUp * level;
    const glm::vec3 across = glm::cross(kUp, forward);
    glm::vec3 best = heart;
    float least = 1e9F;
    for (int up = -10; up <= 10; ++up) {
        for (int aside = -5; aside <= 5; ++aside) {
            const auto wound =
                relief.before(middle + kUp * (0.05F * up) + across * (0.05F * aside));
            const float cost = wound ? woundCost(target, relief, middle, *wound) : least;
            if (cost >= least) continue;
            least = cost;
            best = wound.value_or(best);
        }
    }
    return best;
}

glm::vec3 standOffPlace(const Figure& striker, const Pose& pose, const Aim& aim,
                        const Target& target, const glm::vec3& forward) {
    constexpr float kGap = 0.08F;
    const Stance waiting{.position = aim.position, .heading = aim.heading, .pose = pose};
    const float depth =
        Relief(target.figure, target.stance, forward).depthOf(surfaceOf(striker, waiting));
    return aim.position - forward * std::max(depth + kGap, 0.0F);
}

Aim aimStrike(const Figure& striker, const Strike& strike, const Target& target,
              const glm::vec3& forward) {
    const Relief relief(target.figure, target.stance, forward);
    const glm::vec3 heart = heartOf(target);
    const glm::vec3 across = glm::cross(kUp, forward);
    std::vector<Attitude> attitudes = attitudesFor(striker, strike, forward);
    std::vector<Attempt> attempts;
    for (Attitude& attitude : attitudes) {
        // From the level that the target stands on.
        const float level = attitude.point.y + std::max(target.stance.position.y, 0.0F);
        for (const float rise : {0.0F, -0.06F, 0.08F, 0.2F, 0.35F, -0.2F, -0.4F}) {
            for (int aside = -4; aside <= 4; ++aside) {
                const auto wound =
                    relief.before(flat(heart) + kUp * (level + rise) + across * (0.07F * aside));
                if (!wound) continue;
                const glm::vec3 offset = *wound + forward * kBite - attitude.point;
                // A spring looks better than feet in the floor.
                const float strain = offset.y > 0.0F ? 2.0F * offset.y : -6.0F * offset.y;
                attempts.push_back(
                    {&attitude, *wound, offset,
                     attitude.cost + strain + woundCost(target, relief, heart, *wound)});
            }
        }
    }
    const auto depthAt = [&](const Attempt& attempt, std::size_t moment) {
        const int steps = moment == 0 ? 0 : kRunUp[moment - 1];
        std::vector<glm::vec3>& surface = attempt.attitude->surfaces[moment];
        if (surface.empty()) {
            surface = surfaceOf(striker, stanceIn(striker, strike, attempt.attitude->aim,
                                                  static_cast<float>(steps) * kStep));
        }
        return relief.depthOf(surface, attempt.offset,
                              steps <= 2 ? std::optional(attempt.wound) : std::nullopt);
    };
    const auto faults = [&](const Attempt& attempt) {
        if (const float depth = depthAt(attempt, 0); depth > 0.0F) return overlapCost(depth);
        float lunge = 0.0F;
        for (std::size_t i = 0; i < kRunUp.size(); ++i)
            lunge = std::max(lunge, depthAt(attempt, i + 1) / static_cast<float>(kRunUp[i]));
        return kLungeCost * lunge + hiddenCost(striker, attempt, target, forward);
    };
    Attitude& plain = attitudes.front();
    const Attempt best = cheapest(std::move(attempts), faults)
                             .value_or(Attempt{&plain, heart, heart - plain.point, Aim::kClumsy});
    Aim aim = best.attitude->aim;
    aim.position = flat(best.offset);
    aim.rise = best.offset.y;
    aim.wound = best.wound;
    aim.awkwardness = best.cost;
    return aim;
}

Butt aimBody(const Figure& striker, const Stance& stance, const Target& target,
             const glm::vec3& forward, const glm::vec3& axis) {
    const Relief relief(target.figure, target.stance, axis);
    const glm::vec3 heart = heartOf(target);
    const glm::vec3 across = glm::cross(kUp, forward);
    const glm::vec3 other = glm::cross(axis, across);
    const bool falls = axis.y < 0.0F;
    // A block leads with its rim, which leaves the wound open to the eye. A beast keeps its feet
    // under it.
    const float tipped = striker.strikes.empty() ? 0.6F : 0.15F;
    std::vector<Attitude> attitudes;
    for (const float share : {1.0F, 0.6F, 1.4F}) {
        Attitude& attitude = attitudes.emplace_back(Attitude{{}, stance});
        attitude.stance.position = glm::vec3(0.0F);
        attitude.stance.lean = forward * (tipped * share);
        attitude.surfaces[0] = surfaceOf(striker, attitude.stance);
        attitude.point = std::ranges::max(attitude.surfaces[0], {}, [&](const glm::vec3& point) {
            return glm::dot(point, axis);
        });
        attitude.cost = 0.5F * std::abs(share - 1.0F);
    }
    std::vector<Attempt> attempts;
    for (Attitude& attitude : attitudes) {
        const float lowest = striker.girth * std::sin(glm::length(attitude.stance.lean));
        for (int along = -7; along <= 7; ++along) {
            for (int aside = -4; aside <= 4; ++aside) {
                const auto wound =
                    relief.before(heart + other * (0.07F * along) + across * (0.07F * aside));
                if (!wound) continue;
                const glm::vec3 offset = *wound + axis * kBite - attitude.point;
                const float cost = falls ? 2.0F * floorDistance(*wound, heart)
                                         : woundCost(target, relief, heart, *wound);
                if (offset.y >= lowest)
                    attempts.push_back({&attitude, *wound, offset, attitude.cost + cost});
            }
        }
    }
    const auto faults = [&](const Attempt& attempt) {
        const float depth =
            relief.depthOf(attempt.attitude->surfaces[0], attempt.offset, attempt.wound);
        return depth > 0.0F ? overlapCost(depth) : hiddenCost(striker, attempt, target, forward);
    };
    Attitude& plain = attitudes.front();
    const Attempt best =
        cheapest(std::move(attempts), faults).value_or(Attempt{&plain, heart, heart - plain.point});
    Butt butt{best.attitude->stance, best.wound};
    butt.stance.position = best.offset;
    return butt;
}

}  // namespace wc::scene
