#include "scene/riders.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kFallSeconds = 1.3F;

glm::vec3 vectorOf(const std::array<float, 3>& parts) { return {parts[0], parts[1], parts[2]}; }

/// The perch is given on the resting statue, and goes with its chest.
Transform placeOn(const Actor& mount, const Stance& stance, const Rider& rider) {
    const Figure& figure = *mount.figure;
    const int bone = figure.chest.value_or(0);
    const Transform perch{vectorOf(rider.perch)};
    if (figure.model->bones.empty()) return stance.place() * perch;
    const Transform moved = modelSpace(*figure.model, stance.pose)[bone] *
                            modelSpace(*figure.model, figure.rest)[bone].inverse();
    return stance.place() * moved * perch;
}

}  // namespace

void Riders::seat(const std::vector<Rider>& riders, const Cast& cast) {
    seated_.clear();
    for (const Rider& rider : riders) {
        if (const Actor* mount = cast.at(rider.square))
            seated_.push_back({rider, mount->id, placeOn(*mount, mount->stance, rider)});
    }
}

void Riders::step(float seconds, const Cast& cast) {
    for (Seated& each : seated_) {
        const auto mount = std::ranges::find(cast.actors, each.mount, &Actor::id);
        if (mount != cast.actors.end()) {
            each.place = placeOn(*mount, mount->stance, each.rider);
        } else if (each.thrown) {
            each.thrown = std::min(*each.thrown + seconds, kFallSeconds);
        } else {
            // Clear of the board, by its nearer side.
            const float edge = cast.variant().board.files / 2.0F + kBorderWidth / 2;
            each.thrownTo = {std::copysign(edge, each.place.position.x), 0.1F,
                             each.place.position.z};
            each.thrown = 0.0F;
        }
    }
}

void Riders::cheer(Side winner, const Cast& cast) {
    for (Seated& each : seated_) {
        const auto mount = std::ranges::find(cast.actors, each.mount, &Actor::id);
        each.cheers = mount != cast.actors.end() && mount->piece.side == winner;
    }
}

bool Riders::settled() const {
    return std::ranges::all_of(seated_, [](const Seated& each) {
        return each.thrown.value_or(kFallSeconds) >= kFallSeconds;
    });
}

std::optional<Transform> Riders::saddle() const {
    for (const Seated& each : seated_) {
        if (each.rider.isPlayer && !each.thrown) return each.place;
    }
    return std::nullopt;
}

void Riders::draw(const Cast& cast, float blend, Frame& frame) const {
    for (const Seated& each : seated_) {
        const ModelPtr model = figureNamed(models_, each.rider.figure);
        Transform place = each.place;
        const auto mount = std::ranges::find(cast.actors, each.mount, &Actor::id);
        if (mount != cast.actors.end()) {
            place = placeOn(*mount, mix(mount->before, mount->stance, blend), each.rider);
        } else if (each.thrown) {
            const float share = *each.thrown / kFallSeconds;
            place.position =
                glm::mix(place.position, each.thrownTo, share) + kUp * (1.2F * arc(share));
            place.rotation = rotationBy({-2.45F * kPi * share, 0.0F, 0.0F});
        }
        const auto time = static_cast<float>(std::fmod(frame.time, 3600.0));
        frame.statues.push_back(
            {.model = model,
             .place = place,
             .skin = skinTransforms(*model, poseOf(*model, each.cheers ? "cheer" : "rest", time)),
             .tint = {vectorOf(each.rider.colour), 1.0F},
             .spectral = 0.2F});
    }
}

}  // namespace wc::scene
