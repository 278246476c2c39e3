#include "ai/evaluation.hpp"

#include <fmt/format.h>

#include "ai/exchange.hpp"
#include "playing.hpp"
#include "rules/error.hpp"
#include "rules/network_file.hpp"
#include "rules/random.hpp"
#include "script/variant_weights.hpp"
#include "support/files.hpp"

namespace wc::ai {
namespace {

TEST(Exchange, CountsRecapturesBatteriesAndScreens) {
    const auto gain = [](const Position& position, const char* move) {
        const Weights weights(position.sharedVariant());
        return position.visit([&](const auto& core) {
            int won = -2000;
            while (exchangeHolds(core, weights, parseUci(position, move), won + 1)) ++won;
            return won;
        });
    };
    const auto value = [](const char* id, char letter) {
        return variant(id)->kinds[*variant(id)->kindOf(letter)].value;
    };
    const int pawn = value("chess", 'P');
    EXPECT_EQ(gain(at("3rk3/8/8/3p4/8/8/3R4/4K3 w"), "d2d5"), pawn - value("chess", 'R'));
    EXPECT_EQ(gain(at("3rk3/8/8/3p4/8/8/3R4/3RK3 w"), "d2d5"), pawn);
    EXPECT_EQ(gain(at("8/8/4k3/3p4/8/8/3R4/3RK3 w"), "d2d5"), pawn);

    const int soldier = value("xiangqi", 'P');
    EXPECT_EQ(gain(at("c3k4/9/9/p8/9/9/9/9/R8/3K5 w", "xiangqi"), "a2a7"), soldier);
    EXPECT_EQ(gain(at("c3k4/n8/9/p8/9/9/9/9/R8/3K5 w", "xiangqi"), "a2a7"),
              soldier - value("xiangqi", 'R'));
}

TEST(Evaluation, IsTheSameForEitherColour) {
    Random random(2);
    for (const char* id : {"chess", "xiangqi", "great"}) {
        const Weights weights(variant(id));
        const Board& board = variant(id)->board;
        const auto judge = [&](const std::vector<PlacedPiece>& pieces, Side toMove) {
            return Position(variant(id), {pieces, toMove}).visit([&](const auto& core) {
                return evaluate(core, weights);
            });
        };
        for (Position position = at("", id); position.plies() < 200 && position.hasLegalMove();) {
            std::vector<PlacedPiece> mirrored = position.pieces();
            for (PlacedPiece& each : mirrored) {
                each.piece.side = opponent(each.piece.side);
                each.square = board.square(board.fileOf(each.square),
                                           board.ranks - 1 - board.rankOf(each.square));
            }
            ASSERT_EQ(judge(position.pieces(), position.sideToMove()),
                      judge(mirrored, opponent(position.sideToMove())))
                << toFen(position);
            const std::vector<Move> moves = position.legalMoves();
            position.make(moves[random.below(static_cast<int>(moves.size()))]);
        }
    }
}

int judge(const Position& position, const Weights& weights, PawnCache* cache = nullptr,
          Accumulator* accumulator = nullptr) {
    return position.visit(
        [&](const auto& core) { return evaluate(core, weights, cache, accumulator); });
}

TEST(Evaluation, IsTheSameWithRememberedPawnsAndPlacements) {
    Random random(3);
    for (const VariantEntry& entry : listVariants(Folders::locate())) {
        if (!entry.builtIn) continue;
        const Weights weights(entry.variant);
        PawnCache cache;
        Accumulator accumulator;
        for (Position position = at("", entry.id); position.plies() < 300 && !position.outcome();) {
            ASSERT_EQ(judge(position, weights, &cache, &accumulator), judge(position, weights))
                << toFen(position);
            const std::vector<Move> moves = position.legalMoves();
            position.make(moves[random.below(static_cast<int>(moves.size()))]);
        }
    }
}

TEST(Evaluation, AsksTheNetworkOfTheStageOrElseTheOneForAll) {
    const Network::Layout layout = Weights(variant("chess")).networkLayout;
    // Each network has one saturated neuron, and nothing else.
    const auto weightsWith = [&](const std::vector<int>& corrections) {
        std::vector<int> numbers;
        for (const int correction : corrections) {
            numbers.resize(numbers.size() + layout.size());
            const std::span<int> rows = std::span(numbers).last(layout.size());
            rows[layout.biasRow() * Network::kNeurons] = Network::kSaturated;
            rows[layout.influenceRow(0) * Network::kNeurons] = correction;
            rows[(layout.influenceRow(0) + 1) * Network::kNeurons] = correction;
        }
        const auto chess = std::make_shared<Variant>(*variant("chess"));
        chess->weights[kNetworkWeights] = numbers;
        return Weights(chess);
    };
    const Weights plain = weightsWith({});
    const Weights common = weightsWith({50});
    const Weights staged = weightsWith({10, 20, 30, 40});
    int expected = 0;
    for (const std::string officers : {"rnbqkbnr", "3qk3", "r1b1kb1r", "4k2r"}) {
        std::string whites = officers;
        for (char& letter : whites) letter = static_cast<char>(std::toupper(letter));
        const Position position =
            at(fmt::format("{}/pppppppp/8/8/8/8/PPPPPPPP/{} w", officers, whites));
        EXPECT_EQ(judge(position, common) - judge(position, plain), 50) << officers;
        EXPECT_EQ(judge(position, staged) - judge(position, plain), expected += 10) << officers;
    }
}

TEST(Evaluation, KnowsEndingsThatCannotBeWon) {
    const Weights chess(variant("chess"));
    EXPECT_LT(judge(at("4k3/8/8/8/8/8/8/1N2K1N1 w"), chess), 200);
    EXPECT_LT(judge(at("3bk3/8/8/8/8/8/8/R3K3 w"), chess), 100);
    EXPECT_GT(judge(at("4k3/8/8/8/8/8/8/R3K3 w"), chess), 400);

    const Weights xiangqi(variant("xiangqi"));
    EXPECT_LT(judge(at("2bak4/4a4/4b4/9/9/9/9/9/R8/3K5 w", "xiangqi"), xiangqi), 150);
    EXPECT_GT(judge(at("4k4/4a4/9/9/9/9/9/9/R8/3K5 w", "xiangqi"), xiangqi), 400);
}

TEST(Weights, EveryShippedFileFitsItsVariantWhole) {
    int files = 0;
    for (const VariantEntry& entry : listVariants(Folders::locate())) {
        if (!entry.builtIn || !std::filesystem::exists(script::weightsPathFor(entry.path)))
            continue;
        ++files;
        const Weights weights(entry.variant);
        TunedWeights shipped = entry.variant->weights;
        EXPECT_EQ(!weights.networks.empty(), shipped.erase(kNetworkWeights) == 1) << entry.id;
        EXPECT_EQ(weights.toTuned(), shipped) << entry.id;
    }
    EXPECT_GE(files, 2);
}

TEST(Weights, AreTunedForEveryBuiltInVariant) {
    for (const VariantEntry& entry : listVariants(Folders::locate()))
        EXPECT_TRUE(!entry.builtIn || Weights(entry.variant).tuned) << entry.id;
}

TEST(Weights, PassToAVariantWithTheSameBoardAndPiecesOnly) {
    EXPECT_EQ(Weights(variant("chess960")).toTuned(), Weights(variant("chess")).toTuned());
    EXPECT_EQ(Weights(variant("chess960")).networks.size(), kStages);
    const auto derived = [](const std::string& pieces) {
        return Weights(compileVariant(
            "return { name = 'Mine', based_on = 'chess', pieces = {" + pieces + "} }", "mine.lua",
            Folders::locate()));
    };
    EXPECT_TRUE(derived("{ letter = 'N', name = 'Horse' }").tuned);
    EXPECT_FALSE(derived("{ letter = 'N', value = 700 }").tuned);
    EXPECT_FALSE(derived("{ letter = 'N', moves = { { leap = { 1, 3 } } } }").tuned);
}

TEST(Weights, ComeBackToASavedVariant) {
    const VariantPtr saved =
        compileVariant(variant("xiangqi")->source, "xiangqi.lua", Folders::locate());
    EXPECT_TRUE(Weights(saved).tuned);
}

TEST(NetworkFile, TheFirstVersionOpensAndIsWrittenBackTheSame) {
    const std::string bytes = test::readFile(test::sourcePath("tests/engine/ai/network-v1.net"));
    const std::vector numbers{0, 1, -1, 300, -32768, 32767};
    EXPECT_EQ(decodeNetwork(bytes, "sample"), numbers);
    EXPECT_EQ(encodeNetwork(numbers), bytes);
}

TEST(NetworkFile, ABrokenOneIsNamed) {
    const test::TempFolder folder;
    const auto weights = folder.write("mine.lua", "return { version = 1, weights = {} }");
    const std::string whole = encodeNetwork(std::vector(40, 7));
    for (const auto& [bytes, complaint] :
         {std::pair<std::string, std::string>{"", "this is not a network"},
          {whole.substr(0, whole.size() - 2), "this network is cut short"},
          {std::string(whole).replace(4, 1, "\2"), "this network is of version 2"}}) {
        folder.write("mine.net", bytes);
        try {
            script::readWeights(weights);
            ADD_FAILURE() << complaint;
        } catch (const InputError& error) {
            EXPECT_NE(std::string(error.what()).find("mine.net: " + complaint), std::string::npos)
                << error.what();
        }
    }
}

TEST(Weights, AMistakeInTheFileIsNamedWithItsLine) {
    const test::TempFolder folder;
    const auto script = folder.write("mine.lua", "return { name = 'Mine', based_on = 'chess' }");
    const auto errorFor = [&](std::string_view text) -> std::string {
        folder.write("weights/mine.lua", text);
        try {
            loadVariant(Folders::locate(), script.string());
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    };
    EXPECT_EQ(errorFor("return { version = 1, weights = { tempo = { 1, 2 } } }"), "");
    EXPECT_NE(errorFor("return {\nversion = 2, weights = {} }")
                  .find("weights/mine.lua:2: these weights are of version 2"),
              std::string::npos);
    EXPECT_NE(errorFor("return { version = 1,\nweights = { tempo = { 'a' } } }")
                  .find("weights/mine.lua:2:"),
              std::string::npos);
}

TEST(Weights, ANewPieceIsValuedByItsMoves) {
    const auto valueOf = [](const std::string& moves) {
        const VariantPtr mine = compileVariant(
            "return { name = 'Mine', based_on = 'chess', pieces = { { letter = 'X', name = 'New', "
            "moves = {" +
                moves + "} } } }",
            "mine.lua", Folders::locate());
        return Weights(mine).kinds[*mine->kindOf('X')].value;
    };
    EXPECT_NEAR(valueOf("{ leap = { 1, 2 } }"), 320, 60);
    EXPECT_NEAR(valueOf("{ slide = 'diagonal' }"), 330, 60);
    EXPECT_NEAR(valueOf("{ slide = 'straight' }"), 500, 80);
    EXPECT_NEAR(valueOf("{ slide = 'any' }"), 950, 130);
    EXPECT_NEAR(valueOf("{ slide = 'straight' }, { leap = { 1, 2 } }"), 875, 130);
    EXPECT_NEAR(valueOf("{ leap = 'diagonal' }"), 150, 60);
}

}  // namespace
}  // namespace wc::ai
