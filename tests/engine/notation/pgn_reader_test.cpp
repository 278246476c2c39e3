#include <fmt/core.h>

#include <fstream>

#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"
#include "records.hpp"
#include "rules/random.hpp"

namespace wc::test {
namespace {

using namespace std::string_literals;

TEST(PgnReader, ReadsMovesAsPeopleTypeThem) {
    EXPECT_EQ(movetextOf(readOne("1. e4 e5 2. Nf3 Nf6 3. Be2 3....Be7 4. 0-0 0-0 *")),
              "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O *");
    for (const char* text :
         {"1.d4\nd5 2.c4\ne6", "d4 d5 c4 e6", "1 d4 d5 2 c4 e6", "1. d4, d5, 2. c4, e6",
          "1.\u00A0d4 1… d5 2. c4 2. ... e6", "1. d2-d4 d7d5\n% skipped\n2. c4 e6\x1A",
          "Round 3, board 1\n\n1. d4 d5 2. c4 e6 *\nSent from my phone", "Moves: 1.d4 d5 2.c4 e6",
          "[Event \"x\"]\n1. d4\n1. ... d5\n2. c4\n\n2... e6*"}) {
        EXPECT_EQ(movesOf(readOne(text)), "d2d4 d7d5 c2c4 e7e6") << text;
    }
    EXPECT_EQ(movetextOf(readOne("1. e4!? a6 ?? 2. e5± d5 3. exd6 e.p. +/= $201 ½–½")),
              "1. e4 $5 a6 $4 2. e5 $16 d5 3. exd6 $14 $201 1/2-1/2");
    EXPECT_EQ(readOne("1. f3 e5 2. g4 Qh4#0-1").result, "0-1");
    EXPECT_EQ(readOne("1. e4 1 - 0").result, "1-0");
    EXPECT_EQ(readOne("[Result \"0-1\"] 1. e4").result, "0-1");
}

TEST(PgnReader, NamesAnAmbiguousMove) {
    const std::string tags = "[FEN \"6k1/8/8/8/8/8/4K3/R6R w - - 0 1\"]\n\n";
    EXPECT_TRUE(errorOf(tags + "1. Rd1 *")
                    .starts_with("text:3: game 1, move 1 (White): ambiguous move 'Rd1'"));
    EXPECT_EQ(movesOf(readOne(tags + "1. Rad1 *")), "a1d1");
    EXPECT_EQ(movesOf(readOne(tags + "1. Rhd1 *")), "h1d1");
}

TEST(PgnReader, GoesOnAfterABadGame) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1. Ne3 e5 *", "text:1: game 1, move 1 (White): illegal move 'Ne3'"},
        {"1. e5 *", "illegal move 'e5'"},
        {"1. e4\nhello *", "text:2: game 1, move 1 (Black): unreadable move 'hello'"},
        {"1. e4 { never closed e5 *", "text:1: game 1: a comment is never closed"},
        {"1. e4 (1. d4 *", "a variation is never closed"},
        {"1. e4 ) *", "closes no variation"},
        {"1. e4 $999 *", "from 0 to 255"},
        {"1. e4 f5 2. Qh5+ -- *", "a pass in check"},
        {"[Event \"open\n1. e4 *", "a tag is broken"},
        {"[FEN \"8/8 w\"] *", "8 ranks"},
        {"[Variant \"Atomic\"] 1. e4 *", "text:1: game 1: unknown variant 'Atomic'"}};
    for (const auto& [bad, cause] : cases) {
        const Reading reading = readAll(bad + "\n\n[Site \"next\"]\n1. c4 { fine } *");
        ASSERT_EQ(reading.errors.size(), 1) << bad;
        EXPECT_NE(reading.errors[0].find(cause), std::string::npos) << reading.errors[0];
        ASSERT_EQ(reading.games.size(), 1) << bad;
        EXPECT_EQ(movesOf(reading.games[0]), "c2c4");
    }
    const Reading untagged = readAll("1. Ne3 e5 *\n1. c4 *");
    EXPECT_EQ(untagged.errors.size(), 1);
    EXPECT_EQ(movesOf(untagged.games.at(0)), "c2c4");
}

