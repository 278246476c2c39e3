#include "app/reviewing.hpp"

#include <algorithm>

#include "match/stepping.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "ui/phrases.hpp"

namespace wc::app {
namespace {

using input::Command;
constexpr float kPauseBetweenMoves = 0.5F;

std::string markText(const RecordedMove& move) {
    constexpr std::array kMarks{"", "!", "?", "!!", "??", "!?", "?!"};
    const auto found =
        std::ranges::find_if(move.marks, [&](std::uint8_t mark) { return mark < kMarks.size(); });
    return found == move.marks.end() ? "" : kMarks[*found];
}

/// Without the commands, such as [%clk 0:05:00], that programs keep in comments.
std::string prose(const std::vector<std::string>& comments) {
    std::string text;
    for (const std::string& comment : comments) text += comment + ' ';
    std::string kept;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t command = std::min(text.find("[%", at), text.size());
        kept.append(text, at, command - at);
        at = std::min(text.find(']', command), text.size()) + 1;
    }
    std::ranges::replace(kept, '\n', ' ');
    kept.erase(0, kept.find_first_not_of(' '));
    return kept;
}

}  // namespace

Reviewing::Reviewing(Record record, int ply)
    : record_(std::move(record)), moves_(record_.mainLine()), position_(record_.startPosition()) {
    list_.firstNumber = position_.moveNumber();
    list_.firstSide = position_.sideToMove();
    for (const RecordedMove& recorded : record_.line.moves) {
        list_.moves.push_back(toSan(position_, recorded.move) + markText(recorded));
        effects_.push_back(recorded.move == Move::null() ? MoveEffect{}
                                                         : position_.effectOf(recorded.move));
        position_.make(recorded.move);
    }
    jumpTo(ply);
}

std::string Reviewing::fen() const { return toFen(position_); }

MatchSetup Reviewing::line() const {
    const std::vector<Move> played(moves_.begin(), moves_.begin() + ply());
    // A game cannot hold a pass, nor go on past an ending as a record may.
    Position walk = record_.startPosition();
    for (const Move move : played) {
        if (move == Move::null() || walk.outcome()) return {variant(), fen()};
        walk.make(move);
    }
    return {variant(), toFen(record_.startPosition()), played};
}

void Reviewing::jumpTo(int target) {
    target = std::clamp(target, 0, length());
    while (ply() > target) position_.unmake();
    while (ply() < target) position_.make(moves_[ply()]);
}

void Reviewing::restage() {
    announce({placedAfter(record_.startPosition(), std::span(moves_).first(ply()))});
    announceMate();
}

void Reviewing::announceMate() {
    if (position_.hasLegalMove()) return;
    if (const std::optional<Outcome> outcome = position_.outcome())
        announce({happening::Ended{*outcome}});
}

void Reviewing::forward() {
    if (ply() == length()) return;
    if (moves_[ply()] == Move::null()) return position_.make(Move::null());
    announce(playMove(position_, moves_[ply()]));
    announceMate();
}

void Reviewing::back() {
    if (ply() == 0) return;
    if (moves_[ply() - 1] == Move::null()) return position_.unmake();
    announce({takeBackMove(position_, moves_[ply() - 1])});
}

bool Reviewing::handle(const input::Intent& intent) {
    const auto leap = [&](int target) {
        jumpTo(target);
        restage();
    };
    if (const auto* jump = std::get_if<input::JumpTo>(&intent)) {
        leap(jump->ply);
    } else if (const auto* command = std::get_if<Command>(&intent)) {
        switch (*command) {
            case Command::First:
                leap(0);
                break;
            case Command::Last:
                leap(length());
                break;
            case Command::Previous:
                back();
                break;
            case Command::Next:
                forward();
                break;
            case Command::AutoPlay:
                playing_ = !playing_;
                waited_ = kPauseBetweenMoves;
                return true;
            default:
                return false;
        }
    } else {
        return false;
    }
    playing_ = false;
    return true;
}

void Reviewing::update(float seconds, bool boardReady) {
    playing_ = playing_ && ply() < length();
    if (!playing_ || !boardReady) return;
    waited_ += seconds;
    if (waited_ < kPauseBetweenMoves) return;
    waited_ = 0.0F;
    forward();
}

void Reviewing::describe(ui::View& view, bool /*boardReady*/) const {
    ui::RecordView shown;
    for (const Side side : {Side::White, Side::Black}) {
        const std::string_view name = record_.player(side);
        const bool toMove = side == position_.sideToMove() && position_.hasLegalMove();
        shown.plates[index(side)] = {
            name.empty() || name == "?" ? ui::sideName(*variant(), side) : std::string(name),
            std::nullopt, toMove, toMove && position_.inCheck()};
    }
    shown.list = list_;
    shown.list.shown = ply();
    shown.result = record_.result == "*" ? "" : record_.result;
    shown.title = ui::occasion([&](std::string_view tag) { return record_.tag(tag); });
    shown.comment =
        prose(ply() == 0 ? record_.line.commentsBefore : record_.line.moves[ply() - 1].comments);
    shown.playing = playing_;
    view.activity = std::move(shown);
}

std::vector<scene::Mark> Reviewing::marks() const {
    return positionMarks(position_, ply() == 0 ? std::nullopt : std::optional(effects_[ply() - 1]));
}

}  // namespace wc::app
