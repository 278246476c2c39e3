#include "app/playing.hpp"

#include <cctype>
#include <cmath>

#include "app/calendar.hpp"
#include "match/recording.hpp"
#include "match/stepping.hpp"
#include "notation/fen.hpp"
#include "notation/move_text.hpp"
#include "notation/piece_letters.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::app {
namespace {

using input::Command;
constexpr std::size_t kLongestTypedMove = 18;

}  // namespace

Playing::Playing(Match match, std::uint64_t analysisNodes)
    : match_(std::move(match)),
      start_(parseFen(match_.setup().variant, match_.setup().fen)),
      adviser_(analysisNodes) {
    for (const Happening& happening : match_.takeHappenings()) {
        if (std::holds_alternative<happening::CardFailed>(happening)) announce({happening});
    }
    refresh();
}

void Playing::replace(Match match) {
    match_ = std::move(match);
    start_ = parseFen(match_.setup().variant, match_.setup().fen);
    typed_.clear();
    standIn_ = {};
    match_.takeHappenings();
    refresh();
}

void Playing::agreeToDraw() {
    match_.offerDraw(Side::White);
    match_.offerDraw(Side::Black);
    collect();
}

Side Playing::seatSide() const {
    const auto& players = match_.setup().players;
    const bool onlyBlack =
        players[0].type != Player::Type::Human && players[1].type == Player::Type::Human;
    return onlyBlack ? Side::Black : Side::White;
}

std::string Playing::playerName(Side side) const {
    return ui::playerName(*variant(), match_.setup().players[index(side)], side);
}

float Playing::danger() const {
    const float fallen =
        1.0F - static_cast<float>(pieces().size()) / static_cast<float>(start_.pieces().size());
    return std::min(1.0F, 0.1F + fallen + (match_.position().inCheck() ? 0.4F : 0.0F));
}

std::optional<scene::Occasion> Playing::suspense() const {
    constexpr float kLongThink = 25.0F;
    // Past this the player may have left, and an event would keep waking an idle window.
    constexpr float kAbsence = 40.0F;
    if (match_.outcome()) return std::nullopt;
    const std::optional<Millis> left = match_.timeLeft(match_.position().sideToMove());
    if (left && *left < ui::kShortOfTime) return scene::Occasion::LowClock;
    if (pondered_ > kLongThink && pondered_ < kAbsence) return scene::Occasion::LongThink;
    return std::nullopt;
}

std::string Playing::fen() const { return toFen(match_.position()); }

MatchSetup Playing::line() const { return {variant(), match_.setup().fen, match_.moves()}; }

Record Playing::record() const { return toRecord(match_, now("%Y.%m.%d")); }

void Playing::restage() {
    announce({placedAfter(match_.position(), {})});
    if (const auto check = checkIn(match_.position())) announce({*check});
    if (match_.outcome()) announce({happening::Ended{*match_.outcome()}});
}

bool Playing::handle(const input::Intent& intent) {
    if (const auto* text = std::get_if<input::Type>(&intent)) {
        type(text->text);
    } else if (const auto* whole = std::get_if<input::PlayMove>(&intent)) {
        if (awaitsMove() && match_.position().isLegal(whole->move)) act({whole->move});
    } else if (const auto* promotion = std::get_if<input::Promote>(&intent)) {
        act({picker_.promote(promotion->kind)});
    } else if (const auto* command = std::get_if<Command>(&intent);
               command == nullptr || !obey(*command)) {
        return false;
    }
    collect();
    return true;
}

bool Playing::obey(Command command) {
    const std::optional<Side> person = humanInCharge();
    switch (command) {
        case Command::Back:
            if (typed_.empty() && !picker_.chosen()) return false;
            typed_.clear();
            picker_.deselect();
            return true;
        case Command::Deselect:
            picker_.deselect();
            return true;
        case Command::Confirm:
            playTyped();
            return true;
        case Command::Erase:
            ui::eraseLastCharacter(typed_);
            return true;
        case Command::TakeBack:
            match_.takeBack();
            return true;
        case Command::Hint:
            if (match_.awaitsHuman()) adviser_.askForHint();
            return true;
        case Command::AcceptDraw:
            match_.answerDraw(true);
            return true;
        case Command::DeclineDraw:
            match_.answerDraw(false);
            return true;
        case Command::DismissEnding:
            endingDismissed_ = true;
            return true;
        case Command::Resign:
            if (person) match_.resign(*person);
            return true;
        case Command::OfferDraw:
            if (person) match_.offerDraw(*person);
            return true;
        case Command::ClaimDraw:
            if (match_.awaitsHuman() && match_.position().claimableDraw()) match_.claimDraw();
            return true;
        default:
            return false;
    }
}

void Playing::type(const std::string& text) {
    if (!picker_.promotionChoices().empty()) {
        const auto letter = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
        if (const std::optional<Kind> kind = variant()->kindOf(letter))
            act({picker_.promote(kind)});
        return;
    }
    const bool leadingSpace = typed_.empty() && text == " ";
    if (match_.outcome() || !humanInCharge() || leadingSpace) return;
    if (typed_.size() + text.size() <= kLongestTypedMove) typed_ += text;
}

void Playing::playTyped() {
    if (typed_.empty()) return;
    if (!awaitsMove()) return notify(tr("It is not your turn yet."));
    try {
        attempt(readMove(match_.position(),
                         withStandardLetters(*variant(), std::exchange(typed_, {}))));
    } catch (const InputError& error) {
        notify(error.what());
        sound(scene::Sound::Refuse);
    }
}

void Playing::refuse(Square from, Square to) {
    const Board& board = variant()->board;
    notify(tr("There is no move from {} to {}.", board.name(from), board.name(to)));
}