TEST(PgnReader, KeepsAnUnplayableVariationAsAComment) {
    const Reading reading = readAll("1. e4 (1. d4 d5 2. Ke3 $2 (2. c4) e6) e5 (1... Kf8) *");
    EXPECT_EQ(movetextOf(reading.games.at(0)),
              "1. e4 (1. d4 d5 { 2. Ke3 $2 ( c4 ) e6 }) 1... e5 { 1... Kf8 } *");
    ASSERT_EQ(reading.warnings.size(), 2);
    EXPECT_TRUE(reading.warnings[0].starts_with("text:1: game 1, move 2 (White): illegal"));
}

TEST(PgnReader, FindsWhereGamesEnd) {
    for (const char* text :
         {"1. e4 e5\n\n1. d4", "1. e4 e5 2. c3 1. d4", "1. e4 [Event \"b\"] 1. d4",
          "[Event \"a\"]\n[Event \"b\"]\n1. d4", "1. e4 1-0 1. d4 0-1", "1. e4\n------\n1. d4"}) {
        const Reading reading = readAll(text);
        ASSERT_EQ(reading.games.size(), 2) << text;
        EXPECT_EQ(movesOf(reading.games[1]), "d2d4");
    }
    EXPECT_EQ(movetextOf(readAll("1. e4 1-0 {resigns}\n\n1. d4 *").games.at(0)),
              "1. e4 { resigns } 1-0");
    EXPECT_TRUE(readAll(" \n").games.empty());
    for (const std::string& text : {"Dear Sir, no games today."s, "PK\x03\x04zip"s,
                                    "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\x08\x06 x"s}) {
        EXPECT_THROW(readAll(text), InputError);
    }
}

TEST(PgnReader, ForgivesSloppyTagsAndComments) {
    const Record record = readOne(
        "[event \"Cup \\\"] [Site \"The \"Old\" Inn\"]\n[Round 3]\n[White “Me”]\n[ Black\t\"a]b\" "
        "]\n"
        "[Path \"C:\\games\"]\n1. e4 {a {b} c} e5 {d \\} e} 2. d4 {f\\} ; g } h\n*");
    const std::vector<Tag> tags{{"Event", "Cup \\"}, {"Site", "The \"Old\" Inn"},
                                {"Round", "3"},      {"White", "Me"},
                                {"Black", "a]b"},    {"Path", "C:\\games"}};
    EXPECT_EQ(record.tags, tags);
    EXPECT_EQ(record.line.moves.at(0).comments.at(0), "a {b} c");
    EXPECT_EQ(record.line.moves.at(1).comments.at(0), "d } e");
    EXPECT_EQ(readOne("1. e4 {f\\} ; g\ne5").line.moves.at(0).comments,
              (std::vector<std::string>{"f\\", "g"}));
}

TEST(PgnReader, ChoosesTheVariant) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1. b2b4 *", "chess"},
        {"[Game \"7\"] 1. e4 *", "chess"},
        {"[Variant \"From Position\"] 1. e4 *", "chess"},
        {"[Variant \"Fischer Random\"] 1. e4 *", "chess960"},
        {"[FEN \"rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w KQkq - 0 1\"] *", "chess960"},
        {"[Variant \"King of the Hill\"] 1. e4 *", "kingofthehill"},
        {"[Game \"Chinese Chess\"] *", "xiangqi"},
        {"[FEN \"4k4/9/9/9/9/9/9/9/9/3K5 r\"] *", "xiangqi"},
        {"1. b2b4 h9g7", "xiangqi"},
        {"1. H2-E2", "xiangqi"},
        {"1. Che3 Hg8", "xiangqi"},
        {"炮二平五", "xiangqi"}};
    for (const auto& [text, id] : cases) EXPECT_EQ(readOne(text).variant->id, id) << text;

    const VariantPtr great = shippedVariant("great");
    EXPECT_EQ(readAll("1. e5 *", great).games.at(0).variant, great);
    EXPECT_EQ(readAll("[Variant \"Standard\"] 1. e4 *", great).games.at(0).variant->id, "chess");
    EXPECT_EQ(readAll("1. Nf3 *", great).errors.size(), 1);
}

