#include <algorithm>

#include "games.hpp"
#include "script/variant_loader.hpp"
#include "support/files.hpp"

namespace wc::test {
namespace {

namespace fs = std::filesystem;

/// The mistake stands on line 3.
std::string amendingChess(const std::string& line) {
    return "return {\n name = 'Mine', based_on = 'chess',\n" + line + "\n}";
}

std::string knightWith(const std::string& move) {
    return "pieces = { { letter = 'N', moves = { " + move + " } } }";
}

TEST(VariantScript, AMistakeGetsItsLineAndCause) {
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"casteling = false", "unknown key 'casteling'; did you mean 'castling'?"},
             {"board = { fils = 9 }", "did you mean 'files'?"},
             {"board = { files = 12, ranks = 12 }", "the limit is 128 cells"},
             {"board = { files = 0 }", "must be from 1 to 23"},
             {"board = { files = 'ten' }", "'files' should be"},
             {"board = { holes = 'a9' }",
              "'a9' is no square, rank, file or zone of this 8x8 board"},
             {"board = { holes = 'a-h' }", "the holes leave no board"},
             {"board = { style = 'hexes' }", "'hexes' is not one of: squares, points"},
             {"board = false", "a variant needs a board"},
             {"zones = { e4 = 'd4' }", "'e4' already means squares"},
             {"start = '8/8/8/8/8/8/8/9'", "rank 1 has 9 squares, not 8"},
             {"castling = false, start = '4k3/8/8/8/8/8/8/8'", "White has no King"},
             {"start = {}", "starts"},
             {"without = 'Z'", "no piece has the letter 'Z'"},
             {"pieces = { letter = 'N' }", "a list has no key such as 'letter'"},
             {"pieces = { { letter = 'n' } }", "one capital"},
             {"pieces = { { letter = 'Z', moves = {} } }", "'name' is missing"},
             {"pieces = { { letter = 'N' }, { letter = 'N' } }",
              "two pieces have the letter 'N'; there can be 26 kinds"},
             {"pieces = { { letter = 'N', royal = true } }", "only one kind can be royal"},
             {"pieces = { { letter = 'N', emblem = 'Kt' } }", "an emblem is one character"},
             {"pieces = { { letter = 'K', double_step = '1' } }",
              "a royal piece has no double_step"},
             {"pieces = { { letter = 'P', promotion = { to = 'QX' } } }", "the letter 'X'"},
             {"pieces = { { letter = 'P', promotion = { to = 'K' } } }", "promotes to a royal"},
             {"pieces = { { letter = 'P', promotion = { zone = '6-8' } } }", "en passant"},
             {knightWith("{ laep = { 1, 2 } }"), "did you mean 'leap'?"},
             {knightWith("{ only = 'move' }"), "exactly one of leap, slide"},
             {knightWith("{ leap = { 0, 0 } }"), "goes nowhere"},
             {knightWith("{ leap = { 1 } }"), "a step is two numbers"},
             {knightWith("{ leap = 'any', range = 2 }"), "a leap has no range"},
             {knightWith("{ slide = 'any', blockable = true }"), "only a leap can be blockable"},
             {knightWith("{ flank = { 1, 2 } }"), "a flank follows"},
             {knightWith("{ leap = 'diagonal', heading = 'sideways' }"), "no step of this move"},
             {knightWith("{ leap = 'any', 'forward' }"), "this value needs a key"},
             {"castling = { short = { king = 'z' } }", "'z' is no file"},
             {"castling = { short = { king = 'f' , rook = 'f' } }", "cannot end on one file"},
             {"win = { checks = 0 }", "out of range"},
             {"win = { reach = { { pieces = 'K', zone = 'hill' } } }", "'hill' is no square"},
             {"stalemate = 'lose'", "draw, loss, win"}}) {
        const std::string script = amendingChess(line);
        const std::string error = errorOf([&] { scripted(script); });
        EXPECT_TRUE(error.starts_with("test.lua:3: ")) << line << "\n" << error;
        EXPECT_NE(error.find(cause), std::string::npos) << line << "\n" << error;
    }
}

TEST(VariantScript, WhatNoLongerFitsIsBlamedOnTheBaseLine) {
    const std::string error = errorOf([] { scripted(amendingChess("board = { files = 9 }")); });
    EXPECT_TRUE(error.starts_with("test.lua:2: something kept from 'chess' does not fit")) << error;
    EXPECT_NE(error.find("has 8 squares, not 9"), std::string::npos) << error;
}

TEST(VariantScript, CannotLoopEatMemoryOrReachForAFile) {
    for (const char* script :
         {"\nwhile true do end", "\nlocal s = 'x' while true do s = s .. s end",
          "\nreturn io.open('test.lua')", "\nreturn require 'variants.chess'"}) {
        const std::string error = errorOf([&] { scripted(script); });
        EXPECT_TRUE(error.starts_with("test.lua:2: ")) << error;
    }
}

