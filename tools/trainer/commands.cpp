#include "trainer/commands.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ostream>

#include "rules/error.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"
#include "script/variant_weights.hpp"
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
    return {{variant, variant}, options.nodes, options.games, options.seed, options.jobs};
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
    std::vector<Game> training;
    std::vector<Game> heldOut;
    for (const std::string& file : options.files) {
        for (Game& game : readGames(variant, file)) {
            ((training.size() + heldOut.size()) % 16 == 15 ? heldOut : training)
                .push_back(std::move(game));
        }
    }
    if (heldOut.empty())
        throw InputError(tr("tuning needs at least 16 games, and is better with thousands"));

    ai::Weights weights(variant);
    const float scale = fitScale(training);
    Tuner tuner(weights, scale, options.caution);
    const std::vector<Sample> unseen = samplesOf(variant, weights, heldOut, scale);
    const double before = tuner.error(unseen);
    tuner.train(samplesOf(variant, weights, training, scale), options.epochs);
    log << tr("A lead of {} scores 73%. Error on {} games held out: {:.5f} before, {:.5f} after.",
              scale, heldOut.size(), before, tuner.error(unseen))
        << '\n';
    weights.terms = tuner.terms();
    out << toScript(weights, training.size());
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