void Playing::update(float seconds, bool boardReady) {
    // Whole milliseconds go to the clock; the rest is kept, so that it does not drift.
    double whole = 0.0;
    unspentMillis_ = std::modf(unspentMillis_ + seconds * 1000.0, &whole);
    match_.update(Millis(static_cast<long>(whole)), boardReady);
    if (boardReady) pondered_ += seconds;
    collect();
}

void Playing::collect() {
    const std::vector<Happening> happenings = match_.takeHappenings();
    if (happenings.empty()) return;
    announce(happenings);
    changed_ = true;
    refresh();
    if (match_.awaitsHuman() && match_.position().claimableDraw()) {
        notify(tr("A draw can be claimed now: click the scales."));
    }
    std::string troubles;
    for (const Happening& happening : happenings) {
        if (const auto* declined = std::get_if<happening::DrawDeclined>(&happening)) {
            notify(tr("{} declines the draw.", playerName(declined->by)));
        }
        if (const auto* trouble = std::get_if<happening::EngineTrouble>(&happening)) {
            troubles += (troubles.empty() ? "" : "\n") + trouble->message;
            standIn_[index(trouble->side)] |= trouble->replaced;
        }
    }
    if (!troubles.empty()) notify(troubles);
}

void Playing::refresh() {
    adviser_.analyst().follow(start_, match_.moves());
    adviser_.lookAt(match_.position());
    endingDismissed_ = false;
    pondered_ = 0.0F;
    if (match_.outcome()) typed_.clear();
    if (awaitsMove()) {
        picker_.offer(match_.position());
    } else {
        picker_.close();
    }
    lastMove_.reset();
    if (match_.moves().empty()) return;
    Position before = match_.position();
    before.unmake();
    lastMove_ = before.effectOf(match_.moves().back());
}

std::optional<Side> Playing::humanInCharge() const {
    const Side toMove = match_.position().sideToMove();
    for (const Side side : {toMove, opponent(toMove)}) {
        if (match_.setup().players[index(side)].type == Player::Type::Human) return side;
    }
    return std::nullopt;
}

void Playing::describe(ui::View& view, bool boardReady) const {
    const Position& position = match_.position();
    ui::GameView game;
    game.toMove = position.sideToMove();
    for (const Side side : {Side::White, Side::Black}) {
        const bool toMove = side == game.toMove && !match_.outcome();
        game.plates[index(side)] = {playerName(side),
                                    match_.timeLeft(side),
                                    toMove,
                                    toMove && position.inCheck(),
                                    toMove && !match_.awaitsHuman(),
                                    ui::aboutPlayer(match_.setup().players[index(side)])};
        if (standIn_[index(side)])
            game.plates[index(side)].about = tr("failed; level {} plays", kStandInLevel);
    }
    game.list = {shownMoves(*variant(), match_.sanMoves()), start_.moveNumber(),
                 start_.sideToMove(), static_cast<int>(match_.moves().size())};
    game.typed = typed_;
    game.promotionChoices = picker_.promotionChoices();
    game.drawOfferBy = match_.drawOfferBy();
    if (match_.awaitsHuman()) game.claimableDraw = position.claimableDraw();
    game.outcome = match_.outcome();
    game.announceOutcome = game.outcome && boardReady && !endingDismissed_;
    game.canTakeBack = match_.canTakeBack();
    game.canHint = match_.awaitsHuman();
    game.humanInCharge = humanInCharge();
    view.activity = std::move(game);
    view.magic = ui::magicView(position);
}

std::vector<scene::Mark> Playing::marks() const {
    using Type = scene::Mark::Type;
    std::vector<scene::Mark> marks = positionMarks(match_.position(), lastMove_);
    if (picker_.chosen()) marks.push_back({Type::Chosen, *picker_.chosen()});
    for (const input::MovePicker::Target& target : picker_.targets()) {
        marks.push_back({target.captures ? Type::Capture : Type::Move, target.square});
    }
    return marks;
}

std::optional<Square> Playing::meaning(const Pick& pick) const {
    // A rune can be clicked through a statue that the click could not be meant for.
    const bool statueMatters =
        pick.statue && (picker_.isOwn(*pick.statue) || picker_.isTarget(*pick.statue));
    const bool onRune = pick.nearCentre && picker_.isTarget(*pick.floor);
    return onRune && !statueMatters ? pick.floor : pick.visible();
}

void Playing::press(const Pick& pick) {
    const std::optional<Square> before = picker_.chosen();
    const std::optional<Square> square = meaning(pick);
    act(picker_.press(square), before, square);
    if (picker_.chosen() && picker_.chosen() != before) sound(scene::Sound::Choose);
}

void Playing::release(const Pick& pick, bool dragged) {
    // The statue hangs over the floor under the pointer; but a drop on a victim's body means it.
    std::optional<Square> square = pick.floor;
    const bool onVictim =
        pick.statue && picker_.isTarget(*pick.statue) && !picker_.isOwn(*pick.statue);
    if (onVictim && !(pick.floor && picker_.isTarget(*pick.floor))) square = pick.statue;
    const std::optional<Square> before = picker_.chosen();
    act(picker_.release(square, dragged), before, square);
}

std::optional<Square> Playing::held() const { return picker_.chosen(); }

void Playing::act(const input::MovePicker::Result& result) {
    if (result.refused) sound(scene::Sound::Refuse);
    if (!result.move) return;
    typed_.clear();
    attempt(*result.move);
    collect();
}

void Playing::act(const input::MovePicker::Result& result, std::optional<Square> from,
                  std::optional<Square> to) {
    if (result.refused && from && to) refuse(*from, *to);
    act(result);
}

}  // namespace wc::app
