#include "app/screenplay.hpp"

#include <algorithm>
#include <cmath>

#include "app/activity.hpp"
#include "match/stepping.hpp"
#include "notation/piece_letters.hpp"
#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::app {
namespace {

constexpr float kFadeSeconds = 0.4F;
constexpr float kLikelyMoveSeconds = 1.4F;
constexpr float kLikelyDuelSeconds = 5.5F;

float rise(float seconds, float from, float to) { return glm::smoothstep(from, to, seconds); }

float estimateOf(const Position& position, Move move) {
    if (move == Move::null()) return 0.0F;
    return position.effectOf(move).victim ? kLikelyDuelSeconds : kLikelyMoveSeconds;
}

std::string nameOf(const Record& record, Side side) {
    std::string_view name = record.player(side);
    return name.empty() || name == "?" ? ui::sideName(*record.variant, side) : std::string(name);
}

/// The variant, then what the record knows of the occasion; but not the result.
std::string occasionOf(const Record& record) {
    std::string text = tr(record.variant->name.c_str());
    for (const std::string_view detail : {record.tag("Event"), record.tag("Date").substr(0, 4)}) {
        if (!detail.empty() && !detail.starts_with('?')) text.append(" · ").append(detail);
    }
    return text;
}

void tellResult(const Record& record, const std::optional<Outcome>& ending, ui::FilmWords& words) {
    Outcome outcome = ending.value_or(Outcome{});
    if (!ending && record.result == "1-0") outcome.winner = Side::White;
    if (!ending && record.result == "0-1") outcome.winner = Side::Black;
    if (!ending && record.result == "*") return;
    words.headline = outcome.winner ? tr("{} wins", nameOf(record, *outcome.winner))
                                    : ui::outcomeHeadline(*record.variant, outcome);
    if (ending) words.byline = ui::outcomeReason(*record.variant, outcome);
}

}  // namespace

Screenplay::Screenplay(Record record, std::optional<Outcome> ending, std::vector<Passage> passages,
                       Theatre theatre, glm::ivec2 size)
    : record_(std::move(record)),
      moves_(record_.mainLine()),
      ending_(std::move(ending)),
      passages_(std::move(passages)),
      theatre_(std::move(theatre)),
      layout_(size, 1.0F),
      position_(record_.startPosition()),
      armies_(std::max<std::size_t>(position_.pieces().size(), 1)) {
    layout_.board = {{0.0F, 0.0F}, layout_.window};
    whole_ = secondsOf(Act::Opening) + secondsOf(Act::Closing) - secondsOf(Act::Leaving);
    Position walk = position_;
    for (const Passage& passage : passages_) {
        whole_ += secondsOf(Act::Arriving) + secondsOf(Act::Leaving);
        for (int ply = walk.plies(); ply < passage.end; ++ply) {
            if (ply >= passage.first)
                whole_ += estimateOf(walk, moves_[ply]) + secondsOf(Act::Pausing);
            walk.make(moves_[ply]);
        }
    }
    if (!ending_) ending_ = walk.outcome();
    // A record may say otherwise than the board, which its players overlooked or played on past.
    if (ending_ && record_.result != "*" && record_.result != ending_->score()) ending_.reset();
    setStage();
    begin(Act::Opening);
}

float Screenplay::secondsOf(Act act) {
    switch (act) {
        case Act::Opening:
        case Act::Closing:
            return 3.0F;
        case Act::Arriving:
            return 0.6F;
        case Act::Pausing:
            return 0.3F;
        case Act::Leaving:
            return 1.0F;
        default:
            return 0.0F;
    }
}

void Screenplay::begin(Act act) {
    act_ = act;
    sinceAct_ = 0.0F;
    past_ += std::exchange(present_, secondsOf(act));
}

void Screenplay::setStage() {
    const int first = passages_[passage_].first;
    while (position_.plies() < first) position_.make(moves_[position_.plies()]);
    theatre_.perform({placedAfter(record_.startPosition(), std::span(moves_).first(first))});
    lastMove_.reset();
    caption_.clear();
}

void Screenplay::step() {
    theatre_.step();
    ++steps_;
    sinceAct_ += static_cast<float>(Theatre::kStepSeconds);
    for (const Happening& happening : theatre_.takeMagic()) {
        if (!std::holds_alternative<happening::CardFailed>(happening))
            caption_ = ui::heraldOf(happening, *record_.variant);
    }
    if (theatre_.busy() || sinceAct_ < secondsOf(act_)) return;
    switch (act_) {
        case Act::Opening:
            return begin(Act::Arriving);
        case Act::Moving:
            return begin(Act::Pausing);
        case Act::Arriving:
        case Act::Pausing:
            return goOn();
        case Act::Leaving:
            ++passage_;
            setStage();
            return begin(Act::Arriving);
        default:
            return begin(Act::Over);
    }
}

