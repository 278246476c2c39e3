#include "scene/crowd.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

/// Steps by which a bystander starts to move before it must, and takes to go back.
constexpr int kForesight = 18;
/// Extremities are only samples of a surface.
constexpr float kMargin = 0.06F;
constexpr float kUnmoved = 1e-4F;

using Shifts = std::vector<glm::vec3>;

bool isPresent(const Track& track, float time) {
    return time >= track.enters && time < track.exits;
}

/// Pushes `point` out of a circle, and says whether it was inside.
bool pushOut(glm::vec3& point, const glm::vec3& centre, float radius) {
    const glm::vec3 away = flat(point - centre);
    if (glm::dot(away, away) >= radius * radius - kUnmoved) return false;
    point = flat(centre) + unitOr(away, {1, 0, 0}) * radius;
    return true;
}

/// The room that a performer takes at one instant.
struct Presence {
    glm::vec3 position{0.0F};
    float room = 0.0F;
    /// What it holds out beyond that, from the floor below its middle.
    std::vector<glm::vec3> limbs{};
    float reach = 0.0F;
    float lowest = kNever;  ///< In a leap, its feet or its wheels hang below its position.
};

std::vector<Presence> presentAt(const Timeline& timeline, float time) {
    std::vector<Presence> all;
    for (const Track& track : timeline.tracks) {
        if (!isPresent(track, time)) continue;
        const Figure& figure = *track.actor.figure;
        const Stance& key = track.keyAt(time);
        Presence& presence = all.emplace_back(Presence{key.position, figure.girth + key.elbowRoom});
        std::vector<Transform> bones = figure.skin(key.pose);
        const Transform place = key.place();
        for (Transform& bone : bones) bone = place * bone;
        for (const Marker& marker : figure.extremities) {
            const glm::vec3 point = bones[marker.bone].apply(marker.position) - flat(key.position);
            presence.lowest = std::min({presence.lowest, point.y, key.position.y});
            const float out = glm::length(flat(point));
            if (point.y < -kMargin || (out + kMargin < presence.room && point.y >= key.position.y))
                continue;
            presence.limbs.push_back(point);
            presence.reach = std::max(presence.reach, out);
        }
    }
    return all;
}

/// How far from a performer a bystander must stand, in the direction in which it is.
float berth(const Presence& presence, const Figure& bystander, const glm::vec3& point) {
    const float body = bystander.radiusAbove(presence.lowest);
    float needed = body > 0.0F ? body + presence.room : 0.0F;
    const glm::vec3 away = flat(point - presence.position);
    if (glm::length(away) > presence.reach + bystander.radiusAbove(0) + kMargin) return needed;
    const glm::vec3 way = unitOr(away, {1, 0, 0});
    for (const glm::vec3& limb : presence.limbs) {
        const float along = glm::dot(limb, way);
        const float aside = limb.x * way.z - limb.z * way.x;
        const float radius = bystander.radiusAbove(limb.y - kMargin) + kMargin;
        if (along <= 0.0F || radius == kMargin || std::abs(aside) >= radius) continue;
        needed = std::max(needed, along + std::sqrt(radius * radius - aside * aside));
    }
    return needed;
}

/// Moves bystanders out of the performers and out of each other, at one instant.
void separate(const std::vector<Presence>& performers, const Crowd& bystanders, Shifts& shifts) {
    constexpr int kMostRounds = 12;
    bool pushed = true;
    for (int round = 0; pushed && round < kMostRounds; ++round) {
        pushed = false;
        for (std::size_t i = 0; i < bystanders.size(); ++i) {
            const Figure& figure = *bystanders[i].figure;
            glm::vec3 point = bystanders[i].position + shifts[i];
            for (const Presence& performer : performers)
                pushed |= pushOut(point, performer.position, berth(performer, figure, point));
            shifts[i] = point - bystanders[i].position;
            if (glm::length(shifts[i]) < kUnmoved) continue;
            for (std::size_t j = 0; j < bystanders.size(); ++j) {
                if (j == i) continue;
                glm::vec3 other = bystanders[j].position + shifts[j];
                const float apart = figure.radiusAbove(0) + bystanders[j].figure->radiusAbove(0);
                if (!pushOut(other, point, apart)) continue;
                shifts[j] = other - bystanders[j].position;
                pushed = true;
            }
        }
    }
}

/// Spreads each push over the steps round it, so that nobody jumps.
std::vector<Shifts> anticipate(const std::vector<Shifts>& needed) {
    const int steps = static_cast<int>(needed.size());
    std::vector<Shifts> result(steps, Shifts(needed.front().size(), glm::vec3(0.0F)));
    for (std::size_t i = 0; i < needed.front().size(); ++i) {
        const auto isPushed = [i](const Shifts& shifts) { return shifts[i] != glm::vec3(0.0F); };
        if (std::ranges::none_of(needed, isPushed)) continue;
        for (int step = 0; step < steps; ++step) {
            glm::vec3 direction(0.0F);
            float farthest = 0.0F;
            const int last = std::min(step + kForesight, steps - 1);
            for (int near = std::max(step - kForesight, 0); near <= last; ++near) {
                const float weight = ease(1.0F - std::abs(near - step) / float(kForesight));
                direction += needed[near][i] * weight;
                farthest = std::max(farthest, glm::length(needed[near][i]) * weight);
            }
            const float started = ease(shareOf(static_cast<float>(step), 0, kForesight / 2.0F));
            result[step][i] = unitOr(direction, glm::vec3(0.0F)) * farthest * started;
        }
    }
    return result;
}

}  // namespace

