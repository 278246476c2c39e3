#include "scene/director.hpp"

#include <array>

#include "scene/crowd.hpp"
#include "scene/motion.hpp"
#include "scene/sightline.hpp"

namespace wc::scene {
namespace {

constexpr float kLeaveSeconds = 0.4F;
constexpr float kRegainSeconds = 0.6F;
constexpr float kShortestShot = 0.55F;
/// The share of the way to the action that the camera goes from the seat, before the cut.
constexpr float kSeatPush = 0.22F;
constexpr float kForbidden = 1000.0F;
/// For a place from which the blow is not seen.
constexpr float kBlind = 200.0F;
constexpr float kUnclear = 30.0F;
/// Seconds between the looks that the director takes at a finished shot.
constexpr float kGlance = 0.1F;
/// For a place over the fighters' heads, which is all that a thick crowd may leave.
constexpr float kLookingDown = 8.0F;
constexpr float kLowestEye = 0.35F;
/// Under the lanterns and candles that hang over the board.
constexpr float kHighestEye = 3.45F;
constexpr int kMoments = 4;
/// From the heart to the top of a helmet.
constexpr float kHeadroom = 0.45F;

/// One instant of a shot.
struct Moment {
    Crowd everyone;
    Crowd bystanders;
    std::vector<glm::vec3> seen;    ///< Nobody may hide these.
    std::vector<glm::vec3> wanted;  ///< It is better that nobody hides these.
    std::vector<glm::vec3> framed;
};

/// The same, but only for who is in view.
struct Glance {
    float time = 0.0F;
    Crowd bystanders;
    std::vector<glm::vec3> hearts{};
};

struct Subject {
    const Track* track = nullptr;
    float lowest = 0.0F;  ///< The share of its height from which it must be in the picture.
};

/// The instant of the blow that kills.
struct Impact {
    float time = 0.0F;
    Sightline wound;
};

struct Setup {
    Framing framing;
    float start = 0.0F;
    float end = 0.0F;
    std::vector<Subject> subjects;
    /// The picture opens out to take these in by the end.
    std::vector<glm::vec3> revealed{};
    std::optional<Impact> blow{};
};

struct Choice {
    Shot shot;
    float cost = kNever;
};

bool hides(const Crowd& crowd, const glm::vec3& eye, const glm::vec3& point) {
    const float length = glm::distance(eye, point);
    const float span = floorDistance(eye, point);
    const glm::vec3 way = unitOr(flat(point - eye), {1, 0, 0});
    return std::ranges::any_of(crowd, [&](const Obstacle& other) {
        constexpr float kWidest = 0.6F;
        const glm::vec3 offset = other.position - eye;
        if (std::abs(offset.x * way.z - offset.z * way.x) > kWidest) return false;
        const float along = glm::dot(offset, way);
        if (along < -kWidest || along > span + kWidest) return false;
        const float lowest = std::min(std::lerp(eye.y, point.y, shareOf(along - kWidest, 0, span)),
                                      std::lerp(eye.y, point.y, shareOf(along + kWidest, 0, span)));
        if (lowest > other.position.y + other.figure->height) return false;
        const glm::quat back = glm::angleAxis(-other.heading, kUp);
        const auto met =
            other.figure->meet({back * (eye - other.position), back * (point - eye) / length});
        return met && *met < length;
    });
}

glm::vec3 heartAt(const Track& track, float time) {
    const Stance& key = track.keyAt(time);
    return key.place().apply(track.actor.figure->locate(track.actor.figure->heart, key.pose));
}

CameraRig placedCamera(const Shot& shot, float time, const CameraRig& seat) {
    const float share = shareOf(time, shot.start, shot.end);
    const Eye& eye = seat.eyes.front();
    const float aspect = (eye.right - eye.left) / (eye.up - eye.down);
    const float framed = easeOut(ease(share));
    const glm::vec2 extent = glm::mix(shot.from.extent, shot.to.extent, framed);
    return lookAt(glm::mix(shot.from.eye, shot.to.eye, share),
                  glm::mix(shot.from.target, shot.to.target, framed),
                  2.0F * std::atan(std::max(extent.y, extent.x / aspect)), aspect);
}

void addSubject(const Subject& subject, float time, Moment& moment) {
    const Figure& figure = *subject.track->actor.figure;
    const Stance& key = subject.track->keyAt(time);
    const glm::vec3 heart = heartAt(*subject.track, time);
    // One that kneels at rest is taller awake.
    float top = std::max(figure.height, figure.locate(figure.heart, key.pose).y + kHeadroom);
    for (const Strike& strike : figure.strikes) {
        top = std::max(top, figure.locate(strike.point, key.pose).y - 0.1F);
    }
    moment.seen.push_back(heart);
    moment.wanted.push_back(key.position + kUp * figure.height * 0.85F);
    moment.framed.push_back(key.position + kUp * (top * std::max(key.scale, 1.0F) + 0.05F));
    moment.framed.push_back(key.position + kUp * figure.height * subject.lowest);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const glm::vec3 out = ahead(static_cast<float>(quarter) * kPi / 2);
        moment.wanted.push_back(key.position + out * 0.28F + kUp * figure.height * 0.35F);
        moment.framed.push_back(heart + out * 0.5F);
    }
}

/// Finds the best place for a shot, on either side of a line of action.
class Scout {
public:
    Scout(const Cast& cast, const Timeline& timeline, const Setup& setup, float heading)
        : board_(cast.variant().board), setup_(setup), heading_(heading) {
        const int first = setup.subjects.front().track->actor.id;
        const int last = setup.subjects.back().track->actor.id;
        for (int i = 0; i < kMoments; ++i) {
            const float time = std::lerp(setup.start, setup.end, shareAt(i));
            moments_[i].everyone = crowdAt(cast, timeline, time, {});
            moments_[i].bystanders = crowdAt(cast, timeline, time, {first, last});
            for (const Subject& subject : setup.subjects) addSubject(subject, time, moments_[i]);
        }
        if (setup.blow) {
            atBlow_ = crowdAt(cast, timeline, setup.blow->time, {first, last});
            for (Moment& moment : moments_) moment.framed.push_back(setup.blow->wound.point());
        }
        const int glances = 1 + static_cast<int>((setup.end - setup.start) / kGlance);
        for (int i = 0; i <= glances; ++i) {
            const float time = std::lerp(setup.start, setup.end, static_cast<float>(i) / glances);
            Glance& glance =
                glances_.emplace_back(Glance{time, crowdAt(cast, timeline, time, {first, last})});
            for (const Subject& subject : setup.subjects)
                glance.hearts.push_back(heartAt(*subject.track, time));
        }
        std::vector<glm::vec3>& lastFramed = moments_.back().framed;
        lastFramed.insert(lastFramed.end(), setup.revealed.begin(), setup.revealed.end());
        const auto middleAt = [&](float time) {
            return flat(setup.subjects.front().track->keyAt(time).position +
                        setup.subjects.back().track->keyAt(time).position) *
                   0.5F;
        };
        pivot_ = glm::mix(middleAt(setup.start), middleAt(setup.end), 0.6F);
        for (const Subject& subject : setup.subjects) {
            const float out = floorDistance(subject.track->keyAt(setup.start).position, pivot_);
            spread_ = std::max(spread_, out - 0.6F);
        }
    }

