#include "scene/year/miniatures.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using year::kNone;
using Rest = Miniature::Rest;

constexpr float kPawnSize = 1.2F;
constexpr float kFighterSize = 1.45F;
constexpr glm::vec3 kShoulder{-0.15F, 0.66F, 0.0F};
constexpr glm::vec3 kFlying{0.0F, 0.24F, 0.0F};

/// The `number`th of `count` things that share a square.
glm::vec3 nook(int number, int count, float radius) {
    return count < 2 ? glm::vec3(0.0F) : ahead(-0.5F * kPi + 2.0F * kPi * number / count) * radius;
}

/// Turned a little to the players, so that their faces show.
Rest station(int side, int number, int count) {
    const float rank = number - 0.5F * (count - 1);
    const float gap = std::min(0.75F, 2.2F / count);
    return {kDais + glm::vec3(side * (1.2F + 0.35F * (number % 2)), 0.0F, rank * gap - 0.3F),
            -side * 0.38F * kPi, count > 3 ? 1.05F : kFighterSize};
}

/// How far the wand arm is raised: back over the shoulder, and then flung forward.
float swingOf(float age) {
    return -1.5F * arc(shareOf(age, 0.0F, 0.36F)) - 0.45F * arc(shareOf(age, 0.25F, 0.9F));
}

void drawFigure(const Miniature& miniature, const std::string& name, float share, float light,
                Frame& frame) {
    const Transform place = miniature.place(share);
    const float glow = 0.6F * (1.0F - shareOf(miniature.hurtAge, 0.0F, 0.3F));
    frame.props.push_back({"figure:" + name, place, glm::vec3(light), glow});
    frame.props.push_back(
        {"arm:" + name,
         place * Transform{kShoulder, rotationBy({swingOf(miniature.castAge), 0, 0})},
         glm::vec3(light)});
}

}  // namespace

void Miniature::send(std::vector<glm::vec3> points, float seconds, float hopHeight) {
    way = std::move(points);
    way.insert(way.begin(), now.at);
    waySeconds = seconds;
    wayAge = 0.0F;
    hop = hopHeight;
}

void Miniature::step(const Rest& rest) {
    constexpr float kPull = 0.16F;
    before = now;
    castAge += kStep;
    hurtAge += kStep;
    float heading = rest.heading;
    if (way.empty()) {
        now.at = glm::mix(now.size < 0.01F ? rest.at : now.at, rest.at, kPull);
    } else {
        wayAge += kStep;
        const float legs = shareOf(wayAge, 0.0F, waySeconds) * static_cast<float>(way.size() - 1);
        const std::size_t leg = std::min(static_cast<std::size_t>(legs), way.size() - 2);
        const float share = legs - static_cast<float>(leg);
        const float length = floorDistance(way[leg], way[leg + 1]);
        now.at = glm::mix(way[leg], way[leg + 1], hop > 0.0F ? ease(share) : share) +
                 kUp * (hop * arc(share) * std::sqrt(std::max(length, 1.0F)));
        if (length > 0.1F) heading = headingOf(way[leg + 1] - way[leg]);
        if (wayAge >= waySeconds) way.clear();
    }
    now.heading = mixHeading(now.heading, heading, 1.5F * kPull);
    now.size = std::lerp(now.size, rest.size, kPull);
    now.fall = std::lerp(now.fall, rest.fall, 0.6F * kPull);
}

void Miniature::settle(const Rest& rest) { *this = {rest, rest, {}}; }

Transform Miniature::place(float share) const {
    const float heading = mixHeading(before.heading, now.heading, share);
    const float lunge =
        arc(shareOf(castAge, 0.22F, 0.6F)) - 0.4F * arc(shareOf(castAge, 0.0F, 0.26F));
    const float reel = arc(easeOut(shareOf(hurtAge, 0.0F, 0.55F)));
    return {glm::mix(before.at, now.at, share) + ahead(heading) * (0.25F * (lunge - reel)),
            rotationBy(kUp * heading) * rotationBy({0.2F * lunge - 0.4F * reel - now.fall, 0, 0}),
            std::lerp(before.size, now.size, share)};
}

