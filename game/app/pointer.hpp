#pragma once

#include "app/activity.hpp"

namespace wc::app {

/// The pointer over the board: what it rests on, and what it carries.
class Pointer {
public:
    /// True if the intent was the pointer's.
    bool handle(const input::Intent& intent, Auditorium& auditorium, Activity& activity);
    /// Forgets any press, and sets down what was carried.
    void letGo(Auditorium& auditorium);
    /// While there is one, the cursor's square stands for the mouse's.
    void restOn(std::optional<Square> cursor) { cursor_ = cursor; }
    void update(float seconds, Auditorium& auditorium, const Activity& activity);

    /// The piece that it has rested on long enough to want explaining.
    std::optional<PlacedPiece> lingeringOn() const;
    void addMarks(std::vector<scene::Mark>& marks, const Activity& activity, bool explain) const;

private:
    Pick pickFrom(const Auditorium& auditorium) const;

    std::optional<glm::vec2> at_;
    std::optional<input::Line> line_;
    std::optional<Square> cursor_;
    std::optional<Square> square_;
    std::optional<Piece> piece_;
    float rested_ = 0.0F;
    bool pressed_ = false;
    bool dragged_ = false;
};

}  // namespace wc::app
