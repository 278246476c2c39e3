#include <algorithm>
#include <set>

#include "ai/search.hpp"
#include "games.hpp"
#include "match/recording.hpp"
#include "match/save.hpp"
#include "match/stepping.hpp"
#include "notation/fen.hpp"
#include "notation/magic_text.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "rules/random.hpp"
#include "script/deck_loader.hpp"
#include "support/files.hpp"

namespace wc::test {
namespace {

Folders shipped() { return {Folders::locate().data, "", ""}; }

VariantPtr withOnly(const std::string& card) {
    return withDeck(variant("chess"), onlyCards(*loadDeck(shipped()), {card}));
}

/// Every event of a game, and the hash after every move.
Lines historyOf(Position position, const std::vector<Move>& moves) {
    Lines lines;
    for (const Move move : moves) {
        for (const Happening& each : playMove(position, move))
            lines.push_back(toJsonLine(each, position.variant()));
        lines.push_back(std::to_string(position.hash()));
    }
    return lines;
}

Lines historyOf(const Match& match) {
    return historyOf(parseFen(match.setup().variant, match.setup().fen), match.moves());
}

Record readBack(const std::string& pgn, const Folders& folders = shipped()) {
    return PgnReader::ofText(pgn, installedVariants(folders)).next().value();
}

void playAtRandom(Match& match, std::size_t plies, Random& random) {
    while (!match.outcome() && match.moves().size() < plies) {
        const std::vector<Move> moves = match.position().legalMoves();
        match.play(moves[random.below(static_cast<int>(moves.size()))]);
    }
}

void expectSound(const Position& before, Move move, const Position& after) {
    // Reading a FEN checks every square, and that the side not to move is not in check.
    const Position rebuilt = parseFen(after.sharedVariant(), toFen(after));
    EXPECT_EQ(rebuilt.hash(), after.hash());
    const Omens& omens = after.omens();
    if ((omens.cast && !omens.fizzle) || !omens.ended.empty()) {
        EXPECT_TRUE(after.hasLegalMove());
    }
    const MoveEffect effect = before.effectOf(move);
    for (const Side side : {Side::White, Side::Black}) {
        const Square was = before.royalSquare(side).value();
        const Square king = effect.mover.from == was ? effect.mover.to : was;
        EXPECT_EQ(after.pieceAt(king), before.pieceAt(was));
        EXPECT_EQ(std::ranges::count(after.charms(), king, &Charm::square), 0);
    }
}

class MagicGames : public testing::TestWithParam<const char*> {};

TEST_P(MagicGames, StaySoundAndRepeat) {
    const VariantPtr rules = withMagic(variant(GetParam()), {true}, shipped());
    Random random(7);
    std::set<std::string> cast;
    for (int game = 0; game < 14 && !HasFailure(); ++game) {
        Match match({.variant = rules, .seed = random.next()});
        while (!match.outcome() && match.moves().size() < 160) {
            const Position before = match.position();
            playAtRandom(match, match.moves().size() + 1, random);
            const Position after = match.position();
            SCOPED_TRACE(toFen(after));
            expectSound(before, match.moves().back(), after);
            EXPECT_EQ(after.omens().faults, Lines{});
            if (after.omens().cast && !after.omens().fizzle)
                cast.insert(after.omens().cast->card->id);
            if (random.below(4) != 0) continue;

            const Move move = match.moves().back();
            match.takeBack();
            EXPECT_EQ(match.position().hash(), before.hash());
            EXPECT_EQ(match.position().foretold(), before.foretold());
            match.play(move);
            EXPECT_EQ(match.position().hash(), after.hash());
            EXPECT_EQ(cardEvents(match.position()), cardEvents(after));
        }
        const Lines history = historyOf(match);
        EXPECT_EQ(history.back(), std::to_string(match.position().hash()));
        EXPECT_EQ(historyOf(readSave(writeSave(match), shipped())), history);
        const std::string pgn = toPgn(toRecord(match, "?"));
        const Record record = readBack(pgn);
        EXPECT_EQ(historyOf(record.startPosition(), record.mainLine()), history);
        EXPECT_EQ(toPgn(record), pgn);
    }
    EXPECT_EQ(cast.size(), rules->deck->cards.size()) << testing::PrintToString(cast);
    EXPECT_GE(cast.size(), 12U);
}

INSTANTIATE_TEST_SUITE_P(Variants, MagicGames, testing::Values("hogwarts", "xiangqi", "great"));

TEST(Magic, TheSeedShufflesTheDeck) {
    std::set<std::string> first;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Match match({.variant = variant("hogwarts"), .seed = seed});
        play(match, "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6");
        first.insert(match.position().foretold()->card->id);
    }
    EXPECT_GE(first.size(), 5U);
}

TEST(Magic, ThePhoenixReturnsEachSidesLastPawnToWhereItBegan) {
    Match match({.variant = withOnly("phoenix")});
    play(match, "e4 d5 exd5 c6 dxc6 Nxc6 Nf3 Nf6 a3 a6");
    EXPECT_EQ(cardEvents(match.position()), Lines{"foretold phoenix e2 c7"});
    play(match, "h3 h6 b3 b6");
    EXPECT_EQ(toFen(match.position()),
              "r1bqkb1r/2p1ppp1/ppn2n1p/8/8/PP3N1P/2PPPPP1/RNBQKB1R w KQkq - 0 8");
    EXPECT_EQ(match.position().fallen().size(), 1U);
}

TEST(Magic, TheSampleSaveAndRecordGiveTheirEventsForEver) {
    const std::string pgn = readFile(sourcePath("tests/engine/match/magic.pgn"));
    PgnReader reader = PgnReader::ofText(pgn, installedVariants(shipped()));
    std::string rewritten;
    while (const std::optional<Record> record = reader.next()) rewritten += toPgn(*record);
    EXPECT_EQ(rewritten, pgn);

    const Match saved =
        readSave(readFile(sourcePath("tests/engine/match/version-2.json")), shipped());
    EXPECT_EQ(toFen(saved.position()),
              "2bakabr1/r8/1cn1c1n2/4p1p2/p1p5p/P5P1P/2P1P4/1CN1C1N2/R8/2BAKABR1 w - - 20 11");
    EXPECT_EQ(saved.position().foretold()->card->id, "snare");
}

class OwnCard : public testing::Test {
protected:
    Match game(const std::string& body) {
        home.write("events/magic/mine.lua",
                   "return { name = 'Mine', text = '',\nforetell = function(game, spell) " + body +
                       " end }");
        const VariantPtr all = loadVariant(folders, "hogwarts");
        return Match(
            {.variant = withDeck(all, onlyCards(*all->deck, {"mine", "snare"})), .seed = 1});
    }