    Choice choose(float side) const {
        const Framing& ideal = setup_.framing;
        Choice best;
        for (const float lift : {0.0F, 0.35F, -0.3F, 0.7F, 1.2F, 1.8F, 2.4F, 2.9F}) {
            for (const float reach : {1.0F, 0.8F, 1.25F, 0.62F, 0.4F, 0.24F}) {
                for (const int notch : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7}) {
                    const float swing = static_cast<float>(notch) * 0.17F;
                    const float angle = ideal.angle + swing;
                    if (angle < 0.35F || angle > kPi - 0.3F) continue;
                    float cost =
                        std::abs(lift) * 1.1F + std::abs(reach - 1) * 2.5F + swing * swing * 3.0F;
                    if (reach < 0.5F) cost += kLookingDown;
                    if (cost >= best.cost) continue;
                    const float distance = (ideal.distance + spread_ * 1.1F) * reach;
                    const float level = std::clamp(ideal.height + lift, kLowestEye, kHighestEye);
                    const auto eyeAt = [&](float turn, float away) {
                        return pivot_ - ahead(heading_ + side * turn) * away + kUp * level;
                    };
                    const glm::vec3 from = eyeAt(angle - ideal.drift / 2, distance * 1.03F);
                    const glm::vec3 to = eyeAt(angle + ideal.drift / 2, distance * 0.97F);
                    for (int i = 0; i < kMoments && cost < best.cost; ++i) {
                        cost += faults(moments_[i], glm::mix(from, to, shareAt(i)));
                    }
                    if (cost >= best.cost) continue;
                    const Shot shot{Shot::Type::Placed, setup_.start, setup_.end, fit(from, 0),
                                    fit(to, 1)};
                    cost += blowFaults(shot);
                    if (cost >= best.cost) continue;
                    cost += lostFaults(shot);
                    if (cost < best.cost) best = {shot, cost};
                }
            }
        }
        return best;
    }

private:
    static float shareAt(int moment) { return static_cast<float>(moment) / (kMoments - 1); }

