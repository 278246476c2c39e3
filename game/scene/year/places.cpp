#include "scene/year/places.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using Kind = year::Square::Kind;

constexpr glm::vec3 kMapCorner{-9.9F, 0.0F, -2.5F};

}  // namespace

glm::vec3 placeOf(const year::Square& square) {
    return kMapCorner + glm::vec3(square.x, kTileTop, square.y);
}

glm::vec3 placeOfCell(int cell) {
    return kPitchCentre + glm::vec3(year::xOf(cell) - 5, kTileTop, year::yOf(cell) - 2);
}

glm::vec3 placeOnLap(float squares) {
    return kPitchCentre + ahead(2.0F * kPi * squares / year::kLap) * glm::vec3(7.05F, 0.0F, 4.05F);
}

Transform trayOf(Arena arena) {
    if (arena == Arena::Dais) return {.position = kDais + glm::vec3(0, 0, 0.95F), .scale = 0.55F};
    if (arena == Arena::Lap) return {.position = kPitchCentre + kUp * 0.22F, .scale = 1.1F};
    const glm::vec3 at = arena == Arena::Pitch ? kPitchCentre + glm::vec3(-7.0F, -0.1F, 5.1F)
                                               : kMapCorner + glm::vec3(0.95F, -0.05F, 8.45F);
    return {.position = at, .scale = 1.25F};
}

glm::vec3 colourOfSeat(int seat) {
    constexpr std::array<glm::vec3, year::kMostSeats> kColours{{{1.0F, 0.12F, 0.08F},
                                                                {0.1F, 0.4F, 1.0F},
                                                                {1.0F, 0.75F, 0.05F},
                                                                {0.1F, 0.8F, 0.2F},
                                                                {0.7F, 0.2F, 1.0F},
                                                                {1.0F, 0.35F, 0.03F},
                                                                {0.1F, 0.85F, 0.85F},
                                                                {1.0F, 0.4F, 0.65F}}};
    return kColours.at(seat);
}

glm::vec3 colourOfHouse(int house) {
    constexpr std::array<glm::vec3, year::kHouses> kColours{
        {{0.7F, 0.03F, 0.03F}, {0.95F, 0.65F, 0.03F}, {0.04F, 0.18F, 0.9F}, {0.02F, 0.4F, 0.16F}}};
    return house == year::kNone ? glm::vec3(0.5F) : kColours.at(house);
}

glm::vec3 colourOfPawn(const year::Table& table, int pawn) {
    return table.pawns[pawn].deathEater ? glm::vec3(0.16F, 0.2F, 0.17F) : colourOfSeat(pawn);
}

glm::vec3 colourOfCard(const year::Card& card) {
    if (card.use == year::Use::Heal) return {0.3F, 1.0F, 0.4F};
    if (card.use == year::Use::Shield) return {0.35F, 0.65F, 1.0F};
    if (card.use != year::Use::Attack) return {1.0F, 0.75F, 0.3F};
    constexpr std::array<glm::vec3, 4> kHexes{
        {{1.0F, 0.12F, 0.08F}, {1.0F, 0.4F, 0.05F}, {0.75F, 0.2F, 1.0F}, {1.0F, 0.2F, 0.55F}}};
    return kHexes[Random(card.design).below(kHexes.size())];
}

std::string tileOf(const year::Square& square) {
    constexpr std::array kDecks{"spell", "potion", "book"};
    const std::string gives = square.draws.empty() ? "plain" : kDecks[index(square.draws.front())];
    if (square.kind == Kind::CommonRoom) return "tower:" + square.id;
    if (square.tower) return "tower:" + (square.kind == Kind::Pitch ? "pitch" : gives);
    if (square.kind == Kind::Life) return "tile:life" + std::to_string(std::min(square.life, 3));
    if (square.kind == Kind::Draw) return "tile:" + gives;
    constexpr std::array kTiles{"plain", "start", "inn",     "plain", "action",
                                "event", "duel",  "rosette", "plain", "plain",
                                "plain", "plain", "site",    "floo",  "cemetery"};
    return std::string("tile:") + kTiles.at(static_cast<int>(square.kind));
}

std::vector<PropView> sceneryOf(const year::Content& content) {
    std::vector<PropView> props{{"landscape", {kMapCorner}},
                                {"table", {kMapCorner}},
                                {"pitch", {kPitchCentre}},
                                {"tray", trayOf(Arena::Castle)},
                                {"tray", trayOf(Arena::Pitch)}};
    std::map<int, glm::vec3> passageColours;
    for (int here = 0; here < year::count(content.squares); ++here) {
        const year::Square& square = content.squares[here];
        const glm::vec3 at = flat(placeOf(square));
        props.push_back({tileOf(square), {at}});
        if (square.passage != year::kNone)
            props.push_back(
                {"passage",
                 {at},
                 passageColours
                     .try_emplace(std::min(here, square.passage),
                                  colourOfSeat((4 + 2 * passageColours.size()) % year::kMostSeats))
                     .first->second});
        for (const int next : square.neighbours) {
            if (next < here || next == square.passage) continue;
            const glm::vec3 way = flat(placeOf(content.squares[next])) - at;
            const int lengths = static_cast<int>(std::lround(glm::length(way)));
            for (int each = 0; each < lengths; ++each) {
                props.push_back(
                    {"path",
                     {at + way * ((each + 0.5F) / lengths), rotationBy(kUp * headingOf(way))}});
            }
        }
    }
    return props;
}

}  // namespace wc::scene
