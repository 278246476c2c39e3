#include "ui/learn/screens.hpp"

#include <algorithm>

#include "rules/text.hpp"
#include "ui/learn/words.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {
namespace {

using input::Screen;

/// The sheet of one page. Its buttons lead back, to the other two, and last to `way`, if any.
void learnSheet(Kit& kit, Screen page, const std::function<void()>& content,
                const std::optional<Action>& way = std::nullopt) {
    const std::tuple<Screen, const char*, const char*> pages[] = {
        {Screen::Lessons, "lessons", tr("Lessons")},
        {Screen::Puzzles, "puzzles", tr("Puzzles")},
        {Screen::Progress, "progress", tr("Progress")}};
    std::vector<Action> actions{kit.action("back", tr("Back"), input::Command::Back)};
    for (const auto& [screen, id, name] : pages) {
        if (screen != page) actions.push_back(kit.action(id, name, input::Show{screen}));
    }
    if (way) actions.push_back(*way);
    for (const auto& [screen, id, name] : pages) {
        if (screen == page) kit.sheet(id, name, 720.0F, content, actions);
    }
}

/// A row of a list, with `state` at the end of its first line.
bool stateRow(Kit& kit, const std::string& id, Icon icon, std::string_view name,
              std::string_view details, std::string_view state) {
    const Box line = Box::at(kit.rest().min, {kit.rest().size().x - kit.px(10.0F), kit.px(29.0F)});
    const bool pressed = kit.listRow(id, icon, name, details.empty() ? " " : details);
    kit.label(line, state, {Face::Small, palette::kWax, Align::Right});
    return pressed;
}

std::string shareText(int done, int all) {
    return done >= all ? fmt::format("✓ {}", tr("Done")) : tr("{} of {}", done, all);
}

std::string nameOf(const LearnView::Course& course) {
    return course.name.empty() ? tr("Your own") : tr(course.name.c_str());
}

std::string nameOf(const LearnView::Shelf& shelf) {
    return shelf.isFile ? shelf.name : tr(shelf.name.c_str());
}

/// Nothing happens when it is pressed; but the keyboard can reach it, and so scroll the page.
void figureRow(Kit& kit, const std::string& id, std::string_view name, std::string_view figures) {
    const Box row = kit.take(28.0F);
    const ImU32 colour =
        kit.control(id, row, {tr("{}: {}", name, figures)}).lit ? palette::kWax : palette::kInk;
    const float split = row.max.x - kit.measure(figures, Face::Small).x - kit.px(8.0F);
    kit.label({row.min, {split, row.max.y}}, name, {Face::Body, colour});
    kit.label(row, figures, {Face::Small, colour, Align::Right});
}

void sectionHeading(Kit& kit, std::string_view heading) {
    kit.say(heading);
    kit.label(kit.take(38.0F), heading, {Face::Italic, palette::kWax, Align::Centre});
}

void progressPage(Kit& kit, const LearnView& view) {
    int rows = 0;
    const auto row = [&](std::string_view name, std::string_view figures) {
        figureRow(kit, "figure-" + std::to_string(rows++), name, figures);
    };
    for (const LearnView::Results& results : view.results) {
        sectionHeading(kit, tr("{}, against the computer", tr(results.game.c_str())));
        for (const auto& [level, won, drawn, lost] : results.levels) {
            row(level > kMaxLevel ? tr("Max · {}", levelName(level))
                                  : tr("{} · {}", level, levelName(level)),
                tr("won {}, drawn {}, lost {}", won, drawn, lost));
        }
    }
    if (view.results.empty()) {
        sectionHeading(kit, tr("Against the computer"));
        kit.paragraph(tr("Each game that you finish against the computer is counted here."),
                      {Face::Small, palette::kFadedInk, Align::Centre});
    }
    sectionHeading(kit, tr("Lessons"));
    for (const LearnView::Course& course : view.courses) {
        row(nameOf(course), shareText(static_cast<int>(std::ranges::count_if(
                                          course.lessons, &LearnView::Lesson::isDone)),
                                      static_cast<int>(course.lessons.size())));
    }
    sectionHeading(kit, tr("Puzzles"));
    for (const LearnView::Shelf& shelf : view.shelves) {
        LearnView::Grade sum;
        for (const LearnView::Grade& grade : shelf.grades)
            sum = {sum.puzzles + grade.puzzles, sum.solved + grade.solved, 0};
        row(nameOf(shelf), shareText(sum.solved, sum.puzzles));
    }
}

}  // namespace