    float blowFaults(const Shot& shot) const {
        if (!setup_.blow) return 0.0F;
        const Impact& blow = *setup_.blow;
        const Transform head = placedCamera(shot, blow.time, {}).head;
        const glm::vec3& eye = head.position;
        if (hides(atBlow_, eye, blow.wound.point())) return kBlind;
        const auto open = std::ranges::count_if(
            blow.wound.openFrom(head),
            [&](const glm::vec3& point) { return !hides(atBlow_, eye, point); });
        constexpr std::array<float, Sightline::kProbes + 1> kCosts{kBlind, kBlind / 2, kUnclear,
                                                                   3.0F,   0.4F,       0.0F};
        return kCosts.at(open);
    }

    /// Plays the shot through, in a window of the usual shape: someone must be in view throughout.
    float lostFaults(const Shot& shot) const {
        const CameraRig window = lookAt(kUp, {0, 0, 1}, 1.0F, 1.5F);
        float cost = 0.0F;
        int lost = 0;
        for (const Glance& glance : glances_) {
            const CameraRig rig = placedCamera(shot, glance.time, window);
            const bool seen = std::ranges::any_of(glance.hearts, [&](const glm::vec3& heart) {
                const glm::vec2 place = glm::abs(project(rig, heart) - 0.5F);
                return std::max(place.x, place.y) < 0.48F &&
                       !hides(glance.bystanders, rig.head.position, heart);
            });
            lost = seen ? 0 : lost + 1;
            cost += static_cast<float>(lost * lost * lost);
        }
        return std::min(cost, kBlind);
    }

    float faults(const Moment& moment, const glm::vec3& eye) const {
        const float beyondSide = std::abs(eye.x) - board_.files * 0.5F;
        const float beyondEnd = std::abs(eye.z) - board_.ranks * 0.5F;
        const float beyond = std::max(beyondSide, beyondEnd);
        const bool inHeaps = beyondSide > kBorderWidth - 0.3F && eye.y < 0.8F;
        // Lanterns and candles hang lower round the board than over it.
        const bool inLights = eye.y > 2.2F && beyond > 0.25F;
        // Every hall has its fires at the corners.
        const bool inCorner = std::min(beyondSide, beyondEnd) > -0.7F && beyond > 0.3F;
        if (beyond > kClearFloor - 0.5F || inHeaps || inCorner || inLights) return kForbidden;
        float cost = 0.0F;
        for (const Obstacle& other : moment.everyone) {
            if (eye.y > other.position.y + other.figure->height + 0.3F) continue;
            const float distance = floorDistance(eye, other.position);
            if (distance < 0.68F) return kForbidden;
            // Someone just in front of the lens fills the picture even if hiding nobody.
            const glm::vec3 towards = flat(other.position - eye) / distance;
            const float central = glm::dot(towards, unitOr(flat(pivot_ - eye), towards));
            cost += 0.6F * shareOf(central, 0.6F, 0.9F) * (1.0F - shareOf(distance, 0.7F, 1.5F));
        }
        for (const glm::vec3& point : moment.seen) {
            if (hides(moment.bystanders, eye, point)) cost += 4.0F;
        }
        for (const glm::vec3& point : moment.wanted) {
            if (hides(moment.bystanders, eye, point)) cost += 0.16F;
        }
        return cost;
    }