void Screenplay::goOn() {
    if (position_.plies() < passages_[passage_].end) return playNext();
    begin(passage_ + 1 < passages_.size() ? Act::Leaving : Act::Closing);
}

void Screenplay::playNext() {
    const Move move = moves_[position_.plies()];
    begin(Act::Moving);
    present_ = estimateOf(position_, move);
    caption_ =
        fmt::format("{}{} {}", position_.moveNumber(),
                    position_.sideToMove() == Side::White ? "." : "…", shownSan(position_, move));
    lastMove_.reset();
    if (move != Move::null()) lastMove_ = position_.effectOf(move);
    theatre_.perform(playMove(position_, move));
    if (ending_ && position_.plies() == static_cast<int>(moves_.size()))
        theatre_.perform({happening::Ended{*ending_}});
}

float Screenplay::progress() const {
    return over() ? 1.0F : std::min((past_ + std::min(sinceAct_, present_)) / whole_, 1.0F);
}

scene::CameraRig Screenplay::camera() const {
    const auto time = static_cast<float>(static_cast<double>(steps_) * Theatre::kStepSeconds);
    // It cranes up from the floor as the film opens, sways a little, and sinks as the film ends.
    const float opening = 1.0F - rise(time, 0.0F, secondsOf(Act::Opening) + 0.6F);
    const float closing =
        act_ == Act::Closing ? rise(sinceAct_, 0.0F, 1.2F * secondsOf(act_)) : 0.0F;
    const float low = std::max(opening, closing);
    Seat seat;
    seat.orbit({0.1F * std::sin(0.12F * time) + 0.7F * (opening - closing), -0.1F - 0.53F * low});
    seat.zoom(5.0F * low);
    seat.advance(60.0F);
    scene::CameraRig rig = seat.rig(record_.variant->board, layout_);
    // From low down, it takes in the hall above the armies.
    scene::Eye& eye = rig.eyes.front();
    const float widening = 1.0F + 0.3F * low;
    eye = {eye.offset, eye.left * widening, eye.right * widening, eye.down * widening,
           eye.up * widening};
    rig.head.rotation *= glm::angleAxis(0.2F * low, glm::vec3(1.0F, 0.0F, 0.0F));
    return rig;
}

scene::Frame Screenplay::frame() const {
    scene::Frame frame = theatre_.frame(camera(), 1.0F);
    if (act_ == Act::Pausing || act_ == Act::Leaving)
        frame.marks = positionMarks(position_, lastMove_);
    return frame;
}

float Screenplay::darkness() const {
    const bool fadesIn = act_ == Act::Opening || (act_ == Act::Arriving && passage_ > 0);
    if (fadesIn) return 1.0F - rise(sinceAct_, 0.0F, kFadeSeconds);
    if (act_ != Act::Leaving && act_ != Act::Closing) return over() ? 1.0F : 0.0F;
    return rise(sinceAct_, secondsOf(act_) - kFadeSeconds, secondsOf(act_));
}

ui::FilmWords Screenplay::words() const {
    ui::FilmWords words;
    words.darkness = darkness();
    if (act_ != Act::Opening && act_ != Act::Closing) {
        words.caption = caption_;
        return words;
    }
    words.headline = tr("{} v {}", nameOf(record_, Side::White), nameOf(record_, Side::Black));
    words.byline = occasionOf(record_);
    if (act_ == Act::Opening) {
        words.card = 1.0F - rise(sinceAct_, secondsOf(act_) - kFadeSeconds, secondsOf(act_));
    } else {
        tellResult(record_, ending_, words);
        words.card = rise(sinceAct_, 0.0F, kFadeSeconds);
    }
    return words;
}

float Screenplay::tension() const {
    if (act_ == Act::Closing) return 0.0F;
    const float standing =
        static_cast<float>(position_.pieces().size()) / static_cast<float>(armies_);
    return std::min(1.0F, 1.1F - standing + (position_.inCheck() ? 0.4F : 0.0F));
}

float Screenplay::loudness() const {
    return act_ == Act::Opening || act_ >= Act::Closing ? 1.0F - darkness() : 1.0F;
}

}  // namespace wc::app