TEST(VariantScript, ReckonsAValueFromTheMoves) {
    const VariantPtr variant = scripted(amendingChess(R"(pieces = {
        { letter = "N", value = false }, { letter = "R", value = false },
        { letter = "Q", value = false } })"));
    EXPECT_NEAR(variant->kinds[*variant->kindOf('N')].value, 320, 30);
    EXPECT_NEAR(variant->kinds[*variant->kindOf('R')].value, 500, 50);
    EXPECT_NEAR(variant->kinds[*variant->kindOf('Q')].value, 950, 90);
}

TEST(VariantScript, DescribesTheLookOfItsBoard) {
    const VariantPtr xiangqi = builtIn("xiangqi");
    const BoardLook& look = xiangqi->board.look;
    EXPECT_EQ(look.style, BoardLook::Style::Points);
    EXPECT_EQ(look.riverAfterRank, 4);
    ASSERT_EQ(look.palaces.size(), 2U);
    EXPECT_TRUE(look.palaces[1][*xiangqi->board.parse("d8")]);
    EXPECT_FALSE(builtIn("minixiangqi")->board.look.riverAfterRank);
    EXPECT_EQ(builtIn("kingofthehill")->board.look.inlaid.count(), 4U);
}

TEST(VariantSource, NeedsNoOtherVariantsScript) {
    const TempFolder bare;
    fs::create_directories(bare.path() / "scripts");
    fs::copy(sourcePath("scripts/api"), bare.path() / "scripts/api");
    bare.write("scripts/variants/chess.lua", "error('changed since')");
    for (const std::string& id : builtInIds()) {
        const VariantPtr original = builtIn(id);
        const VariantPtr again = compileVariant(original->source, id, {bare.path(), "", ""});
        EXPECT_EQ(again->id, id);
        EXPECT_EQ(again->source, original->source);
        EXPECT_EQ(perft(play(again, ""), 2), perft(play(original, ""), 2));
    }
}

TEST(VariantListing, ThePlayersScriptsFollowTheBuiltIn) {
    const TempFolder home;
    const Folders folders{Folders::locate().data, home.path(), ""};
    home.write("variants/mine.lua", amendingChess("castling = false"));
    home.write("variants/second.lua", "return { name = 'Second', based_on = 'mine' }");
    home.write("variants/circle.lua", "return { name = 'Circle', based_on = 'circle' }");
    home.write("variants/chess.lua", amendingChess(""));
    home.write("variants/.#mine.lua", "");
    home.write("variants/notes.txt", "");

    const std::vector<VariantEntry> entries = listVariants(folders);
    ASSERT_EQ(entries.size(), builtInIds().size() + 4);
    EXPECT_EQ(entries[0].id + entries[1].id + entries[2].id + entries[3].id,
              "chessxiangqigreatchess960");
    const auto own = std::ranges::find(entries, false, &VariantEntry::builtIn);
    EXPECT_TRUE(std::all_of(entries.begin(), own, [](const auto& entry) { return entry.variant; }));
    EXPECT_NE(own[0].error.find("rename the file"), std::string::npos);
    EXPECT_NE(own[1].error.find("cannot be based on itself"), std::string::npos);
    EXPECT_EQ(own[2].variant->name, "Mine");
    EXPECT_FALSE(own[3].variant->rules.castling);

    EXPECT_EQ(loadVariant(folders, "chess")->name, "Chess");
    EXPECT_EQ(loadVariant(folders, "mine")->id, "mine");
    EXPECT_EQ(loadVariant(folders, own[2].path.string())->id, "mine");
    EXPECT_EQ(errorOf([&] { loadVariant(folders, "xianqi"); }),
              "unknown variant 'xianqi'; did you mean 'xiangqi'?");
}

TEST(VariantScript, MayHave128CellsAnd26Kinds) {
    const VariantPtr largest = scripted(R"(
        local pieces = {}
        for letter in ('ABCDEFGHIJKLMNOPQRSTUVWXYZ'):gmatch('.') do
            pieces[#pieces + 1] = { letter = letter, name = letter, royal = letter == 'K',
                                    moves = { { leap = 'straight', heading = 'forward' } } }
        end
        return { name = 'Largest', board = { files = 16, ranks = 8 }, pieces = pieces,
                 start = require('variant').mirrored { 'ABCDEFGHIJKLMNOP', 'QRSTUVWXYZ6', '16', '16' } })");
    EXPECT_EQ(largest->kinds.size(), 26);
    EXPECT_EQ(largest->board.cells.count(), 128);
    // Each side has one free piece on each file, and none can meet in two plies.
    EXPECT_EQ(perft(play(largest, ""), 2), 16 * 16);
    EXPECT_NE(errorOf([] {
                  scripted(amendingChess("board = { files = 13, ranks = 10 }"));
              }).find("the limit is 128 cells"),
              std::string::npos);
}

TEST(VariantScript, ANetworkIsReadOnlyUpToItsLimit) {
    const TempFolder folder;
    const fs::path script = folder.write("mine.lua", amendingChess(""));
    folder.write("weights/mine.lua", "return { version = 1, weights = {} }");
    fs::resize_file(folder.write("weights/mine.net", ""), (16 << 20) + 1);
    EXPECT_NE(errorOf([&] {
                  loadVariant(Folders::locate(), script.string());
              }).find("mine.net: it is longer than the limit of 16777216 bytes"),
              std::string::npos);
}

}  // namespace
}  // namespace wc::test
