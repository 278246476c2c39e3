// An input is a save of either kind, told apart as the game does it.

#include "bots/bot.hpp"
#include "common.hpp"
#include "harness.hpp"
#include "match/save.hpp"
#include "script/deck_loader.hpp"
#include "script/variant_loader.hpp"
#include "tabletop/save.hpp"

namespace wc::fuzz {
namespace {

bool feedMatch(std::string_view input) {
    auto match = unlessRefused([&] { return readSave(input, leanFolders()); });
    if (!match) return false;
    const std::string written = writeSave(*match);
    expectSame(written, writeSave(readSave(written, leanFolders())));
    if (match->awaitsHuman()) match->play(match->position().legalMoves().at(0));
    match->update(Millis(1), false);
    match->takeBack();
    return true;
}

void letBotsPlay(year::Game& game, int decisions) {
    for (; decisions > 0 && game.decision() != nullptr; --decisions) {
        game.choose(year::botChoice(game, decisions % (year::kBestBot + 1)));
        expectSame(year::brokenInvariant(*game.content(), game.state()).value_or(""), "");
    }
}

bool feedYear(std::string_view input) {
    auto saved = unlessRefused([&] { return year::readSave(input, leanFolders()); });
    if (!saved) return false;
    letBotsPlay(saved->game, 20);
    const std::string written = year::writeSave(saved->game, saved->seats);
    const year::SavedGame again = year::readSave(written, leanFolders());
    expectSame(written, year::writeSave(again.game, again.seats));
    return true;
}

bool feedSave(std::string_view input) {
    return year::looksLikeSave(input) ? feedYear(input) : feedMatch(input);
}

Seeds saveSeeds() {
    Seeds seeds{sample("tests/engine/match/version-1.json"),
                sample("tests/engine/match/version-2.json"),
                sample("tests/engine/tabletop/version-1.json")};

    // A short script leaves more of the changes for the save itself.
    const VariantPtr small = compileVariant(
        "return {name='S',board={files=4,ranks=4},start='k2r/4/4/1R1K',pieces={"
        "{letter='K',name='K',royal=true,moves={{leap='any'}}},"
        "{letter='R',name='R',moves={{leap={1,1}}}}}}",
        "small.lua", leanFolders());
    for (const char* player : {"human", "ai:1,blind", "uci:mock,Hash=1"}) {
        MatchSetup setup{small, "", {}, {Player{}, parsePlayer(player)}, parseTimeControl("1+2")};
        Position position = startOf(small);
        setup.moves = wander(position, 2, 1);
        Match match(setup);
        match.offerDraw(Side::White);
        seeds.push_back(writeSave(match));
    }

    const year::ContentPtr content = year::loadContent(leanFolders());
    for (const year::Mode mode : {year::Mode::Team, year::Mode::Voldemort, year::Mode::Quidditch}) {
        const int players = year::fewestPlayers(mode);
        year::Game game(content, {mode, year::Length::Quick, players});
        letBotsPlay(game, 5);
        seeds.push_back(year::writeSave(game, std::vector(players, year::kHuman)));
    }
    return seeds;
}

}  // namespace

const Harness kSaves{"saves", feedSave, saveSeeds};

}  // namespace wc::fuzz