    /// The narrowest view from `eye` that holds the subjects through all moments but one.
    View fit(const glm::vec3& eye, int firstMoment) const {
        View view{eye, pivot_ + kUp * 0.7F};
        for (int round = 0; round < 2; ++round) {
            const Transform head = lookAt(eye, view.target, 1.0F, 1.0F).head;
            const Transform back = head.inverse();
            glm::vec2 low(kNever);
            glm::vec2 high(-kNever);
            for (int i = firstMoment; i < firstMoment + kMoments - 1; ++i) {
                for (const glm::vec3& point : moments_[i].framed) {
                    const glm::vec3 local = back.apply(point);
                    const glm::vec2 seen = glm::vec2(local) / std::max(-local.z, 0.5F);
                    low = glm::min(low, seen);
                    high = glm::max(high, seen);
                }
            }
            const float depth = glm::distance(eye, view.target);
            view.target = head.apply(glm::normalize(glm::vec3((low + high) * 0.5F, -1.0F)) * depth);
            view.extent = (high - low) * 0.5F * setup_.framing.margin;
        }
        return view;
    }

    const Board& board_;
    const Setup& setup_;
    float heading_;
    std::array<Moment, kMoments> moments_;
    std::vector<Glance> glances_;
    Crowd atBlow_;
    glm::vec3 pivot_{0.0F};
    float spread_ = 0.0F;
};

/// Shoots every setup from the same side of the line, the better one, between two moves of the
/// seat towards `focus`.
Filming shoot(const Cast& cast, const Timeline& timeline, const std::vector<Setup>& setups,
              float heading, const glm::vec3& focus, float end) {
    const View towards{.target = focus};
    const Shot leave{Shot::Type::LeaveSeat, 0.0F, setups.front().start, towards, towards};
    std::array<std::vector<Shot>, 2> sides{{{leave}, {leave}}};
    std::array<float, 2> costs{};
    std::array<bool, 2> clear{true, true};
    for (const Setup& setup : setups) {
        const Scout scout(cast, timeline, setup, heading);
        for (std::size_t side = 0; side < 2; ++side) {
            const Choice choice = scout.choose(side == 0 ? 1.0F : -1.0F);
            sides[side].push_back(choice.shot);
            costs[side] += choice.cost;
            clear[side] &= choice.cost < kUnclear;
        }
    }
    const std::size_t better = costs[1] < costs[0] ? 1 : 0;
    std::vector<Shot> shots = sides[better];
    const float back = setups.back().end;
    shots.push_back(
        {Shot::Type::RegainSeat, back, std::max(end, back + kRegainSeconds), towards, towards});
    return {shots, clear[better]};
}

}  // namespace

Filming directDuel(const Cast& cast, const Staging& staging, const Timeline& timeline,
                   const Beats& beats, Random& random) {
    const Track* attacker = timeline.trackOf(beats.attacker);
    const Track* victim = timeline.trackOf(beats.victim);
    const glm::vec3 spot = victim->keyAt(0).position;
    // The line is that of the blow, unless the attacker comes down on the victim's head.
    glm::vec3 line = victim->keyAt(beats.hit).position - attacker->keyAt(beats.hit).position;
    if (glm::length(flat(line)) < 0.3F) line = spot - attacker->keyAt(beats.windUp).position;

    // The cut comes before the swing, so that the eye has settled when the blow lands.
    const float closeIn = std::max(beats.hit - 0.3F, kLeaveSeconds);
    const float overShoulder = std::min(beats.windUp - 0.1F, closeIn - kShortestShot);
    const float leave = std::max(beats.advance + 0.15F, beats.ruin + 1.25F);
    const float onVictor = std::max(beats.flourish + 0.1F, beats.ruin + 1.0F);

    std::vector<Setup> setups;
    float reached = kLeaveSeconds;
    const auto add = [&](Framing framing, float end, std::vector<Subject> subjects) {
        const float turn = (beats.take + setups.size()) % 2 == 0 ? 1.0F : -1.0F;
        framing.angle += random.between(0.04F, 0.22F) * turn;
        framing.distance *= 1.05F + random.between(0.06F, 0.15F) * turn;
        framing.height *= random.between(0.7F, 1.4F);
        if (random.below(3) == 0) framing.drift = -framing.drift;
        setups.push_back({framing, reached, end, std::move(subjects)});
        reached = end;
    };
    if (overShoulder - reached >= kShortestShot) {
        add(staging.wide, overShoulder, {{attacker}, {victim}});
    }
    if (closeIn - reached >= kShortestShot - kStep) {
        add(staging.shoulder, closeIn, {{attacker, 0.55F}, {victim, 0.1F}});
    }
    const bool showsVictor = leave - onVictor >= kShortestShot;
    add(staging.close, showsVictor ? onVictor : leave, {{attacker, 0.3F}, {victim}});
    const auto atHit = [&](const Track* track) {
        return Target{*track->actor.figure, track->keyAt(beats.hit)};
    };
    setups.back().blow = {beats.hit, Sightline(beats.wound, {atHit(attacker), atHit(victim)})};
    const glm::vec3 forward = unitOr(flat(line), {0, 0, 1});
    const glm::vec3 across = glm::cross(kUp, forward) * 0.45F;
    setups.back().revealed = {spot + forward * 1.5F, spot + across, spot - across,
                              spot + forward * 0.6F + kUp * (victim->actor.figure->height + 0.3F)};
    if (showsVictor) add(staging.victor, leave, {{attacker}});
    return shoot(cast, timeline, setups, headingOf(line), spot, beats.over);
}

