#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "notation/fen.hpp"
#include "notation/move_text.hpp"
#include "rules/error.hpp"
#include "rules/random.hpp"
#include "script/variant_loader.hpp"
#include "speech/speaker.hpp"
#include "speech/trial.hpp"
#include "support/files.hpp"
#include "voice/interpreter.hpp"

namespace wc::voice {
namespace {

using Type = Understanding::Type;

/// A position that is spoken to. A question stays open for the next words, as in the game.
class Speaking {
public:
    explicit Speaking(const VariantPtr& variant, const std::string& fen = "")
        : interpreter_(speechModel(), variant),
          situation_{parseFen(variant, fen.empty() ? variant->startFens.front() : fen)} {}
    explicit Speaking(const char* id, const std::string& fen = "")
        : Speaking(loadVariant(Folders::locate(), id), fen) {}

    Understanding hear(const Recording& recording) {
        Understanding understood = interpreter_.understand(recording, situation_);
        const bool asks = understood.type == Type::Ambiguous || understood.type == Type::Unsure;
        situation_.choices = asks ? understood.moves : std::vector<Move>{};
        return understood;
    }
    Understanding say(const std::string& text) { return hear(test::say(text)); }
    /// The move that is played, or those that are asked about, after a "?".
    std::string outcome(const std::string& text) {
        const Understanding understood = say(text);
        std::vector<std::string> moves;
        for (const Move move : understood.moves)
            moves.push_back(writeMove(situation_.position, move, Notation::Uci));
        std::ranges::sort(moves);
        std::string all = understood.type == Type::Play || moves.empty() ? "" : "?";
        for (const std::string& move : moves) all += (all.empty() ? "" : " ") + move;
        return all;
    }

private:
    Interpreter interpreter_;
    Situation situation_;
};

constexpr const char* kBusyBoard = "1r2k3/P7/8/3pP3/8/1Q3N2/8/RN2K2R w KQ d6 0 1";

TEST(Voice, EachFormOfOrderIsUnderstood) {
    Speaking board("chess", kBusyBoard);
    EXPECT_EQ(board.say("knight to h four").heard, "knight to h4");
    EXPECT_EQ(board.outcome("queen takes rook"), "b3b8");
    EXPECT_EQ(board.outcome("castle kingside"), "e1g1");
    EXPECT_EQ(board.outcome("echo six"), "e5e6");
    EXPECT_EQ(board.outcome("hotel one to hotel eight check"), "h1h8");
    EXPECT_EQ(board.outcome("pawn takes pawn"), "e5d6");
    EXPECT_EQ(board.outcome("f knight to d two"), "f3d2");
    EXPECT_EQ(board.outcome("pawn to alpha eight promote to knight"), "a7a8n");
    EXPECT_EQ(board.say("take back").type, Type::TakeBack);
}

TEST(Voice, AQuestionIsAnsweredByASquareAPieceOrANumber) {
    Speaking board("chess", kBusyBoard);
    EXPECT_EQ(board.outcome("knight to delta two"), "? b1d2 f3d2");
    EXPECT_EQ(board.outcome("foxtrot three"), "f3d2");
    EXPECT_EQ(board.outcome("alpha eight"), "? a7a8b a7a8n a7a8q a7a8r");
    EXPECT_EQ(board.outcome("queen"), "a7a8q");
    const std::vector<Move> offered = board.say("knight to delta two").moves;
    EXPECT_EQ(board.say("two").moves, std::vector{offered.at(1)});
    EXPECT_EQ(board.outcome("golf five"), "? f3g5");
    EXPECT_EQ(board.outcome("yes"), "f3g5");
    EXPECT_EQ(board.outcome("golf five"), "? f3g5");
    EXPECT_EQ(board.say("no").type, Type::Cancel);
}

TEST(Voice, AnIllegalMoveIsHeardAsItWasSaid) {
    Speaking board("chess");
    const Understanding understood = board.say("knight to f six");
    EXPECT_EQ(understood.type, Type::Illegal);
    EXPECT_EQ(understood.heard, "knight to f6");
    EXPECT_EQ(board.say("castle kingside").type, Type::Illegal);
    EXPECT_EQ(board.say("shall we put the kettle on").type, Type::OtherSpeech);
}

TEST(Voice, SilenceHissAndAClickAreNotSpeech) {
    Speaking board("chess");
    Random random(1);
    Recording hiss(kSampleRate);
    for (auto& sample : hiss) sample = static_cast<std::int16_t>(random.below(4000) - 2000);
    Recording click(kSampleRate, 900);
    click[8000] = 32767;
    for (const Recording& recording : {Recording{}, Recording(kSampleRate), hiss, click})
        EXPECT_EQ(board.hear(recording).type, Type::Silence);
}

TEST(Voice, APlayersOwnPiecesAndHighRanksCanBeSaid) {
    const VariantPtr variant = compileVariant(R"(
        local function rook(letter, name)
            return { letter = letter, name = name, description = "Slides.",
                     moves = { { slide = "straight" } } }
        end
        return {
            name = "Tall", based_on = "chess", board = { files = 4, ranks = 24 }, castling = false,
            start = "1k2/" .. string.rep("4/", 22) .. "SKEX",
            pieces = { rook("S", "Snargle-beast"), rook("E", "Éléphant"), rook("X", "龍") },
        })",
                                              "tall.lua", Folders::locate());
    Speaking board(variant);
    EXPECT_EQ(board.outcome("snargle beast to alpha twenty one"), "a1a21");
    EXPECT_EQ(board.outcome("elephant to charlie twelve"), "c1c12");
    EXPECT_EQ(board.outcome("delta one to delta ten"), "d1d10");
}

TEST(Voice, EveryMoveOfEveryVariantHasAnOrderThatMeansItAlone) {
    using enum Word::Role;
    const Lexicon lexicon(speechModel() / "cmudict-en-us.dict");
    for (const VariantEntry& entry : listVariants(Folders::locate())) {
        const Variant& variant = *entry.variant;
        for (int kind = 0; kind < std::ssize(variant.kinds); ++kind)
            EXPECT_FALSE(lexicon.pronunciations({Mover, kind}, variant).empty()) << entry.id;
        const Position position = parseFen(entry.variant, variant.startFens.front());
        const Grammar grammar = moveGrammar(variant);
        for (const Move move : position.legalMoves()) {
            const Board& board = variant.board;
            const Order order{{FromFile, board.fileOf(move.from())},
                              {FromRank, board.rankOf(move.from())},
                              {ToFile, board.fileOf(move.to())},
                              {ToRank, board.rankOf(move.to())}};
            if (move.type() == Move::Type::Castling) continue;
            EXPECT_EQ(fitting(order, position, position.legalMoves()), std::vector{move});
            const auto inOrder = [&](const Word& word) {
                return std::ranges::count(order, word) > 0;
            };
            EXPECT_EQ(grammar.narrowed(inOrder).arcs.size(), order.size());
        }
    }
}

TEST(Voice, NumbersAreSpeltUpToTheTallestBoard) {
    EXPECT_EQ(spokenNumber(10), "ten");
    EXPECT_EQ(spokenNumber(40), "forty");
    EXPECT_EQ(spokenNumber(kMaxCells), "one hundred twenty eight");
}

TEST(Voice, AMissingModelNamesItsPackage) {
    const test::TempFolder empty;
    try {
        const Interpreter interpreter(empty.path(), loadVariant(Folders::locate(), "chess"));
        FAIL();
    } catch (const InputError& error) {
        EXPECT_NE(std::string(error.what()).find("pocketsphinx-en-us"), std::string::npos);
    }
}

TEST(Voice, ASmallTrialInEveryVoice) {
    std::ostringstream report;
    const auto [legal, others] = test::runTrial(3, 8, 4, report);
    EXPECT_GT(legal.right, legal.offered) << report.str();
    EXPECT_EQ(legal.right + legal.offered, legal.said) << report.str();
    EXPECT_EQ(legal.wrong + others.wrong, 0) << report.str();
}

}  // namespace
}  // namespace wc::voice
