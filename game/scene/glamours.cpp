#include "scene/glamours.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kFadeSeconds = 0.4F;

/// Who stands there once the timeline is over; 0 for nobody.
int actorOn(Square square, const Cast& cast, const Timeline& timeline) {
    for (const Track& track : timeline.tracks) {
        if (track.actor.square == square) return track.actor.id;
    }
    const Actor* actor = cast.at(square);
    return actor != nullptr ? actor->id : 0;
}

template <typename Curve>
Beam ribbon(int points, float width, const glm::vec4& colour, Curve curve) {
    Beam beam{{}, width, colour};
    for (int point = 0; point <= points; ++point)
        beam.points.push_back(curve(static_cast<float>(point) / static_cast<float>(points)));
    return beam;
}

void drawIce(const glm::vec3& foot, float strength, Frame& frame) {
    constexpr int kSpikes = 7;
    for (int spike = 0; spike < kSpikes; ++spike) {
        const glm::vec3 out = ahead(2.0F * kPi * static_cast<float>(spike) / kSpikes);
        const float height = (0.25F + 0.3F * Random(spike).unit()) * strength;
        frame.beams.push_back({{foot + out * 0.33F, foot + out * 0.46F + kUp * height},
                               0.03F,
                               {0.7F, 1.5F, 2.4F, strength}});
    }
}

void drawDome(const glm::vec3& foot, float height, float turn, float strength, Frame& frame) {
    const glm::vec4 gold(2.2F, 1.7F, 0.6F, strength);
    for (int rib = 0; rib < 3; ++rib) {
        const glm::vec3 across = ahead(turn + kPi * static_cast<float>(rib) / 3);
        frame.beams.push_back(ribbon(16, 0.018F, gold, [&](float share) {
            return foot + across * (0.5F * std::cos(kPi * share)) +
                   kUp * (height * std::sqrt(std::abs(std::sin(kPi * share))));
        }));
    }
    frame.beams.push_back(ribbon(20, 0.018F, gold, [&](float share) {
        return foot + ahead(2.0F * kPi * share) * 0.49F + kUp * (0.45F * height);
    }));
}

void drawBubbles(const glm::vec3& foot, float height, float time, float strength, Frame& frame) {
    for (int bubble = 0; bubble < 8; ++bubble) {
        const float own = Random(bubble).unit();
        const float risen = std::fmod(0.3F * time + static_cast<float>(bubble) / 8, 1.0F);
        frame.particles.push_back(
            {Particle::Type::Magic,
             foot + ahead(40.0F * own + time) * 0.38F + kUp * (height * risen),
             {},
             0.025F + 0.02F * own,
             0.0F,
             {2.2F, 0.6F, 2.8F, strength * arc(risen)}});
    }
}

void drawThicket(const ModelPtr& tree, const glm::vec3& centre, float time, float strength,
                 Frame& frame) {
    constexpr int kStems = 3;
    for (int stem = 0; stem < kStems; ++stem) {
        const float angle = 2.0F * kPi * static_cast<float>(stem) / kStems;
        const Pose pose = mix(poseOf(*tree, "rest", 0.0F),
                              poseOf(*tree, "thrash", 0.15F * time + 0.4F * angle), 0.35F);
        const Transform place{centre + ahead(angle) * 0.2F, glm::angleAxis(3.0F * angle, kUp),
                              (0.7F + 0.06F * angle) / tree->height * overshoot(strength)};
        frame.statues.push_back({.model = tree,
                                 .place = place,
                                 .skin = skinTransforms(*tree, pose),
                                 .tint = {0.05F, 0.24F, 0.04F, 1.0F},
                                 .spectral = 0.15F});
    }
}

}  // namespace

