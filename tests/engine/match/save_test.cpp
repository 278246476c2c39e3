#include "match/save.hpp"

#include "games.hpp"
#include "notation/fen.hpp"
#include "rules/random.hpp"
#include "support/files.hpp"

namespace wc::test {
namespace {

using namespace std::chrono_literals;

Match open(std::string_view json) { return readSave(json, Folders::locate()); }

std::string sample() { return readFile(sourcePath("tests/engine/match/version-1.json")); }

std::string replaced(std::string text, const std::string& part, const std::string& with) {
    std::size_t at = text.find(part);
    EXPECT_NE(at, std::string::npos) << part;
    for (; at != std::string::npos; at = text.find(part, at + with.size())) {
        text.replace(at, part.size(), with);
    }
    return text;
}

void expectReopens(const Match& match) {
    const std::string json = writeSave(match);
    const Match opened = open(json);
    EXPECT_EQ(opened.setup().variant->id, match.setup().variant->id);
    EXPECT_EQ(opened.setup().players, match.setup().players);
    EXPECT_EQ(opened.setup().seed, match.setup().seed);
    EXPECT_EQ(opened.setup().clock, match.setup().clock);
    EXPECT_EQ(opened.moves(), match.moves());
    EXPECT_EQ(toFen(opened.position()), toFen(match.position()));
    EXPECT_EQ(opened.progress().clocks, match.progress().clocks);
    EXPECT_EQ(opened.outcome(), match.outcome());
    EXPECT_EQ(opened.drawOfferBy(), match.drawOfferBy());
    EXPECT_EQ(writeSave(opened), json);
}

TEST(Save, EveryVariantReopens) {
    Random random(1);
    for (const VariantEntry& entry : listVariants(Folders::locate())) {
        if (!entry.builtIn) continue;
        SCOPED_TRACE(entry.id);
        Match match(
            {.variant = entry.variant, .clock = parseTimeControl("9+1d2"), .seed = random.next()});
        while (!match.outcome() && match.moves().size() < 80) {
            const std::vector<Move> moves = match.position().legalMoves();
            match.play(moves[random.below(static_cast<int>(moves.size()))]);
            match.update(Millis(random.below(4000)), true);
        }
        expectReopens(match);
    }
}

TEST(Save, KeepsEveryKindOfDecision) {
    const auto after = [](auto decide) {
        Match match(chess("human", "human", "", "1"));
        play(match, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
        decide(match);
        expectReopens(match);
    };
    after([](Match& match) { match.resign(Side::Black); });
    after([](Match& match) { match.claimDraw(); });
    after([](Match& match) { match.update(2min, true); });
    after([](Match& match) { play(match, "f3 e5 g4 Qh4"); });
    after([](Match& match) { match.offerDraw(Side::Black); });
    after([](Match& match) {
        match.offerDraw(Side::Black);
        match.answerDraw(true);
    });
}

TEST(Save, KeepsAPassFromARecord) {
    MatchSetup setup = chess();
    setup.moves = {Move(12, 20), Move::null()};
    expectReopens(Match(setup));
}

TEST(Save, TheComputerGoesOnAsItWouldHave) {
    Match match(chess("human", "ai:4"));
    play(match, "d4");
    awaitComputer(match);
    play(match, "c4");
    Match opened = open(writeSave(match));
    awaitComputer(match);
    awaitComputer(opened);
    EXPECT_EQ(opened.sanMoves(), match.sanMoves());
}

TEST(Save, BytesThatAreNotUtf8DoNoHarm) {
    const std::string script = variant("chess")->source + "\n-- caf\xE9\n";
    MatchSetup setup = chess();
    setup.variant = compileVariant(script, "mine.lua", Folders::locate());
    setup.players[0].name = "Ren\xE9";
    const Match opened = open(writeSave(Match(setup)));
    EXPECT_EQ(opened.setup().players[0].name, "Ren\uFFFD");
    EXPECT_EQ(opened.setup().variant->source, setup.variant->source);
}

// The sample stands for the saves that players hold. It is never to be edited or written anew.
TEST(Save, Version1OpensForEver) {
    const TempFolder noScripts;
    const std::string fromWindows = "\xEF\xBB\xBF" + replaced(sample(), "\n", "\r\n");
    for (const std::string& json : {sample(), fromWindows}) {
        Match match = readSave(json, {noScripts.path(), noScripts.path(), noScripts.path()});
        EXPECT_EQ(match.sanMoves(), (Lines{"e4", "d5", "exd5", "Nf6"}));
        EXPECT_EQ(match.setup().players[0].name, "Zoë");
        EXPECT_EQ(match.setup().players[1].level, 3);
        EXPECT_EQ(match.setup().seed, 18446744073709551615U);
        EXPECT_EQ(match.outcome(), (Outcome{Side::Black, "resignation"}));
        EXPECT_EQ(match.timeLeft(Side::White), 291s);
        match.takeBack();
        EXPECT_EQ(match.timeLeft(Side::White), 298s);
    }
}

TEST(Save, ANewerVersionSaysSo) {
    EXPECT_ERROR(open(R"({"format": "wizardchess-save", "version": 3})"), "newer version");
}

TEST(Save, DamageIsNamed) {
    const std::string good = sample();
    EXPECT_ERROR(open("[1, 2]"), "not a saved game");
    EXPECT_ERROR(open(R"({"volume": 1})"), "not a saved game");
    EXPECT_ERROR(open(R"({"seed": 1e999})"), "damaged");
    EXPECT_ERROR(open(std::string(1'000'000, '[')), "damaged");
    EXPECT_ERROR(open(replaced(good, "e4d5", "e4e6")), "damaged: ply 3: illegal move 'e4e6'");
    EXPECT_ERROR(open(replaced(good, "\"fen\":", "\"fan\":")), "'fen' is missing");
    EXPECT_ERROR(open(replaced(good, "\"version\": 1", "\"version\": \"1\"")), "'version'");
    EXPECT_ERROR(open(replaced(good, "291000", "-1")), "'clock.white'");
    EXPECT_ERROR(open(replaced(good, "291000", "1, 2")), "'clock.white'");
    EXPECT_ERROR(open(replaced(good, "\"resignation\"", "\"threefold\"")), "'ending'");
    EXPECT_ERROR(open(replaced(good, "\"resignation\"", "\"time\"")), "'ending'");
    for (std::size_t length = 0; length + 2 < good.size(); length += 53) {
        EXPECT_ERROR(open(good.substr(0, length)), "damaged");
    }
}

TEST(Save, NamesNoFileToBeRead) {
    const TempFolder folder;
    folder.write("weights/mine.lua", "error('it was run')");
    const std::string id = R"("id": ")" + (folder.path() / "mine").string() + '"';
    EXPECT_EQ(open(replaced(sample(), R"("id": "chess")", id)).setup().variant->id, "mine");
}

// In quadratic time, these would take minutes.
TEST(Save, ManyKeysAndManyObjectsAreReadInStride) {
    std::string padding = R"("version": 1, "objects": [{})";
    for (int count = 0; count < 300'000; ++count) padding += ",{}";
    padding += ']';
    for (int count = 0; count < 300'000; ++count) padding += ",\"" + std::to_string(count) + "\":0";
    EXPECT_EQ(open(replaced(sample(), R"("version": 1)", padding)).moves().size(), 4);
}

TEST(Save, BracketsInANameAreNoNesting) {
    MatchSetup setup = chess();
    setup.players[0].name = "\\\"" + std::string(99, '[') + '\\';
    setup.players[1].name = std::string(99, '{');
    expectReopens(Match(setup));
}

}  // namespace
}  // namespace wc::test
