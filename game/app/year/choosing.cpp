#include "app/year/choosing.hpp"

#include <algorithm>

#include "rules/text.hpp"
#include "tabletop/wording.hpp"

namespace wc::app {

using year::Act;
using year::Ask;
using year::kNone;
using year::Option;
using To = input::YearWish::To;

Choosing::Choosing(const year::Content& content, const year::Table& table,
                   const year::Decision& decision)
    : content_(content), table_(table), decision_(decision) {
    if (decision.ask != Ask::Play) return;
    const year::Match& match = *table.match;
    const std::vector<int> able = fliers();
    // The one that most likely matters: the carrier, or the Chaser nearest to the Quaffle.
    flier_ = std::ranges::min(able, {}, [&](int each) {
        return year::stepsBetween(match.fliers[each], match.cellOf(match.quaffle)) +
               (year::positionOf(each) == year::Position::Chaser ? 0 : year::kCells);
    });
    aim(Act::Fly);
}

std::vector<int> Choosing::fliers() const {
    std::vector<int> able;
    for (const Option& option : decision_.options) {
        if (option.act >= Act::Fly && std::ranges::count(able, option.value) == 0)
            able.push_back(option.value);
    }
    return able;
}

bool Choosing::isOnBoard(const Option& option) const {
    if (decision_.ask != Ask::Play) return option.square != kNone;
    return option.act == aim_ && (aim_ != Act::Fly || option.value == flier_);
}

bool Choosing::isInHand(const Option& option) const {
    return option.act == Act::Card && decision_.ask != Ask::Search && decision_.ask != Ask::GiveUp;
}

bool Choosing::onSheet() const {
    return decision_.ask == Ask::File || decision_.ask == Ask::DeathEaterFile ||
           decision_.ask == Ask::Search;
}

std::vector<int> Choosing::litSpots() const {
    std::vector<int> spots;
    for (const Option& option : decision_.options) {
        if (isOnBoard(option) && std::ranges::count(spots, option.square) == 0)
            spots.push_back(option.square);
    }
    return spots;
}

std::vector<int> Choosing::optionsAt(int spot) const {
    std::vector<int> found;
    for (int each = 0; each < year::count(decision_.options); ++each) {
        if (isOnBoard(decision_.options[each]) && decision_.options[each].square == spot)
            found.push_back(each);
    }
    return found;
}

std::optional<int> Choosing::click(int spot) {
    rivals_ = optionsAt(spot);
    if (rivals_.size() == 1) return rivals_.front();
    if (decision_.ask == Ask::Play && rivals_.empty() &&
        std::ranges::count(fliers(), table_.match->flierAt(spot)) > 0) {
        flier_ = table_.match->flierAt(spot);
        aim(Act::Fly);
    }
    return std::nullopt;
}

void Choosing::aim(Act act) {
    rivals_.clear();
    // With no action left, a throw is all that remains.
    aim_ = act == Act::Fly && table_.match && table_.match->actions == 0 ? Act::Throw : act;
}

void Choosing::turnTo(int option) {
    const Option& it = decision_.options[option];
    if (decision_.ask != Ask::Play || it.square == kNone) return;
    flier_ = it.value;
    aim(it.act);
}

bool Choosing::backOut() {
    const Act before = aim_;
    const bool hadRivals = !rivals_.empty();
    aim(Act::Fly);
    return hadRivals || aim_ != before;
}

std::optional<int> Choosing::obviousOption() const {
    // One object, and room for it.
    if (decision_.ask == Ask::PickUp && decision_.options.size() == 2 &&
        decision_.options.front().act == Act::Object && decision_.options.front().value == kNone)
        return 0;
    for (int each = 0; each < year::count(decision_.options); ++each) {
        const Act act = decision_.options[each].act;
        if ((act == Act::Roll && decision_.ask != Ask::Defend) || act == Act::Shoot ||
            act == Act::Destroy || act == Act::Ritual ||
            (act == Act::Mission && decision_.ask == Ask::Onward)) {
            return each;
        }
    }
    return std::nullopt;
}

ui::YearView::Button Choosing::buttonFor(int option) const {
    const Option& it = decision_.options[option];
    return {"option-" + std::to_string(option),
            label(content_, table_, decision_, it),
            detail(content_, table_, decision_, it),
            {To::Choose, option},
            obviousOption() == option,
            it.act == Act::Character ? "figure:" + content_.characters[it.value].id
            : it.object != kNone     ? "object:" + content_.objects[it.object].id
                                     : "",
            it.act == Act::Card ? it.card : kNone};
}

void Choosing::describeAims(ui::YearView& view) const {
    const year::Match& match = *table_.match;
    if (match.quaffle.holder == flier_ && !match.hasShot && !obviousOption())
        view.prompt = tr(
            "Actions left: {}. Reach a pale square at the far end, with one to spare for the shot.",
            match.actions);
    if (match.quaffle.holder == kNone && year::positionOf(flier_) == year::Position::Chaser)
        view.prompt = tr("Actions left: {}. Fly a Chaser (C) on to the red Quaffle to pick it up.",
                         match.actions);
    const std::array<std::tuple<Act, const char*, const char*>, 4> aims{
        {{Act::Steal, tr("Steal the Quaffle…"),
          tr("Choose where your Chaser comes out with the Quaffle.")},
         {Act::Pass, tr("Pass…"), tr("Choose where to pass the Quaffle.")},
         {Act::Throw, tr("Throw the Bludger…"),
          tr("Choose the direction. It flies as far as one die.")},
         {Act::Fly, tr("Fly instead"), nullptr}}};
    for (const auto& [act, name, prompt] : aims) {
        if (std::ranges::count(decision_.options, act, &Option::act) == 0) continue;
        if (act != aim_) {
            view.buttons.insert(view.buttons.end() - 1,
                                {"aim-" + std::to_string(static_cast<int>(act)),
                                 name,
                                 "",
                                 {To::Aim, static_cast<int>(act)}});
        } else if (prompt != nullptr) {
            view.prompt = prompt;
        }
    }
}

void Choosing::describe(ui::YearView& view) const {
    view.prompt = question(content_, table_, decision_);
    view.onSheet = onSheet();
    if (!rivals_.empty()) {
        view.prompt = tr("There is more than one way there. Which?");
        for (const int option : rivals_) {
            ui::YearView::Button& button = view.buttons.emplace_back(buttonFor(option));
            const Option& way = decision_.options[option];
            button.label =
                way.act == Act::Walk
                    ? tr("Past {}",
                         year::listOf(objectsPassed(content_, table_, decision_.pawn, way)))
                    : tr("With the {} on {}, {}", nameOf(year::positionOf(way.value)),
                         year::xOf(table_.match->fliers[way.value]) + 1,
                         year::yOf(table_.match->fliers[way.value]) + 1);
        }
        return;
    }
    for (int each = 0; each < year::count(decision_.options); ++each) {
        const Option& option = decision_.options[each];
        const bool elsewhere =
            isInHand(option) || (option.square != kNone && option.act != Act::Travel);
        if (!elsewhere) view.buttons.push_back(buttonFor(each));
        for (ui::YearView::HandCard& held : view.hand) {
            if (isInHand(option) && content_.cards[held.card].design == option.card)
                held.option = each;
        }
    }
    // In a long list, the way out must not be the one that scrolls out of sight.
    if (view.buttons.size() > 6 && decision_.options.back().act == Act::Done)
        std::rotate(view.buttons.begin(), view.buttons.end() - 1, view.buttons.end());
    std::stable_partition(view.buttons.begin(), view.buttons.end(),
                          [](const auto& button) { return button.primary; });
    if (decision_.ask == Ask::Play) describeAims(view);
    if (decision_.ask == Ask::Turn &&
        std::ranges::any_of(view.hand, [](const auto& held) { return held.option != kNone; }))
        view.prompt = tr("{} You may play a lit card first.", view.prompt);
}

}  // namespace wc::app
