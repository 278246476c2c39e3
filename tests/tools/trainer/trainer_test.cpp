#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "ai/evaluation.hpp"
#include "notation/fen.hpp"
#include "rules/error.hpp"
#include "rules/network_file.hpp"
#include "rules/random.hpp"
#include "script/variant_loader.hpp"
#include "support/files.hpp"
#include "trainer/commands.hpp"
#include "trainer/network_tuner.hpp"
#include "trainer/openings.hpp"
#include "trainer/tuner.hpp"
#include "trainer/weights_writer.hpp"

namespace wc::trainer {
namespace {

VariantPtr variant(const std::string& id) { return loadVariant(Folders::locate(), id); }

std::vector<Position> randomPositions(const VariantPtr& rules, int games) {
    Random random(7);
    std::vector<Position> positions;
    for (int game = 0; game < games; ++game) {
        Position position = parseFen(rules, rules->startFen(game));
        while (position.plies() < 120 && !position.outcome()) {
            positions.push_back(position);
            const std::vector<Move> moves = position.legalMoves();
            position.make(moves[random.below(static_cast<int>(moves.size()))]);
        }
    }
    return positions;
}

int whitesLead(const Position& position, const ai::Weights& weights) {
    const int score = position.visit([&](const auto& core) { return ai::evaluate(core, weights); });
    return position.sideToMove() == Side::White ? score : -score;
}

ai::Weights withoutNetwork(const VariantPtr& rules) {
    ai::Weights weights(rules);
    weights.networks.clear();
    return weights;
}

TEST(Tuner, SeesAPositionAsTheEvaluationDoes) {
    for (const char* id : {"chess", "xiangqi", "great", "kingofthehill", "threecheck"}) {
        const VariantPtr rules = variant(id);
        const ai::Weights weights = withoutNetwork(rules);
        const Tuner tuner(weights, 200, 1);
        for (const Position& position : randomPositions(rules, 4)) {
            ASSERT_NEAR(tuner.lead(sampleOf(position, weights)), whitesLead(position, weights), 3)
                << toFen(position);
        }
    }
}

TEST(Tuner, FindsThatAPieceIsWorthMoreThanItWasTold) {
    const VariantPtr chess = variant("chess");
    const Kind knight = *chess->kindOf('N');
    const ai::Weights weights = withoutNetwork(chess);
    std::vector<Sample> samples;
    for (const Position& position : randomPositions(chess, 100)) {
        const int knights = position.visit([&](const auto& core) {
            return count(core.pieces(Side::White, knight)) -
                   count(core.pieces(Side::Black, knight));
        });
        samples.push_back(sampleOf(position, weights));
        samples.back().target = expectation(whitesLead(position, weights) + 150 * knights, 300);
    }
    Tuner tuner(weights, 300, 0.1F);
    const double before = tuner.error(samples);
    tuner.train(samples, 20);
    EXPECT_LT(tuner.error(samples), before / 20);
    const ai::Term value = weights.kinds[knight].terms.value;
    EXPECT_NEAR(tuner.terms()[value].early - weights.terms[value].early, 150, 50);
}

TEST(NetworkTuner, LearnsWhatNoSumCanSayAndTheEvaluationAgrees) {
    for (const char* id : {"chess", "xiangqi"}) {
        ai::Weights weights = withoutNetwork(variant(id));
        const std::vector<Position> positions = randomPositions(variant(id), 30);
        std::vector<Example> examples;
        for (const Position& position : positions) {
            const ai::Sighting sighting = ai::sightingOf(position, weights);
            // A lead counts for more when the side to move has it.
            const int lead = sighting.lead + std::min(std::abs(sighting.lead), 400) / 2;
            examples.push_back({sighting, expectation(lead, 300)});
        }
        NetworkTuner tuner(weights.networkLayout, 300, 1);
        const double before = tuner.error(examples);
        tuner.train(examples, 40, 0.0015F);
        EXPECT_LT(tuner.error(examples), before / 5) << id;

        const std::vector<int> numbers = tuner.numbers();
        ai::Weights narrow = weights;
        weights.networks = {ai::Network(weights.networkLayout, numbers)};
        narrow.networks = {
            ai::Network(weights.networkLayout, numbers, /*mayUseWideVectors=*/false)};
        for (std::size_t at = 0; at < positions.size(); at += 7) {
            const int lead = whitesLead(positions[at], weights);
            const int sign = positions[at].sideToMove() == Side::White ? 1 : -1;
            ASSERT_NEAR(lead * sign, tuner.lead(examples[at]), 25) << toFen(positions[at]);
            ASSERT_EQ(lead, whitesLead(positions[at], narrow));
        }
    }
}

TEST(NetworkTuner, GoesOnFromTheVeryNetworkThatItWasGiven) {
    const VariantPtr chess = variant("chess");
    const ai::Weights weights(chess);
    std::vector<Example> examples;
    for (const Position& position : randomPositions(chess, 4))
        examples.push_back({ai::sightingOf(position, weights), 0.5F});
    std::vector<int> given = chess->weights.at(kNetworkWeights);
    given.resize(weights.networkLayout.size());
    NetworkTuner tuner(weights.networkLayout, kExampleScale, 1);
    tuner.resume(given);
    tuner.train(examples, 1, 1e-9F);
    EXPECT_EQ(tuner.numbers(), given);

    const double before = tuner.error(examples);
    tuner.train(examples, 5, 0.0001F);
    EXPECT_LT(tuner.error(examples), before);
}

TEST(Examples, AreTheQuietPositionsAndLeanOnWhatFollowed) {
    const VariantPtr chess = variant("chess");
    const test::TempFolder folder;
    const auto examplesIn = [&](const std::string& line) {
        return examplesOf(chess, ai::Weights(chess),
                          readGames(chess, folder.write("games.txt", line)));
    };
    const std::vector<Example> opening =
        examplesIn("1;" + chess->startFen(0) + ";1-0; e2e4 0 d7d5 0 e4d5 0 g8f6 0 g1f3 0 c7c6 0");
    ASSERT_EQ(opening.size(), 5U);
    // Six plies before the win, for White; and one before it, for Black.
    EXPECT_NEAR(opening.back().target, 0.642, 0.001);
    EXPECT_NEAR(opening.front().target, 0.097, 0.001);

    const std::vector<Example> ending =
        examplesIn("1;4k3/8/8/8/8/8/P7/4K3 w - - 50 90;1-0; e1d2 0");
    ASSERT_EQ(ending.size(), 1U);
    EXPECT_NEAR(ending[0].target, 0.92, 0.001);
    EXPECT_EQ(ending[0].unfaded, 0.75F);
}

TEST(Openings, ASecondChanceLeavesAGameShortlyBeforeItWasLost) {
    const VariantPtr chess = variant("chess");
    const test::TempFolder folder;
    Game game = readGames(
        chess,
        folder.write("games.txt", "1;" + chess->startFen(0) +
                                      ";1-0; g1f3 0 g8f6 0 g2g3 0 g7g6 0 f1g2 0 f8g7 0 e1g1 0"
                                      " e8g8 0 d2d3 0 d7d6 0 c2c3 0 c7c6 0 b1d2 0 d8b6 0"
                                      " d2c4 0 b6f2 900 f1f2 900"))[0];
    ai::Searcher searcher(1);
    std::set<std::string> fens;
    for (int seed = 0; seed < 8; ++seed) {
        const std::string fen = secondChance(chess, game, searcher, Random(seed)).value_or("");
        EXPECT_NEAR(parseFen(chess, fen).moveNumber(), 6.5, 0.5) << fen;
        fens.insert(fen);
    }
    EXPECT_GE(fens.size(), 6U);

    game.winner.reset();
    EXPECT_FALSE(secondChance(chess, game, searcher, Random(1)));
}

TEST(TrainingGames, ToADepthAreTheSameHoweverManyArePlayedAtOnce) {
    const auto gamesOf = [](int depth, int jobs) {
        std::stringstream out;
        runPlay({.games = 14, .jobs = jobs, .depth = depth}, out);
        std::set<std::string> lines;
        for (std::string line; std::getline(out, line);) lines.insert(line);
        return lines;
    };
    const std::set<std::string> games = gamesOf(2, 1);
    EXPECT_EQ(games.size(), 14U);
    EXPECT_EQ(gamesOf(2, 3), games);
    EXPECT_NE(gamesOf(1, 1), games);
}

TEST(TrainingGames, TheFirstVersionOpensAndIsWrittenBackTheSame) {
    const auto file = test::sourcePath("tests/tools/trainer/games-v1.txt");
    const std::vector<Game> games = readGames(variant("chess"), file);
    ASSERT_EQ(games.size(), 1U);
    EXPECT_EQ(games[0].winner, Side::Black);
    EXPECT_EQ(toLine(variant("chess"), games[0]) + '\n', test::readFile(file));
}

TEST(TrainingGames, AnIllegalMoveIsNamedWithItsLine) {
    const test::TempFolder folder;
    try {
        readGames(variant("chess"),
                  folder.write("games.txt", "\n1;4k3/8/8/8/8/8/8/R3K3 w;1-0; a1b2 5\n"));
        FAIL();
    } catch (const InputError& error) {
        EXPECT_NE(std::string(error.what()).find("games.txt:2: "), std::string::npos);
        EXPECT_NE(std::string(error.what()).find("a1b2"), std::string::npos);
    }
}

TEST(Trainer, TunesAPlayersVariantFromGamesToLoadedWeights) {
    const test::TempFolder folder;
    Options options{
        .variant = folder.write("mine.lua",
                                "return { name = 'Mine', based_on = 'losalamos', "
                                "pieces = { { letter = 'N', moves = { { leap = { 0, 2 } } } } } }"),
        .games = 20,
        .nodes = 200};
    const ai::Weights untuned(variant(options.variant));
    ASSERT_FALSE(untuned.tuned);

    std::ostringstream games;
    runPlay(options, games);
    options.files = {folder.write("games.txt", games.str())};
    std::ostringstream script;
    std::ostringstream log;
    runTune(options, script, log);
    folder.write("weights/mine.lua", script.str());

    const ai::Weights tuned(variant(options.variant));
    EXPECT_TRUE(tuned.tuned);
    EXPECT_NE(tuned.terms, untuned.terms);

    EXPECT_TRUE(tuned.networks.empty());
    Options onward = options;
    onward.onward = true;
    onward.rate = 0.01F;
    std::ostringstream network;
    EXPECT_THROW(runNetwork(onward, network, log), InputError);
    runNetwork(options, network, log);
    folder.write("weights/mine.net", network.str());
    EXPECT_EQ(ai::Weights(variant(options.variant)).networks.size(), 1U);

    std::ostringstream next;
    runNetwork(onward, next, log);
    EXPECT_EQ(next.str().size(), network.str().size());
    EXPECT_FALSE(next.str() == network.str());

    onward.stages = true;
    std::ostringstream staged;
    runNetwork(onward, staged, log);
    folder.write("weights/mine.net", staged.str());
    EXPECT_EQ(ai::Weights(variant(options.variant)).networks.size(), ai::kStages);

    // Steps too small to tell leave each stage as it was.
    onward.stages = false;
    onward.rate = 1e-9F;
    std::ostringstream same;
    runNetwork(onward, same, log);
    EXPECT_TRUE(same.str() == staged.str());
}

TEST(Trainer, AComparisonTellsEqualWeightsFromWorthlessOnes) {
    const test::TempFolder folder;
    const auto scoreAgainst = [&](const ai::Weights& weights) {
        Options options{.games = 10, .nodes = 500};
        options.rivalWeights = folder.write("rival.lua", toScript(weights, 0));
        std::ostringstream out;
        runCompare(options, out);
        return std::stod(out.str().substr(out.str().find(':') + 1));
    };
    ai::Weights weights(variant("chess"));
    folder.write("rival.net", encodeNetwork(variant("chess")->weights.at(kNetworkWeights)));
    EXPECT_EQ(scoreAgainst(weights), 50);
    std::filesystem::remove(folder.path() / "rival.net");
    weights.terms.assign(weights.terms.size(), {});
    EXPECT_GE(scoreAgainst(weights), 90);
}

}  // namespace
}  // namespace wc::trainer
