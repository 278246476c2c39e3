#include "miner/commands.hpp"

#include <algorithm>
#include <cmath>

#include "learn/puzzle_file.hpp"
#include "miner/appraisal.hpp"
#include "miner/prospector.hpp"
#include "miner/soundness.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"

namespace wc::miner {
namespace {

std::vector<learn::Puzzle> readAll(const Options& options, std::ostream& log) {
    std::vector<learn::Puzzle> puzzles;
    for (const std::string& file : options.files) {
        learn::PuzzleFile read = learn::readPuzzles(file, Folders::locate());
        for (const std::string& fault : read.faults) log << fault << '\n';
        if (read.rowsLeftOut > 0)
            log << tr("{}: rows left out: {}", file, read.rowsLeftOut) << '\n';
        if (read.cutShort)
            log << tr("{}: only the first {} rows are read", file, learn::kMostPuzzleRows) << '\n';
        std::ranges::move(read.puzzles, std::back_inserter(puzzles));
    }
    return puzzles;
}

/// Pearson's; not a number if either side never varies.
double correlation(const std::vector<std::pair<double, double>>& pairs) {
    const auto mean = [&](auto term) {
        double sum = 0.0;
        for (const auto& [x, y] : pairs) sum += term(x, y);
        return sum / static_cast<double>(pairs.size());
    };
    const double midX = mean([](double x, double) { return x; });
    const double midY = mean([](double, double y) { return y; });
    return mean([&](double x, double y) { return (x - midX) * (y - midY); }) /
           std::sqrt(mean([&](double x, double) { return (x - midX) * (x - midX); }) *
                     mean([&](double, double y) { return (y - midY) * (y - midY); }));
}

}  // namespace

void runMine(const Options& options, std::ostream& out, std::ostream& log) {
    const VariantPtr variant = loadVariant(Folders::locate(), options.variant);
    if (variant->deck) throw InputError(tr("a puzzle cannot have magic cards"));
    Prospector prospector(variant, options.nodes, options.each);
    int games = 0;
    int puzzles = 0;
    out << learn::puzzleHeader();
    for (const std::string& file : options.files) {
        for (const trainer::Game& game : trainer::readGames(variant, file)) {
            if (prospector.hasEnough()) break;
            ++games;
            for (const learn::Puzzle& puzzle : prospector.search(game)) {
                out << learn::toRow(puzzle) << '\n' << std::flush;
                ++puzzles;
            }
        }
    }
    log << tr("{} puzzles from {} games", puzzles, games) << '\n';
}

int runConfirm(const Options& options, std::ostream& out, std::ostream& log) {
    const VariantPtr variant = loadVariant(Folders::locate(), options.variant);
    std::vector<learn::Puzzle> puzzles = readAll(options, log);
    std::erase_if(puzzles, [&](const auto& puzzle) { return puzzle.variant->id != variant->id; });
    if (puzzles.empty()) throw InputError(tr("there is no puzzle of {}", variant->name));
    const Oracle oracle = options.engine.empty()
                              ? ownOracle(options.nodes)
                              : peerOracle(options.engine, *variant, options.nodes);
    int tried = 0;
    int flawed = 0;
    out << learn::puzzleHeader();
    for (std::size_t at = 0; at < puzzles.size(); at += options.every, ++tried) {
        const std::string flaw = flawIn(puzzles[at], oracle, kToConfirm);
        if (flaw.empty()) {
            out << learn::toRow(puzzles[at]) << '\n' << std::flush;
        } else {
            log << puzzles[at].id << ": " << flaw << '\n';
            ++flawed;
        }
    }
    log << tr("{} of {} confirmed", tried - flawed, tried) << '\n';
    return flawed;
}

void runGrade(const Options& options, std::ostream& out, std::ostream& log) {
    std::vector<learn::Puzzle> puzzles = readAll(options, log);
    std::vector<std::pair<double, double>> ratings;
    for (learn::Puzzle& puzzle : puzzles) {
        const int ours = ratingOf(puzzle);
        if (puzzle.rating) ratings.emplace_back(*puzzle.rating, ours);
        puzzle.rating = ours;
        puzzle.themes = themesOf(puzzle);
    }
    std::map<std::string, std::size_t> places;
    for (const learn::Puzzle& puzzle : puzzles) places.emplace(puzzle.variant->id, places.size());
    std::ranges::stable_sort(puzzles, {}, [&](const learn::Puzzle& puzzle) {
        return std::pair(places[puzzle.variant->id], puzzle.rating);
    });
    out << learn::puzzleHeader();
    for (const learn::Puzzle& puzzle : puzzles) out << learn::toRow(puzzle) << '\n';
    if (const double agreement = correlation(ratings); !std::isnan(agreement))
        log << tr("correlation with {} given ratings: {:.2f}", ratings.size(), agreement) << '\n';
}

}  // namespace wc::miner