glm::vec3 Miniature::wandTip() const { return place(1.0F).apply({-0.2F, 0.74F, 0.48F}); }

Arena Miniatures::arena(const year::Table& table) const {
    if (table.match || table.setup.mode == year::Mode::Quidditch) return Arena::Pitch;
    return table.fight || !showdown.empty() ? Arena::Dais : Arena::Castle;
}

Rest Miniatures::restOfPawn(const year::Table& table, int pawn) const {
    const year::Pawn& it = table.pawns[pawn];
    const std::vector<year::Fighter>& fighters = table.fight ? table.fight->fighters : showdown;
    const auto fighter = std::ranges::find(fighters, pawn, &year::Fighter::pawn);
    if (fighter != fighters.end() && !fighter->fled) {
        const int number = static_cast<int>(fighter - fighters.begin());
        Rest rest = table.fight && table.fight->againstCard()
                        ? station(-1, number, year::count(fighters))
                        : station(2 * number - 1, 0, 1);
        if (fighter->beaten) rest.fall = 1.35F;
        return rest;
    }
    if (it.square == kNone || (it.character == kNone && !it.deathEater))
        return {pawns[pawn].now.at};
    const auto there = [&](const year::Pawn& other) {
        return other.square == it.square && (other.character != kNone || other.deathEater);
    };
    const int sharing = static_cast<int>(std::ranges::count_if(table.pawns, there));
    const int number =
        static_cast<int>(std::count_if(table.pawns.begin(), table.pawns.begin() + pawn, there));
    return {placeOf(content_.squares[it.square]) + nook(number, sharing, 0.2F + 0.04F * sharing),
            0.0F, sharing > 1 ? 0.8F * kPawnSize : kPawnSize};
}

Rest Miniatures::restOfObject(const year::Table& table, int object) const {
    const auto [square, holder] = table.objects[object];
    if (holder != kNone) return {pawns[holder].chest() + kUp};
    if (square == kNone) return {objects[object].now.at};
    const auto there = [on = square](const year::Whereabouts& at) { return at.square == on; };
    const int sharing = static_cast<int>(std::ranges::count_if(table.objects, there));
    const int number = static_cast<int>(
        std::count_if(table.objects.begin(), table.objects.begin() + object, there));
    return {placeOf(content_.squares[square]) + nook(number, sharing, 0.12F + 0.06F * sharing),
            0.0F, sharing > 1 ? 1.05F : 1.4F};
}

void Miniatures::update(const year::Table& table, Advance advance) {
    for (int pawn = 0; pawn < year::count(table.pawns); ++pawn)
        (pawns[pawn].*advance)(restOfPawn(table, pawn));
    for (int object = 0; object < year::count(table.objects); ++object)
        (objects[object].*advance)(restOfObject(table, object));
    Rest rest = station(1, 0, 1);
    if (!table.fight || !table.fight->againstCard()) rest.size = 0.0F;
    // Creatures are modelled larger than people.
    if (table.fight && table.fight->mission != kNone && table.fight->foe.figure != "wizard")
        rest.size = 1.25F;
    if (table.fight && table.fight->foeLife == 0 && foe.castAge > 0.6F) rest.fall = 1.2F;
    (foe.*advance)(rest);
    (dais.*advance)({kDais, 0.0F, arena(table) == Arena::Dais ? 1.0F : 0.0F});
    updateMatch(table, advance);
}

