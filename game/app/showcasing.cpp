#include "app/showcasing.hpp"

#include <algorithm>

#include "notation/fen.hpp"
#include "rules/deck.hpp"
#include "rules/random.hpp"
#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::app {
namespace {

using input::Command;

/// In seconds.
struct Pace {
    float betweenMoves;
    float toReadCaption;
    float betweenGames;
};
constexpr std::array<Pace, input::kPaces> kPace{
    {{3.0F, 5.0F, 12.0F}, {1.0F, 3.5F, 8.0F}, {0.3F, 1.5F, 4.0F}, {0.0F, 0.0F, 1.0F}}};
/// A caption goes once it is this old, or this many plies have followed it.
constexpr float kCaptionSeconds = 7.0F;
constexpr int kCaptionPlies = 3;

MatchSetup setupOf(const Programme& programme, const VariantPtr& variant, int game) {
    MatchSetup setup = programme.first;
    if (variant->source != setup.variant->source) setup = {variant, "", {}, {}, setup.clock};
    setup.seed =
        game == 0 ? programme.first.seed : Random(programme.first.seed).stream(game).next();
    if (setup.moves.empty()) setup.variant = dealt(setup.variant, setup.seed);
    const ScoreTable::Pairing pairing = ScoreTable(std::ssize(programme.entrants)).pairing(game);
    setup.players = {programme.entrants[pairing[0]], programme.entrants[pairing[1]]};
    return setup;
}

std::vector<std::string> namesOf(const Programme& programme) {
    std::vector<std::string> names;
    for (const Player& entrant : programme.entrants) {
        std::string name = ui::playerName(*programme.first.variant, entrant, Side::White);
        if (std::ranges::count(names, name) > 0) name = tr("{} II", name);
        names.push_back(std::move(name));
    }
    return names;
}

}  // namespace

Showcasing::Showcasing(Programme programme)
    : Playing(Match(setupOf(programme, programme.first.variant, 0)),
              nodesToJudge(programme.entrants)),
      programme_(std::move(programme)),
      names_(namesOf(programme_)),
      table_(std::ssize(names_)),
      now_{match().position()} {
    adviser()->studyFrom(now_.told.plies());
}

VariantPtr Showcasing::nextVariant() const {
    if (!programme_.tour || (game_ + 1) % ScoreTable::kGamesInMatch != 0) return variant();
    const std::vector<VariantPtr> tour = programme_.tour();
    if (tour.empty()) return variant();
    const auto present = std::ranges::find(tour, variant()->id, &Variant::id);
    return present == tour.end() || present + 1 == tour.end() ? tour.front() : *(present + 1);
}

void Showcasing::nextGame() {
    const VariantPtr next = nextVariant();
    replace(Match(setupOf(programme_, next, game_ + 1)));
    ++game_;
    stepping_ = false;
    now_ = {match().position()};
    adviser()->studyFrom(now_.told.plies());
    clearStage();
    restage();
}

void Showcasing::takeOver(std::optional<Side> side) {
    if (match().outcome()) return;
    narrate();
    MatchSetup setup = match().setup();
    setup.moves = match().moves();
    setup.players = setupOf(programme_, variant(), game_).players;
    if (side) {
        setup.players[index(*side)] = {Player::Type::Human, 0, tr("You")};
        seatBehind(*side);
    }
    replace(Match(setup, match().progress()));
    now_.takenOver = side;
    paused_ = stepping_ = false;
}

bool Showcasing::handle(const input::Intent& intent) {
    if (const auto* it = std::get_if<input::TakeOver>(&intent)) {
        takeOver(it->side);
        return true;
    }
    const auto* command = std::get_if<Command>(&intent);
    if (command == nullptr) return Playing::handle(intent);
    switch (*command) {
        case Command::AutoPlay:
            paused_ = !paused_;
            return true;
        case Command::Next:
            paused_ = stepping_ = true;
            return true;
        case Command::Last:
            narrate();
            finishGame();
            nextGame();
            return true;
        case Command::Faster:
        case Command::Slower:
            programme_.pace = std::clamp(programme_.pace + (*command == Command::Faster ? 1 : -1),
                                         0, input::kPaces - 1);
            return true;
        case Command::TakeBack:
            if (now_.scored) return true;
            Playing::handle(intent);
            while (now_.told.plies() > match().position().plies()) now_.told.unmake();
            now_.caption.reset();
            return true;
        default:
            return Playing::handle(intent);
    }
}

