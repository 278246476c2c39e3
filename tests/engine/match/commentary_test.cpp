// The analyst, and all that is told from its appraisals.
#include <set>

#include "games.hpp"
#include "match/analyst.hpp"
#include "match/dead_draw.hpp"
#include "match/score_table.hpp"
#include "match/story.hpp"
#include "match/turning_points.hpp"
#include "notation/fen.hpp"
#include "notation/typed_moves.hpp"

namespace wc::test {
namespace {

constexpr std::uint64_t kNodes = 20'000;
const char* const kScholarsMate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

Position positionOf(const std::string& fen, const char* id = "chess") {
    return parseFen(variant(id), fen.empty() ? variant(id)->startFens.front() : fen);
}

struct Studied {
    explicit Studied(const std::string& text, const std::string& fen = "", const char* id = "chess")
        : start(positionOf(fen, id)) {
        Position walk = start;
        moves = playTypedMoves(walk, text);
        analyst.follow(start, moves);
        analyst.want(std::nullopt, 0);
        analyst.finish();
        analyst.collect();
    }

    Appraisal at(int ply) const { return analyst.appraisals().at(ply).value_or(Appraisal{12345}); }

    /// By the number of the move's ply, from 1.
    std::map<int, Remark> story() const {
        std::map<int, Remark> remarks;
        Storyteller teller;
        Position position = start;
        for (int ply = 0; ply < std::ssize(moves); ++ply) {
            if (const auto remark = teller.remarkOn(position, moves[ply], at(ply), at(ply + 1)))
                remarks[ply + 1] = *remark;
            position.make(moves[ply]);
        }
        return remarks;
    }

    Caption caption(int ply, std::size_t wording = 0) const {
        return captionFor(story().at(ply), start.variant(), {"Ivory {}", "Basalt %s"}, wording);
    }

