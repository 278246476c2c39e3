#include "app/year/sitting.hpp"

#include "bots/bot.hpp"
#include "physics/dice.hpp"
#include "scene/motion.hpp"
#include "tabletop/wording.hpp"

namespace wc::app {

using To = input::YearWish::To;
namespace {

using input::Command;
using year::Ask;
using year::kNone;
using Type = year::Happening::Type;

constexpr std::size_t kLogLines = 120;
constexpr std::uint64_t kPageantStream = 0x70616765;

/// Its options give nothing away, so it can be made with every hand covered.
bool isOpen(Ask ask) {
    constexpr std::array kOpen{
        Ask::File,  Ask::DeathEaterTower, Ask::DeathEaterFile, Ask::Reroll,  Ask::Defend,
        Ask::House, Ask::Keeper,          Ask::Play,           Ask::Restart, Ask::Hide};
    return std::ranges::count(kOpen, ask) > 0;
}

}  // namespace

YearSitting::YearSitting(year::SavedGame saved)
    : game_(std::move(saved.game)),
      seats_(std::move(saved.seats)),
      pageant_(game_.content(), std::make_shared<year::Table>(game_.table()), physics::throwDice,
               Random(game_.setup().seed).stream(kPageantStream).next()),
      performed_(game_.happeningCount()) {
    followed_.fill(kNone);
    const auto person = std::ranges::find(seats_, year::kHuman);
    setViewer(std::ranges::count(seats_, year::kHuman) == 1
                  ? static_cast<int>(person - seats_.begin())
                  : kNone);
}

void YearSitting::setViewer(int seat) {
    viewer_ = seat;
    log_.clear();
    unsaid_.reset();
    for (std::size_t each = performed_ - std::min(performed_, kLogLines); each < performed_; ++each)
        note(game_.happening(each, viewer_));
    refresh();
}

void YearSitting::note(const year::Happening& happening) {
    // A walk pauses at each object; only where it ends is worth a line.
    const bool walks = happening.type == Type::Walked;
    if (std::exchange(walker_, walks ? happening.pawn : kNone) == happening.pawn && walks)
        unsaid_.reset();
    if (unsaid_) log_.push_back(*std::exchange(unsaid_, std::nullopt));
    if (std::string text = tell(*game_.content(), happening); !text.empty())
        unsaid_ = {std::move(text), happening.type == Type::TurnBegan};
    if (log_.size() > kLogLines) log_.erase(log_.begin());
}

void YearSitting::refresh() {
    known_ = game_.view(viewer_);
    guide_ = guideFor(known_, viewer_ == kNone ? kNone : followed_[viewer_]);
    pageant_.show(std::make_shared<year::Table>(known_.table));
}

void YearSitting::performNext() {
    const year::Happening happening = game_.happening(performed_++, viewer_);
    note(happening);
    pageant_.perform(happening);
    changed_ = changed_ || happening.type == Type::TurnBegan || happening.type == Type::Ended;
    if (happening.type == Type::Played && happening.team != kNone)
        std::erase(known_.held.raceCards[happening.team], happening.card);
    if (happening.card == kNone || happening.pawn == kNone ||
        !known_.table.confides(happening.pawn, viewer_))
        return;
    std::vector<int>& hand = known_.held.hands[happening.pawn];
    if (happening.type == Type::Drew || happening.type == Type::Robbed)
        hand.push_back(happening.card);
    if (happening.type == Type::Played || happening.type == Type::Discarded ||
        happening.type == Type::Examined)
        std::erase(hand, happening.card);
}

bool YearSitting::proceed() {
    if (performed_ < game_.happeningCount()) {
        performNext();
        return true;
    }
    const year::Decision* decision = game_.decision();
    if (decision == nullptr || choosing_ || covered_) return false;
    refresh();
    if (isPerson(decision->seat)) {
        awaitPerson();
        return false;
    }
    const bool isPlayer = decision->seat < year::count(seats_);
    game_.choose(botChoice(game_, isPlayer ? seats_[decision->seat] : year::kComputerSeatLevel));
    return true;
}

// H2
void YearSitting::awaitPerson() {
    const year::Decision& decision = *game_.decision();
    const year::Table& table = game_.table();
    changed_ = true;
    bool allOneSide = true;
    for (int seat = 0; seat < year::count(seats_); ++seat)
        allOneSide = allOneSide && (!isPerson(seat) || table.confides(seat, decision.seat));
    if (viewer_ != decision.seat) setViewer(allOneSide ? decision.seat : kNone);
    covered_ = viewer_ == kNone && !isOpen(decision.ask);
    if (!covered_) choosing_.emplace(*game_.content(), table, decision);
    if (table.fight && lightsSquares()) {
        // The dais would hide them.
        auto cleared = std::make_shared<year::Table>(table);
        cleared->fight.reset();
        pageant_.show(cleared);
    }
}

void YearSitting::choose(int option) {
    if (!choosing_ || option < 0 || option >= year::count(choosing_->decision().options)) return;
    choosing_.reset();
    hinted_ = kNone;
    game_.choose(option);
    // At once, so that no frame shows a table on which nobody is to move.
    proceed();
}

void YearSitting::obey(const input::YearWish& wish) {
    if (wish.to == To::Choose) choose(wish.value);
    if (wish.to == To::Aim && choosing_) {
        hinted_ = kNone;
        choosing_->aim(static_cast<year::Act>(wish.value));
    }
    if (wish.to == To::Follow && viewer_ != kNone) {
        followed_[viewer_] = wish.value;
        guide_ = guideFor(known_, wish.value);
    }
    if (wish.to == To::Uncover && covered_) {
        setViewer(game_.decision()->seat);
        awaitPerson();
    }
}

void YearSitting::setComfort(const scene::Comfort& comfort) {
    pageant_.setFlashes(comfort.flashes);
    calm_ = !comfort.director;
}

void YearSitting::press(int spot) {
    if (pageant_.busy()) return pageant_.skip();
    if (!choosing_ || spot == kNone) return;
    hinted_ = kNone;
    if (const std::optional<int> option = choosing_->click(spot)) choose(*option);
}

void YearSitting::handle(const input::Intent& intent) {
    if (const auto* wish = std::get_if<input::YearWish>(&intent)) return obey(*wish);
    if (const auto* it = std::get_if<input::Press>(&intent))
        return press(spotAt({it->at, it->line}));
    if (const auto* it = std::get_if<input::Steer>(&intent)) return steer(it->step);
    if (const auto* it = std::get_if<input::Orbit>(&intent)) return viewpoint_.orbit(it->radians);
    if (const auto* it = std::get_if<input::Zoom>(&intent)) return viewpoint_.zoom(it->steps);
    if (const auto* it = std::get_if<input::Point>(&intent)) {
        pointer_ = *it;
        steering_ = false;
    }
    const auto* command = std::get_if<Command>(&intent);
    if (command == nullptr) return;
    if (*command == Command::Touch)
        return press(std::exchange(steering_, true) ? pointedSpot() : kNone);
    if (*command == Command::Skip && pageant_.busy()) pageant_.skip();
    if (*command == Command::Overhead) viewpoint_.toggleOverhead();
    if (*command == Command::ResetView) viewpoint_.reset();
    if (*command == Command::Deselect) backOut();
    if (*command == Command::Confirm && covered_) return obey({input::YearWish::To::Uncover});
    if (!choosing_) return;
    if (*command == Command::Hint) {
        hinted_ = static_cast<int>(botChoice(game_, year::kBestBot));
        choosing_->turnTo(hinted_);
        cursor_ = choosing_->decision().options[hinted_].square;
    }
    if (*command == Command::Confirm)
        choose(hinted_ != kNone ? hinted_ : choosing_->obviousOption().value_or(kNone));
}

void YearSitting::aimCamera() {
    const int pawn = choosing_ && choosing_->decision().pawn != kNone ? choosing_->decision().pawn
                                                                      : pageant_.table()->turnSeat;
    viewpoint_.aim(pageant_.arena(), scene::flat(pageant_.miniatures().pawns[pawn].now.at),
                   calm_ ? std::nullopt : pageant_.closeUp());
}

void YearSitting::frameWithin(const ui::Box& room, const glm::vec2& window) {
    viewpoint_.frame(room.min / window, room.max / window, window.x / window.y);
    aimCamera();
    if (!std::exchange(framed_, true)) viewpoint_.settle();
}

void YearSitting::hurry(int mostDecisions) {
    const std::size_t last = game_.choices().size() + mostDecisions;
    do {
        pageant_.skip();
    } while ((game_.choices().size() < last || performed_ < game_.happeningCount()) && proceed());
    pageant_.skip();
    aimCamera();
    viewpoint_.settle();
    dusk_ = lightsSquares() ? 1.0F : 0.0F;
}

void YearSitting::update(float seconds, int pace) {
    constexpr std::array kSpeeds{0.75F, 1.15F, 2.6F};
    constexpr float kLongestCatchUp = 0.5F;
    seconds = std::min(seconds, kLongestCatchUp);
    time_ += seconds;
    if (pace >= year::count(kSpeeds)) {
        hurry(8);
    } else {
        for (unstepped_ += seconds * kSpeeds[pace]; unstepped_ >= scene::kStep;
             unstepped_ -= scene::kStep) {
            if (!pageant_.busy()) proceed();
            pageant_.step();
        }
    }
    aimCamera();
    calm_ ? viewpoint_.settle() : viewpoint_.advance(seconds);
    dusk_ = std::clamp(dusk_ + (lightsSquares() ? 4.0F : -4.0F) * seconds, 0.0F, 1.0F);
}

}  // namespace wc::app