void Glamours::set(std::vector<Charm> charms, const Cast& cast, const Timeline& timeline,
                   float delay) {
    charms_ = std::move(charms);
    delay_ = delay;
    for (Glamour& glamour : glamours_) {
        // One who is about to fall keeps its look until then.
        const Track* track = timeline.trackOf(glamour.actor);
        glamour.wanted = glamour.wanted && track != nullptr && track->exits != kNever;
    }
    for (const Charm& charm : charms_) {
        const bool closed = charm.type == Charm::Type::Closed;
        const Glamour wanted{charm.type, closed ? 0 : actorOn(charm.square, cast, timeline),
                             closed ? charm.square : kNoSquare};
        const auto found = std::ranges::find_if(glamours_, [&](const Glamour& each) {
            return each.type == wanted.type && each.actor == wanted.actor &&
                   each.square == wanted.square;
        });
        if (found == glamours_.end()) {
            glamours_.push_back(wanted);
        } else {
            found->wanted = true;
        }
    }
}

void Glamours::follow(const MoveEffect& effect, const Cast& cast, const Timeline& timeline) {
    if (charms_.empty()) return;
    std::vector<Charm> charms;
    for (Charm charm : charms_) {
        const bool moves = charm.square == effect.mover.from;
        if ((effect.victim && charm.square == effect.victim->square) ||
            (moves && effect.promotion && charm.type == Charm::Type::Changed)) {
            continue;
        }
        if (moves) {
            charm.square = effect.mover.to;
        } else if (effect.companion && charm.square == effect.companion->from) {
            charm.square = effect.companion->to;
        }
        charms.push_back(charm);
    }
    set(std::move(charms), cast, timeline, 0.0F);
}

void Glamours::reset(std::vector<Charm> charms, const Cast& cast) {
    glamours_.clear();
    set(std::move(charms), cast, {}, 0.0F);
    for (Glamour& glamour : glamours_) glamour.strength = 1.0F;
}

void Glamours::step(float seconds) {
    delay_ = std::max(delay_ - seconds, 0.0F);
    if (delay_ > 0.0F) return;
    for (Glamour& glamour : glamours_) {
        const float change = (glamour.wanted ? seconds : -seconds) / kFadeSeconds;
        glamour.strength = std::clamp(glamour.strength + change, 0.0F, 1.0F);
    }
    std::erase_if(glamours_,
                  [](const Glamour& each) { return !each.wanted && each.strength == 0.0F; });
}

bool Glamours::settled() const {
    return std::ranges::all_of(
        glamours_, [](const Glamour& each) { return each.wanted && each.strength == 1.0F; });
}

void Glamours::tint(int actor, StatueView& statue) const {
    for (const Glamour& glamour : glamours_) {
        if (glamour.actor != actor) continue;
        // Dark stone stays dark, so that the sides can still be told apart.
        const float tone = statue.side == Side::White ? 1.0F : 0.16F;
        if (glamour.type == Charm::Type::Frozen) {
            statue.tint = {glm::vec3(0.4F, 0.72F, 1.1F) * tone, 0.85F * glamour.strength};
            statue.spectral = 0.3F * glamour.strength;
        } else if (glamour.type == Charm::Type::Changed && statue.spectral == 0.0F) {
            statue.tint = {glm::vec3(0.7F, 0.36F, 0.85F) * tone, 0.6F * glamour.strength};
        }
    }
}

void Glamours::draw(const Cast& cast, float blend, Frame& frame) const {
    const auto time = static_cast<float>(std::fmod(frame.time, 3600.0));
    for (const Glamour& glamour : glamours_) {
        if (glamour.strength <= 0.0F) continue;
        if (glamour.type == Charm::Type::Closed) {
            drawThicket(figureNamed(models_, "willow"), cast.centre(glamour.square), time,
                        glamour.strength, frame);
            continue;
        }
        const auto actor = std::ranges::find(cast.actors, glamour.actor, &Actor::id);
        if (actor == cast.actors.end()) continue;
        const glm::vec3 foot = glm::mix(actor->before.position, actor->stance.position, blend);
        const float height = actor->figure->height + 0.15F;
        if (glamour.type == Charm::Type::Frozen) drawIce(foot, glamour.strength, frame);
        if (glamour.type == Charm::Type::Shielded)
            drawDome(foot, height, 0.5F * time, glamour.strength, frame);
        if (glamour.type == Charm::Type::Changed)
            drawBubbles(foot, height, time, glamour.strength, frame);
    }
}

}  // namespace wc::scene
