#include "games.hpp"
#include "match/recording.hpp"
#include "match/stepping.hpp"
#include "notation/fen.hpp"

namespace wc::test {
namespace {

using namespace std::chrono_literals;

constexpr Side kWhite = Side::White;
constexpr Side kBlack = Side::Black;

Outcome draw(const char* reason) { return {std::nullopt, reason}; }

TEST(Player, ReadsBackWhatItWrites) {
    for (const char* text : {"human", "ai:1", "ai:12", "ai:max"}) {
        EXPECT_EQ(toString(parsePlayer(text)), text);
    }
    EXPECT_EQ(parsePlayer("ai:max").level, kMaxLevel + 1);
    for (const char* text :
         {"", "robot", "ai:", "ai:0", "ai:13", "ai:-1", "ai:3x", "ai:9999999999"}) {
        EXPECT_ERROR(parsePlayer(text), std::string("'") + text + "'");
    }
}

TEST(TimeControl, ReadsBackWhatItWrites) {
    EXPECT_EQ(parseTimeControl("5+3"), (TimeControl{5min, 3s, 0s}));
    EXPECT_EQ(parseTimeControl("5"), (TimeControl{5min, 0s, 0s}));
    EXPECT_EQ(parseTimeControl("0.5+0"), (TimeControl{30s, 0s, 0s}));
    EXPECT_EQ(parseTimeControl("5d3"), (TimeControl{5min, 0s, 3s}));
    for (const char* text : {"5+3", "10+0", "0.5+0.1", "5d3", "90+30d5"}) {
        EXPECT_EQ(toString(parseTimeControl(text)), text);
    }
    for (Millis base = 1ms; base < 3s; base += 7ms) {
        const TimeControl control{base, base, base};
        ASSERT_EQ(parseTimeControl(toString(control)), control);
    }
    for (const char* text : {"", "0", "-5", "5+", "+3", "5+-1", "nan", "1e3", "5d", "1.2.3", "1441",
                             "5+3 ", "99999999999999999999999"}) {
        EXPECT_ERROR(parseTimeControl(text), std::string("'") + text + "'");
    }
}

TEST(Match, TellsAMoveInOrder) {
    Match match(chess("human", "human", "1r4k1/P4ppp/8/8/8/8/8/4K3 w - - 0 1"));
    match.takeHappenings();
    play(match, "axb8=Q");
    EXPECT_EQ(takeTrace(match),
              (Lines{R"({"type":"move","uci":"a7b8q","san":"axb8=Q#","side":"white"})",
                     R"({"type":"capture","square":"b8","piece":"r"})",
                     R"({"type":"promotion","square":"b8","piece":"Q"})",
                     R"({"type":"check","square":"g8","piece":"k","checkers":["b8"]})",
                     R"({"type":"end","result":"1-0","reason":"checkmate"})"}));
    EXPECT_FALSE(match.awaitsHuman());
    EXPECT_ERROR(match.play(Move(54, 46)), "over");
}

TEST(Match, OpensWithTheFallenAndAnyEnding) {
    Match played(chess("human", "human", "1r4k1/P4ppp/8/8/8/8/8/4K3 w - - 0 1"));
    play(played, "axb8=Q");
    MatchSetup setup = played.setup();
    setup.moves = played.moves();

    Match match(setup);
    const Lines trace = takeTrace(match);
    ASSERT_EQ(trace.size(), 3U);
    EXPECT_EQ(trace[0], R"({"type":"placed","pieces":{"e1":"K","f7":"p","g7":"p","h7":"p",)"
                        R"("b8":"Q","g8":"k"},"fallen":["r"]})");
    EXPECT_EQ(trace[2], R"({"type":"end","result":"1-0","reason":"checkmate"})");
    EXPECT_EQ(match.sanMoves(), Lines{"axb8=Q#"});
}

TEST(Match, RefusesBadInputAndStaysAsItWas) {
    Match match(chess());
    match.takeHappenings();
    EXPECT_ERROR(match.play(Move(9, 57)), "illegal");
    EXPECT_ERROR(match.play(Move::null()), "illegal");
    EXPECT_ERROR(match.claimDraw(), "no draw");
    EXPECT_TRUE(match.moves().empty());
    EXPECT_TRUE(match.takeHappenings().empty());

    MatchSetup setup = chess();
    setup.moves = {Move(12, 20), Move(20, 28)};
    EXPECT_ERROR(Match{setup}, "ply 2");
    setup = chess();
    setup.players[0] = {Player::Type::Computer, 0};
    EXPECT_ERROR(Match{setup}, "level");
}

TEST(Match, TheSeedDrawsTheStart) {
    const auto start = [](std::uint64_t seed) {
        return Match({.variant = variant("chess960"), .seed = seed}).setup().fen;
    };
    EXPECT_EQ(start(1), start(1));
    EXPECT_NE(start(1), start(2));
}

TEST(Stepping, WalksForwardAndBackThroughAPass) {
    const Position start = parseFen(variant("chess"), "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1");
    Position position = start;
    const Move capture = parseSan(position, "exd5");
    EXPECT_EQ(playMove(position, capture).size(), 2U);
    EXPECT_TRUE(playMove(position, Move::null()).empty());

    const auto placed = std::get<happening::Placed>(takeBackMove(position, Move::null()));
    EXPECT_EQ(placed.pieces, position.pieces());
    EXPECT_EQ(placed.fallen, std::vector{*start.pieceAt(35)});
    EXPECT_EQ(placed.fallen, placedAfter(start, {&capture, 1}).fallen);
    EXPECT_EQ(std::get<happening::TakenBack>(takeBackMove(position, capture)).effect,
              start.effectOf(capture));
    EXPECT_EQ(position.hash(), start.hash());
}

TEST(Clocks, RunOnlyWhileTheBoardIsReady) {
    Match match(chess("human", "human", "", "1+2"));
    match.update(5s, true);
    match.update(20s, false);
    play(match, "e4");
    match.update(1s, true);
    EXPECT_EQ(match.timeLeft(kWhite), 57s);
    EXPECT_EQ(match.timeLeft(kBlack), 59s);
    EXPECT_EQ(Match(chess()).timeLeft(kWhite), std::nullopt);
}

TEST(Clocks, ADelayPassesFirstAndIsNeverSavedUp) {
    Match match(chess("human", "human", "", "1d3"));
    match.update(2s, true);
    play(match, "e4 e5");
    EXPECT_EQ(match.timeLeft(kWhite), 60s);
    match.update(2s, true);
    match.update(2s, true);
    EXPECT_EQ(match.timeLeft(kWhite), 59s);
}

TEST(Clocks, AFlagLosesUnlessTheOtherSideCannotWin) {
    Match lost(chess("human", "human", "4k3/8/8/8/8/8/8/3QK3 b - - 0 1", "1"));
    lost.update(59'999ms, true);
    EXPECT_EQ(lost.outcome(), std::nullopt);
    lost.update(5s, true);
    EXPECT_EQ(lost.outcome(), (Outcome{kWhite, "time"}));
    EXPECT_EQ(lost.timeLeft(kBlack), 0s);

    Match drawn(chess("human", "human", "4k3/8/8/8/8/8/8/3QK3 w - - 0 1", "1"));
    drawn.update(60s, true);
    EXPECT_EQ(drawn.outcome(), draw("time"));
}

TEST(Clocks, StopWhenAnUnderpromotionDraws) {
    Match match(chess("human", "human", "1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1", "1"));
    play(match, "axb8=N");
    match.update(2min, true);
    EXPECT_EQ(match.outcome(), draw("insufficient-material"));
    EXPECT_EQ(match.timeLeft(kBlack), 60s);
}

TEST(TakeBack, ReopensTheGameAndRestoresTheClocks) {
    Match match(chess("human", "human", "", "1+2"));
    EXPECT_FALSE(match.canTakeBack());
    match.update(5s, true);
    play(match, "e4");
    match.update(7s, true);
    play(match, "e5");
    match.update(2min, true);
    ASSERT_TRUE(match.outcome());
    match.takeHappenings();

    match.takeBack();
    EXPECT_EQ(takeTrace(match), Lines{R"({"type":"takeback","uci":"e7e5"})"});
    EXPECT_TRUE(match.awaitsHuman());
    EXPECT_EQ(match.sanMoves(), Lines{"e4"});
    EXPECT_EQ(match.timeLeft(kWhite), 57s);
    EXPECT_EQ(match.timeLeft(kBlack), 60s);
}

TEST(TakeBack, ReturnsToAPersonsTurn) {
    Match match(chess("ai:1", "human"));
    awaitComputer(match);
    EXPECT_FALSE(match.canTakeBack());
    play(match, "Nf6");
    awaitComputer(match);
    match.takeHappenings();
    match.takeBack();
    EXPECT_EQ(match.takeHappenings().size(), 2U);
    EXPECT_EQ(match.moves().size(), 1U);
    EXPECT_TRUE(match.awaitsHuman());

    Match computers(chess("ai:1", "ai:1"));
    play(computers, "e4 e5");
    EXPECT_FALSE(computers.canTakeBack());
}

TEST(TakeBack, DropsTheOldSearchsAnswer) {
    // After g4 the answer is Qh4#; after g3 that would only lose the queen.
    for (const Millis pause : {0ms, 1ms, 40ms}) {
        Match match(chess("human", "ai:7"));
        play(match, "f3 e5 g4");
        std::this_thread::sleep_for(pause);
        match.update(0s, false);
        match.takeBack();
        match.update(0s, true);
        ASSERT_EQ(match.moves().size(), 2U);
        play(match, "g3");
        awaitComputer(match);

        Match undisturbed(chess("human", "ai:7"));
        play(undisturbed, "f3 e5 g3");
        awaitComputer(undisturbed);
        EXPECT_EQ(match.sanMoves(), undisturbed.sanMoves());
        EXPECT_NE(match.sanMoves().back(), "Qh4");
    }
}

TEST(DrawOffer, StandsUntilAnAnswerOrAMove) {
    Match match(chess());
    match.takeHappenings();
    match.offerDraw(kWhite);
    match.offerDraw(kWhite);
    EXPECT_EQ(match.drawOfferBy(), kWhite);
    match.answerDraw(false);
    EXPECT_EQ(takeTrace(match), (Lines{R"({"type":"draw-offer","by":"white"})",
                                       R"({"type":"draw-declined","by":"black"})"}));
    match.offerDraw(kBlack);
    play(match, "e4");
    match.answerDraw(true);
    EXPECT_EQ(match.outcome(), std::nullopt);

    match.offerDraw(kBlack);
    match.answerDraw(true);
    match.resign(kWhite);
    EXPECT_EQ(match.outcome(), draw("agreement"));
}

TEST(DrawOffer, AComputerAnswersByHowItStands) {
    const auto answer = [](const char* fen) {
        Match match(chess("human", "ai:5", fen));
        match.takeHappenings();
        match.offerDraw(kWhite);
        EXPECT_EQ(match.drawOfferBy(), std::nullopt);
        match.answerDraw(true);  // Not a person's to give.
        awaitComputer(match);
        return takeTrace(match).at(1);
    };
    const std::string accepted = R"({"type":"end","result":"1/2-1/2","reason":"agreement"})";
    const std::string declined = R"({"type":"draw-declined","by":"black"})";
    EXPECT_EQ(answer(""), declined);
    EXPECT_EQ(answer("4k3/8/8/8/8/8/8/3QK3 w - - 0 1"), accepted);
    EXPECT_EQ(answer("4k3/8/8/8/8/8/8/3QK3 b - - 0 1"), accepted);
    EXPECT_EQ(answer("2q1k3/8/8/8/8/8/8/4K3 w - - 0 1"), declined);
    EXPECT_EQ(answer("2q1k3/8/8/8/8/8/8/4K3 b - - 0 1"), declined);
    EXPECT_EQ(answer("1r2k3/8/8/8/8/8/8/R3K3 w - - 0 60"), accepted);
}

TEST(DrawOffer, AMoveAtOnceStillGetsAnAnswerAndThenAReply) {
    Match match(chess("human", "ai:3"));
    match.offerDraw(kWhite);
    play(match, "e4");
    match.takeHappenings();
    awaitComputer(match);
    EXPECT_EQ(takeTrace(match).at(0), R"({"type":"draw-declined","by":"black"})");
    EXPECT_EQ(match.position().sideToMove(), kWhite);
}

TEST(DrawClaim, APersonMayClaim) {
    Match match(chess());
    play(match, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    EXPECT_EQ(match.outcome(), std::nullopt);
    match.claimDraw();
    EXPECT_EQ(match.outcome(), draw("threefold"));
}

TEST(DrawClaim, AComputerClaimsUnlessItIsBetter) {
    const auto afterRepeating = [](const char* fen) {
        Match match(chess("ai:5", "human", fen));
        play(match, "Kd1 Kd8 Ke1 Ke8 Kd1 Kd8 Ke1 Ke8");
        awaitComputer(match);
        return match.outcome();
    };
    EXPECT_EQ(afterRepeating("r3k3/p7/8/8/8/8/P7/4K3 w - - 0 1"), draw("threefold"));
    EXPECT_EQ(afterRepeating("4k3/p7/8/8/8/8/P7/R3K3 w - - 0 1"), std::nullopt);
}

TEST(Computer, HoldsItsMoveUntilTheBoardIsReady) {
    Match match(chess("ai:1", "human"));
    for (int frame = 0; frame < 30; ++frame) {
        match.update(16ms, false);
        std::this_thread::sleep_for(1ms);
    }
    EXPECT_TRUE(match.moves().empty());
    awaitComputer(match);
    EXPECT_EQ(match.moves().size(), 1U);
}

TEST(Computer, MovesOnceItsShareOfTheClockIsSpent) {
    Match match(chess("ai:max", "human", "", "0.1"));
    match.update(500ms, true);
    awaitComputer(match);
    EXPECT_EQ(match.moves().size(), 1U);
    EXPECT_EQ(match.timeLeft(kWhite), 5500ms);
}

TEST(Computer, NeverMovesAfterAResignation) {
    Match match(chess("ai:1", "human"));
    match.resign(kBlack);
    std::this_thread::sleep_for(20ms);
    match.update(0s, true);
    EXPECT_TRUE(match.moves().empty());
    EXPECT_EQ(match.outcome(), (Outcome{kWhite, "resignation"}));
}

TEST(Computer, ASeedRepeatsAWholeGame) {
    const auto game = [](std::uint64_t seed) {
        MatchSetup setup = chess("ai:1", "ai:4");
        setup.seed = seed;
        Match match(setup);
        awaitComputer(match);
        return takeTrace(match);
    };
    const Lines first = game(7);
    EXPECT_EQ(first, game(7));
    EXPECT_NE(first, game(8));
}

TEST(Recording, CarriesThePlayersTheClockAndTheEnding) {
    MatchSetup setup = chess("human", "ai:3", "", "5+3");
    setup.players[0].name = "Zoë";
    Match match(setup);
    play(match, "e4 e5");
    EXPECT_EQ(toRecord(match, "2026.01.31").tag("Termination"), "unterminated");
    match.update(1h, true);

    const Record record = toRecord(match, "2026.01.31");
    EXPECT_EQ(record.mainLine(), match.moves());
    EXPECT_EQ(record.result, "0-1");
    EXPECT_EQ(record.tag("Date"), "2026.01.31");
    EXPECT_EQ(record.tag("White"), "Zoë");
    EXPECT_EQ(record.tag("Black"), "Wizard Chess (ai:3)");
    EXPECT_EQ(record.tag("TimeControl"), "300+3");
    EXPECT_EQ(record.tag("Termination"), "time forfeit");
}

}  // namespace
}  // namespace wc::test
