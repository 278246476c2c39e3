#include "ui/new_game_screen.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>

#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {
namespace {

enum ClockKind { NoClock, SuddenDeath, Increment, Delay };
constexpr int kMinutes[] = {1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60, 90};
constexpr int kSeconds[] = {1, 2, 3, 5, 10, 15, 20, 30};

std::optional<int> numberBelow(const std::string& text, std::size_t limit) {
    const std::size_t first = std::min(text.find_first_not_of(' '), text.size());
    const char* end = text.data() + text.find_last_not_of(' ') + 1;
    int number = 0;
    if (first == text.size()) return std::nullopt;
    const auto [stop, error] = std::from_chars(text.data() + first, end, number);
    const bool valid =
        error == std::errc() && stop == end && number >= 0 && number < static_cast<int>(limit);
    return valid ? std::optional(number) : std::nullopt;
}

}  // namespace

void NewGameScreen::players(Kit& kit, const View& view) {
    const Variant& variant = *view.variant;
    const std::array sides{sideName(variant, Side::White), sideName(variant, Side::Black)};
    kit.choice("opponent", tr("Players"),
               {tr("You and the computer"), tr("Two people"), tr("Two computers")}, opponent_);
    if (opponent_ == TwoComputers) {
        computers_[0].draw(kit, sides[0], view.opponents);
        computers_[1].draw(kit, sides[1], view.opponents);
        return;
    }
    kit.choice("colour", tr("You play"), {sides[0], sides[1], tr("By lot")}, colour_);
    if (opponent_ == Computer) {
        computers_[0].draw(kit, tr("Against"), view.opponents);
    } else {
        kit.field("name", tr("Your name"), names_[0], tr("Optional"));
        kit.field("other-name", tr("Your friend’s"), names_[1], tr("Optional"));
    }
}

void NewGameScreen::clock(Kit& kit) {
    kit.choice("clock", tr("Clock"), {tr("None"), tr("Sudden death"), tr("Increment"), tr("Delay")},
               clock_);
    if (clock_ == NoClock) return;
    std::vector<std::string> steps;
    for (const int minutes : kMinutes) steps.push_back(tr("{} min", minutes));
    kit.slider("minutes", tr("Each side has"), steps, minutes_);
    if (clock_ == SuddenDeath) return;
    steps.clear();
    for (const int seconds : kSeconds) steps.push_back(tr("{} s", seconds));
    kit.slider("seconds", clock_ == Increment ? tr("Each move adds") : tr("The clock waits"), steps,
               seconds_);
}

input::StartGame NewGameScreen::request(const View& view) const {
    const auto computer = [&](int which) { return computers_[which].player(); };
    const auto person = [&](int which) { return Player{Player::Type::Human, 0, names_[which]}; };
    input::StartGame game;
    if (opponent_ == TwoComputers) {
        game.players = {computer(0), computer(1)};
    } else {
        game.players = {person(0), opponent_ == Computer ? computer(0) : person(1)};
        game.coloursByLot = colour_ == ByLot;
        if (colour_ == Second) std::swap(game.players[0], game.players[1]);
    }
    if (clock_ != NoClock) {
        const Millis bonus = std::chrono::seconds(kSeconds[seconds_]);
        game.clock = {std::chrono::minutes(kMinutes[minutes_]),
                      clock_ == Increment ? bonus : Millis{}, clock_ == Delay ? bonus : Millis{}};
    }
    game.start = numberBelow(startNumber_, view.variant->startFens.size());
    magic_.fillIn(game, view);
    return game;
}

void NewGameScreen::draw(Kit& kit, const View& view) {
    const std::size_t starts = view.startIsFixed ? 1 : view.variant->startFens.size();
    if (starts == 1) startNumber_.clear();
    const bool valid = startNumber_.empty() || numberBelow(startNumber_, starts);
    const auto content = [&] {
        if (view.startIsFixed) {
            kit.paragraph(tr("{}, from the position on the board.", tr(view.variant->name.c_str())),
                          {Face::Italic, palette::kInk, Align::Centre});
        } else {
            variantPicker(kit, view);
        }
        if (starts > 1)
            kit.field("start", tr("Start number"), startNumber_,
                      tr("0 to {}; by lot if left empty", starts - 1));
        if (!valid)
            kit.paragraph(tr("The start number must be from 0 to {}.", starts - 1),
                          {Face::Small, palette::kWax});
        players(kit, view);
        clock(kit);
        if (!view.startIsFixed) magic_.draw(kit, view);
    };
    kit.sheet("new-game", tr("A new game"), 780.0F, content,
              {kit.action("back", tr("Back"), input::Command::Back),
               kit.action("rules", tr("Rules"), input::Show{input::Screen::Rules}),
               {"begin", tr("Begin"), [&] { kit.send(request(view)); }, true, valid}});
}

}  // namespace wc::ui