std::vector<Shot> directCuts(const Cast& cast, const Timeline& timeline, const Cuts& cuts) {
    std::vector<Setup> setups;
    for (const Cut& cut : cuts.shots) {
        Setup setup{cut.framing, std::max(cut.start, kLeaveSeconds), cuts.end, {}};
        for (const int actor : cut.actors) setup.subjects.push_back({timeline.trackOf(actor)});
        if (!setups.empty() && setup.start - setups.back().start < kShortestShot) {
            setup.start = setups.back().start;
            setups.pop_back();
        }
        if (!setups.empty()) setups.back().end = setup.start;
        setups.push_back(std::move(setup));
    }
    const glm::vec3 focus = timeline.trackOf(cuts.shots.front().actors.back())->keyAt(0).position;
    return shoot(cast, timeline, setups, cuts.heading, focus, timeline.duration()).shots;
}

std::vector<Shot> directPortrait(const Cast& cast, const Staging& staging, const Timeline& timeline,
                                 int actor) {
    const Track* track = timeline.trackOf(actor);
    const Stance& last = track->keys.back();
    const Setup setup{staging.victor,
                      kLeaveSeconds,
                      std::max(track->duration(), kLeaveSeconds + kShortestShot),
                      {{track}}};
    return shoot(cast, timeline, {setup}, last.heading, last.position, timeline.duration()).shots;
}

std::optional<Flash> lampAt(const std::vector<Shot>& shots, float time) {
    const auto shot = std::ranges::find_if(shots, [&](const Shot& s) { return time < s.end; });
    if (shot == shots.end() || shot->type != Shot::Type::Placed) return std::nullopt;
    const glm::vec3 back = flat(shot->from.eye - shot->from.target);
    const glm::vec3 place =
        shot->to.target + unitOr(back + glm::cross(kUp, back), {0, 0, 1}) * 2.0F;
    return Flash{flat(place) + kUp * 2.8F, {1.0F, 0.86F, 0.7F}, 5.5F};
}

CameraRig cameraAt(const std::vector<Shot>& shots, float time, const CameraRig& seat,
                   const glm::vec3& jolt) {
    const auto shot = std::ranges::find_if(shots, [&](const Shot& s) { return time < s.end; });
    // Moving a head that wears a headset makes it sick.
    if (shot == shots.end() || seat.eyes.size() != 1) return seat;
    if (shot->type != Shot::Type::Placed) {
        const float share = shareOf(time, shot->start, shot->end);
        const float near = shot->type == Shot::Type::LeaveSeat ? share : 1.0F - share;
        // From a low seat the way forward might lead through a statue.
        const float push = kSeatPush * shareOf(seat.head.position.y, 2.5F, 4.0F);
        CameraRig rig = seat;
        rig.head.position += (shot->to.target - seat.head.position) * (push * near * near);
        return rig;
    }
    CameraRig rig = placedCamera(*shot, time, seat);
    rig.head.rotation = rig.head.rotation * rotationBy(jolt);
    return rig;
}

}  // namespace wc::scene
