#include "app/learn/teaching.hpp"

#include "rules/text.hpp"

namespace wc::app {
namespace {

constexpr int kMissesBeforeArrow = 2;

std::size_t stepToResume(const Academy& academy, const learn::Lesson& lesson) {
    const auto done = static_cast<std::size_t>(academy.progress().stepsDone(lesson.id));
    return done < lesson.steps.size() ? done : 0;
}

}  // namespace

const VariantPtr& sameBoard(const VariantPtr& wanted, const VariantPtr& shown) {
    const bool same = wanted->id == shown->id && wanted->source == shown->source;
    return same && !wanted->deck && !shown->deck ? shown : wanted;
}

Teaching::Teaching(Academy& academy, learn::Lesson lesson)
    : Practising(lesson.variant, lesson.steps[stepToResume(academy, lesson)].task),
      academy_(academy),
      lesson_(std::move(lesson)),
      step_(stepToResume(academy, lesson_)) {}

void Teaching::goTo(std::size_t place) {
    step_ = place;
    reached_.reset();
    begin(lesson_.variant, step().task);
}

void Teaching::goOn() {
    if (!isOver()) return;
    if (!atLastStep()) return goTo(step_ + 1);
    const learn::LessonEntry* next = academy_.lessonAfter(lesson_.id);
    if (next == nullptr) return leaveFor(input::Screen::NewGame);
    lesson_ = learn::loadLesson(academy_.folders(), next->path);
    lesson_.variant = sameBoard(lesson_.variant, variant());
    goTo(stepToResume(academy_, lesson_));
}

void Teaching::goBack() { goTo(drill().rightMoves() == 0 && step_ > 0 ? step_ - 1 : step_); }

void Teaching::noteProgress() {
    if (!slip() && drill().rightMoves() > 0 && drill().moves().back() != Move::null())
        reached_.set(drill().moves().back().to());
    if (drill().isDone()) academy_.noteSteps(lesson_.id, static_cast<int>(step_) + 1);
}

bool Teaching::wantsArrow() const {
    return step().showsTheWay || hints() > 0 || misses() >= kMissesBeforeArrow;
}

std::vector<scene::Mark> Teaching::marks() const {
    std::vector<scene::Mark> marks = Practising::marks();
    if (drill().isDone()) return marks;
    addMarks(marks, step().marks & ~reached_, scene::Mark::Type::Hint);
    addMarks(marks, step().dangers, scene::Mark::Type::Threat);
    return marks;
}

ui::CoachView Teaching::coach() const {
    using Mood = ui::CoachView::Mood;
    ui::CoachView coach{Mood::Asking, tr(lesson_.name.c_str()),
                        tr("Step {} of {}", step_ + 1, lesson_.steps.size()),
                        tr(step().say.c_str())};
    if (isOver()) {
        coach.mood = Mood::Done;
        coach.remark = step().well.empty() ? tr("Well done!") : tr(step().well.c_str());
        if (atLastStep()) coach.place = tr("Lesson finished!");
        coach.onward = !atLastStep()                      ? tr("Next (Enter)")
                       : academy_.lessonAfter(lesson_.id) ? tr("Next lesson (Enter)")
                                                          : tr("Play a game (Enter)");
    } else if (const std::optional<learn::Drill::Slip>& wrong = slip()) {
        coach.mood = Mood::Correcting;
        coach.remark = wrong->text;
        if (!wrong->foreseen && !step().tip.empty())
            coach.remark.append("\n").append(tr(step().tip.c_str()));
    }
    return coach;
}

}  // namespace wc::app
