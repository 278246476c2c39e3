#include "ui/pilot.hpp"

#include <imgui_internal.h>

#include "ui/year/view.hpp"

namespace wc::ui {
namespace {

using input::PageStep;

/// Else a board is in view, and has the keys.
bool showsPage(const View& view) {
    using input::Screen;
    if (!view.message.empty()) return true;
    if (view.screen != Screen::Year)
        return view.screen != Screen::Board && view.screen != Screen::Exhibit;
    return view.year->page != input::YearPage::Table ||
           (view.year->onSheet && !view.year->advising);
}

bool leavesAField(PageStep step) {
    return step == PageStep::Up || step == PageStep::Down || step == PageStep::Next ||
           step == PageStep::Previous;
}

}  // namespace

void Pilot::feed(const input::Event& event) {
    if (std::holds_alternative<input::PointerMoved>(event) ||
        std::holds_alternative<input::ButtonChanged>(event)) {
        byKeys_ = byPad_ = false;
        hold_ = Hold::None;
    }
    const auto* key = std::get_if<input::KeyChanged>(&event);
    if (key == nullptr || !key->down || key->key == input::Key::Modifier) return;
    // The first key only shows where the focus is.
    const bool shown = navigating();
    byKeys_ = true;
    byPad_ = isPad(key->key);
    const std::optional<PageStep> step = pageStepOf(key->chord());
    if (!step || awaitsKey_ || (key->repeat && step == PageStep::Press)) return;
    const bool typing = ImGui::GetIO().WantTextInput;
    if (typing && !byPad_ && !leavesAField(*step)) return;
    if (typing) ImGui::ClearActiveID();
    if (shown || typing) step_ = step;
}

void Pilot::setAtControls(bool wanted) {
    hold_ = wanted ? Hold::Asked : Hold::None;
    Navigator& navigator = kit_.navigator();
    if (!wanted || navigator.moveToUrgent()) return;
    // Where the player last pressed; or else at the tools, which are drawn after the lists.
    if (navigator.focus() == nullptr || navigator.focus()->id != lastPressed_)
        navigator.moveToLastRegion();
}

bool Pilot::backOut() {
    if (std::optional<Spelling>& spelling = kit_.spelling()) {
        spelling->state = Spelling::State::Done;
        return true;
    }
    // Going back from a question is an answer to it.
    if (!atControls() || hold_ == Hold::Question) return false;
    hold_ = Hold::None;
    return true;
}

std::string Pilot::pageOf(const View& view) const {
    if (!view.message.empty()) return "message";
    if (kit_.spelling()) return "letters";
    std::string page = std::to_string(static_cast<int>(view.screen));
    if (view.screen != input::Screen::Year) return page;
    return page + ' ' + std::to_string(static_cast<int>(view.year->page)) +
           (onPage_ && view.year->onSheet ? ' ' + std::to_string(view.year->decision) : "");
}

void Pilot::beginPass(const View& view) {
    if (!std::exchange(speaking_, view.speaking) && view.speaking && !view.headset) byKeys_ = true;
    onPage_ = showsPage(view);
    awaitsKey_ = view.rebinding.has_value();
    kit_.setBindings(view.bindings);
    kit_.setNavigating(navigating(), byPad_);
    if (!step_) return;
    if (step_ == PageStep::Press && !onPage_ && focus() != nullptr) lastPressed_ = focus()->id;
    kit_.navigator().step(*std::exchange(step_, std::nullopt));
    stepped_ = true;
}

void Pilot::followQuestion(const View& view) {
    const bool drawn = byKeys_ && (view.steering || byPad_);
    const std::string question = onPage_ ? "" : kit_.question() + (drawn ? "!" : "");
    if (onPage_ || kit_.navigator().count() == 0) hold_ = Hold::None;
    if (std::exchange(question_, question) == question || onPage_) return;
    const bool takes = (drawn || hold_ != Hold::None) && kit_.navigator().moveToUrgent();
    hold_ = takes ? Hold::Question : Hold::None;
    kit_.rebuild();
}

void Pilot::endPass(const View& view) {
    if (kit_.navigator().settle(pageOf(view)) && navigating()) kit_.rebuild();
    followQuestion(view);
    // What the step changed is drawn, and read, in another pass.
    if (stepped_ && !std::exchange(redrawn_, true)) kit_.rebuild();
}

void Pilot::read(const View& view) {
    redrawn_ = false;
    const bool stepped = std::exchange(stepped_, false);
    if (!view.speaking) return reader_.forget();
    const Navigator::Stop stop = focus() != nullptr ? *focus() : Navigator::Stop{};
    reader_.look({pageOf(view), kit_.prose(), stop.id, stop.words, view.cinematic}, stepped);
}

}  // namespace wc::ui