    Position start;
    std::vector<Move> moves;
    Analyst analyst{kNodes};
};

TEST(Appraisal, ReadsAsPlayersWriteIt) {
    EXPECT_EQ(Appraisal{134}.text(), "+1.3");
    EXPECT_EQ(Appraisal{-96}.text(), "-1.0");
    EXPECT_EQ(Appraisal{-4}.text(), "0.0");
    EXPECT_EQ((Appraisal{0, ForcedWin{Side::Black, 4}}.text()), "-#4");
    EXPECT_EQ((Appraisal{0, ForcedWin{Side::White, 0}}.text()), "1-0");
    EXPECT_NEAR(Appraisal{-100}.prospects(Side::Black), 0.59, 0.01);
}

TEST(Analyst, AppraisesForWhiteWhoeverIsToMove) {
    const Studied game(kScholarsMate);
    EXPECT_LT(std::abs(game.at(0).score), 100);
    EXPECT_EQ(game.at(6).win, (ForcedWin{Side::White, 1, true}));
    EXPECT_EQ(game.at(7).text(), "1-0");
    EXPECT_EQ(Studied("f3 e5 g4").at(3).text(), "-#1");
    EXPECT_GT(Studied("e4 e5 Nf3 Qh4 Nxh4").at(5).score, 600);
}

TEST(Analyst, GivesTheSameInAnyOrderAndForgetsWhatWasTakenBack) {
    Studied game(kScholarsMate);
    Analyst other(kNodes);
    other.follow(game.start, game.moves);
    other.want(5, std::nullopt);
    other.finish();
    EXPECT_TRUE(other.collect());
    EXPECT_EQ(other.appraisals()[5], game.at(5));
    EXPECT_FALSE(other.appraisals()[4]);

    const Studied defended("e4 e5 Bc4 Nc6 Qh5 g6");
    game.analyst.want(std::nullopt, std::nullopt);
    game.analyst.follow(game.start, defended.moves);
    EXPECT_EQ(game.at(5), defended.at(5));
    EXPECT_FALSE(game.analyst.appraisals().at(6));
}

TEST(Analyst, NeverWaitsForASearch) {
    Analyst endless(~std::uint64_t{0} >> 8);
    endless.follow(positionOf(""), {});
    endless.want(0, 0);
    EXPECT_FALSE(endless.collect());
    endless.follow(positionOf("", "xiangqi"), {});
    EXPECT_FALSE(endless.collect());
}

TEST(TurningPoints, AreTheMovesThatLostTheGame) {
    const Studied game(kScholarsMate);
    const auto points = turningPoints(game.moves, Side::White, game.analyst.appraisals());
    ASSERT_FALSE(points.empty());
    EXPECT_EQ(points.back().ply, 5);
    EXPECT_EQ(points.back().mover, Side::Black);
    EXPECT_EQ(points.back().flaw, Flaw::Blunder);

    const Studied quiet("e4 e5 Nf3 Nc6 Bb5 a6");
    EXPECT_TRUE(turningPoints(quiet.moves, Side::White, quiet.analyst.appraisals()).empty());
}

TEST(TurningPoints, BlameNeitherTheBestMoveNorALossInALostGame) {
    const Move best(1, 2);
    const Move other(3, 4);
    const auto flaw = [&](Move move, int before, int after) {
        return flawOf(move, Side::Black, {before, {}, {best}}, {after});
    };
    EXPECT_EQ(flaw(other, 0, 60), std::nullopt);
    EXPECT_EQ(flaw(other, 0, 150), Flaw::Mistake);
    EXPECT_EQ(flaw(other, 0, 300), Flaw::Blunder);
    EXPECT_EQ(flaw(best, 0, 300), std::nullopt);
    EXPECT_EQ(flaw(other, 900, 1400), std::nullopt);
}

TEST(TurningPoints, KeepTheCostliestInOrderAndSkipWhatIsUnknown) {
    const std::vector<Move> moves(20, Move(3, 4));
    Appraisals appraisals;
    for (int ply = 0; ply <= 20; ++ply)
        appraisals.emplace_back(Appraisal{(ply % 2 == 0 ? -1 : 1) * (200 + ply), {}, {Move(1, 2)}});
    appraisals[20].reset();
    const auto points = turningPoints(moves, Side::Black, appraisals);
    ASSERT_EQ(points.size(), kMostTurningPoints);
    EXPECT_EQ(points.front().ply, 11);
    EXPECT_EQ(points.back().ply, 18);
    EXPECT_EQ(points.back().mover, Side::Black);
}

TEST(Story, TellsABlunderAndWhatItCosts) {
    EXPECT_EQ(Studied("e4 e5 Nf3 Qh4").caption(4),
              (Caption{"A blunder", "Basalt %s plays Qh4, and the Queen will fall."}));
    EXPECT_EQ(Studied(kScholarsMate).caption(6).text,
              "Basalt %s plays Nf6, and Ivory {} has mate in 1.");
    EXPECT_EQ(Studied("e4 e5 Bc4 Nc6 Qh5 Nf6 Qf3").caption(7).text,
              "Ivory {} had mate in 1, beginning with Qxf7#.");
}

TEST(Story, TellsASacrificeButNotAnExchange) {
    const Studied smothered("Qg8+ Rxg8 Nf7#", "r4r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1");
    EXPECT_EQ(smothered.caption(1),
              (Caption{"A sacrifice", "Ivory {} gives up the Queen, and sees mate in 1."}));
    EXPECT_EQ(smothered.story().size(), 1U);
    EXPECT_TRUE(Studied("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6").story().empty());
}

TEST(Story, AnnouncesAMateOnceAndAnyOtherWinAsSuch) {
    const Studied ladder("Ra7 Kg8 Rb8#", "7k/8/1R6/R7/8/8/8/K7 w - - 0 1");
    EXPECT_EQ(ladder.caption(1).heading, "Mate in sight");
    EXPECT_EQ(ladder.story().size(), 1U);
    EXPECT_EQ(Studied("Kd3", "k7/p7/8/8/8/8/P2K4/8 w - - 0 1", "kingofthehill").caption(1).text,
              "Ivory {} has a forced win in 1, whatever Basalt %s does.");
}

TEST(Story, TellsOfALeadOnlyWhenItChangesHands) {
    const Position start = positionOf("");
    const Move move = parseSan(start, "e4");
    Storyteller teller;
    std::vector<std::string> told;
    for (const int score : {100, 300, 200, 320, 20, -10, -400}) {
        if (const auto remark = teller.remarkOn(start, move, {0, {}, {move}}, {score}))
            told.push_back(captionFor(*remark, start.variant(), {"W", "B"}, 0).text);
    }
    EXPECT_EQ(told, (Lines{"W is now clearly ahead.", "B has fought back into the game.",
                           "B is now clearly ahead."}));
}

/// The plies that it takes, when `cycle` is played over and over at this score; 0 for never.
int pliesUntilDead(const std::string& fen, const Lines& cycle, const Appraisal& appraisal) {
    Position position = positionOf(fen);
    DeadDrawWatch watch;
    for (int ply = 0; ply < 200; ++ply) {
        const Move move = parseSan(position, cycle[ply % cycle.size()]);
        watch.note(position, move, appraisal);
        if (watch.dead()) return ply + 1;
        position.make(move);
    }
    return 0;
}

TEST(DeadDraw, IsCalledSoonerTheLessThereIsLeft) {
    const Lines knights{"Nf3", "Nf6", "Ng1", "Ng8"};
    const std::string late = "4k1n1/pppp4/8/8/8/8/PPPP4/4K1N1 w - - 0 40";
    EXPECT_EQ(pliesUntilDead("4k1n1/p7/8/8/8/8/P7/4K1N1 w - - 0 1", knights, {10}), 12);
    EXPECT_EQ(pliesUntilDead(late, knights, {-20}), 16);
    EXPECT_EQ(pliesUntilDead("", knights, {0}), 61);
    EXPECT_EQ(pliesUntilDead(late, knights, {150}), 160);
    EXPECT_EQ(pliesUntilDead(late, knights, {31000, ForcedWin{Side::White, 9}}), 0);
}

TEST(DeadDraw, IsNotCalledWhilePawnsAdvance) {
    Position position = positionOf("4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 40");
    Position walk = position;
    DeadDrawWatch watch;
    for (const Move move :
         playTypedMoves(walk, "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5")) {
        watch.note(position, move, {});
        position.make(move);
        EXPECT_FALSE(watch.dead());
    }
}

TEST(ScoreTable, EveryoneMeetsEveryoneWithEachColourBeforeAnyRepeat) {
    for (int entrants = 2; entrants <= 7; ++entrants) {
        const ScoreTable table(entrants);
        const int games = entrants * (entrants - 1);
        std::set<ScoreTable::Pairing> seen;
        for (int game = 0; game < games; ++game) {
            const ScoreTable::Pairing pairing = table.pairing(game);
            EXPECT_NE(pairing[0], pairing[1]);
            EXPECT_LT(std::max(pairing[0], pairing[1]), entrants);
            EXPECT_TRUE(seen.insert(pairing).second);
        }
        EXPECT_EQ(table.pairing(games), table.pairing(0));
    }
    EXPECT_EQ(ScoreTable(2).pairing(0), (ScoreTable::Pairing{0, 1}));
}

TEST(ScoreTable, RanksByPoints) {
    ScoreTable table(3);
    table.record({0, 2}, Side::Black);
    table.record({2, 1}, std::nullopt);
    Lines rows;
    for (const ScoreTable::Row& row : table.standings())
        rows.push_back(std::to_string(row.entrant) + ": " + row.points());
    EXPECT_EQ(rows, (Lines{"2: 1½", "1: ½", "0: 0"}));
    EXPECT_EQ(table.standings().back().losses, 1);
}

}  // namespace
}  // namespace wc::test
