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
    weights.network.reset();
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
        tuner.train(examples, 40);
        EXPECT_LT(tuner.error(examples), before / 5) << id;

        const std::vector<int> numbers = tuner.numbers();
        ai::Weights narrow = weights;
        weights.network.emplace(weights.networkLayout, numbers);
        narrow.network.emplace(weights.networkLayout, numbers, /*mayUseWideVectors=*/false);
        for (std::size_t at = 0; at < positions.size(); at += 7) {
            const int lead = whitesLead(positions[at], weights);
            const int sign = positions[at].sideToMove() == Side::White ? 1 : -1;
            ASSERT_NEAR(lead * sign, tuner.lead(examples[at]), 25) << toFen(positions[at]);
            ASSERT_EQ(lead, whitesLead(positions[at], narrow));
        }
    }
}

TEST(Examples, AreEveryOtherQuietPositionAndAnEndingLeansMoreOnTheResult) {
    const VariantPtr chess = variant("chess");
    const test::TempFolder folder;
    const auto examplesIn = [&](const std::string& line) {
        return examplesOf(chess, ai::Weights(chess),
                          readGames(chess, folder.write("games.txt", line)));
    };
    const std::vector<Example> opening =
        examplesIn("1;" + chess->startFen(0) + ";1-0; e2e4 0 d7d5 0 e4d5 0 g8f6 0 g1f3 0 c7c6 0");
    ASSERT_EQ(opening.size(), 3U);
    EXPECT_NEAR(opening.back().target, 0.53, 0.001);
    EXPECT_NEAR(opening.front().target, 0.47, 0.001);

    const std::vector<Example> ending =
        examplesIn("1;4k3/8/8/8/8/8/P7/4K3 w - - 50 90;1-0; e1d2 0");
    ASSERT_EQ(ending.size(), 1U);
    EXPECT_NEAR(ending[0].target, 0.64, 0.001);
    EXPECT_EQ(ending[0].unfaded, 0.75F);
}

TEST(TrainingGames, ToADepthAreTheSameHoweverManyArePlayedAtOnce) {
    const auto gamesOf = [](int depth, int jobs) {
        std::stringstream out;
        runPlay({.games = 6, .jobs = jobs, .depth = depth}, out);
        std::set<std::string> lines;
        for (std::string line; std::getline(out, line);) lines.insert(line);
        return lines;
    };
    const std::set<std::string> games = gamesOf(2, 1);
    EXPECT_EQ(games.size(), 6U);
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
        .variant = folder.write("mine.lua", "return { name = 'Mine', based_on = 'losalamos' }"),
        .games = 20,
        .nodes = 200};
    ASSERT_FALSE(ai::Weights(variant(options.variant)).tuned);

    std::ostringstream games;
    runPlay(options, games);
    options.files = {folder.write("games.txt", games.str())};
    std::ostringstream script;
    std::ostringstream log;
    runTune(options, script, log);
    folder.write("weights/mine.lua", script.str());

    const ai::Weights tuned(variant(options.variant));
    EXPECT_TRUE(tuned.tuned);
    EXPECT_NE(tuned.terms, ai::Weights(variant("losalamos")).terms);

    EXPECT_FALSE(tuned.network);
    std::ostringstream network;
    runNetwork(options, network, log);
    folder.write("weights/mine.net", network.str());
    EXPECT_TRUE(ai::Weights(variant(options.variant)).network);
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
