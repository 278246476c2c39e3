#pragma once

#include "app/vr/body.hpp"
#include "scene/frame.hpp"

namespace wc::app {
class Session;
}
namespace wc::ui {
struct View;
}

namespace wc::app::vr {

/// Where the game would have the wearer be. They are moved only when it changes.
struct Posting {
    enum class Kind { Table, Floor, Saddle, Unhorsed };
    Kind kind = Kind::Table;
    Venue venue;
    float yaw = 0.0F;
    float tableHeight = 0.0F;
    glm::vec3 saddle{0.0F};
    bool operator==(const Posting&) const = default;

    bool lifeSize() const { return kind != Kind::Table; }
    bool onLookout() const { return lifeSize() && venue.lookout > 0.0F; }
    Station station(float eyeMetres) const;
};

/// Decides the posting, frame by frame.
class Usher {
public:
    explicit Usher(const Session& session);

    const Posting& follow(const ui::View& view, const scene::Frame& frame);
    const Posting& posting() const { return posting_; }
    Side side() const { return side_; }

    /// The window's seat has changed, which is no reason to move the wearer.
    void overlookSeat();
    void changeSides() { side_ = opponent(side_); }
    /// By quarters, to the left.
    void walkRoundTable(int quarters) { quarters_ = (quarters_ + quarters) % 4; }
    void returnToSeat() { quarters_ = 0; }

private:
    Posting ride(Posting posting, const scene::Frame& frame);

    const Session& session_;
    Side side_;
    Side windowSide_;
    int quarters_ = 0;
    std::optional<glm::vec3> lastRider_;
    Posting posting_;
};

}  // namespace wc::app::vr
