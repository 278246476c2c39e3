#include "trainer/commands.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ostream>

#include "rules/error.hpp"
#include "rules/network_file.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"
#include "script/variant_weights.hpp"
#include "trainer/network_tuner.hpp"
#include "trainer/self_play.hpp"
#include "trainer/tuner.hpp"
#include "trainer/weights_writer.hpp"

namespace wc::trainer {
namespace {

VariantPtr withWeights(const VariantPtr& variant, TunedWeights weights) {
    auto copy = std::make_shared<Variant>(*variant);
    copy->weights = std::move(weights);
    return copy;
}

Series seriesOf(const Options& options) {
    const VariantPtr variant = loadVariant(Folders::locate(), options.variant);
    return {{variant, variant}, options.nodes, options.games,
            options.seed,       options.jobs,  options.depth};
}

struct Studies {
    std::vector<Game> training;
    std::vector<Game> heldOut;
};

Studies studiesOf(const VariantPtr& variant, const Options& options) {
    Studies studies;
    for (const std::string& file : options.files) {
        for (Game& game : readGames(variant, file)) {
            const bool held = (studies.training.size() + studies.heldOut.size()) % 16 == 15;
            (held ? studies.heldOut : studies.training).push_back(std::move(game));
        }
    }
    if (studies.heldOut.empty())
        throw InputError(tr("tuning needs at least 16 games, and is better with thousands"));
    return studies;
}

/// All for one network, or those of each stage for its own.
std::vector<std::vector<Example>> byNetwork(std::vector<Example> examples, bool staged) {
    std::vector<std::vector<Example>> sorted(staged ? ai::kStages : 1);
    for (Example& example : examples)
        sorted[staged ? static_cast<std::size_t>(example.sighting.stage) : 0].push_back(
            std::move(example));
    return sorted;
}

void report(std::ostream& log, float scale, std::size_t games, double before, double after) {
    log << tr("A lead of {} scores 73%. Error on {} games held out: {:.5f} before, {:.5f} after.",
              scale, games, before, after)
        << '\n';
}

}  // namespace

void runPlay(const Options& options, std::ostream& out) {
    const Series series = seriesOf(options);
    playSeries(series, [&](const Game& game, Side) {
        out << toLine(series.contenders[0], game) << '\n' << std::flush;
    });
}

void runTune(const Options& options, std::ostream& out, std::ostream& log) {
    const VariantPtr variant = withWeights(loadVariant(Folders::locate(), options.variant), {});
    const auto [training, heldOut] = studiesOf(variant, options);
    const float scale = fitScale(training);
    ai::Weights weights(variant);
    Tuner tuner(weights, scale, options.caution);
    const std::vector<Sample> unseen = samplesOf(variant, weights, heldOut, scale);
    const double before = tuner.error(unseen);
    tuner.train(samplesOf(variant, weights, training, scale), options.epochs.value_or(40));
    report(log, scale, heldOut.size(), before, tuner.error(unseen));
    weights.terms = tuner.terms();
    out << toScript(weights, training.size());
}

void runNetwork(const Options& options, std::ostream& out, std::ostream& log) {
    const VariantPtr variant = loadVariant(Folders::locate(), options.variant);
    const ai::Weights weights(variant);
    if (!weights.tuned) throw InputError(tr("'{}' needs tuned weights first", variant->id));
    if (options.onward && weights.networks.empty())
        throw InputError(tr("'{}' has no network to go on from", variant->id));
    const bool staged = options.stages || (options.onward && weights.networks.size() > 1);
    const auto [training, heldOut] = studiesOf(variant, options);
    std::vector lessons = byNetwork(examplesOf(variant, weights, training), staged);
    const std::vector unseen = byNetwork(examplesOf(variant, weights, heldOut), staged);

    std::vector<int> numbers;
    double before = 0;
    double after = 0;
    std::size_t tested = 0;
    for (std::size_t stage = 0; stage < lessons.size(); ++stage) {
        // Going onward, the decay would wear away what earlier games have taught.
        NetworkTuner tuner(weights.networkLayout, kExampleScale,
                           options.caution * (options.onward ? 0.1F : 1));
        if (options.onward) {
            const std::span<const int> inUse = variant->weights.at(kNetworkWeights);
            tuner.resume(inUse.subspan(numbers.size() % inUse.size()));
        }
        before += tuner.error(unseen[stage]) * unseen[stage].size();
        tuner.train(std::move(lessons[stage]), options.epochs.value_or(options.onward ? 1 : 6),
                    options.rate.value_or(options.onward ? 0.0002F : 0.0015F));
        after += tuner.error(unseen[stage]) * unseen[stage].size();
        tested += unseen[stage].size();
        std::ranges::copy(tuner.numbers(), std::back_inserter(numbers));
    }
    report(log, kExampleScale, heldOut.size(), before / tested, after / tested);
    out << encodeNetwork(numbers);
}

void runCompare(const Options& options, std::ostream& out) {
    Series series = seriesOf(options);
    series.paired = true;
    series.contenders[1] = withWeights(
        series.contenders[0],
        options.rivalWeights.empty() ? TunedWeights{} : script::readWeights(options.rivalWeights));

    int wins = 0;
    int losses = 0;
    playSeries(series, [&](const Game& game, Side side) {
        if (game.winner) ++(game.winner == side ? wins : losses);
    });
    const double games = options.games;
    const double edge = (wins - losses) / games;
    const double margin = 1.96 * std::sqrt(((wins + losses) / games - edge * edge) / games);
    out << fmt::format("+{} ={} -{}: {:.1f}% ± {:.1f}\n", wins, options.games - wins - losses,
                       losses, 50 + 50 * edge, 50 * margin);
}

}  // namespace wc::trainer
