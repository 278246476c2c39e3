// Whole games: secrets, bots, saves.

#include <map>

#include "bots/bot.hpp"
#include "bots/playout.hpp"
#include "rules/error.hpp"
#include "staged.hpp"
#include "support/files.hpp"
#include "tabletop/save.hpp"
#include "tabletop/wording.hpp"

namespace wc::year {
namespace {

const std::vector<Setup> kSetups{
    {Mode::Underage, Length::Quick, 3},
    {.mode = Mode::Qualified, .length = Length::Quick, .players = 8, .defenceRolls = true},
    {Mode::Team, Length::Classic, 5},
    {.mode = Mode::Team, .length = Length::Quick, .players = 3, .oneTeam = true},
    {.mode = Mode::Solo, .length = Length::Long, .players = 1, .soloQualified = true},
    {Mode::Voldemort, Length::Classic, 3},
    {Mode::Quidditch, Length::Classic, 2},
};

Game gameOf(Setup setup, std::uint64_t seed, bool silent = true) {
    setup.seed = seed;
    return {box(), setup, silent};
}

/// Deals again all that a seat may not see, keeping what everyone can count.
void shuffleSecrets(State& state, Content& content, int seat, Random& random) {
    const Table& table = state.table;
    std::map<int, std::vector<int*>> places;
    const auto hide = [&](std::vector<int>& cards) {
        for (int& card : cards) places[index(content.cards[card].deck)].push_back(&card);
    };
    std::ranges::for_each(state.decks, hide);
    const int side = seat < table.setup.players ? table.pawns[seat].side : -2;
    for (int pawn = 0; pawn < count(table.pawns); ++pawn) {
        const Pawn& owner = table.pawns[pawn];
        if (owner.seat != seat && (owner.deathEater || owner.side != side))
            hide(state.held.hands[pawn]);
    }
    for (int team = 0; team < 2 && table.match; ++team) {
        if (table.match->teams[team].seat != seat) hide(state.held.raceCards[team]);
    }
    for (int& mission : state.missionDeck) places[kDecks].push_back(&mission);
    for (int other = 0; other < count(table.sides); ++other) {
        for (int& mission : state.held.missions[other]) {
            if (other != side) places[kDecks].push_back(&mission);
        }
    }
    for (auto& [kind, cards] : places) {
        for (int* card : cards) std::swap(*card, *cards[random.below(count(cards))]);
    }
    for (int mission = 0; mission < count(content.missions); ++mission) {
        const int other = random.below(count(content.missions));
        if (!table.attempted[mission] && !table.attempted[other])
            std::swap(content.missions[mission].foe, content.missions[other].foe);
    }
}

TEST(Secrets, ABotsChoiceDoesNotChangeWhenTheyAreShuffled) {
    Random random(1);
    int changedHands = 0;
    for (const auto& setup : kSetups) {
        Game game = gameOf(setup, 7);
        Content content = *box();
        while (const Decision* decision = game.decision()) {
            State other = game.state();
            content.missions = box()->missions;
            shuffleSecrets(other, content, decision->seat, random);
            changedHands += other.held == game.state().held ? 0 : 1;
            const View seen = game.view(decision->seat);
            const View shuffled = viewOf(content, other, decision->seat);
            ASSERT_TRUE(seen.held == shuffled.held);
            for (int level = 1; level <= kBestBot; ++level) {
                ASSERT_EQ(botChoice(seen, *decision, level, random),
                          botChoice(shuffled, *decision, level, random));
            }
            ASSERT_EQ(seen.table.setup.seed, 0);
            game.choose(botChoice(game, kBestBot));
        }
    }
    EXPECT_GT(changedHands, 500);
}

TEST(Secrets, ADrawnCardIsToldOnlyToItsSide) {
    Game game = gameOf({Mode::Team, Length::Quick, 4}, 3, false);
    playOut(game, {3, 3, 3, 3});
    int draws = 0;
    for (std::size_t each = 0; each < game.happeningCount(); ++each) {
        const Happening told = game.happening(each, kNone);
        if (told.type != Happening::Type::Drew || told.pawn == kNone) continue;
        ++draws;
        EXPECT_EQ(told.card, kNone);
        for (int seat = 0; seat < 4; ++seat)
            EXPECT_EQ(game.happening(each, seat).card != kNone, seat % 2 == told.pawn % 2);
    }
    EXPECT_GT(draws, 5);
}

TEST(Games, TheSetUpIsAsPrinted) {
    for (const int players : {6, 7}) {
        Game game = gameOf({Mode::Qualified, Length::Classic, players}, 5);
        while (game.table().round == 0) game.choose(0);
        const Table& table = game.table();
        for (int seat = 0; seat < players; ++seat) {
            const Pawn& pawn = table.pawns[seat];
            EXPECT_EQ(pawn.cards, box()->characters[pawn.character].cards);
            EXPECT_EQ((std::array{pawn.character, pawn.floo, pawn.portkeys,
                                  table.sides[seat].missionsHeld}),
                      (std::array{seat, 2, 1, players == 6 ? 5 : 3}));
        }
        for (int square = 0; square < count(box()->squares); ++square) {
            const Square& place = box()->squares[square];
            const int rosette = place.kind != Square::Kind::Rosette ? 0
                                : place.region == Region::Alley     ? 2
                                                                    : 1;
            EXPECT_EQ(count(table.objectsOn(square)), place.region == Region::Far ? 1 : rosette);
        }
    }
    EXPECT_THROW(gameOf({Mode::Voldemort, Length::Classic, 5}, 0), InputError);
    Game dark = gameOf({Mode::Voldemort, Length::Classic, 2}, 0);
    EXPECT_EQ(harryOf(*box(), dark.table()), 1);
}

TEST(Games, EveryLevelEndsEveryGameWithNothingLost) {
    for (const auto& setup : kSetups) {
        for (int seed = 0; seed < 12; ++seed) {
            Game game = gameOf(setup, seed);
            ASSERT_NO_THROW(playOut(game, std::vector(setup.players, seed % 4)));
            EXPECT_TRUE(game.table().outcome);
        }
    }
}

TEST(Games, TheInvariantsNoticeALostCardOrObject) {
    Game game = gameOf(kSetups[0], 1);
    while (game.table().round == 0) game.choose(0);
    State state = game.state();
    EXPECT_FALSE(brokenInvariant(*box(), state));
    state.decks[0].pop_back();
    EXPECT_TRUE(brokenInvariant(*box(), state));
    state = game.state();
    state.table.objects[3] = {};
    EXPECT_TRUE(brokenInvariant(*box(), state));
}

TEST(Games, EverythingHasWords) {
    for (const auto& setup : kSetups) {
        Game game = gameOf(setup, 2, false);
        while (const Decision* decision = game.decision()) {
            ASSERT_NE(question(*box(), game.table(), *decision), "");
            const std::size_t choice = botChoice(game, decision->seat % 2 == 0 ? kBestBot : 0);
            ASSERT_NE(label(*box(), game.table(), *decision, decision->options[choice]), "");
            detail(*box(), game.table(), *decision, decision->options[choice]);
            game.choose(choice);
        }
        for (std::size_t each = 0; each < game.happeningCount(); ++each) {
            const Happening told = game.happening(each, 0);
            ASSERT_EQ(tell(*box(), told).empty(), told.type == Happening::Type::Flew);
        }
    }
}

int winsOfTheBest(Mode mode, int against, int games) {
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        Game game = gameOf({mode, Length::Classic, 2}, seed);
        playOut(game,
                seed % 2 == 0 ? std::vector{kBestBot, against} : std::vector{against, kBestBot});
        wins += game.table().outcome->winners == std::vector{seed % 2} ? 1 : 0;
    }
    return wins;
}

TEST(Bots, TheBestBeatsRandomPlayAndTheWeakest) {
    for (const Mode mode : {Mode::Underage, Mode::Qualified}) {
        EXPECT_GE(winsOfTheBest(mode, 0, 200), 170);
        EXPECT_GE(winsOfTheBest(mode, 1, 200), 120);
    }
}

TEST(Saves, AGameGoesOnFromAnyDecisionAsIfNeverSaved) {
    for (const auto& setup : kSetups) {
        Game game = gameOf(setup, 11);
        const std::vector<int> seats(setup.players, kBestBot);
        const auto inTheThick = [&] {
            return (game.table().fight || game.table().match) && game.choices().size() > 20;
        };
        while (game.decision() != nullptr && !inTheThick()) game.choose(botChoice(game, kBestBot));
        SavedGame saved = readSave(writeSave(game, seats), shippedOnly());
        EXPECT_EQ(saved.seats, seats);
        EXPECT_EQ(saved.game.setup(), game.setup());
        playOut(game, seats);
        playOut(saved.game, seats);
        EXPECT_EQ(writeSave(saved.game, seats), writeSave(game, seats));
    }
}

std::string sample() {
    return test::readFile(test::sourcePath("tests/engine/tabletop/version-1.json"));
}

TEST(Saves, TheFirstVersionOpensWithNoScriptButTheApi) {
    const test::TempFolder data;
    data.write("scripts/api/year.lua", test::readFile(test::sourcePath("scripts/api/year.lua")));
    EXPECT_TRUE(looksLikeSave(sample()));
    const SavedGame saved = readSave(sample(), {data.path(), {}, {}});
    EXPECT_EQ(tellOutcome(*saved.game.content(), saved.game.table()),
              "The House Cup goes to Cho Chang, with 355 points.");
}

TEST(Saves, DamageIsNamed) {
    const auto complaint = [](const std::string& from, const std::string& to) -> std::string {
        std::string text = sample();
        try {
            readSave(text.replace(text.find(from), from.size(), to), shippedOnly());
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    };
    EXPECT_EQ(complaint("\"version\":1", "\"version\":2"),
              "the save comes from a newer version of Wizard Chess");
    EXPECT_EQ(complaint("\"seed\"", "\"sead\""), "the save is damaged: 'seed' is missing or wrong");
    EXPECT_EQ(complaint("\"character", "\"walk"),
              "the save is damaged: decision 1 is not legal there");
    EXPECT_EQ(complaint("{", ""), "the save is damaged: it is not JSON");
    EXPECT_EQ(complaint("{", std::string(40, '[')), "the save is damaged: it is nested too deeply");
}

TEST(Bots, OfferSwapsAndSomeAreTaken) {
    std::map<Act, int> replies;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        for (Game game = gameOf({Mode::Underage, Length::Long, 6}, seed);
             game.decision() != nullptr;) {
            const std::size_t choice = botChoice(game, kBestBot);
            if (game.decision()->ask == Ask::Swap) ++replies[game.decision()->options[choice].act];
            game.choose(choice);
        }
    }
    EXPECT_GT(replies[Act::Accept], 0);
    EXPECT_GT(replies[Act::Done], 0);
}

}  // namespace
}  // namespace wc::year