void Showcasing::narrate() {
    if (now_.takenOver && (match().outcome() || match().moves() != match().setup().moves))
        now_.personMoved = true;
    const Appraisals& appraisals = adviser()->appraisals();
    for (int ply = now_.told.plies(); ply < std::ssize(match().moves()); ++ply) {
        const std::optional<Appraisal>& before = appraisals[ply];
        const std::optional<Appraisal>& after = appraisals[ply + 1];
        if (!before || !after) return;
        const Move move = match().moves()[ply];
        if (const auto remark = now_.storyteller.remarkOn(now_.told, move, *before, *after)) {
            std::array names{names_[pairing()[0]], names_[pairing()[1]]};
            if (const auto side = now_.takenOver)
                names[index(*side)] = ui::sideName(*variant(), *side);
            now_.caption = captionFor(*remark, *variant(), names, game_ + ply / 2);
            now_.captionPly = ply + 1;
            now_.captionAge = 0.0F;
        }
        now_.watch.note(now_.told, move, *after);
        now_.told.make(move);
    }
}

bool Showcasing::mayMove() const {
    if (match().awaitsHuman()) return true;
    // No move until the last is judged, so that a seed repeats a show however fast the machine.
    const int plies = match().position().plies();
    if (now_.told.plies() < plies) return false;
    if (stepping_ || now_.takenOver) return true;
    const Pace& pace = kPace[programme_.pace];
    const bool beingRead =
        now_.caption && now_.captionPly == plies && now_.captionAge < pace.toReadCaption;
    return !paused_ && !beingRead && now_.waited >= pace.betweenMoves;
}

void Showcasing::finishGame() {
    const std::optional<Outcome>& outcome = match().outcome();
    if (!outcome || std::exchange(now_.scored, true)) return;
    if (!now_.personMoved && !hasStandIn()) table_.record(pairing(), outcome->winner);
    now_.waited = 0.0F;
    now_.caption.reset();
    stepping_ = false;
}

void Showcasing::update(float seconds, bool boardReady) {
    const Position& position = match().position();
    if (boardReady) now_.waited += seconds;
    if (!paused_) now_.captionAge += seconds;
    if (!now_.scored) narrate();
    if (now_.captionAge > kCaptionSeconds || position.plies() > now_.captionPly + kCaptionPlies)
        now_.caption.reset();

    if (match().outcome()) {
        finishGame();
        const bool due = !paused_ && now_.waited >= kPace[programme_.pace].betweenGames;
        if (boardReady && (due || stepping_)) nextGame();
        return;
    }
    if (now_.watch.dead() && !now_.takenOver) {
        if (boardReady) agreeToDraw();
        return finishGame();
    }
    const int before = position.plies();
    Playing::update(seconds, boardReady && mayMove());
    narrate();
    finishGame();
    if (position.plies() == before) return;
    stepping_ = false;
    now_.waited = 0.0F;
}

ui::ShowcaseView Showcasing::showcaseView(bool boardReady) const {
    ui::ShowcaseView view;
    view.title = tr("Game {} · {}", game_ + 1, tr(variant()->name.c_str()));
    for (const ScoreTable::Row& row : table_.standings())
        view.standings.push_back(
            {names_[row.entrant], row, std::ranges::count(pairing(), row.entrant) > 0});
    view.paused = paused_;
    view.pace = programme_.pace;
    view.takenOver = now_.takenOver;

    const std::optional<Outcome>& outcome = match().outcome();
    if (!outcome || !boardReady) return view;
    std::string heading = ui::outcomeHeadline(*variant(), *outcome);
    if (outcome->winner && outcome->winner != now_.takenOver)
        heading = tr("{} wins", names_[pairing()[index(*outcome->winner)]]);
    const bool cutShort = outcome->reason == "agreement" && !now_.takenOver;
    std::string text = cutShort ? tr("Neither side can make progress, so the game is cut short.")
                                : ui::outcomeReason(*variant(), *outcome);
    if (now_.personMoved)
        text = tr("{} You played a part, so it is not scored.", text);
    else if (hasStandIn())
        text = tr("{} An engine failed, so it is not scored.", text);
    view.result = {heading, text};
    const ScoreTable::Pairing next = table_.pairing(game_ + 1);
    view.next = tr("Next: {} against {}, at {}", names_[next[0]], names_[next[1]],
                   tr(nextVariant()->name.c_str()));
    return view;
}

void Showcasing::describe(ui::View& view, bool boardReady) const {
    Playing::describe(view, boardReady);
    auto& game = std::get<ui::GameView>(view.activity);
    game.purpose = ui::GameView::Purpose::Showcase;
    game.announceOutcome = false;
    game.canTakeBack = game.canTakeBack && !now_.scored;
    for (const Side side : {Side::White, Side::Black}) {
        ui::Plate& plate = game.plates[index(side)];
        if (side != now_.takenOver) plate.name = names_[pairing()[index(side)]];
        plate.thinking = plate.thinking && (!paused_ || stepping_);
    }
    view.showcase = showcaseView(boardReady);
    view.caption = now_.caption;
}

}  // namespace wc::app
