#include "duel_measures.hpp"

#include <fmt/core.h>

#include "render/hall.hpp"
#include "scene/director.hpp"
#include "scene/motion.hpp"
#include "solid.hpp"

namespace wc::test {
namespace {

using scene::Figure;
using scene::kStep;
using scene::Sound;
using scene::Timeline;
using scene::Track;
namespace cue = scene::cue;

/// A sole lower than this is on the floor.
constexpr float kPlanted = 0.01F;
/// Round the place where a blow lands, the weapon is meant to go in.
constexpr float kWoundRadius = 0.25F;

const std::string& nameOf(const Figure& figure) { return figure.model->name; }

void keepWorse(Finding& worst, float amount, float time, const std::string& what) {
    if (amount > worst.amount) worst = {amount, time, what};
}

struct Body {
    int id = 0;
    const Figure* figure = nullptr;
    const scene::Stance* stance = nullptr;
    std::shared_ptr<const Solid> solid;
    scene::Transform place;
    scene::Transform back;
    bool stirs = false;  ///< It has a track.
    bool acts = false;   ///< It does more than slide on its plinth.

    float reach() const {
        return (solid->radius() + solid->top() * glm::length(stance->lean)) * place.scale;
    }
    bool cuts(const glm::vec3& from, const glm::vec3& to) const {
        return solid->cuts(back.apply(from), back.apply(to));
    }
};

/// Poses everyone at any instant of a timeline.
class Tableau {
public:
    Tableau(const scene::Cast& cast, const Timeline& timeline) : cast_(cast), timeline_(timeline) {
        for (const Track& track : timeline.tracks) {
            acts_[track.actor.id] =
                track.exits != scene::kNever ||
                std::ranges::any_of(track.keys, [&](const auto& key) {
                    return key.position.y != 0.0F || key.pose != track.actor.figure->rest;
                });
        }
    }

    std::vector<Body> at(float time) {
        std::vector<Body> bodies;
        const auto add = [&](const scene::Actor& actor, const scene::Stance& stance, bool stirs) {
            const scene::Transform place = stance.place();
            bodies.push_back({actor.id, actor.figure.get(), &stance, solidOf(actor, stance.pose),
                              place, place.inverse(), stirs, acts_[actor.id]});
        };
        for (const scene::Actor& actor : cast_.actors) {
            if (timeline_.trackOf(actor.id) == nullptr) add(actor, actor.stance, false);
        }
        for (const Track& track : timeline_.tracks) {
            const float late = time + kStep / 2;
            if (late >= track.enters && late < track.exits)
                add(track.actor, track.keyAt(time), true);
        }
        return bodies;
    }

private:
    std::shared_ptr<const Solid> solidOf(const scene::Actor& actor, const scene::Pose& pose) {
        static std::map<scene::ModelPtr, std::shared_ptr<const Solid>> resting;
        const Figure& figure = *actor.figure;
        if (pose == figure.rest) {
            auto& solid = resting[figure.model];
            if (!solid) solid = std::make_shared<Solid>(figure, pose);
            return solid;
        }
        auto& [held, solid] = last_[actor.id];
        if (!solid || *held != pose) solid = std::make_shared<Solid>(figure, pose);
        held = &pose;
        return solid;
    }

