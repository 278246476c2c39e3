#pragma once

#include <memory>
#include <optional>

#include "app/seat.hpp"
#include "app/theatre.hpp"

namespace wc::app {

/// What lies under a point of the picture.
struct Pick {
    std::optional<Square> statue;
    std::optional<Square> floor;
    glm::vec3 floorPoint{0.0F};
    bool nearCentre = false;  ///< Of the floor's square, where its rune is.

    /// What the player sees there.
    std::optional<Square> visible() const { return statue ? statue : floor; }
};

/// The theatre as the player watches it: from a seat, through a window, in real time.
class Auditorium {
public:
    Auditorium(Theatre::ModelSource models, Folders folders, std::uint64_t seed);

    /// Clears the stage for a board.
    void open(const VariantPtr& variant);
    Theatre& theatre() { return *theatre_; }
    const Theatre& theatre() const { return *theatre_; }
    Seat& seat() { return seat_; }
    const Seat& seat() const { return seat_; }
    void setLayout(const ui::Layout& layout) { layout_ = layout; }
    /// The camera cuts from one view to the next, and does not drift behind the title.
    void setCalm(bool calm) { calm_ = calm; }
    void setTitleView(bool titleView) { titleView_ = titleView; }

    /// It holds only while the player's rider is mounted, and the view is not from overhead.
    void setSaddle(bool wanted) { wantsSaddle_ = wanted; }
    /// Round the board; or in the saddle, round the rider.
    void orbit(const glm::vec2& radians);

    /// Takes as many fixed steps as fit.
    void advance(float seconds);
    /// Runs on, unseen, until nothing moves.
    void settle();
    scene::Frame frame() const;
    /// Whether the director had the camera in the last frame.
    bool cinematic() const { return cinematic_ && theatre_->busy(); }

    Pick pick(const glm::vec2& picturePoint) const;
    Pick pick(const scene::Ray& ray) const;
    /// A point of the picture where a click means this square.
    glm::vec2 aimAt(Square square) const;
    scene::CameraRig seatRig() const;

private:
    std::optional<scene::Transform> saddle() const;

    Theatre::ModelSource models_;
    Folders folders_;
    std::uint64_t seed_;
    VariantPtr variant_;
    std::unique_ptr<Theatre> theatre_;
    Seat seat_;
    ui::Layout layout_{{1280.0F, 720.0F}, 1.0F};
    bool titleView_ = false;
    bool calm_ = false;
    bool wantsSaddle_ = false;
    glm::vec2 lookingRound_{0.0F};
    mutable bool cinematic_ = false;
    double time_ = 0.0;
    double unstepped_ = 0.0;
};

}  // namespace wc::app