void Miniatures::updateMatch(const year::Table& table, Advance advance) {
    const year::Match match = table.match.value_or(year::Match::lineUp());
    for (int flier = 0; flier < year::count(fliers); ++flier) {
        const int cell = match.fliers[flier];
        const float heading = (year::teamOf(flier) == 0 ? 0.42F : -0.42F) * kPi;
        const glm::vec3 below = flat(fliers[flier].now.at);
        (fliers[flier].*advance)(cell == kNone ? Rest{below, heading, 0.0F, 3.0F}
                                               : Rest{placeOfCell(cell) + kFlying, heading, 1.15F});
    }
    const auto restOf = [&](const year::Ball& ball, float height) {
        return Rest{ball.holder == kNone
                        ? placeOfCell(ball.cell) + kUp * 0.2F
                        : fliers[ball.holder].now.at + glm::vec3(0.0F, height, 0.3F),
                    0.0F, 1.0F};
    };
    (quaffle.*advance)(restOf(match.quaffle, 0.3F));
    for (int each = 0; each < 2; ++each) {
        (bludgers[each].*advance)(restOf(match.bludgers[each], 0.2F));
        const auto along = static_cast<float>(match.teams[each].seeker);
        const glm::vec3 at = placeOnLap(along);
        (seekers[each].*
         advance)({at + kFlying + unitOr(at - kPitchCentre, kUp) * (0.5F * each - 0.25F),
                   headingOf(placeOnLap(along + 0.1F) - at), 1.15F});
    }
    const int lead = std::max(match.teams[0].seeker, match.teams[1].seeker);
    (snitch.*advance)({placeOnLap(std::min(lead + 1.5F, 1.0F * year::kLap)) + kUp, 0.0F,
                       match.racing ? 1.4F : 0.0F});
}

void Miniatures::drawMatch(const year::Match& match, float share, Frame& frame) const {
    const auto time = static_cast<float>(std::fmod(frame.time, 1000.0));
    const auto drawFlier = [&](const Miniature& flier, int team, bool bat, float phase) {
        Transform place = flier.place(share);
        if (place.scale < 0.02F) return;
        place.position.y += 0.04F * std::sin(2.0F * time + phase);
        frame.props.push_back({"flier", place});
        frame.props.push_back({"flier_robe", place, colourOfHouse(match.teams[team].house)});
        if (bat) frame.props.push_back({"bat", place});
    };
    for (int flier = 0; flier < year::count(fliers); ++flier) {
        drawFlier(fliers[flier], year::teamOf(flier),
                  year::positionOf(flier) == year::Position::Beater, flier);
    }
    for (int each = 0; each < 2; ++each) {
        drawFlier(seekers[each], each, false, each);
        frame.props.push_back({"bludger", bludgers[each].place(share)});
    }
    frame.props.push_back({"quaffle", quaffle.place(share)});
    Transform darting = snitch.place(share);
    darting.position +=
        0.15F * glm::vec3(std::sin(5.0F * time), std::sin(7.3F * time), std::cos(3.0F * time));
    darting.rotation = rotationBy({0.7F * std::sin(40.0F * time), 0.0F, 0.0F});
    if (darting.scale > 0.02F) frame.props.push_back({"snitch", darting});
}

void Miniatures::draw(const year::Table& table, float share, Frame& frame) const {
    frame.sceneryLight = 1.0F - 0.86F * dais.now.size;
    for (int pawn = 0; pawn < year::count(table.pawns); ++pawn) {
        const Miniature& miniature = pawns[pawn];
        if (miniature.now.size < 0.02F) continue;
        const int file = table.pawns[pawn].character;
        const float light = miniature.now.at.y > 0.5F * kDais.y ? 1.0F : frame.sceneryLight;
        drawFigure(miniature, file == kNone ? "masked" : content_.characters[file].id, share, light,
                   frame);
        frame.props.push_back(
            {"base", miniature.place(share), light * colourOfPawn(table, pawn), 0.25F});
    }
    for (int object = 0; object < year::count(table.objects); ++object) {
        if (objects[object].now.size < 0.02F) continue;
        frame.props.push_back({"object:" + content_.objects[object].id,
                               objects[object].place(share), glm::vec3(frame.sceneryLight), 0.15F});
    }
    if (dais.now.size > 0.02F) frame.props.push_back({"dais", dais.place(share)});
    if (table.fight && table.fight->againstCard())
        drawFigure(foe, table.fight->foe.figure, share, 1.0F, frame);
    for (const year::Fighter& fighter : table.fight ? table.fight->fighters : showdown) {
        if (!fighter.shielded) continue;
        frame.props.push_back(
            {"ward", pawns[fighter.pawn].place(share) * Transform{{0.0F, 0.55F, 0.55F}}});
    }
    if (arena(table) == Arena::Pitch)
        drawMatch(table.match.value_or(year::Match::lineUp()), share, frame);
}

}  // namespace wc::scene
