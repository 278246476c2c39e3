// What the picture and the interface are told of a sitting.

#include "app/year/sitting.hpp"
#include "rules/text.hpp"
#include "scene/motion.hpp"
#include "tabletop/wording.hpp"

namespace wc::app {
namespace {

using scene::Arena;
using scene::kUp;
using year::kNone;
using Tag = ui::YearView::Tag;
using To = input::YearWish::To;

constexpr glm::vec3 kLit{1.0F, 0.45F, 0.04F};
constexpr glm::vec3 kTrail{0.04F, 0.3F, 1.0F};
constexpr glm::vec3 kAdvice{0.2F, 1.0F, 0.3F};
constexpr glm::vec3 kDanger{1.0F, 0.08F, 0.05F};

std::string scoreOf(const year::Content& content, const year::Table& table) {
    const year::Match& match = *table.match;
    const std::string home = nameOfTeam(content, table, 0);
    const std::string away = nameOfTeam(content, table, 1);
    if (match.racing) {
        return tr("The race to {}:  {} {},  {} {}", year::kLap, home, match.teams[0].seeker, away,
                  match.teams[1].seeker);
    }
    return tr("{} →   {} : {}   ← {}", home, match.teams[0].goals, match.teams[1].goals, away);
}

/// Names the mission that an object is for, or the object that a trip is for.
void tellItsUse(const year::View& known, const year::Option& option, ui::YearView::Button& button) {
    if (option.act == year::Act::Object) {
        if (const auto wanting = missionsWanting(known, option.object); !wanting.empty())
            button.label = tr("{} (mission {})", button.label, year::listOf(wanting));
    }
    if (option.act != year::Act::Travel) return;
    for (const int object : known.table.objectsOn(option.square)) {
        if (missionsWanting(known, object).empty()) continue;
        button.detail = tr("{}. {}", button.label, button.detail);
        button.label = tr("Fetch {}", mentionObject(*known.content, object));
        return;
    }
}

}  // namespace

glm::vec3 YearSitting::placeOfSpot(int spot) const {
    return pageant_.table()->match ? scene::placeOfCell(spot)
                                   : scene::placeOf(game_.content()->squares[spot]);
}

int YearSitting::spotAt(const input::Point& point) const {
    if (!point.at) return kNone;
    const scene::Ray ray = point.line ? scene::Ray{point.line->origin, point.line->direction}
                                      : rayThrough(viewpoint_.rig(), *point.at);
    const std::optional<year::Match>& match = pageant_.table()->match;
    int nearest = kNone;
    float least = 0.62F;
    for (int spot = 0; spot < (match ? year::kCells : year::count(game_.content()->squares));
         ++spot) {
        if (match && !year::onPitch(year::xOf(spot), year::yOf(spot))) continue;
        // A flier is pointed at where it hovers.
        const glm::vec3 at =
            placeOfSpot(spot) + kUp * (match && match->flierAt(spot) != kNone ? 0.35F : 0.0F);
        const float off = glm::length(glm::cross(at - ray.origin, ray.direction));
        if (off < least && glm::dot(at - ray.origin, ray.direction) > 0.0F) {
            least = off;
            nearest = spot;
        }
    }
    return nearest;
}

bool YearSitting::leadsToFight(int spot) const {
    const year::Decision& decision = choosing_->decision();
    return decision.ask == year::Ask::Move &&
           !enemiesOn(*game_.content(), game_.table(), decision.pawn, spot).empty();
}

void YearSitting::describeHand(ui::YearView& view) const {
    if (viewer_ == kNone) return;
    std::vector<int> cards = known_.held.hands[viewer_];
    const std::optional<year::Fight>& fight = view.table->fight;
    for (const year::Fighter& fighter : fight ? fight->fighters : std::vector<year::Fighter>()) {
        const year::Pawn& pawn = view.table->pawns[fighter.pawn];
        if (pawn.deathEater && pawn.seat == viewer_) cards = known_.held.hands[fighter.pawn];
    }
    if (view.table->match) {
        cards = known_.held.raceCards[view.table->match->teams[0].seat == viewer_ ? 0 : 1];
    } else if (choosing_ && view.table->confides(choosing_->decision().pawn, viewer_)) {
        cards = known_.held.hands[choosing_->decision().pawn];
    }
    std::ranges::sort(cards);
    for (const int card : cards) view.hand.push_back({card});
}

void YearSitting::describeDecision(ui::YearView& view) const {
    const year::Content& content = *game_.content();
    const year::Decision& decision = *game_.decision();
    view.decision = year::count(game_.choices());
    view.decider = nameOfPawn(content, game_.table(), decision.seat);
    if (covered_) {
        view.prompt = tr("It is for you to decide. The others should look away.");
        view.buttons = {{"uncover", tr("Show my cards"), "", {To::Uncover}, true}};
        return;
    }
    if (decision.ask == year::Ask::Move || decision.ask == year::Ask::Fight)
        view.decider = nameOfPawn(content, game_.table(), decision.pawn);
    choosing_->describe(view);
    for (ui::YearView::Button& button : view.buttons) {
        if (button.wish.to != To::Choose) continue;
        button.advised = button.wish.value == hinted_;
        tellItsUse(known_, decision.options[button.wish.value], button);
    }
    if (const auto& fight = view.table->fight;
        fight && decision.ask == year::Ask::Fight && fight->cardLimit > 0) {
        const auto& played = fight->fighters[fight->fighterOf(decision.pawn)].played;
        view.prompt =
            tr("{} Cards played: {} of {}.", view.prompt, played[0] + played[1], fight->cardLimit);
    }
    if (std::ranges::any_of(view.hand, [](const auto& held) { return held.option != kNone; }) &&
        view.buttons.empty())
        view.handNote = tr("Click one of your cards.");
    if (!choosing_->litSpots().empty() && view.buttons.empty())
        view.handNote = tr("Point at a lit square to see what it does, and click to choose it.");
    view.onSquares = !choosing_->litSpots().empty() && !choosing_->asksWhichWay();
    view.advising = hinted_ != kNone;
    if (view.advising)
        view.prompt = tr("A bot would choose: {}. Enter does so.",
                         label(content, game_.table(), decision, decision.options[hinted_]));
    for (const int spot : viewpoint_.moving() ? std::vector<int>() : choosing_->litSpots()) {
        view.targets.push_back({view.table->match ? std::to_string(spot) : content.squares[spot].id,
                                project(viewpoint_.rig(), placeOfSpot(spot))});
    }
}

void YearSitting::addTags(ui::YearView& view) const {
    const year::Content& content = *game_.content();
    const year::Table& table = *view.table;
    const scene::Miniatures& all = pageant_.miniatures();
    const auto add = [&](Tag::Kind kind, const glm::vec3& at, std::string text,
                         const glm::vec3& colour) {
        view.tags.push_back({kind, project(viewpoint_.rig(), at), std::move(text), colour});
        view.tags.back().place = at;
    };
    const auto over = [](const scene::Miniature& it, float height) {
        return it.now.at + kUp * (height * it.now.size);
    };
    const auto before = [](const scene::Miniature& it) {
        return it.now.at + glm::vec3(0.3F * glm::sign(it.now.at.x), -0.1F, 0.6F);
    };
    if (table.match) {
        const std::array letters{tr("K"), tr("B"), tr("C")};
        for (int flier = 0; flier < year::count(all.fliers) && !table.match->racing; ++flier) {
            if (table.match->fliers[flier] == kNone) continue;
            const char* letter = letters.at(static_cast<int>(year::positionOf(flier)));
            const std::string name =
                table.match->quaffle.holder == flier ? tr("{} · Quaffle", letter) : letter;
            // As in the score, so that colour is not all that tells the teams apart.
            add(Tag::Kind::Badge, over(all.fliers[flier], 0.55F),
                year::teamOf(flier) == 0 ? name + "→" : "←" + name,
                scene::colourOfHouse(table.match->teams[year::teamOf(flier)].house));
        }
        for (int team = 0; team < 2 && table.match->racing; ++team) {
            add(Tag::Kind::Badge, over(all.seekers[team], 0.5F), nameOfTeam(content, table, team),
                scene::colourOfHouse(table.match->teams[team].house));
        }
    } else if (table.fight) {
        for (const year::Fighter& fighter : table.fight->fighters) {
            const std::string life = tr("♥ {}", table.pawns[fighter.pawn].life);
            add(Tag::Kind::Name, before(all.pawns[fighter.pawn]),
                table.fight->fighters.size() > 2
                    ? life
                    : tr("{}  {}", nameOfPawn(content, table, fighter.pawn), life),
                scene::colourOfPawn(table, fighter.pawn));
        }
        if (table.fight->againstCard())
            add(Tag::Kind::Name, before(all.foe),
                tr("{}  ♥ {}", nameOfPawn(content, table, kNone), table.fight->foeLife), kDanger);
    } else if (pageant_.arena() == Arena::Castle && !table.outcome) {
        for (const Guide::Pin& pin : guide_.pins) {
            const bool overPawn =
                std::ranges::count(table.pawns, pin.square, &year::Pawn::square) > 0;
            add(Tag::Kind::Pin,
                placeOfSpot(pin.square) + glm::vec3(0.0F, overPawn ? 1.7F : 0.55F, -0.25F),
                pin.text,
                pin.followed ? glm::vec3(0.45F, 0.72F, 1.0F) : glm::vec3(0.8F, 0.72F, 0.52F));
        }
        const int pawn = choosing_ ? choosing_->decision().pawn : table.turnSeat;
        if (all.pawns[pawn].now.size > 0.5F)
            add(Tag::Kind::Cry, over(all.pawns[pawn], 1.08F), "▼",
                scene::colourOfPawn(table, pawn));
    }
    if (hinted_ != kNone && choosing_->decision().options[hinted_].square != kNone &&
        !table.fight) {
        add(Tag::Kind::Pin, placeOfSpot(choosing_->decision().options[hinted_].square) + kUp * 0.7F,
            tr("Advice"), kAdvice);
    }
    for (const int spot : choosing_ ? choosing_->litSpots() : std::vector<int>()) {
        if (leadsToFight(spot)) add(Tag::Kind::Badge, placeOfSpot(spot), "⚔", kDanger);
    }
    if (steering_ && choosing_ && pointedSpot() != kNone)
        add(Tag::Kind::Pin, placeOfSpot(pointedSpot()) + kUp * 0.2F, "◆", glm::vec3(1.0F));
    for (const scene::Pageant::Cry& cry : pageant_.cries()) {
        add(Tag::Kind::Cry, cry.at + kUp * (0.5F * scene::easeOut(cry.age)), cry.text, cry.colour);
        view.tags.back().opacity = 1.0F - scene::shareOf(cry.age, 0.7F, 1.0F);
    }
}

void YearSitting::addTip(ui::YearView& view) const {
    const year::Content& content = *game_.content();
    const year::Table& table = *view.table;
    const int spot = pageant_.busy() ? kNone : pointedSpot();
    const std::vector<int> options =
        choosing_ && spot != kNone ? choosing_->optionsAt(spot) : std::vector<int>();
    if (spot == kNone || (options.empty() && pageant_.arena() != Arena::Castle)) return;
    view.tip = ui::YearView::Tip{};
    ui::YearView::Tip& tip = *view.tip;
    tip.at = project(viewpoint_.rig(), placeOfSpot(spot) + kUp * 1.3F);
    const year::Option* option =
        options.empty() ? nullptr : &choosing_->decision().options[options.front()];
    if (table.match) {
        tip.title = label(content, table, choosing_->decision(), *option);
        return;
    }
    const year::Square& square = content.squares[spot];
    const auto addLine = [&](const std::string& line) {
        tip.text += (tip.text.empty() || line.empty() ? "" : "\n") + line;
    };
    tip.title = year::translated(square.name);
    addLine(option != nullptr && option->act == year::Act::Walk
                ? detail(content, table, choosing_->decision(), *option)
                : explain(square, table.setup.mode));
    if (square.tower) addLine(tr("A tower: you may stop short here."));
    if (square.passage != kNone)
        addLine(tr("A secret passage leads to {}.", nameOfSquare(content, square.passage)));
    for (const int object : table.objectsOn(spot)) {
        const std::vector<std::string> wanting = missionsWanting(known_, object);
        const std::string name = year::translated(content.objects[object].name);
        addLine(wanting.empty() ? tr("· {}", name)
                                : tr("· {}, for your mission {}", name, year::listOf(wanting)));
        if (table.setup.houseCup()) addLine(explain(content.objects[object].power));
    }
    for (int pawn = 0; pawn < year::count(table.pawns); ++pawn) {
        if (table.pawns[pawn].square == spot)
            addLine(tr("{} is here.", nameOfPawn(content, table, pawn)));
    }
}

void YearSitting::describe(ui::YearView& view) const {
    const year::Content& content = *game_.content();
    view.content = game_.content();
    view.table = pageant_.table();
    view.seats = seats_;
    for (int seat = 0; seat < year::count(seats_); ++seat)
        view.colours.push_back(scene::colourOfSeat(seat));
    for (int team = 0; team < 2 && view.table->match; ++team) {
        const year::Match::Team& side = view.table->match->teams[team];
        if (side.seat < year::count(seats_))
            view.colours.at(side.seat) = scene::colourOfHouse(side.house);
    }
    view.errands = guide_.errands;
    view.log = log_;
    if (unsaid_ && pageant_.landed()) view.log.push_back(*unsaid_);
    view.heldUp = pageant_.card();
    if (view.table->match) view.score = scoreOf(content, *view.table);
    if (view.table->fight && view.table->fight->againstCard())
        view.score =
            tr("{}: {}", nameOfPawn(content, *view.table, kNone), explain(view.table->fight->foe));
    view.knownHands = known_.held.hands;
    describeHand(view);
    if (choosing_ || covered_) {
        describeDecision(view);
    } else if (view.table->outcome && !pageant_.busy()) {
        view.ending = tellOutcome(content, *view.table);
        view.prompt = tr("The game is over.");
        view.buttons = {{"again",
                         tr("Another game"),
                         "",
                         {To::Open, static_cast<int>(input::YearPage::Lobby)},
                         true},
                        {"title", tr("Title screen"), "", {To::Leave}}};
    } else {
        view.prompt = view.log.empty() ? "" : view.log.back().text;
        view.handNote =
            view.table->match
                ? tr("{} is playing.", nameOfTeam(content, *view.table, view.table->match->toPlay))
                : tr("It is the turn of {}.",
                     nameOfPawn(content, *view.table, view.table->turnSeat));
    }
    addTags(view);
    addTip(view);
}

scene::Frame YearSitting::frame() const {
    scene::Frame frame;
    frame.camera = viewpoint_.rig();
    frame.time = time_;
    pageant_.draw(unstepped_ / scene::kStep, frame);
    frame.sceneryLight *= 1.0F - 0.55F * dusk_;
    if (!choosing_) return frame;

    const auto mark = [&](const char* prop, int spot, const glm::vec3& colour, float size = 1.0F) {
        frame.props.push_back(
            {prop, {.position = scene::flat(placeOfSpot(spot)), .scale = size}, colour});
    };
    const year::Table& table = game_.table();
    const year::Decision& decision = choosing_->decision();
    const int pointed = pointedSpot();
    const int advised = hinted_ == kNone ? kNone : decision.options[hinted_].square;
    for (const int spot : choosing_->litSpots()) {
        mark("halo", spot,
             spot == pointed      ? glm::vec3(1.0F)
             : leadsToFight(spot) ? kDanger
                                  : kLit,
             table.match ? 0.75F : 1.0F);
        // A second tile, just over the dimmed one.
        if (table.match) continue;
        frame.props.push_back(
            {scene::tileOf(game_.content()->squares[spot]),
             {.position = scene::flat(placeOfSpot(spot)) + kUp * 0.012F, .scale = 1.02F},
             glm::vec3(1.0F),
             0.1F});
    }
    if (advised != kNone) mark("halo", advised, kAdvice, 1.2F);
    if (decision.ask == year::Ask::Play)
        mark("halo", table.match->fliers[choosing_->flier()], kTrail);
    const std::vector<int> options = choosing_->optionsAt(pointed);
    if (!options.empty()) {
        for (const int step : decision.options[options.front()].path)
            mark("bead", step, glm::vec3(1.0F), 1.25F);
    }
    if (!table.match && !table.fight) {
        int from = viewer_ == kNone ? kNone : table.pawns[viewer_].square;
        for (const int step : guide_.trail) {
            const glm::vec3 last = placeOfSpot(std::exchange(from, step));
            const glm::vec3 next = placeOfSpot(step);
            // Between the squares, where it hides no sign; but not across a secret passage.
            const glm::vec3 at = glm::distance(last, next) < 2.5F ? 0.5F * (last + next) : next;
            frame.props.push_back({"bead", {.position = scene::flat(at), .scale = 1.35F}, kTrail});
        }
    }
    return frame;
}

std::vector<scene::SoundCue> YearSitting::takeSounds() {
    std::vector<scene::SoundCue> sounds = pageant_.takeSounds();
    // A model's sounds are small, so they are heard from just before the player.
    for (scene::SoundCue& sound : sounds)
        sound.position = viewpoint_.rig().head.apply({0.0F, -1.0F, -6.0F});
    return sounds;
}

}  // namespace wc::app
