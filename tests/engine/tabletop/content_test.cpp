// The shipped content against its brief, and a player's own cards.

#include <map>
#include <set>

#include "rules/error.hpp"
#include "staged.hpp"
#include "support/files.hpp"
#include "tabletop/wording.hpp"

namespace wc::year {
namespace {

using Kind = Square::Kind;

template <typename Items, typename Test>
int howMany(const Items& items, const Test& test) {
    return static_cast<int>(std::ranges::count_if(items, test));
}

bool within(double value, double least, double most) { return value >= least && value <= most; }

int squaresOf(Region region, Kind kind) { return count(box()->squaresOf(kind, region)); }

int drawSquares(Region region, Deck deck) {
    return howMany(box()->squares, [&](const Square& square) {
        return square.region == region && !square.tower && square.draws == std::vector{deck};
    });
}

int cardsOf(Deck deck, Effect::Kind kind, double least, double most) {
    return howMany(box()->cards, [&](const Card& card) {
        return card.deck == deck && card.effects.size() == 1 && card.has(kind) &&
               within(card.mean(kind), least, most);
    });
}

TEST(Brief, K1TheGraph) {
    const Content& content = *box();
    for (int from = 0; from < count(content.squares); ++from) {
        const Square& square = content.squares[from];
        SCOPED_TRACE(square.id);
        if (square.region == Region::Far) {
            EXPECT_TRUE(square.neighbours.empty());
            continue;
        }
        EXPECT_TRUE(within(count(square.neighbours), 2, 4));
        int toTower = Content::kUnreachable;
        for (int to = 0; to < count(content.squares); ++to) {
            if (content.squares[to].region == Region::Far || to == from) continue;
            EXPECT_LE(content.distance(from, to), 26);
            if (content.squares[to].tower) toTower = std::min(toTower, content.distance(from, to));
        }
        EXPECT_TRUE(square.tower ? toTower > 1 : toTower <= 5);
        EXPECT_EQ(square.region == Region::Alley, square.x < content.squares[content.start].x);
    }
    EXPECT_EQ(howMany(content.squares, [](const Square& each) { return each.passage != kNone; }),
              4);
}

TEST(Brief, K1TheSquares) {
    const std::vector<Square>& squares = box()->squares;
    const auto on = [&](Region region) {
        return std::ranges::count(squares, region, &Square::region);
    };
    EXPECT_EQ((std::array{on(Region::Castle), on(Region::Alley), on(Region::Far)}),
              (std::array{96L, 12L, 8L}));
    EXPECT_EQ(std::ranges::count(squares, true, &Square::tower), 18);
    // Three of the seven plain squares are towers.
    for (const auto& [kind, wanted] : std::map<Kind, int>{{Kind::Rosette, 16},
                                                          {Kind::Action, 9},
                                                          {Kind::Event, 5},
                                                          {Kind::Duel, 6},
                                                          {Kind::Life, 7},
                                                          {Kind::Site, 6},
                                                          {Kind::Plain, 7},
                                                          {Kind::Classroom, 6},
                                                          {Kind::CommonRoom, 4}}) {
        EXPECT_EQ(squaresOf(Region::Castle, kind), wanted) << static_cast<int>(kind);
    }
    for (const Deck deck : {Deck::Spell, Deck::Potion, Deck::Book}) {
        EXPECT_EQ(drawSquares(Region::Castle, deck), deck == Deck::Book ? 6 : 9);
        EXPECT_EQ(drawSquares(Region::Alley, deck), 2);
    }
    EXPECT_EQ(squaresOf(Region::Alley, Kind::Rosette), 3);
    EXPECT_EQ(squaresOf(Region::Alley, Kind::Action), 1);
    EXPECT_EQ(squaresOf(Region::Alley, Kind::Life), 1);
    std::map<std::string, std::vector<Deck>> classrooms;
    for (const Square& square : squares) {
        if (square.kind == Kind::Classroom) classrooms[square.subject] = square.draws;
        EXPECT_LE(square.life, 3);
    }
    EXPECT_EQ(classrooms, (decltype(classrooms){{"Potions", {Deck::Potion}},
                                                {"Herbology", {Deck::Potion}},
                                                {"Defence Against the Dark Arts", {Deck::Spell}},
                                                {"Charms", {Deck::Spell}},
                                                {"Transfiguration", {Deck::Spell}},
                                                {"History of Magic", {Deck::Book}}}));
    std::vector<Kind> opening;
    for (const char* id : {"h6", "gryffindor", "h4", "i4", "j4", "hufflepuff", "l4", "m4", "n4"})
        opening.push_back(squares.at(box()->squareNamed(id)).kind);
    EXPECT_EQ(opening,
              (std::vector{Kind::Draw, Kind::CommonRoom, Kind::Rosette, Kind::Duel, Kind::Action,
                           Kind::CommonRoom, Kind::Draw, Kind::Rosette, Kind::Event}));
}

TEST(Brief, K2AndK3TheFiles) {
    std::map<Character::Role, int> roles;
    std::set<House> houses;
    for (const Character& file : box()->characters) {
        SCOPED_TRACE(file.id);
        ++roles[file.role];
        if (file.role == Character::Role::Student) houses.insert(file.house);
        EXPECT_TRUE(within(file.life, 6, 9) && within(file.dice, 3, 4) &&
                    within(file.resistance, 3, 5));
        const int cards = file.cards[0] + file.cards[1] + file.cards[2];
        EXPECT_TRUE(file.role == Character::Role::DeathEater
                        ? within(cards, 1, 3) && file.cards[2] == 0
                        : within(cards, 3, 5));
        EXPECT_NE(file.ability, Ability::None);
    }
    EXPECT_EQ(box()->characters.size(), 16);
    EXPECT_EQ(roles[Character::Role::Student], 8);
    EXPECT_EQ(roles[Character::Role::DeathEater], 6);
    EXPECT_EQ(houses.size(), 4);
    const auto file = [](const char* id) {
        return box()->characters.at(box()->characterNamed(id));
    };
    EXPECT_EQ((std::array{file("harry").dice, file("hermione").dice, file("luna").dice,
                          file("luna").life, file("lucius").resistance, file("voldemort").life}),
              (std::array{4, 4, 4, 6, 4, 7}));
}

TEST(Brief, K4AndK5ObjectsAndMissions) {
    const Content& content = *box();
    ASSERT_EQ(content.objects.size(), 30);
    ASSERT_EQ(content.missions.size(), 30);
    EXPECT_EQ(std::ranges::count(content.objects, Power::None, &Object::power), 24);
    for (int object = 0; object < 30; ++object) {
        const int wanted = howMany(content.missions, [&](const Mission& mission) {
            return std::ranges::count(mission.objects, object) > 0;
        });
        EXPECT_TRUE(content.objects[object].power != Power::None || within(wanted, 1, 4)) << object;
    }
    for (const Mission& mission : content.missions) {
        SCOPED_TRACE(mission.title);
        EXPECT_TRUE(within(mission.points, 40, 300) && mission.points % 10 == 0);
        EXPECT_TRUE(within(count(mission.needs), 1, 3));
        for (const Need& need : mission.needs)
            EXPECT_GE(howMany(content.cards, [&](const Card& card) { return need.metBy(card); }),
                      3);
    }
    EXPECT_TRUE(within(howMany(content.missions,
                               [&](const Mission& mission) {
                                   return content.squares[mission.square].region == Region::Far;
                               }),
                       8, 10));
    EXPECT_LE(std::ranges::count(content.missions, content.cemetery, &Mission::square), 2);
    for (int first = 0; first < 30; first += 10) {
        const auto [easy, hard] = std::ranges::minmax_element(content.missions.begin() + first,
                                                              content.missions.begin() + first + 10,
                                                              {}, &Mission::points);
        EXPECT_TRUE(easy->points <= 80 && hard->points >= 200);
    }
}

TEST(Brief, K6CombatCardsGrowHarderAndCanBeBeaten) {
    const auto threat = [](const Foe& foe) { return foe.life * foe.strike + foe.opening; };
    for (const Mission& mission : box()->missions) {
        SCOPED_TRACE(mission.title);
        const Foe& foe = mission.foe;
        EXPECT_TRUE(within(foe.life, 3, 12) && within(foe.resistance, 2, 5) &&
                    within(foe.opening, 0, 3) && within(foe.strike, 1, 4));
        // Both decks have cards that deal 5.
        EXPECT_LT(foe.opening + foe.strike * ((foe.life + 4) / 5), 12);
        for (const Mission& lesser : box()->missions)
            EXPECT_TRUE(lesser.points + 50 > mission.points || threat(lesser.foe) < threat(foe));
    }
}

TEST(Brief, K6TheDecks) {
    const Content& content = *box();
    EXPECT_EQ(content.cards.size() + content.missions.size(), 210);
    using Does = Effect::Kind;
    const auto ofBoth = [](Does kind, int least, int most) {
        return std::pair(cardsOf(Deck::Spell, kind, least, most),
                         cardsOf(Deck::Potion, kind, least, most));
    };
    EXPECT_EQ(ofBoth(Does::Damage, 2, 5), std::pair(22, 17));
    EXPECT_EQ(ofBoth(Does::Heal, 2, 5), std::pair(6, 11));
    EXPECT_EQ(ofBoth(Does::Shield, 0, 0), std::pair(6, 6));
    EXPECT_EQ(ofBoth(Does::Search, 0, 0), std::pair(2, 2));
    for (const Does kind : {Does::Summon, Does::Unlock, Does::Forget})
        EXPECT_EQ(ofBoth(kind, 0, 0), std::pair(2, 0));
    EXPECT_EQ((std::array{cardsOf(Deck::Action, Does::Points, 5, 50),
                          cardsOf(Deck::Action, Does::Points, -30, -5),
                          cardsOf(Deck::Action, Does::Floo, 1, 1),
                          cardsOf(Deck::Action, Does::Portkeys, 1, 1)}),
              (std::array{18, 8, 8, 2}));
    EXPECT_EQ(
        (std::array{
            cardsOf(Deck::Event, Does::Floo, 1, 1), cardsOf(Deck::Event, Does::Portkeys, 1, 1),
            cardsOf(Deck::Event, Does::Teleport, 0, 0), cardsOf(Deck::Event, Does::Life, -2, 3),
            cardsOf(Deck::Event, Does::Draw, 1, 1), cardsOf(Deck::Event, Does::Points, -10, 20)}),
        (std::array{3, 2, 3, 3, 3, 2}));
    EXPECT_EQ(cardsOf(Deck::Quidditch, Does::Advance, 2, 5) +
                  cardsOf(Deck::Quidditch, Does::PushBack, 2, 4),
              10);
    std::map<std::string, std::vector<int>> books;
    std::multiset<std::string> duellists;
    for (const Card& card : content.cards) {
        if (card.deck == Deck::Book) books[card.subject].push_back(card.points);
        if (card.deck != Deck::Duel) continue;
        duellists.insert(card.foe.figure);
        EXPECT_TRUE(within(card.foe.life, 3, 6) && card.foe.opening <= 1 &&
                    within(card.foe.strike, 1, 2));
    }
    EXPECT_EQ(books.size(), 6);
    for (const auto& [subject, points] : books) EXPECT_EQ(points, (std::vector{5, 10, 15, 20}));
    EXPECT_EQ(duellists.size(), 16);
    for (const Character& file : content.characters)
        EXPECT_EQ(duellists.count(file.id), file.role == Character::Role::Student ? 1 : 0);
}

class OwnCards : public Staged {
protected:
    ContentPtr loadWith(const std::string& script) {
        home.write("year/mine.lua", "local year = require 'year'\n" + script);
        return loadContent({shippedOnly().data, home.path(), {}});
    }
    void expectRefusal(const std::string& script, const std::string& message) {
        try {
            loadWith(script);
            ADD_FAILURE() << script;
        } catch (const InputError& error) {
            EXPECT_NE(std::string(error.what()).find(message), std::string::npos) << error.what();
        }
    }

