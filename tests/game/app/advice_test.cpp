// The hint, the evaluation bar, and the review of a game.
#include "sitting.hpp"

namespace wc::app {
namespace {

using input::Command;
using Visit = input::VisitTurningPoint;
using Squares = std::vector<std::string>;

class Advice : public Sitting {
protected:
    Advice() {
        launch();
        begin();
        type({"e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6"});
    }

    Squares hinted() const {
        Squares squares;
        for (const scene::Mark& mark : session->frame().marks) {
            if (mark.type == scene::Mark::Type::Hint)
                squares.push_back(session->activity().variant()->board.name(mark.square));
        }
        return squares;
    }
    ui::RecordView record() const { return std::get<ui::RecordView>(session->view().activity); }
    ui::Report report() const { return record().report.value_or(ui::Report{}); }
    std::string heading() const { return session->view().caption.value_or(Caption{}).heading; }
    std::string evaluation() const {
        return session->view().evaluation.value_or(ui::Evaluation{0.0F, "hidden"}).text;
    }
    void review() {
        type({"Qxf7"});
        tell({Command::Review});
    }
};

TEST_F(Advice, AHintLiesOnTheBoardUntilAMoveIsMade) {
    EXPECT_EQ(hinted(), Squares{});
    tell({Command::ToggleEvaluation, Command::Hint});
    EXPECT_EQ(hinted(), (Squares{"h5", "f7"}));
    EXPECT_FALSE(session->frame().beams.empty());
    EXPECT_EQ(session->view().notice, "Try Qxf7#: the Queen from h5 to f7.");
    type({"d3"});
    EXPECT_EQ(hinted(), Squares{});
}

TEST_F(Advice, TheBarFollowsTheGameAndStaysHiddenOnceHidden) {
    EXPECT_EQ(evaluation(), "+#1");
    tell({Command::TakeBack});
    EXPECT_EQ(evaluation().find('#'), std::string::npos);
    tell({Command::ToggleEvaluation});
    launch();
    begin();
    EXPECT_EQ(evaluation(), "hidden");
}

TEST_F(Advice, TheReviewFindsTheTurningPointAndReplaysIt) {
    review();
    ASSERT_EQ(report().whiteShares.size(), 8U);
    EXPECT_EQ(report().whiteShares.back(), 1.0F);
    ASSERT_FALSE(report().points.empty());
    EXPECT_EQ(report().points.back().heading, "3… Nf6");
    EXPECT_EQ(report().points.back().text, "3… Nf6 is a blunder: Black now loses in 1.");
    EXPECT_EQ(record().list.moves[5], "Nf6??");

    tell({Visit{5, Visit::To::SeeBetter}});
    EXPECT_EQ(hinted().size(), 2U);
    tell({Visit{3, Visit::To::Replay}});
    EXPECT_EQ(record().list.shown, 3);
    for (int i = 0; i < 6; ++i) {
        session->update(2.0F);
        session->settle();
    }
    EXPECT_EQ(record().list.shown, 5);
}

TEST_F(Advice, ATurningPointIsTriedAgainAndTheGameIsKept) {
    review();
    tell({Visit{5, Visit::To::Retry}});
    EXPECT_EQ(game().humanInCharge, Side::Black);
    EXPECT_EQ(session->view().nearSide, Side::Black);
    EXPECT_TRUE(session->awaitsMove());
    EXPECT_FALSE(game().canTakeBack);
    for (const auto& [move, verdict] :
         {std::pair{"Nf6", "As before"}, {"a6", "Not yet"}, {"g6", "Well found"}}) {
        tell({Command::Rematch});
        EXPECT_EQ(heading(), "Try again");
        type({move});
        EXPECT_EQ(heading(), verdict);
    }
    EXPECT_TRUE(eventually([&] { return game().list.moves.size() == 7; }));

    tell({Command::ReturnToGame});
    EXPECT_FALSE(report().points.empty());
    tell({Command::ReturnToGame});
    EXPECT_EQ(game().list.moves.back(), "Qxf7#");
}

TEST_F(Advice, ARecordWithPassesOrNoMovesCanBeReviewed) {
    paste("1. e4 -- 2. Qh5 -- 3. Bc4 Nf6 4. Qxf7# 1-0");
    tell({Command::ToggleReport, Command::Next, Command::Next, Command::Hint});
    EXPECT_EQ(hinted().size(), 2U);
    tell({Visit{5, Visit::To::Retry}});
    type({"a6"});
    EXPECT_EQ(heading(), "Not yet");

    begin();
    tell({Command::Resign, Command::Review, Visit{0, Visit::To::Retry}});
    EXPECT_TRUE(report().points.empty());
}

}  // namespace
}  // namespace wc::app
