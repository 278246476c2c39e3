#include "learn/progress.hpp"

#include "../match/games.hpp"
#include "support/files.hpp"

namespace wc::test {
namespace {

using learn::Progress;

TEST(Progress, VersionOneIsReadAndWrittenBack) {
    const std::string text = readFile(sourcePath("tests/engine/learn/progress-1.json"));
    const Progress progress = Progress::fromJson(text);
    EXPECT_EQ(progress.stepsDone("rook"), 4);
    EXPECT_EQ(progress.stepsDone("queen"), 0);
    EXPECT_EQ(progress.puzzles.at("abcdef0123"), Progress::Solved::WithHelp);
    EXPECT_EQ(progress.results.at("chess").at(3), (Progress::Tally{2, 1, 4}));
    EXPECT_EQ(progress.results.at("chess").at(kMaxLevel + 1).lost, 1);
    EXPECT_EQ(progress.toJson(), text);
    EXPECT_EQ(Progress::fromJson(Progress().toJson()), Progress());
}

TEST(Progress, ADamagedOrNewerFileSaysWhatIsWrong) {
    const std::pair<const char*, const char*> cases[] = {
        {R"({"version": 2})", "a newer version"},
        {R"({"version": 1, "lessons": {)", "line 1"},
        {"[]", "no version number"},
        {R"({"version": 1, "lessons": {"rook": -1}})", R"("rook" cannot be -1)"},
        {R"({"version": 1, "lessons": [1]})", R"("lessons" cannot be array)"},
        {R"({"version": 1, "puzzles": {"ab": "half"}})", R"("ab" cannot be "half")"},
        {R"({"version": 1, "results": {"chess": {"14": {}}}})", R"("14" is not a level)"},
        {R"({"version": 1, "results": {"chess": {"1": {"won": 1e99}}}})", R"("won" cannot be)"}};
    for (const auto& each : cases) EXPECT_ERROR(Progress::fromJson(each.first), each.second);
}

TEST(Progress, NothingIsLostByDoingItAgainLessWell) {
    Progress progress;
    progress.noteSteps("rook", 4);
    progress.notePuzzle("key", Progress::Solved::Unaided);
    const Progress before = progress;
    progress.noteSteps("rook", 1);
    progress.notePuzzle("key", Progress::Solved::WithHelp);
    EXPECT_EQ(progress, before);
}

TEST(Progress, OnlyAPersonsWholeGameAgainstALevelCounts) {
    Progress progress;
    const auto finish = [&](const MatchSetup& setup, Side loser) {
        Match match(setup);
        match.resign(loser);
        progress.noteResult(match);
    };
    finish(chess("human", "human"), Side::Black);
    finish(chess("ai:1", "ai:1"), Side::Black);
    finish(chess("human", "ai:1", "4k3/8/8/8/8/8/8/QQQQK3 w - - 0 1"), Side::Black);
    progress.noteResult(Match(chess("human", "ai:1")));
    EXPECT_TRUE(progress.results.empty());

    finish(chess("human", "ai:2"), Side::Black);
    finish(chess("ai:2", "human"), Side::Black);
    finish(chess("ai:2", "human"), Side::White);
    EXPECT_EQ(progress.results["chess"], (std::map<int, Progress::Tally>{{2, {2, 0, 1}}}));
}

TEST(Progress, NestingIsLimited) {
    const auto nested = [](std::size_t depth) {
        return "{\"x\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
               ",\"version\":1}";
    };
    EXPECT_EQ(Progress::fromJson(nested(32)), Progress());
    EXPECT_ERROR(Progress::fromJson(nested(33)), "nested too deeply");
}

}  // namespace
}  // namespace wc::test