void LearnScreens::lessons(Kit& kit, const LearnView& view) {
    if (view.courses.empty()) return learnSheet(kit, Screen::Lessons, [] {});
    course_ = std::min(course_, static_cast<int>(view.courses.size()) - 1);
    const std::vector<LearnView::Lesson>& all = view.courses[course_].lessons;
    const auto next = std::ranges::find_if_not(all, &LearnView::Lesson::isDone);

    const auto content = [&] {
        std::vector<std::string> names;
        names.reserve(view.courses.size());
        for (const LearnView::Course& course : view.courses) names.push_back(nameOf(course));
        if (kit.choice("course", "", names, course_)) kit.rebuild();
        for (auto lesson = all.begin(); lesson != all.end(); ++lesson) {
            const std::string summary = lesson->steps == 0        ? tr("Its script has a mistake.")
                                        : lesson->summary.empty() ? ""
                                                                  : tr(lesson->summary.c_str());
            if (stateRow(
                    kit, "lesson-" + lesson->script.stem().string(),
                    lesson == next ? Icon::Play : Icon::Rules, tr(lesson->name.c_str()), summary,
                    lesson->stepsDone > 0 ? shareText(lesson->stepsDone, lesson->steps) : "")) {
                kit.send(input::StartLesson{lesson->script});
            }
        }
    };
    std::optional<Action> way;
    if (next != all.end()) {
        const bool begun = next != all.begin() || next->stepsDone > 0;
        way = kit.action("begin", begun ? tr("Go on") : tr("Begin"),
                         input::StartLesson{next->script}, true);
    }
    learnSheet(kit, Screen::Lessons, content, way);
}

void LearnScreens::puzzles(Kit& kit, const LearnView& view) {
    const int last = static_cast<int>(view.shelves.size()) - 1;
    if (std::exchange(filesSeen_, view.filesOpened) != view.filesOpened) shelf_ = last;
    const auto content = [&] {
        if (view.shelves.empty()) return;
        std::vector<std::string> names;
        names.reserve(view.shelves.size());
        for (const LearnView::Shelf& shelf : view.shelves) names.push_back(nameOf(shelf));
        shelf_ = std::clamp(shelf_, 0, last);
        kit.choice("shelf", "", names, shelf_);
        const LearnView::Shelf& shelf = view.shelves[shelf_];
        for (int at = 0; at < std::ssize(shelf.grades); ++at) {
            const LearnView::Grade& grade = shelf.grades[at];
            if (grade.puzzles == 0) continue;
            const std::string details =
                grade.solved == 0 ? tr("None solved yet")
                                  : tr("Solved without a hint or a slip: {}", grade.unaided);
            if (stateRow(kit, "grade-" + std::to_string(at), Icon::Hint, gradeName(at), details,
                         shareText(grade.solved, grade.puzzles))) {
                kit.send(input::StartPuzzles{static_cast<std::size_t>(shelf_), at});
            }
        }
        kit.take(6.0F);
        for (const std::string& note : shelf.notes)
            kit.paragraph(note, {Face::Small, palette::kWax});
        if (kit.listRow("open", Icon::Folder, tr("Open a file of lichess puzzles"), ""))
            kit.send(input::Show{Screen::Open});
    };
    learnSheet(kit, Screen::Puzzles, content);
}

void LearnScreens::draw(Kit& kit, Screen page, const LearnView& view) {
    if (page == Screen::Lessons) return lessons(kit, view);
    if (page == Screen::Puzzles) return puzzles(kit, view);
    learnSheet(kit, page, [&] { progressPage(kit, view); });
}

}  // namespace wc::ui