TEST(PgnReader, FindsAPlayersVariantButNoOtherFile) {
    const TempFolder folder;
    const std::string script = readFile(sourcePath("scripts/variants/gardner.lua"));
    const auto path = folder.write("variants/My_Game.lua", script);
    const VariantResolver resolver = installedVariants({Folders::locate().data, folder.path(), {}});
    const Record record = *PgnReader::ofText("[Variant \"my game\"] 1. a3", resolver).next();
    EXPECT_EQ(record.variant->id, "My_Game");
    EXPECT_EQ(PgnReader::ofText(toPgn(record), resolver).next()->variant->id, "My_Game");
    EXPECT_THROW(PgnReader::ofText("[Variant \"" + path.string() + "\"] *", resolver).next(),
                 RecordError);
}

TEST(PgnReader, ReadsEveryEncoding) {
    EXPECT_EQ(readOne("[White \"Ren\xE9\"] *").tag("White"), "René");
    const std::vector<std::pair<std::string, const char*>> names{
        {"Ärger – “Süßmilch” ½", "CP1252"},
        {"Núñez, João Conceição", "ISO-8859-1"},
        {"丁立人", "GBK"},
        {"許銀川", "BIG5"},
        {"Каспаров, Гарри Кимович", "CP1251"},
        {"Ελένη 𝄞", "UTF-8"},
        {"Ελένη 𝄞", "UTF-16"},
        {"Ελένη 𝄞", "UTF-16BE"},
        {"Ελένη 𝄞", "UTF-16LE"},
        {"Ελένη 𝄞", "UTF-32"}};
    std::string joined;
    std::vector<std::string> joinedNames;
    for (const auto& [name, encoding] : names) {
        const std::string bytes = recoded("[White \"" + name + "\"]\n1. e4 *\n", "UTF-8", encoding);
        EXPECT_EQ(readOne(bytes).tag("White"), name) << encoding;
        if (bytes.find('\0') != std::string::npos) continue;
        joined += bytes;
        joinedNames.push_back(name);
    }
    const Reading mixed = readAll(joined);
    ASSERT_EQ(mixed.games.size(), joinedNames.size());
    for (std::size_t i = 0; i < joinedNames.size(); ++i) {
        EXPECT_EQ(mixed.games[i].tag("White"), joinedNames[i]);
    }
    // In Big5, some of these characters end in the byte of '\', ']' or '}'.
    for (const char* encoding : {"BIG5", "GBK"}) {
        const Record record = readOne(
            recoded("[Red \"成功\"]\n1. 炮二平五 {開局} 包８平５ 2. 傌二進三", "UTF-8", encoding));
        EXPECT_EQ(movesOf(record), "h3e3 h8e8 h1g3");
        EXPECT_EQ(record.player(Side::White), "成功");
        EXPECT_EQ(record.line.moves[0].comments.at(0), "開局");
    }
}

TEST(PgnReader, HoldsToItsLimits) {
    const std::string next = " *\n\n[Event \"next\"]\n1. c4 *";
    const auto refusal = [&](const std::string& game) {
        const Reading reading = readAll(game + next);
        EXPECT_EQ(reading.games.size(), 1);
        return reading.errors.at(0);
    };
    const std::string longest = repeated("Nf3 Nf6 Ng1 Ng8 ", 5000);
    EXPECT_EQ(readOne(toPgn(readOne(longest))).line.moves.size(), 20000);
    EXPECT_TRUE(refusal(longest + "e4").ends_with("limit of 20,000 plies"));

    const auto nested = [](int n) { return "1. e4" + repeated(" (1. d4", n) + repeated(")", n); };
    EXPECT_EQ(readOne(toPgn(readOne(nested(256)))).line, readOne(nested(256)).line);
    EXPECT_TRUE(refusal(nested(257)).ends_with("limit of 256"));
    EXPECT_TRUE(refusal(nested(100000)).ends_with("limit of 256"));

    const std::string text((16 << 20) - 100, 'x');
    EXPECT_EQ(readOne("1. e4 {" + text + "} *").line.moves[0].comments.at(0).size(), text.size());
    EXPECT_TRUE(refusal("1. e4 {" + text + std::string(200, 'x') + "}").ends_with("of 16 MB"));
    EXPECT_EQ(readOne("[Event \"" + text.substr(0, 1 << 20) + "\"] *").tag("Event").size(),
              1 << 20);

    std::string tags;
    for (int i = 0; i <= 1000; ++i) tags += fmt::format("[T{} \"\"]\n", i);
    EXPECT_TRUE(refusal(tags).ends_with("limit of 1000"));
}

