// Playing without a mouse, or without the screen.
#include <algorithm>

#include "app/session.hpp"
#include "app/year/parlour.hpp"
#include "rules/text.hpp"
#include "ui/spoken.hpp"

namespace wc::app {
namespace {

using input::Command;
using MarkType = scene::Mark::Type;

std::string wordsForMark(MarkType type) {
    switch (type) {
        case MarkType::Move:
            return tr("It can move here.");
        case MarkType::Capture:
            return tr("It can capture here.");
        case MarkType::Hint:
            return tr("A goal.");
        case MarkType::Foretold:
            return tr("Marked by the card.");
        case MarkType::Frozen:
            return tr("Frozen");
        case MarkType::Shielded:
            return tr("Shielded");
        case MarkType::Closed:
            return tr("Closed");
        case MarkType::Changed:
            return tr("Changed");
        default:
            return "";
    }
}

std::string wordsForSquare(const Activity& activity, Square square) {
    std::string words = ui::spokenOccupant(*activity.variant(), square, activity.pieceAt(square));
    for (const scene::Mark& mark : activity.marks()) {
        if (const std::string more = wordsForMark(mark.type);
            mark.square == square && !more.empty())
            words += ' ' + more;
    }
    return words;
}

std::string wordsForChoice(const Activity& activity) {
    std::vector<Square> moves;
    std::vector<Square> captures;
    for (const scene::Mark& mark : activity.marks()) {
        if (mark.type == MarkType::Move) moves.push_back(mark.square);
        if (mark.type == MarkType::Capture) captures.push_back(mark.square);
    }
    const Board& board = activity.variant()->board;
    std::string words = tr("Chosen.");
    if (!captures.empty()) words += ' ' + tr("Captures: {}.", ui::spokenSquares(board, captures));
    if (!moves.empty()) words += ' ' + tr("Moves: {}.", ui::spokenSquares(board, moves));
    return captures.empty() && moves.empty() ? tr("It has no move.") : words;
}

}  // namespace

input::Focus Session::focus() const {
    input::Focus now;
    now.keys = keyFocus();
    now.cursorOut = steering_ || narrator_.speaking();
    now.typingMove = boardInUse() && live() && live()->typing();
    return now;
}

void Session::bind(const input::Chord& chord) {
    const input::Rebind awaited = *rebinding_;
    const bool cancels = chord.key == input::Key::Escape || chord.key == input::Key::PadB;
    if (!cancels && (isPad(chord.key) != awaited.pad || !input::Bindings::isFree(chord))) return;
    rebinding_.reset();
    if (cancels) return;
    input::Bindings bindings = settings_.bindings();
    if (const auto ousted = bindings.bind(awaited.shortcut, awaited.pad, chord)) {
        const input::Chord& now = bindings.of(*ousted, awaited.pad);
        notify(tr("“{}” had that key. It now has: {}.", tr(input::shortcuts()[*ousted].label),
                  now.key == input::Key::Other ? tr("None") : shownName(now)));
    }
    keepBindings(bindings);
}

void Session::keepBindings(const input::Bindings& bindings) {
    settings_.setBindings(bindings);
    storedSettings_.setBindings(bindings);
    shelf_.saveSettings(storedSettings_);
}

bool Session::routeAccess(const input::Intent& intent) {
    const auto* command = std::get_if<Command>(&intent);
    if (std::holds_alternative<input::Point>(intent) ||
        std::holds_alternative<input::Press>(intent))
        steering_ = false;
    if (const auto* text = std::get_if<input::Type>(&intent); text != nullptr && boardInUse())
        narrator_.say(text->text);
    if (inParlour() && (std::holds_alternative<input::Steer>(intent) ||
                        (command != nullptr && *command == Command::Touch)))
        steering_ = true;

    if (const auto* wish = std::get_if<input::Rebind>(&intent)) {
        if (screen() == input::Screen::Keys) rebinding_ = *wish;
        return true;
    }
    if (const auto* pressed = std::get_if<input::Bind>(&intent)) {
        if (rebinding_) bind(pressed->chord);
        return true;
    }
    if (command == nullptr) return false;
    rebinding_.reset();
    switch (*command) {
        case Command::ResetKeys:
            keepBindings({});
            notify(tr("The keys are as they were at first."));
            return true;
        case Command::ToggleSpeech:
            narrator_.say(tr("Speech is off."));
            changeSetting({"speech", 1 - settings_[Setting::Speech]});
            narrator_.say(tr("Speech is on."));
            return true;
        case Command::Tell:
            tell(standing());
            return true;
        case Command::TellPieces:
            if (boardInUse()) tell(ui::spokenPieces(*activity().variant(), activity().pieces()));
            return true;
        default:
            return false;
    }
}

bool Session::routeCursor(const input::Intent& intent) {
    const auto* steer = std::get_if<input::Steer>(&intent);
    const auto* command = std::get_if<Command>(&intent);
    if (steer == nullptr && (command == nullptr || *command != Command::Touch)) return false;
    const Side near = auditorium_.seat().nearSide();
    if (steer == nullptr && auditorium_.theatre().busy()) {
        auditorium_.theatre().skip();
        return true;
    }
    // The first key only shows where the cursor is.
    const bool wasOut = std::exchange(steering_, true) || narrator_.speaking();
    cursor_.settle(activity(), near);
    if (wasOut && steer != nullptr && !cursor_.step(steer->step, activity(), near))
        narrator_.say(tr("The edge."));
    const Square square = cursor_.square(activity(), near);
    if (wasOut && steer == nullptr) {
        touch(square);
    } else {
        narrator_.say(wordsForSquare(activity(), square));
    }
    return true;
}

void Session::touch(Square square) {
    const std::string before = activity().fen();
    const Pick pick{activity().pieceAt(square) ? std::optional(square) : std::nullopt, square,
                    scene::centreOf(activity().variant()->board, square), true};
    current().press(pick);
    current().release(pick, false);
    if (!live()) {
        narrator_.say(wordsForSquare(activity(), square));
    } else if (activity().held() == square) {
        narrator_.say(wordsForChoice(activity()));
    } else if (!activity().held() && activity().fen() == before) {
        narrator_.say(tr("Nothing is chosen."));
    }
}

std::vector<std::string> Session::standing() const {
    const ui::View now = view();
    if (now.year) return {now.year->decider, now.year->prompt, now.year->score, now.year->ending};
    std::vector<std::string> lines = ui::spokenStanding(now);
    if (!narrator_.lastMove().empty())
        lines.insert(lines.begin(), tr("The last move was this. {}", narrator_.lastMove()));
    return lines;
}

void Session::tell(const std::vector<std::string>& lines) {
    std::string all;
    for (const std::string& line : lines) {
        narrator_.say(line);
        if (!line.empty()) all += (all.empty() ? "" : "\n") + line;
    }
    if (!narrator_.speaking()) notify(all);
}

void Session::narrate() {
    if (screen() != input::Screen::Keys) rebinding_.reset();
    if (!std::exchange(narratedBoard_, boardInUse()) && boardInUse() && narrator_.speaking() &&
        !view().coach)
        tell(standing());

    // A clock that turns red must be heard as well.
    const Playing* game = boardInUse() && live() && live()->awaitsMove() ? live() : nullptr;
    if (game == nullptr) return;
    const Side side = game->match().position().sideToMove();
    const std::optional<Millis> left = game->match().timeLeft(side);
    const bool pressed = left && *left < ui::kShortOfTime;
    if (!std::exchange(shortOfTime_.at(index(side)), pressed) && pressed)
        narrator_.say(ui::spokenTime(*game->variant(), side, *left));
}

}  // namespace wc::app