    const scene::Cast& cast_;
    const Timeline& timeline_;
    std::map<int, bool> acts_;
    std::map<int, std::pair<const scene::Pose*, std::shared_ptr<const Solid>>> last_;
};

/// The blow that kills, as the cues tell it.
struct Kill {
    const Track* victim = nullptr;
    const Track* attacker = nullptr;
    float cue = -1.0F;
    float fall = 0.0F;
    glm::vec3 wound{0.0F};
    std::optional<glm::vec3> shot{};  ///< Where the missile or the ray ends.
};

bool isBlow(const scene::SoundCue* sound) {
    return sound != nullptr && (sound->sound == Sound::BlowCut || sound->sound == Sound::BlowCrush);
}

std::optional<Kill> findKill(const Timeline& timeline) {
    Kill kill;
    for (const scene::Cue& each : timeline.cues) {
        const auto* fall = std::get_if<cue::Fall>(&each.effect);
        if (fall == nullptr || fall->fate != cue::Fall::Fate::Shatter) continue;
        kill.victim = timeline.trackOf(fall->actor);
        kill.fall = each.time;
        kill.wound = fall->wound.point;
    }
    if (kill.victim == nullptr) return std::nullopt;
    kill.attacker = &timeline.tracks[kill.victim == &timeline.tracks.front() ? 1 : 0];
    for (const scene::Cue& each : timeline.cues) {
        if (each.time > kill.fall || each.time < kill.cue) continue;
        if (const auto* ray = std::get_if<cue::Discharge>(&each.effect)) {
            kill.cue = each.time;
            kill.shot = ray->to;
        } else if (isBlow(std::get_if<scene::SoundCue>(&each.effect))) {
            if (each.time > kill.cue) kill.shot.reset();
            kill.cue = each.time;
        }
    }
    for (const scene::Cue& each : timeline.cues) {
        const auto* missile = std::get_if<cue::Missile>(&each.effect);
        if (missile == nullptr) continue;
        const long flown = std::lround((kill.cue - each.time) / kStep);
        if (flown >= 0 && flown < std::ssize(missile->points)) kill.shot = missile->points[flown];
    }
    return kill;
}

/// Each foot, by the point that its steps are marked at.
std::vector<scene::Marker> solesOf(const scene::Model& model) {
    const std::vector<scene::Transform> joints = scene::modelSpace(model, scene::bindPose(model));
    const auto walk = model.clips.find("walk");
    const scene::ClipEvent* step =
        walk == model.clips.end() ? nullptr : scene::findEvent(walk->second, "step");
    std::vector<scene::Marker> soles;
    if (step == nullptr) return soles;
    const glm::vec3 offset = step->at.position - joints[step->at.bone].position;
    for (const std::string limb : {"foot", "fore", "hind", "paw"}) {
        for (const char* side : {".L", ".R"}) {
            if (const auto bone = scene::findBone(model, limb + side)) {
                soles.push_back({*bone, joints[*bone].position + offset});
            }
        }
    }
    return soles;
}

/// Where blows and parries are landing at `time`.
std::vector<glm::vec3> woundsAt(const Timeline& timeline, const std::optional<Kill>& kill,
                                float time) {
    constexpr float kBefore = 2.5F * kStep;
    constexpr float kAfter = 6.5F * kStep;
    std::vector<glm::vec3> wounds;
    if (kill && time > kill->cue - kBefore && time <= kill->fall) wounds.push_back(kill->wound);
    for (const scene::Cue& each : timeline.cues) {
        const auto* sound = std::get_if<scene::SoundCue>(&each.effect);
        if (sound == nullptr || (!isBlow(sound) && sound->sound != Sound::Parry)) continue;
        if (time > each.time - kBefore && time < each.time + kAfter) {
            wounds.push_back(sound->position);
        }
    }
    return wounds;
}

float depthIn(const Body& body, const glm::vec3& local) {
    float depth = 0.0F;
    while (depth < 0.2F && body.solid->buries(local, depth + kTrespass)) depth += kTrespass;
    return depth;
}

float depthOf(const Body& guest, const Body& host, const std::vector<glm::vec3>& wounds) {
    const glm::mat4x3 across((host.back * guest.place).matrix());
    float deepest = 0.0F;
    for (const glm::vec3& probe : guest.solid->probes()) {
        const glm::vec3 local = across * glm::vec4(probe, 1.0F);
        if (!host.solid->buries(local, kTrespass)) continue;
        const glm::vec3 point = host.place.apply(local);
        const auto isAt = [&](const glm::vec3& at) {
            return glm::distance(point, at) < kWoundRadius;
        };
        if (point.y < 0.0F || (guest.acts && host.acts && std::ranges::any_of(wounds, isAt)))
            continue;
        deepest = std::max(deepest, depthIn(host, local));
    }
    return deepest;
}

void traceShots(Tableau& tableau, const Timeline& timeline, const Kill& kill, Finding& worst) {
    const auto trace = [&](const glm::vec3& from, const glm::vec3& to, float time) {
        for (const Body& body : tableau.at(time)) {
            if (body.id == kill.victim->actor.id || body.id == kill.attacker->actor.id) continue;
            if (!body.cuts(from, to)) continue;
            keepWorse(worst, kTrespass, time, "a shot in " + nameOf(*body.figure));
        }
    };
    for (const scene::Cue& each : timeline.cues) {
        if (each.time > kill.fall) continue;
        const auto follow = [&](const std::vector<glm::vec3>& points) {
            for (std::size_t i = 1; i < points.size(); ++i) {
                trace(points[i - 1], points[i], each.time + static_cast<float>(i) * kStep);
            }
        };
        if (const auto* ray = std::get_if<cue::Discharge>(&each.effect)) {
            trace(ray->from, ray->to, each.time);
        } else if (const auto* missile = std::get_if<cue::Missile>(&each.effect)) {
            follow(missile->points);
        } else if (const auto* streak = std::get_if<cue::Streak>(&each.effect)) {
            if (kill.shot && streak->points.back() == *kill.shot) follow(streak->points);
        }
    }
}

scene::CameraRig seatFor(float aspect) { return scene::lookAt({0, 7, 9}, {}, 0.7F, aspect); }

bool isInPicture(const scene::CameraRig& rig, const glm::vec3& point) {
    const glm::vec2 place = scene::project(rig, point);
    return std::min(place.x, place.y) > 0.0F && std::max(place.x, place.y) < 1.0F;
}

bool isPlaced(const Timeline& timeline, float time) {
    return std::ranges::any_of(timeline.shots, [&](const scene::Shot& shot) {
        return shot.type == scene::Shot::Type::Placed && time >= shot.start && time < shot.end;
    });
}

/// The wound is in the picture, no bystander is before it, and the fighters leave some of it open.
std::optional<std::string> blowFault(Tableau& tableau, const Timeline& timeline, const Kill& kill) {
    constexpr float kAround = 0.1F;
    constexpr float kShortBy = 0.15F;
    scene::CameraRig rig;
    for (const float aspect : {0.75F, 16.0F / 9.0F}) {
        rig = scene::cameraAt(timeline.shots, kill.cue, seatFor(aspect), {});
        if (!isInPicture(rig, kill.wound)) return "the blow is out of the picture";
    }
    const glm::vec3 eye = rig.head.position;
    const std::vector<Body> bodies = tableau.at(kill.cue);
    int open = 0;
    for (const glm::vec3 aside : {glm::vec3(0), {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
        const glm::vec3 point = kill.wound + rig.head.rotation * aside * kAround;
        const glm::vec3 end = point + glm::normalize(eye - point) * kShortBy;
        bool hidden = false;
        for (const Body& body : bodies) {
            if (!body.cuts(eye, end)) continue;
            hidden = true;
            const bool fights =
                body.id == kill.victim->actor.id || body.id == kill.attacker->actor.id;
            if (!fights && aside == glm::vec3(0)) return nameOf(*body.figure) + " hides the blow";
        }
        open += hidden ? 0 : 1;
    }
    if (open < 2) return "the fighters hide the blow";
    return std::nullopt;
}

/// Whether the heart of someone who acts is in the picture, and behind no bystander.
bool showsAnActor(const std::vector<Body>& bodies, const scene::CameraRig& rig,
                  const std::optional<Kill>& kill, float time) {
    const auto shows = [&](const glm::vec3& point) {
        return isInPicture(rig, point) && std::ranges::none_of(bodies, [&](const Body& other) {
                   return !other.acts && other.cuts(rig.head.position, point);
               });
    };
    if (kill && time > kill->cue && shows(kill->wound)) return true;
    return std::ranges::any_of(bodies, [&](const Body& body) {
        const Figure& figure = *body.figure;
        return body.acts && shows(body.place.apply(figure.locate(figure.heart, body.stance->pose)));
    });
}

bool comesBack(const Timeline& timeline) {
    const scene::CameraRig seat = seatFor(1.6F);
    const float end = timeline.duration();
    const scene::CameraRig last = scene::cameraAt(timeline.shots, end, seat, {});
    const scene::CameraRig nearly = scene::cameraAt(timeline.shots, end - kStep, seat, {});
    return last.head.position == seat.head.position && last.head.rotation == seat.head.rotation &&
           last.eyes.front().up == seat.eyes.front().up &&
           glm::distance(nearly.head.position, seat.head.position) < 0.01F;
}

std::array<int, 3> cellOf(const glm::vec3& point) {
    const glm::ivec3 cell(glm::floor(point));
    return {cell.x, cell.y, cell.z};
}

}  // namespace

Furniture::Furniture(const std::filesystem::path& scripts, const Board& board) {
    const glm::vec3 far = glm::vec3(board.files, 0, board.ranks) * 0.5F + glm::vec3(4, 7, 4);
    const auto add = [&](const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
        const auto low = cellOf(glm::max(glm::min(a, glm::min(b, c)) - kLensRoom, -far));
        const auto high = cellOf(glm::min(glm::max(a, glm::max(b, c)) + kLensRoom, far));
        for (int x = low[0]; x <= high[0]; ++x) {
            for (int y = low[1]; y <= high[1]; ++y) {
                for (int z = low[2]; z <= high[2]; ++z) cells_[{x, y, z}].push_back({a, b, c});
            }
        }
    };
    const auto addUpright = [&](const glm::vec3& point, float size) {
        add(point - scene::kUp * size, point + scene::kUp * size, point);
    };
    for (const auto& file : std::filesystem::directory_iterator(scripts / "halls")) {
        if (file.path().extension() != ".lua") continue;
        Board housed = board;
        housed.look.hall = file.path().stem();
        const render::Hall hall = render::loadHall(scripts, housed);
        const auto corner = [&](std::size_t i) {
            const render::Geometry& mesh = hall.geometry;
            return glm::vec3(mesh.attributes[mesh.indices[i] * render::Hall::kAttributes]);
        };
        for (std::size_t i = 0; i < hall.geometry.indices.size(); i += 3) {
            add(corner(i), corner(i + 1), corner(i + 2));
        }
        for (const render::Floating& each : hall.floating) {
            if (each.kind != render::Floating::Kind::Petal) addUpright(each.position, each.size);
        }
        for (const render::HallPart& part : hall.parts) {
            for (const render::Fire& fire : part.fires) addUpright(fire.position, 2 * fire.size);
        }
    }
}

float Furniture::distanceTo(const glm::vec3& point) const {
    float least = scene::kNever;
    if (const auto cell = cells_.find(cellOf(point)); cell != cells_.end()) {
        for (const auto& [a, b, c] : cell->second) {
            least = std::min(least, distanceToTriangle(point, a, b, c));
        }
    }
    return least;
}

Finding blowMiss(const Timeline& timeline) {
    const std::optional<Kill> kill = findKill(timeline);
    if (!kill) return {};
    if (kill->cue < 0.0F) return {scene::kNever, kill->fall, "no blow"};
    const scene::Stance& struck = kill->victim->keyAt(kill->cue);
    const Solid victim(*kill->victim->actor.figure, struck.pose, Solid::Detail::Fine);
    const scene::Transform back = struck.place().inverse();
    const Figure& figure = *kill->attacker->actor.figure;
    const scene::Stance& striking = kill->attacker->keyAt(kill->cue);

    float least = scene::kNever;
    std::vector<glm::vec3> points;
    if (kill->shot) {
        points.push_back(*kill->shot);
    } else if (figure.strikes.empty()) {
        const Solid attacker(figure, striking.pose);
        // The middle of a flat face has no probe.
        least = attacker.distanceTo(striking.place().inverse().apply(kill->wound)) +
                victim.distanceTo(back.apply(kill->wound));
        for (const glm::vec3& probe : attacker.probes()) {
            const glm::vec3 point = striking.place().apply(probe);
            if (glm::distance(point, kill->wound) < kWoundRadius) points.push_back(point);
        }
    } else {
        for (const auto& [name, clip] : figure.model->clips) {
            const scene::ClipEvent* hit = scene::findEvent(clip, "hit");
            if (hit)
                points.push_back(striking.place().apply(figure.locate(hit->at, striking.pose)));
        }
    }
    std::ranges::sort(points, {},
                      [&](const auto& point) { return glm::distance(point, kill->wound); });
    for (const glm::vec3& point : points) {
        // Deep in the body, it may still be near a face that is buried there.
        const bool buried = victim.buries(back.apply(point), kWidestMiss * 1.2F);
        least = std::min(least, std::max(victim.distanceTo(back.apply(point)),
                                         buried ? kWidestMiss * 1.2F : 0.0F));
        if (least < kWidestMiss / 2) break;
    }
    return {least, kill->cue, kill->shot ? "the shot" : "the weapon"};
}

Finding footDrift(const Timeline& timeline) {
    Finding worst;
    for (const Track& track : timeline.tracks) {
        const scene::Model& model = *track.actor.figure->model;
        const std::vector<scene::Marker> soles = solesOf(model);
        const std::vector<scene::Transform> bound =
            scene::modelSpace(model, scene::bindPose(model));
        std::vector<std::optional<glm::vec3>> landed(soles.size());
        std::vector<scene::Transform> bones;
        for (std::size_t step = 0; step < track.keys.size() && !soles.empty(); ++step) {
            const scene::Stance& key = track.keys[step];
            if (step == 0 || key.pose != track.keys[step - 1].pose) {
                bones = scene::modelSpace(model, key.pose);
            }
            const scene::Transform place = key.place();
            for (std::size_t i = 0; i < soles.size(); ++i) {
                const int bone = soles[i].bone;
                const glm::vec3 sole =
                    place.apply(bones[bone].apply(bound[bone].inverse().apply(soles[i].position)));
                if (sole.y >= kPlanted) {
                    landed[i].reset();
                    continue;
                }
                const glm::vec3 first = landed[i].value_or(sole);
                landed[i] = first;
                const float drift = scene::floorDistance(sole, first);
                if (drift <= worst.amount) continue;
                worst = {drift, static_cast<float>(step) * kStep,
                         model.name + "'s " + model.bones[bone].name};
            }
        }
    }
    return worst;
}

Trespass trespass(const scene::Cast& cast, const Timeline& timeline, const Scrutiny& scrutiny) {
    Tableau tableau(cast, timeline);
    const std::optional<Kill> kill = findKill(timeline);
    // Counted from the blow, so that it is among the steps that are looked at.
    const long first = kill ? std::lround(std::max(kill->cue, 0.0F) / kStep) % scrutiny.stride : 0;
    const long last = std::lround(timeline.duration() / kStep);
    Trespass found;
    for (long step = first; step <= last; step += scrutiny.stride) {
        const float time = static_cast<float>(step) * kStep;
        const std::vector<Body> bodies = tableau.at(time);
        const std::vector<glm::vec3> wounds = woundsAt(timeline, kill, time);
        for (const Body& guest : bodies) {
            for (const Body& host : bodies) {
                if (&guest == &host || (!guest.stirs && !host.stirs)) continue;
                const float apart = scene::floorDistance(guest.place.position, host.place.position);
                if (apart > 3.0F || apart > guest.reach() + host.reach() - kTrespass) continue;
                const float depth = depthOf(guest, host, wounds);
                Finding& worst = guest.acts && host.acts ? found.fighters : found.bystanders;
                if (depth <= worst.amount) continue;
                worst = {depth, time,
                         fmt::format("{}{} in {}{}", guest.acts ? "" : "a standing ",
                                     nameOf(*guest.figure), host.acts ? "" : "a standing ",
                                     nameOf(*host.figure))};
            }
        }
    }
    if (kill) traceShots(tableau, timeline, *kill, found.bystanders);
    return found;
}

std::vector<std::string> cameraFaults(const scene::Cast& cast, const Timeline& timeline,
                                      const Scrutiny& scrutiny) {
    if (timeline.shots.empty()) return {};
    std::map<std::string, float> found;
    Tableau tableau(cast, timeline);
    const std::optional<Kill> kill = findKill(timeline);
    if (kill) {
        if (const auto fault = blowFault(tableau, timeline, *kill))
            found.emplace(*fault, kill->cue);
    }
    if (!comesBack(timeline)) found.emplace("the camera does not come back", timeline.duration());

    float side = 0.0F;
    float lastSeen = 0.0F;
    const long last = std::lround(timeline.duration() / kStep);
    for (long step = 0; step <= last; step += 2 * scrutiny.stride) {
        const float time = static_cast<float>(step) * kStep;
        if (!isPlaced(timeline, time)) {
            lastSeen = time;
            continue;
        }
        const scene::CameraRig rig = scene::cameraAt(timeline.shots, time, seatFor(1.6F), {});
        const glm::vec3 eye = rig.head.position;
        const std::vector<Body> bodies = tableau.at(time);
        for (const Body& body : bodies) {
            const glm::vec3 local = body.back.apply(eye);
            if (!body.solid->isNear(local, kLensRoom)) continue;
            if (body.solid->buries(local, 0.0F) || body.solid->distanceTo(local) < kLensRoom) {
                found.emplace("the camera is in " + nameOf(*body.figure), time);
            }
        }
        if (eye.y < kLensRoom ||
            (scrutiny.furniture != nullptr && scrutiny.furniture->distanceTo(eye) < kLensRoom)) {
            found.emplace("the camera is in the hall's furniture", time);
        }
        if (showsAnActor(bodies, rig, kill, time)) lastSeen = time;
        if (time - lastSeen > kLongestBlindness) found.emplace("the camera loses the actors", time);
        if (!kill) continue;
        const glm::vec3 spot = kill->victim->keyAt(kill->cue).position;
        const glm::vec3 line = spot - kill->attacker->keyAt(kill->cue).position;
        // One who comes down on the victim's head draws no line.
        if (glm::length(scene::flat(line)) < 0.3F) continue;
        const float here = glm::cross(line, eye - spot).y;
        if (here * side < 0.0F) found.emplace("the camera crosses the line of action", time);
        side = here;
    }
    std::vector<std::string> faults;
    faults.reserve(found.size());
    for (const auto& [what, time] : found)
        faults.push_back(fmt::format("{} at {:.2f} s", what, time));
    return faults;
}

std::vector<std::string> faultsOf(const scene::Cast& cast, const Timeline& timeline,
                                  const Scrutiny& scrutiny) {
    std::vector<std::string> faults = cameraFaults(cast, timeline, scrutiny);
    const auto judge = [&](const Finding& finding, float limit, const char* how) {
        if (finding.amount < limit) return;
        faults.push_back(fmt::format("{} {} {:.3f} at {:.2f} s", finding.what, how, finding.amount,
                                     finding.time));
    };
    judge(blowMiss(timeline), kWidestMiss, "misses by");
    judge(footDrift(timeline), kFarthestDrift, "drifts by");
    const Trespass overlaps = trespass(cast, timeline, scrutiny);
    judge(overlaps.bystanders, kTrespass, "to a depth of");
    judge(overlaps.fighters, kTrespass, "as they fight, to a depth of");
    return faults;
}

}  // namespace wc::test
