#include "learn/lesson.hpp"

#include "../match/games.hpp"
#include "learn/drill.hpp"
#include "notation/fen.hpp"
#include "support/files.hpp"

namespace wc::test {
namespace {

using learn::Drill;

Folders builtInOnly() { return {Folders::locate().data, "", ""}; }

void showTheRest(Drill& drill) {
    while (drill.hasMoreToShow()) drill.advance();
}

Drill posed(const learn::Task& task) {
    Drill drill(task);
    showTheRest(drill);
    return drill;
}

/// What the drill says to a move; empty if it is right.
std::string answerTo(Drill& drill, const std::string& move) {
    const auto slip = drill.attempt(parseSan(drill.position(), move));
    showTheRest(drill);
    return slip ? slip->text : "";
}

TEST(Lessons, EveryStepCanBeDoneAndNoMoveLeadsToADeadEnd) {
    std::map<std::string, int> courses;
    for (const learn::LessonEntry& entry : learn::listLessons(builtInOnly())) {
        ++courses[entry.course];
        int number = 0;
        for (const learn::Step& step : learn::loadLesson(builtInOnly(), entry.id).steps) {
            SCOPED_TRACE(entry.id + ", step " + std::to_string(++number));
            EXPECT_LE(step.say.size(), 150U) << "too long to be read at a glance";
            EXPECT_FALSE(step.well.empty());
            const Drill start = posed(step.task);
            EXPECT_EQ(start.player(), Side::White);
            for (const Move first : start.position().legalMoves()) {
                Drill drill = start;
                const auto slip = drill.attempt(first);
                showTheRest(drill);
                if (slip) {
                    EXPECT_FALSE(slip->text.empty());
                    ASSERT_EQ(toFen(drill.position()), toFen(start.position()));
                }
                for (int moves = 0; !drill.isDone(); ++moves, showTheRest(drill)) {
                    ASSERT_LT(moves, 20);
                    ASSERT_FALSE(drill.attempt(drill.suggestion().value()));
                }
            }
        }
    }
    EXPECT_EQ(courses, (std::map<std::string, int>{
                           {"Chess", 14}, {"Xiangqi", 7}, {"Great Chess", 7}, {"Magic", 2}}));
}

TEST(Lessons, TheMagicHappensAsTheWordsSay) {
    const learn::Lesson lesson = learn::loadLesson(builtInOnly(), "magic-cards");
    const Board& board = lesson.variant->board;
    EXPECT_EQ(lesson.steps[0].task.posed().foretold()->card->id, "troll");
    const Position smashed = lesson.steps[1].task.solved();
    EXPECT_FALSE(smashed.pieceAt(board.parse("d5").value()));
    EXPECT_TRUE(smashed.pieceAt(board.parse("f3").value()));
    const Position grown = lesson.steps[2].task.solved();
    EXPECT_FALSE(lesson.variant->kinds[grown.pieceAt(board.parse("d4").value())->kind].pawnLike);
}

TEST(Lessons, TheEndingsAreThoseThatTheWordsName) {
    const auto endingOf = [](const char* id, int step) {
        const Position end = learn::loadLesson(builtInOnly(), id).steps.at(step).task.solved();
        const auto outcome = end.outcome();
        return outcome ? outcome->score() + (' ' + outcome->reason) : end.claimableDraw().value();
    };
    EXPECT_EQ(endingOf("draws", 0), "1/2-1/2 stalemate");
    EXPECT_EQ(endingOf("draws", 2), "1/2-1/2 insufficient-material");
    EXPECT_EQ(endingOf("draws", 3), "threefold");
    EXPECT_EQ(endingOf("draws", 4), "fifty-moves");
    EXPECT_EQ(endingOf("xiangqi-endings", 0), "1-0 stalemate");
    EXPECT_EQ(endingOf("xiangqi-endings", 1), "0-1 perpetual-check");
}

class OwnLesson : public testing::Test {
protected:
    learn::Lesson load(const std::string& step, const std::string& variant = "chess") {
        home.write("lessons/mine.lua", "return { name = 'Mine', variant = '" + variant +
                                           "', steps = { { say = 'Go.',\n" + step + " } } }");
        return learn::loadLesson(folders, "mine");
    }
    Drill drillOf(const std::string& step, const std::string& variant = "chess") {
        return posed(load(step, variant).steps.front().task);
    }
    static std::string refusalOf(const Drill& drill, const char* from, const char* to) {
        const Board& board = drill.position().variant().board;
        return drill.refusal(board.parse(from).value(), board.parse(to).value()).text;
    }