    test::TempFolder home;
};

TEST_F(OwnCards, ACardFromThePlayersFolderIsPlayed) {
    content = *loadWith(
        "return { spells = { { name = 'Leech', effect = { year.damage(year.dice(1, 1)), "
        "year.heal(2) } } } }");
    stage(Mode::Qualified, {"harry", "draco"});
    give(0, {"Leech"});
    put(1, "banner");
    rollTurn(0, {1, 1, 3});
    walk("banner");
    pick(card("Leech"));
    EXPECT_EQ(pawn(0).life, file(0).life + 2);
    EXPECT_EQ(pawn(1).life, file(1).life - 4);
}

TEST_F(OwnCards, ACardCanLookAtTheTable) {
    content = *loadWith(
        "return { spells = { { name = 'Hoard', effect = { year.damage(year.per('objects', 2, 1)), "
        "year.when('life', { most = 3 }, year.heal(4)) } } } }");
    const Card& hoard = content.cards[content.cardNamed("Hoard")];
    EXPECT_EQ(explain(content, hoard),
              "Attack: deals (1 + 2 × your objects) damage. With your life at 3 or less: Defence: "
              "heals 4 life.");
    for (const int life : {3, 4}) {
        stage(Mode::Qualified, {"harry", "draco"});
        give(0, {"Hoard"});
        hold(0, {"flute", "key"});
        pawn(0).life = life;
        put(1, "banner");
        EXPECT_EQ(meanOf(table(), 0, hoard, Effect::Kind::Damage), 5.0);
        rollTurn(0, {1, 1});
        walk("banner");
        pick(card("Hoard"));
        EXPECT_EQ(pawn(0).life, life == 3 ? 7 : 4);
        EXPECT_EQ(pawn(1).life, file(1).life - 5);
    }
}

TEST_F(OwnCards, AMistakeIsToldWithItsLine) {
    expectRefusal("return { spels = {} }",
                  "mine.lua:2: unknown key 'spels'; did you mean 'spells'?");
    expectRefusal("return { events = {\n{ name = 'X', effect = year.damage(1) } } }",
                  "mine.lua:3: 'damage' does nothing among the events");
    expectRefusal("return { events = { { name = 'X', effect = year.teleport('clok') } } }",
                  "did you mean 'clock'?");
    expectRefusal("return { events = { { name = 'X', effect = year.teleport('azkaban') } } }",
                  "distant");
    expectRefusal("return { spells = { { name = 'Accio', effect = year.heal(1) } } }", "already");
    expectRefusal("return { spells = { { name = 'X', effect = year.heal(-1) } } }", "from 0 to 24");
    expectRefusal("return { spells = { { name = 'X', effect = {} } } }", "1 to 6 effects");
    expectRefusal("return { spells = { { name = 'X', effect = year.heal(year.per('lfe')) } } }",
                  "did you mean 'life'?");
    expectRefusal(
        "return { quidditch = { { name = 'X', effect = year.advance(year.per('round')) } } }",
        "cannot look");
}

}  // namespace
}  // namespace wc::year
