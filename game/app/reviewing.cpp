#include "app/reviewing.hpp"

#include <algorithm>

#include "match/stepping.hpp"
#include "match/turning_points.hpp"
#include "notation/fen.hpp"
#include "notation/piece_letters.hpp"
#include "rules/text.hpp"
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

std::string numbered(const ui::MoveList& list, int ply) {
    const int half = ply + (list.firstSide == Side::Black ? 1 : 0);
    return fmt::format("{}{} {}", list.firstNumber + half / 2, half % 2 == 0 ? "." : "…",
                       list.moves[ply]);
}

std::string account(const TurningPoint& point, const std::string& move, const std::string& who,
                    const Appraisal& before, const Appraisal& after) {
    if (point.flaw == Flaw::MissedWin && before.win)
        return tr("{} lets a chance go: {} could have won in {}.", move, who, before.win->moves);
    const char* what = point.flaw == Flaw::Blunder ? tr("a blunder") : tr("a mistake");
    if (after.win && after.win->moves > 0)
        return tr("{} is {}: {} now loses in {}.", move, what, who, after.win->moves);
    return tr("{} is {} by {}. The evaluation goes from {} to {}.", move, what, who, before.text(),
              after.text());
}

}  // namespace

Reviewing::Reviewing(Record record, int ply, std::uint64_t analysisNodes)
    : record_(std::move(record)),
      moves_(record_.mainLine()),
      position_(record_.startPosition()),
      adviser_(analysisNodes) {
    adviser_.analyst().follow(position_, moves_);
    list_.firstNumber = position_.moveNumber();
    list_.firstSide = position_.sideToMove();
    for (const RecordedMove& recorded : record_.line.moves) {
        list_.moves.push_back(shownSan(position_, recorded.move) + markText(recorded));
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
    adviser_.lookAt(position_);
}

std::optional<Retrying::Point> Reviewing::retrial(int target, const Player& opponent) {
    if (target < 0 || target >= length()) return std::nullopt;
    jumpTo(target);
    chosenPly_ = ply();
    playing_ = false;
    Retrying::Point point{line(), moves_.at(ply()), {}};
    if (std::ssize(point.setup.moves) == ply()) point.known = adviser_.appraisals();
    point.setup.players[1 - index(position_.sideToMove())] = opponent;
    return point;
}

void Reviewing::visit(const input::VisitTurningPoint& request) {
    using To = input::VisitTurningPoint::To;
    chosenPly_ = request.ply;
    jumpTo(request.purpose == To::Look ? request.ply + 1 : request.ply);
    restage();
    if (request.purpose == To::SeeBetter) adviser_.askForHint();
    // The move, and the answer to it.
    playing_ = request.purpose == To::Replay;
    playUntil_ = std::min(request.ply + 2, length());
    waited_ = -kPauseBetweenMoves;
}

void Reviewing::toggleReport() {
    adviser_.studyFrom(report_ ? std::nullopt : std::optional(0));
    report_ ? report_.reset() : writeReport();
}

void Reviewing::writeReport() {
    const Appraisals& appraisals = adviser_.appraisals();
    reportedRevision_ = adviser_.revision();
    ui::Report& report = report_.emplace();
    for (const std::optional<Appraisal>& appraisal : appraisals) {
        report.whiteShares.push_back(appraisal ? std::optional(appraisal->prospects(Side::White))
                                               : std::nullopt);
    }
    for (const TurningPoint& point : turningPoints(moves_, list_.firstSide, appraisals)) {
        report.points.push_back(
            {point.ply, point.flaw != Flaw::Mistake, numbered(list_, point.ply),
             account(point, numbered(list_, point.ply), ui::sideName(*variant(), point.mover),
                     appraisals[point.ply].value_or(Appraisal{}),
                     appraisals[point.ply + 1].value_or(Appraisal{}))});
    }
}

void Reviewing::restage() {
    announce({placedAfter(position_, {})});
    announceMate();
}

void Reviewing::announceMate() {
    if (position_.hasLegalMove()) return;
    if (const std::optional<Outcome> outcome = position_.outcome())
        announce({happening::Ended{*outcome}});
}

void Reviewing::forward() {
    if (ply() == length()) return;
    if (moves_[ply()] == Move::null()) return jumpTo(ply() + 1);
    announce(playMove(position_, moves_[ply()]));
    adviser_.lookAt(position_);
    announceMate();
}

void Reviewing::back() {
    if (ply() == 0) return;
    if (moves_[ply() - 1] == Move::null()) return jumpTo(ply() - 1);
    announce({takeBackMove(position_, moves_[ply() - 1])});
    adviser_.lookAt(position_);
}

bool Reviewing::handle(const input::Intent& intent) {
    const auto leap = [&](int target) {
        jumpTo(target);
        restage();
    };
    if (const auto* point = std::get_if<input::VisitTurningPoint>(&intent)) {
        visit(*point);
        return true;
    }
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
                playUntil_ = length();
                waited_ = kPauseBetweenMoves;
                return true;
            case Command::Hint:
                adviser_.askForHint();
                playing_ = false;
                return true;
            case Command::ToggleReport:
                toggleReport();
                return true;
            default:
                return false;
        }
    } else {
        return false;
    }
    chosenPly_ = ply() - 1;
    playing_ = false;
    return true;
}

void Reviewing::update(float seconds, bool boardReady) {
    if (report_ && reportedRevision_ != adviser_.revision()) writeReport();
    playing_ = playing_ && ply() < playUntil_;
    if (!playing_ || !boardReady) return;
    waited_ += seconds;
    if (waited_ < kPauseBetweenMoves) return;
    waited_ = 0.0F;
    forward();
}

void Reviewing::describe(ui::View& view, bool /*boardReady*/) const {
    ui::RecordView shown;
    for (const Side side : {Side::White, Side::Black}) {
        const std::string_view name =
            names_[index(side)].empty() ? record_.player(side) : names_[index(side)];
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
    if ((shown.report = report_)) {
        for (int i = 0; i < std::ssize(shown.report->points); ++i) {
            const ui::Report::Point& point = shown.report->points[i];
            if (point.ply <= chosenPly_) shown.report->chosen = i;
            std::string& move = shown.list.moves[point.ply];
            if (!move.ends_with('?')) move += point.grave ? "??" : "?";
        }
    }
    view.activity = std::move(shown);
    view.magic = ui::magicView(position_);
}

std::vector<scene::Mark> Reviewing::marks() const {
    return positionMarks(position_, ply() == 0 ? std::nullopt : std::optional(effects_[ply() - 1]));
}

}  // namespace wc::app