    TempFolder home;
    Folders folders{Folders::locate().data, home.path(), ""};
    Random random{3};
};

TEST_F(OwnCard, IsPlayedAndTravelsInASaveButNotInARecord) {
    Match match = game("spell.add('N', 'a4')");
    playAtRandom(match, 30, random);
    const Lines history = historyOf(match);
    EXPECT_EQ(std::ranges::count(history, R"({"type":"cast","card":"mine","squares":["a4","a5"]})"),
              1);
    EXPECT_EQ(historyOf(readSave(writeSave(match), shipped())), history);
    const std::string pgn = toPgn(toRecord(match, "?"));
    EXPECT_EQ(readBack(pgn, folders).finalPosition().hash(), match.position().hash());
    EXPECT_ERROR(readBack(pgn), "there is no card 'mine'");
}

TEST_F(OwnCard, ThatFailsInMidGameIsReportedOnceAndLeftOut) {
    Match match = game("if game.move > 12 then error('out of luck') end spell.close('a4', 1)");
    playAtRandom(match, 80, random);
    ASSERT_EQ(match.moves().size(), 80U);
    const Lines trace = takeTrace(match);
    const auto count = [&](const char* part) {
        return std::ranges::count_if(
            trace, [&](const std::string& line) { return line.find(part) != line.npos; });
    };
    EXPECT_EQ(count("mine.lua:2: out of luck"), 1);
    EXPECT_EQ(count(R"("foretold","card":"mine")"), 1);
    EXPECT_EQ(count(R"("foretold","card":"snare")"), 7);
}

TEST_F(OwnCard, ThatCannotBeLoadedIsReportedAtTheStart) {
    home.write("events/magic/broken.lua", "return { name = 'Broken', text = '', foretell = 3 }");
    home.write("events/magic/troll.lua", "return {}");
    Match match({.variant = loadVariant(folders, "hogwarts")});
    const Lines trace = takeTrace(match);
    ASSERT_EQ(trace.size(), 3U);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "broken.lua:1: 'foretell' must be a function",
                        trace[1]);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "'troll' is the id of a built-in card", trace[2]);
    EXPECT_EQ(match.setup().variant->deck->cards.size(), loadDeck(shipped())->cards.size());
}