TEST(PgnReader, ListsGamesAndOpensAnyOne) {
    constexpr int kGames = 3000;
    std::string text;
    for (int i = 1; i <= kGames; ++i) {
        text += fmt::format("[Round \"{}\"]\r\n[White \"Réti, R\"]\r\n\r\n1. {} 1-0\r\n\r\n", i,
                            i == kGames ? "e5" : "e4");
    }
    const TempFolder folder;
    for (const char* encoding : {"UTF-8", "ISO-8859-1", "UTF-16"}) {
        const auto file = folder.write("games.pgn", recoded(text, "UTF-8", encoding));
        PgnReader reader = PgnReader::ofFile(file, shippedVariant);
        std::vector<GameEntry> entries;
        while (auto entry = reader.nextEntry()) entries.push_back(std::move(*entry));
        ASSERT_EQ(entries.size(), kGames);
        EXPECT_EQ(entries[41].player(Side::White), "Réti, R");
        EXPECT_EQ(entries[41].tag("Result"), "1-0");
        EXPECT_TRUE(entries[41].matches(" 42  RETI"));
        EXPECT_FALSE(entries[41].matches("43 reti"));
        for (int i = kGames - 2; i >= 0; i -= 271) {
            EXPECT_EQ(reader.read(entries[i]).tag("Round"), std::to_string(i + 1)) << encoding;
        }
        try {
            reader.read(entries.back());
            ADD_FAILURE() << "the bad game loaded";
        } catch (const RecordError& error) {
            EXPECT_NE(std::string(error.what()).find(":14999: game 3000,"), std::string::npos)
                << encoding << error.what();
        }
    }
    EXPECT_THROW(PgnReader::ofFile(folder.path(), shippedVariant), InputError);
    EXPECT_THROW(PgnReader::ofFile(folder.path() / "absent", shippedVariant), InputError);
}

TEST(PgnReader, WhatSurvivesDamageIsWrittenAndReadBack) {
    const std::string whole =
        "[Event \"a\"]\n[White \"é\"]\n\n{x} 1. e4 $1 e5 (1... c5 {y} (1... e6) 2. Nf3) 2. d4 ; "
        "z\n1-0\n\n"
        "FORMAT WXF\nRED a\nSTART{\n1. C2.5 /* c */ H8+7 (1... 炮８平５) !2. h0g2\n}END\n";
    Random random(1);
    int loaded = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text = whole;
        const auto anywhere = [&] { return random.below(static_cast<int>(text.size())); };
        for (int cut = 0; cut < 3; ++cut) {
            const std::string piece = text.substr(anywhere(), random.below(4));
            const int at = anywhere();
            text.replace(at, random.below(4), piece);
        }
        if (round % 4 == 0) text.resize(40 + anywhere() * 3 / 4, ' ');
        for (const Record& record : readAll(text).games) {
            ASSERT_EQ(movetextOf(readOne(toPgn(record))), movetextOf(record)) << text;
            ++loaded;
        }
    }
    EXPECT_GT(loaded, 1000);
}

TEST(PgnReader, StreamsAFile) {
    constexpr int kGames = 5000;
    const std::string game = "[Event \"" + std::string(1000, 'x') + "\"]\n\n1. e4 *\n\n";
    const TempFolder folder;
    const auto file = folder.write("many.pgn", repeated(game, kGames));
    PgnReader reader = PgnReader::ofFile(file, shippedVariant);
    std::optional<Record> last = reader.next();
    // Had it taken in the whole file by now, it would miss this.
    std::ofstream(file, std::ios::app) << "1. d4 *\n";
    while (std::optional<Record> next = reader.next()) last = std::move(next);
    EXPECT_EQ(reader.gameNumber(), kGames + 1);
    EXPECT_EQ(movesOf(last.value()), "d2d4");
}

}  // namespace
}  // namespace wc::test
