#include "scene/year/miniatures.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using year::kNone;
using Rest = Miniature::Rest;

constexpr float kPawnSize = 1.3F;
constexpr float kFighterSize = 1.45F;
constexpr float kBaseHeight = 0.055F;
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
            -side * 0.33F * kPi, count > 3 ? 1.05F : kFighterSize};
}

/// `lift` is the height of the base that it stands on.
PropView figureOf(const Miniature& miniature, const std::string& name, float share, float light,
                  float lift) {
    return {.name = name,
            .place = miniature.place(share) * Transform{kUp * lift},
            .tint = glm::vec3(light),
            .glow = 0.6F * (1.0F - shareOf(miniature.hurtAge, 0.0F, 0.3F)),
            .swing = miniature.swing()};
}

}  // namespace

void Miniature::send(std::vector<glm::vec3> points, float seconds, float hopHeight) {
    way = std::move(points);
    way.insert(way.begin(), now.at);
    waySeconds = seconds;
    wayAge = 0.0F;
    hop = hopHeight;
    facesWay = true;
}

void Miniature::pounce(const glm::vec3& at, float seconds) {
    send({glm::mix(now.at, at, 0.5F), now.at}, seconds, 0.25F);
    facesWay = false;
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
        if (length > 0.1F && facesWay) heading = headingOf(way[leg + 1] - way[leg]);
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
    const float reel = arc(easeOut(shareOf(hurtAge, 0.0F, 0.7F)));
    return {glm::mix(before.at, now.at, share) +
                ahead(heading) * (0.3F * lunge - 0.5F * reel + 0.45F * std::sin(now.fall)) +
                kUp * (0.25F * now.size * (std::sin(now.fall) + 0.6F * reel)),
            rotationBy(kUp * heading) * rotationBy({0.2F * lunge - 0.55F * reel - now.fall, 0, 0}),
            std::lerp(before.size, now.size, share)};
}

float Miniature::swing() const {
    return 0.45F * arc(shareOf(castAge, 0.25F, 0.9F)) - arc(shareOf(castAge, 0.0F, 0.36F));
}

glm::vec3 Miniature::wandTip() const { return place(1.0F).apply({-0.27F, 0.8F, 0.45F}); }

glm::vec3 Miniatures::seekerAt(int team, float squares) {
    const glm::vec3 at = placeOnLap(squares);
    return at + kUp * 0.5F + unitOr(at - kPitchCentre, kUp) * (team == 0 ? -0.35F : 0.35F);
}

std::vector<int> Miniatures::championsOf(const year::Table& table) {
    std::vector<int> champions;
    if (!table.outcome || !table.setup.houseCup()) return champions;
    for (const int side : table.outcome->winners)
        std::ranges::copy(table.members(side), std::back_inserter(champions));
    return champions;
}