Crowd crowdAt(const Cast& cast, const Timeline& timeline, float time,
              std::initializer_list<int> except) {
    Crowd crowd;
    const auto add = [&](const Actor& actor, const Stance& stance) {
        if (std::ranges::find(except, actor.id) != except.end()) return;
        crowd.push_back({actor.id, actor.figure.get(), stance.position, stance.heading});
    };
    for (const Actor& actor : cast.actors) {
        if (timeline.trackOf(actor.id) == nullptr) add(actor, actor.stance);
    }
    for (const Track& track : timeline.tracks) {
        if (isPresent(track, time)) add(track.actor, track.keyAt(time));
    }
    return crowd;
}

float clearance(const Crowd& crowd, const glm::vec3& from, const glm::vec3& to) {
    float nearest = kNever;
    for (const Obstacle& other : crowd) {
        nearest = std::min(nearest, distanceToSegment(flat(other.position), flat(from), flat(to)));
    }
    return nearest;
}

float Route::length() const {
    float sum = 0.0F;
    for (std::size_t i = 1; i < points.size(); ++i) sum += glm::distance(points[i - 1], points[i]);
    return sum;
}

glm::vec3 Route::at(float distance) const {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const float leg = glm::distance(points[i - 1], points[i]);
        if (distance < leg) return glm::mix(points[i - 1], points[i], shareOf(distance, 0, leg));
        distance -= leg;
    }
    return points.back();
}

float Route::headingAt(float distance) const {
    constexpr float kRounding = 0.35F;
    return headingOf(at(distance + kRounding) - at(distance - kRounding));
}

Route findRoute(const Board& board, const Crowd& crowd, const glm::vec3& from, const glm::vec3& to,
                bool leaps) {
    Route best{{from, to}, true};
    if (leaps) return best;
    // Whoever is close to either end has to give way in any case.
    const float needed = std::min({kNarrowestPassage, clearance(crowd, from, from) - 0.05F,
                                   clearance(crowd, to, to) - 0.05F});
    if (clearance(crowd, from, to) >= needed) return {{from, to}, false};
    float shortest = glm::distance(from, to) * 1.45F;
    for (int square = 0; square < board.size(); ++square) {
        if (!board.cells[square]) continue;
        const glm::vec3 corner = centreOf(board, static_cast<Square>(square));
        const float length = glm::distance(from, corner) + glm::distance(corner, to);
        if (length < shortest && clearance(crowd, from, corner) >= needed &&
            clearance(crowd, corner, to) >= needed) {
            shortest = length;
            best = {{from, corner, to}, false};
        }
    }
    return best;
}

void makeRoom(const Cast& cast, Timeline& timeline) {
    std::vector<const Actor*> actors;
    Crowd bystanders;
    for (const Actor& actor : cast.actors) {
        if (timeline.trackOf(actor.id) != nullptr) continue;
        actors.push_back(&actor);
        bystanders.push_back({actor.id, actor.figure.get(), cast.centre(actor.square), 0.0F});
    }
    const int steps = static_cast<int>(timeline.duration() / kStep) + kForesight + 2;
    std::vector<Shifts> shifts(steps, Shifts(actors.size(), glm::vec3(0.0F)));
    std::vector<std::vector<Presence>> performers;
    performers.reserve(steps);
    for (int step = 0; step < steps; ++step)
        performers.push_back(presentAt(timeline, static_cast<float>(step) * kStep));
    const auto separateAll = [&] {
        for (int step = 1; step < steps; ++step)
            separate(performers[step], bystanders, shifts[step]);
    };
    separateAll();
    shifts = anticipate(shifts);
    separateAll();

    for (std::size_t i = 0; i < actors.size(); ++i) {
        int last = steps - 1;
        while (last >= 0 && glm::length(shifts[last][i]) < kUnmoved) --last;
        if (last < 0) continue;
        Stance home = actors[i]->stance;
        home.position = bystanders[i].position;
        home.lean = glm::vec3(0.0F);
        Track track{*actors[i], std::vector<Stance>(last + 2, home)};
        bool heard = false;
        for (int step = 0; step <= last; ++step) {
            track.keys[step].position += shifts[step][i];
            if (heard || glm::length(shifts[step][i]) < 0.08F) continue;
            heard = true;
            timeline.add(static_cast<float>(step) * kStep,
                         SoundCue{Sound::Grind, home.position, 0.25F, 0.5F});
        }
        timeline.tracks.push_back(std::move(track));
    }
}

}  // namespace wc::scene
