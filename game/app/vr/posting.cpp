#include "app/vr/posting.hpp"

#include "app/session.hpp"
#include "scene/motion.hpp"
#include "scene/year/places.hpp"
#include "ui/year/view.hpp"

namespace wc::app::vr {
namespace {

using Kind = Posting::Kind;

/// Nearly square to the board, between the armies: from behind its own, one sees only backs.
constexpr float kBesideTheBoard = 1.45F;
/// From the edge: far enough to have the nearest squares in view too.
constexpr float kWellBack = 1.8F;
/// A mount that has stirred by more than this is on its way.
constexpr float kMountStirs = 0.08F;

Venue venueOfYear(const ui::YearView& view, bool lifeSize) {
    constexpr float kModelMetres = 0.042F;
    const year::Table& table = *view.table;
    if (table.match || table.setup.mode == year::Mode::Quidditch)
        return {scene::kPitchCentre, {9.1F, 5.0F}, {10.0F, 7.0F}, kModelMetres, 3.0F};
    // From the ground, one would see only the underside of the dais.
    if (table.fight && lifeSize) return {scene::kDais, {2.0F, 2.0F}, {1.6F, 2.2F}, kModelMetres};
    return {{-0.45F, 0.0F, 0.75F}, {10.25F, 6.5F}, {12.0F, 9.0F}, kModelMetres, 4.5F};
}

}  // namespace

Station Posting::station(float eyeMetres) const {
    if (kind == Kind::Table) return atTable(venue, yaw, tableHeight);
    if (kind == Kind::Saddle) return inSaddle(saddle, yaw);
    if (kind == Kind::Unhorsed || onLookout()) return onFloor(venue, yaw, eyeMetres, kWellBack);
    return onFloor(venue, yaw, eyeMetres);
}

Usher::Usher(const Session& session)
    : session_(session), side_(session.auditorium().seat().nearSide()), windowSide_(side_) {}

void Usher::overlookSeat() { windowSide_ = session_.auditorium().seat().nearSide(); }

const Posting& Usher::follow(const ui::View& view, const scene::Frame& frame) {
    const Side seat = session_.auditorium().seat().nearSide();
    if (std::exchange(windowSide_, seat) != seat) side_ = seat;

    const Settings& settings = session_.settings();
    const bool lifeSize = settings[Setting::VrScale] != 0;
    Posting posting;
    posting.kind = lifeSize ? Kind::Floor : Kind::Table;
    posting.venue = view.year ? venueOfYear(*view.year, lifeSize) : venueOf(view.variant->board);
    posting.yaw = view.year || side_ == Side::White ? 0.0F : scene::kPi;
    if (!view.year && session_.activity().inSaddle()) {
        posting = ride(posting, frame);
    } else if (lifeSize) {
        if (!view.year) posting.yaw += kBesideTheBoard;
    } else {
        posting.yaw += 0.5F * scene::kPi * static_cast<float>(quarters_);
        posting.tableHeight = static_cast<float>(settings.number(Setting::VrTable)) / 100.0F;
    }
    return posting_ = posting;
}

Posting Usher::ride(Posting posting, const scene::Frame& frame) {
    const Theatre& theatre = session_.auditorium().theatre();
    std::optional<glm::vec3> rider;
    if (const std::optional<scene::Transform> saddle = theatre.saddle()) rider = saddle->position;
    const bool still = std::exchange(lastRider_, rider) == rider && !session_.activity().held();
    const bool mounted = posting_.kind == Kind::Saddle;
    const bool unhorsed = posting_.kind == Kind::Unhorsed;

    if (rider && mounted) {
        const bool stirred = glm::distance(*rider, posting_.saddle) > kMountStirs;
        const bool fights = std::ranges::any_of(frame.statues, [&](const auto& statue) {
            return statue.duelling &&
                   scene::floorDistance(statue.place.position, posting_.saddle) < 0.5F;
        });
        // A mount that is only being carried about by the player leaves the viewer where they are.
        if (!fights && !(stirred && (theatre.busy() || still))) return posting_;
    }
    if (rider && !theatre.busy() && (!unhorsed || (still && session_.awaitsMove()))) {
        posting.kind = Kind::Saddle;
        posting.saddle = *rider;
        return posting;
    }
    if (unhorsed) return posting_;
    posting.kind = Kind::Unhorsed;
    posting.yaw = std::copysign(0.5F * scene::kPi, posting_.saddle.x);
    return posting;
}

}  // namespace wc::app::vr