    TempFolder home;
    Folders folders{Folders::locate().data, home.path(), ""};
};

#define EXPECT_SAYS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

TEST_F(OwnLesson, IsListedLastEvenWithAMistake) {
    load("goal = 'move'");
    home.write("lessons/rook.lua", "return { name = 'Twin', steps = {} }");
    const std::vector<learn::LessonEntry> all = learn::listLessons(folders);
    EXPECT_EQ(all.front().name, "The rook");
    EXPECT_EQ(all[all.size() - 2].name, "Mine");
    EXPECT_EQ(all.back().steps, 0);
    EXPECT_ERROR(learn::loadLesson(folders, all.back().path), "the id of a built-in lesson");
    EXPECT_ERROR(learn::loadLesson(folders, "bishup"), "did you mean 'bishop'?");
}

TEST_F(OwnLesson, AMistakeNamesItsLineAndCause) {
    const std::pair<const char*, const char*> cases[] = {
        {"play = 'e5'", "illegal move"},
        {"play = ''", "give at least one move"},
        {"play = '--'", "only the other side can pass"},
        {"goal = 'mate'", "no move does what this step asks"},
        {"goal = 'move', play = 'e4'", "a step asks for only one"},
        {"board = 'Ra1 Zb2', goal = 'move'", "'Zb2' is not a piece's letter and a square"},
        {"board = 'Ra1 Ke1', goal = 'move'", "Black has no King"},
        {"board = 'Bc1', piece = 'c1', visit = 'c2'", "no way was found"},
        {"board = 'Bc1', visit = 'd2'", "'visit' needs a 'piece'"},
        {"piece = 'e7', goal = 'move'", "the player has no piece there"},
        {"piece = 'd2', play = 'e4'", "this moves another than 'piece'"},
        {"play = 'e4', wrong = { e4 = 'No.' }", "also listed as wrong"},
        {"play = 'e4', wrong = { Qh5 = 'No.' }", "illegal move"},
        {"play = 'e4', mark = 'e9'", "'e9' is no square"},
        {"play = 'e4', card = 'troll'", "a card needs a variant with magic"},
        {"play = 'e4', tipp = ''", "did you mean 'tip'"}};
    for (const auto& each : cases) {
        const std::string error = errorOf([&] { load(each.first); });
        EXPECT_SAYS(error, "mine.lua:2: ");
        EXPECT_SAYS(error, each.second);
    }
    EXPECT_ERROR(load(""), "a step must ask for one of");
}

TEST_F(OwnLesson, AFailedMateIsAnsweredByWhatWentWrong) {
    Drill drill = drillOf("board = 'Kf7 Qg1 kh8', goal = 'mate'");
    EXPECT_SAYS(answerTo(drill, "Qg6"), "stalemate");
    EXPECT_SAYS(answerTo(drill, "Qg2"), "gives no check");
    EXPECT_SAYS(answerTo(drill, "Qd4"), "a way out, from h8 to h7");
    EXPECT_EQ(answerTo(drill, "Qh2"), "");
    EXPECT_TRUE(drill.isDone());
    EXPECT_TRUE(std::holds_alternative<happening::Ended>(drill.takeHappenings().back()));
}

TEST_F(OwnLesson, AWrongMoveIsPunishedOnTheBoardAndTakenBack) {
    Drill drill = drillOf("board = 'Qd1 nd6 pc7', play = 'Qa4'");
    EXPECT_SAYS(answerTo(drill, "Qxd6"), "On d6 your piece can be taken");
    Lines shown;
    for (const Happening& happening : drill.takeHappenings()) {
        if (const auto* moved = std::get_if<happening::Moved>(&happening))
            shown.push_back(moved->uci);
        if (const auto* undone = std::get_if<happening::TakenBack>(&happening))
            shown.push_back('-' + undone->uci);
    }
    EXPECT_EQ(shown, (Lines{"d1d6", "c7d6", "-c7d6", "-d1d6"}));
    EXPECT_TRUE(drill.awaitsMove());
}

TEST_F(OwnLesson, AnIllegalMoveIsExplained) {
    const Drill pinned = drillOf("board = 'Ke1 Be2 Ra1 ke8 re7 rd8', goal = 'move'");
    EXPECT_SAYS(refusalOf(pinned, "e2", "d3"), "would put you in check");
    EXPECT_SAYS(refusalOf(pinned, "e1", "d1"), "in check on d1");
    EXPECT_SAYS(refusalOf(pinned, "a1", "b2"), "along a rank or a file");
    EXPECT_SAYS(refusalOf(drillOf("board = 'Ke1 Ra1 ke8 re7', goal = 'move'"), "a1", "a2"),
                "does not end it");
    const Drill facing = drillOf("board = 'Ke1 Ne5 ke10', goal = 'move'", "xiangqi");
    EXPECT_SAYS(refusalOf(facing, "e5", "d7"), "may never face");
    const Drill charmed =
        drillOf("fen = '4k3/8/8/r7/8/8/8/RN2K3 w - - 0 1 frozen:b1:4,shielded:a5:4', goal = 'move'",
                "hogwarts");
    EXPECT_SAYS(refusalOf(charmed, "b1", "c3"), "frozen");
    EXPECT_SAYS(refusalOf(charmed, "a1", "a5"), "shielded");
}

TEST_F(OwnLesson, ATourRefusesAMoveThatWouldStrandThePiece) {
    Drill drill = drillOf("board = 'Pe6 Ra1', piece = 'e6', visit = 'd6 d7'", "xiangqi");
    EXPECT_SAYS(answerTo(drill, "a1a2"), "use the piece on e6");
    EXPECT_SAYS(answerTo(drill, "e6e7"), "could not reach every ring");
    for (const char* move : {"e6f6", "f6e6", "e6d6", "d6d7"}) EXPECT_EQ(answerTo(drill, move), "");
    EXPECT_TRUE(drill.isDone());
}

}  // namespace
}  // namespace wc::test