TEST(MagicSearch, StepsAwayFromTheTrollUnlessBlind) {
    Match match({.variant = withOnly("troll"), .fen = "6k1/5pp1/8/8/3Q4/8/8/K7 b - - 0 5"});
    play(match, "Kh8");
    ASSERT_EQ(cardEvents(match.position()), Lines{"foretold troll d4 d5"});
    play(match, "Kb1 Kg8");
    ai::Request request{.level = ai::level(10), .among = {parseSan(match.position(), "Qd5")}};
    EXPECT_LT(ai::Searcher().search(match.position(), request).score, 0);
    request.blind = true;
    EXPECT_GT(ai::Searcher().search(match.position(), request).score, 500);
    EXPECT_GT(ai::search(match.position(), ai::level(10), 0).score, 500);
}

TEST(MagicSearch, CannotSeeTheCardsStillInTheDeck) {
    std::set<std::string> next;
    std::set<std::tuple<std::uint32_t, int, std::uint64_t>> choices;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Match match({.variant = variant("hogwarts"), .seed = seed});
        play(match, "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3");
        const ai::Choice choice = ai::search(match.position(), ai::level(12), 1);
        ASSERT_GT(choice.depth, 5) << "it looks past the turning and the casting";
        choices.emplace(choice.move.bits(), choice.score, choice.nodes);
        match.play(choice.move);
        next.insert(match.position().foretold()->card->id);
    }
    EXPECT_GT(next.size(), 2U);
    EXPECT_EQ(choices.size(), 1U);
}

TEST(MagicSearch, ALineEndsWhereAnUnknownCardWouldStrike) {
    Match match({.variant = withOnly("staircase")});
    const auto lengthOfLine = [&](bool blind) {
        const ai::Choice choice =
            ai::Searcher().search(match.position(), {.level = ai::level(12), .blind = blind});
        Position ahead = match.position();
        for (const Move move : choice.lines.at(0).moves) {
            if (!ahead.isLegal(move)) return 0;
            ahead.make(move);
        }
        return ahead.plies() - match.position().plies();
    };
    play(match, "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3");
    EXPECT_EQ(lengthOfLine(false), 5);
    play(match, "d6");
    EXPECT_GT(lengthOfLine(false), 5);
    EXPECT_EQ(lengthOfLine(true), 4);
}

TEST(MagicSearch, BlindIsAPartOfThePlayer) {
    EXPECT_EQ(toString(parsePlayer("ai:7,blind,troll")), "ai:7,troll,blind");
    EXPECT_TRUE(parsePlayer("ai:max,blind").blind);
    EXPECT_ERROR(parsePlayer("ai:7,blinder"), "character");
}

}  // namespace
}  // namespace wc::test
