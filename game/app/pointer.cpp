#include "app/pointer.hpp"

namespace wc::app {
namespace {

constexpr float kLingerSeconds = 0.45F;

}  // namespace

Pick Pointer::pickFrom(const Auditorium& auditorium) const {
    return line_ ? auditorium.pick(scene::Ray{line_->origin, line_->direction})
                 : auditorium.pick(at_.value_or(glm::vec2(0.0F)));
}

bool Pointer::handle(const input::Intent& intent, Auditorium& auditorium, Activity& activity) {
    if (const auto* point = std::get_if<input::Point>(&intent)) {
        at_ = point->at;
        line_ = point->line;
    } else if (const auto* press = std::get_if<input::Press>(&intent)) {
        at_ = press->at;
        line_ = press->line;
        // From the director's camera the click cannot have been aimed at a square.
        pressed_ = !auditorium.cinematic();
        dragged_ = false;
        if (auditorium.theatre().busy()) auditorium.theatre().skip();
        if (pressed_) activity.press(pickFrom(auditorium));
    } else if (const auto* drag = std::get_if<input::Drag>(&intent)) {
        at_ = drag->at;
        line_ = drag->line;
        dragged_ = pressed_;
        if (dragged_ && activity.held())
            auditorium.theatre().carry(*activity.held(), pickFrom(auditorium).floorPoint);
    } else if (const auto* release = std::get_if<input::Release>(&intent)) {
        at_ = release->at;
        line_ = release->line;
        if (std::exchange(pressed_, false)) activity.release(pickFrom(auditorium), dragged_);
    } else {
        return false;
    }
    return true;
}

void Pointer::letGo(Auditorium& auditorium) {
    if (std::exchange(dragged_, false)) auditorium.theatre().release();
    pressed_ = false;
}

void Pointer::update(float seconds, Auditorium& auditorium, const Activity& activity) {
    if (dragged_ && (!pressed_ || !activity.held())) letGo(auditorium);

    std::optional<Square> square;
    if (cursor_ && !auditorium.theatre().busy()) {
        square = cursor_;
    } else if (at_ && !auditorium.theatre().busy()) {
        const Pick pick = pickFrom(auditorium);
        square = dragged_ ? pick.floor : activity.meaning(pick);
    }
    rested_ = square == square_ && !activity.held() ? rested_ + seconds : 0.0F;
    square_ = square;
    piece_ = square ? activity.pieceAt(*square) : std::nullopt;

    std::vector<Square> glowing;
    if (activity.held()) glowing.push_back(*activity.held());
    if (piece_ && square != activity.held()) glowing.push_back(*square);
    auditorium.theatre().setGlowing(std::move(glowing));
}

std::optional<PlacedPiece> Pointer::lingeringOn() const {
    if (!piece_ || rested_ < kLingerSeconds) return std::nullopt;
    return PlacedPiece{*piece_, *square_};
}

void Pointer::addMarks(std::vector<scene::Mark>& marks, const Activity& activity,
                       bool explain) const {
    using Type = scene::Mark::Type;
    if (square_) marks.push_back({cursor_ ? Type::Cursor : Type::Hover, *square_});
    const std::optional<PlacedPiece> subject = lingeringOn();
    if (!explain || !subject) return;

    std::vector<PlacedPiece> others = activity.pieces();
    std::erase(others, *subject);
    const Reach reach = reachOf(*activity.variant(), *subject, others);
    for (int i = 0; i < activity.variant()->board.size(); ++i) {
        const auto square = static_cast<Square>(i);
        const std::optional<Piece> there = activity.pieceAt(square);
        if (there && there->side == subject->piece.side) continue;
        if (reach.moves[i] && !there) {
            marks.push_back({Type::Reach, square});
        } else if (reach.attacks[i]) {
            marks.push_back({Type::Threat, square, there ? 1.0F : 0.5F});
        }
    }
}

}  // namespace wc::app
