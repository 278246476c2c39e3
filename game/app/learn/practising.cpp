#include "app/learn/practising.hpp"

#include "match/stepping.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace {

using input::Command;

constexpr float kSecondsBeforeReply = 0.6F;
/// Long enough to see what a wrong move has led to.
constexpr float kSecondsAfterSlip = 1.2F;

Match mirrorOf(const learn::Task& task, const std::vector<Move>& moves) {
    return Match({task.rules, task.fen, moves});
}

}  // namespace

Practising::Practising(const VariantPtr& board, const learn::Task& task)
    : Playing(mirrorOf(task, task.history), 0), board_(board), drill_(task) {}

void Practising::begin(const VariantPtr& board, const learn::Task& task) {
    // A task that goes on from the last keeps its rubble where it fell.
    const bool goesOn = board == board_ && !task.history.empty() && task.history == drill_.moves();
    if (std::exchange(board_, board) != board) clearStage();
    drill_ = learn::Drill(task);
    slip_.reset();
    misses_ = hints_ = 0;
    over_ = false;
    goesOn ? follow() : restage();
}

void Practising::restage() {
    drill_.takeHappenings();
    announce({placedAfter(drill_.position(), {})});
    if (const auto check = checkIn(drill_.position())) announce({*check});
    seatBehind(drill_.player());
    follow();
}

void Practising::follow() {
    announce(drill_.takeHappenings());
    replace(mirrorOf(drill_.task(), drill_.moves()));
    stillFor_ = 0.0F;
    const std::optional<Move> move = wantsArrow() ? drill_.suggestion() : std::nullopt;
    arrow_ = move ? std::optional(drill_.position().effectOf(*move).mover) : std::nullopt;
    noteProgress();
}

void Practising::attempt(Move move) {
    if (!drill_.awaitsMove()) return;
    slip_ = drill_.attempt(move);
    misses_ = slip_ ? misses_ + 1 : 0;
    if (slip_) sound(scene::Sound::Refuse);
    if (!slip_) hints_ = 0;
    follow();
}

void Practising::refuse(Square from, Square to) { slip_ = drill_.refusal(from, to); }

void Practising::press(const Pick& pick) {
    if (drill_.hasMoreToShow()) stillFor_ = kSecondsAfterSlip;
    if (!drill_.awaitsMove()) return;
    const std::optional<Square> square = meaning(pick);
    const std::optional<Piece> piece = square ? pieceAt(*square) : std::nullopt;
    if (!held() && piece && piece->side != drill_.player())
        notify(tr("Click one of your own pieces first, and then where it should go."));
    Playing::press(pick);
}

bool Practising::handle(const input::Intent& intent) {
    if (std::holds_alternative<input::JumpTo>(intent)) return true;
    const auto* command = std::get_if<Command>(&intent);
    if (command == nullptr) return Playing::handle(intent);
    switch (*command) {
        case Command::Confirm:
            if (!over_) return Playing::handle(intent);
            [[fallthrough]];
        case Command::Next:
            goOn();
            return true;
        case Command::TakeBack:
        case Command::Rematch:
            goBack();
            return true;
        case Command::Hint:
            if (!drill_.awaitsMove()) return true;
            ++hints_;
            slip_.reset();
            follow();
            return true;
        case Command::Back:
        case Command::Deselect:
        case Command::Erase:
            return Playing::handle(intent);
        case Command::Review:
        case Command::PlayFromHere:
        case Command::ToggleEvaluation:
            return true;
        default:
            return false;
    }
}

void Practising::update(float seconds, bool boardReady) {
    if (!boardReady) return;
    if (drill_.isDone() && !std::exchange(over_, true)) sound(scene::Sound::Mend);
    stillFor_ += seconds;
    if (!drill_.hasMoreToShow() || stillFor_ < (slip_ ? kSecondsAfterSlip : kSecondsBeforeReply))
        return;
    drill_.advance();
    follow();
}

void Practising::describe(ui::View& view, bool boardReady) const {
    Playing::describe(view, boardReady);
    auto& game = std::get<ui::GameView>(view.activity);
    game.purpose = ui::GameView::Purpose::Practice;
    game.announceOutcome = false;
    auto coaching = std::make_shared<ui::CoachView>(coach());
    coaching->canHint = drill_.awaitsMove();
    if (arrow_ && hints_ > 0) {
        coaching->words += '\n' + tr("Move from {} to {}.", board_->board.name(arrow_->from),
                                     board_->board.name(arrow_->to));
    }
    view.coach = std::move(coaching);
}

std::vector<scene::Mark> Practising::marks() const {
    std::vector<scene::Mark> marks = Playing::marks();
    addMarks(marks, drill_.stops(), scene::Mark::Type::Hint);
    return marks;
}

void addMarks(std::vector<scene::Mark>& marks, const SquareSet& squares, scene::Mark::Type type) {
    for (int square = 0; square < kMaxCells; ++square) {
        if (squares[square]) marks.push_back({type, static_cast<Square>(square)});
    }
}

}  // namespace wc::app