Arena Miniatures::arena(const year::Table& table) const {
    if (table.match ? table.match->racing : table.outcome && match_.racing) return Arena::Lap;
    if (table.match || table.setup.mode == year::Mode::Quidditch) return Arena::Pitch;
    return table.fight || !showdown.empty() || !championsOf(table).empty() ? Arena::Dais
                                                                           : Arena::Castle;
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
    const std::vector<int> champions = championsOf(table);
    if (const auto own = std::ranges::find(champions, pawn); own != champions.end()) {
        // By turns on either side of the Cup.
        const int number = static_cast<int>(own - champions.begin());
        const int pair = number / 2;
        const float across = (number % 2 == 0 ? -1.0F : 1.0F) * (0.95F + 0.28F * pair);
        return {kDais + glm::vec3(across, 0.0F, 0.7F - 0.55F * pair), -0.2F * across, kFighterSize};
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
    if (table.fight && table.fight->foeLife == 0 && foe.castAge > 0.6F) rest.fall = 1.2F;
    (foe.*advance)(rest);
    (dais.*advance)({kDais, 0.0F, arena(table) == Arena::Dais ? 1.0F : 0.0F});
    updateMatch(table, advance);
}

void Miniatures::updateMatch(const year::Table& table, Advance advance) {
    if (table.match || table.setup.mode != year::Mode::Quidditch)
        match_ = table.match.value_or(year::Match::lineUp());
    const year::Match& match = match_;
    for (int flier = 0; flier < year::count(fliers); ++flier) {
        const int cell = match.fliers[flier];
        const float heading = (year::teamOf(flier) == 0 ? 0.42F : -0.42F) * kPi;
        const glm::vec3 below = flat(fliers[flier].now.at);
        (fliers[flier].*advance)(cell == kNone || match.racing
                                     ? Rest{below, heading, 0.0F, cell == kNone ? 3.0F : 0.0F}
                                     : Rest{placeOfCell(cell) + kFlying, heading, 1.3F});
    }
    const auto restOf = [&](const year::Ball& ball, float height) {
        return Rest{ball.holder == kNone
                        ? placeOfCell(ball.cell) + kUp * 0.2F
                        : fliers[ball.holder].now.at + glm::vec3(0.0F, height, 0.3F),
                    0.0F, match.racing ? 0.0F : 1.0F};
    };
    (quaffle.*advance)(restOf(match.quaffle, 0.3F));
    for (int each = 0; each < 2; ++each) {
        (bludgers[each].*advance)(restOf(match.bludgers[each], 0.2F));
        const auto along = static_cast<float>(match.teams[each].seeker);
        (seekers[each].*advance)({seekerAt(each, along),
                                  headingOf(placeOnLap(along + 0.1F) - placeOnLap(along)),
                                  match.racing ? 2.5F : 1.15F});
    }
    // It keeps just ahead of the leader, until a hand closes on it.
    const int leader = match.teams[1].seeker > match.teams[0].seeker ? 1 : 0;
    const auto lead = static_cast<float>(match.teams[leader].seeker);
    (snitch.*advance)({lead >= year::kLap ? seekers[leader].place(1.0F).apply({-0.1F, 0.3F, 0.52F})
                                          : placeOnLap(lead + 1.8F) + kUp * 1.4F,
                       0.0F,
                       !match.racing        ? 0.0F
                       : lead >= year::kLap ? 1.1F
                                            : 2.0F});
}

void Miniatures::drawMatch(float share, Frame& frame) const {
    const year::Match& match = match_;
    const auto time = static_cast<float>(std::fmod(frame.time, 1000.0));
    const auto drawFlier = [&](const Miniature& flier, const char* name, int team, float phase) {
        PropView prop = figureOf(flier, name, share, 1.0F, 0.03F * std::sin(2.0F * time + phase));
        prop.dye = colourOfHouse(match.teams[team].house);
        if (prop.place.scale >= 0.02F) frame.props.push_back(prop);
    };
    const auto drawBall = [&](const char* name, const Transform& place) {
        if (place.scale >= 0.02F) frame.props.push_back({name, place});
    };
    constexpr std::array kFliers{"flier:keeper", "flier:beater", "flier:chaser"};
    for (int flier = 0; flier < year::count(fliers); ++flier) {
        drawFlier(fliers[flier], kFliers.at(static_cast<int>(year::positionOf(flier))),
                  year::teamOf(flier), flier);
    }
    for (int each = 0; each < 2; ++each) {
        drawFlier(seekers[each], "flier:seeker", each, each);
        drawBall("bludger", bludgers[each].place(share));
    }
    drawBall("quaffle", quaffle.place(share));
    Transform darting = snitch.place(share);
    darting.position +=
        0.2F * std::max(darting.scale - 1.1F, 0.0F) *
        glm::vec3(std::sin(5.0F * time), std::sin(7.3F * time), std::cos(3.0F * time));
    drawBall("snitch", darting);
    if (match.racing) {
        frame.particles.push_back({.type = Particle::Type::Magic,
                                   .position = darting.position,
                                   .radius = 0.22F * darting.scale,
                                   .colour = {1.6F, 0.9F, 0.15F, 1.0F}});
    }
    if (match.racing) frame.props.push_back({"tray", trayOf(Arena::Lap)});
}

void Miniatures::draw(const year::Table& table, float share, Frame& frame) const {
    frame.sceneryLight = 1.0F - 0.86F * dais.now.size;
    for (int pawn = 0; pawn < year::count(table.pawns); ++pawn) {
        const Miniature& miniature = pawns[pawn];
        if (miniature.now.size < 0.02F) continue;
        const int file = table.pawns[pawn].character;
        const float light = miniature.now.at.y > 0.5F * kDais.y ? 1.0F : frame.sceneryLight;
        const std::string figure = file == kNone ? "masked" : content_.characters[file].id;
        frame.props.push_back(figureOf(miniature, "figure:" + figure, share, light, kBaseHeight));
        frame.props.push_back(
            {"base", miniature.place(share), glm::vec3(light), 0.2F, colourOfPawn(table, pawn)});
    }
    for (int object = 0; object < year::count(table.objects); ++object) {
        if (objects[object].now.size < 0.02F) continue;
        frame.props.push_back({"object:" + content_.objects[object].id,
                               objects[object].place(share), glm::vec3(frame.sceneryLight), 0.15F});
    }
    if (dais.now.size > 0.02F) frame.props.push_back({"dais", dais.place(share)});
    if (!championsOf(table).empty()) frame.props.push_back({"house_cup", dais.place(share)});
    if (table.fight && table.fight->againstCard())
        frame.props.push_back(
            figureOf(foe, "figure:" + table.fight->foe.figure, share, 1.0F, 0.0F));
    for (const year::Fighter& fighter : table.fight ? table.fight->fighters : showdown) {
        if (!fighter.shielded) continue;
        frame.props.push_back(
            {"ward", pawns[fighter.pawn].place(share) * Transform{{0.0F, 0.55F, 0.55F}}});
    }
    if (arena(table) >= Arena::Pitch) drawMatch(share, frame);
}

}  // namespace wc::scene
