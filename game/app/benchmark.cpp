#include "app/benchmark.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>
#include <thread>

#include "app/vr/visor.hpp"
#include "notation/fen.hpp"
#include "physics/baseline.hpp"

namespace wc::app {
namespace {

using Clock = Game::Clock;

constexpr int kCaptures = 5;
constexpr int kBenchmarkPlies = 60;
constexpr int kBareFrames = 20;
constexpr std::array kQualities{"low", "medium", "high"};

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// Unlike the wall clock, it stands still while other programs have the processor.
double processorMilliseconds(clockid_t whose) {
    timespec now{};
    clock_gettime(whose, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(
        std::lround(share * static_cast<double>(values.size() - 1)))];
}

double rounded(double value) { return std::round(value * 1000.0) / 1000.0; }

int capturesIn(const Position& position) {
    return static_cast<int>(std::ranges::count_if(position.legalMoves(), [&](Move move) {
        return position.effectOf(move).victim.has_value();
    }));
}

struct Figures {
    std::vector<double> frames;
    std::vector<double> updates;
    std::vector<double> processorFrames;
    std::vector<double> processorUpdates;
    std::vector<double> bareFrames;
    std::vector<double> monoFrames;
    render::FrameCost most;
    int bodies = 0;
};

/// Draws the frame again with one eye. The mirror counts for neither.
double timeOneEye(Game& game) {
    const Clock::time_point start = Clock::now();
    game.visor()->drawEyes(1);
    game.renderer().finish();
    const double spent = millisecondsSince(start);
    game.renderer().drawMirror();
    game.renderer().finish();
    return spent;
}

/// Plays the next move, until it has been acted out. A slow renderer has several steps to each
/// frame. Each gets a whole update, timed by itself, as it would at sixty frames a second.
void watchMove(Game& game, Figures& figures) {
    constexpr double kStepMilliseconds = 1000.0 * Theatre::kStepSeconds;
    constexpr double kLongestCatchUp = 250.0;
    const Theatre& theatre = game.session().auditorium().theatre();
    bool begun = false;
    double owed = kStepMilliseconds;
    do {
        const Clock::time_point start = Clock::now();
        const double spent = processorMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
        do {
            const Clock::time_point stepStart = Clock::now();
            const double stepSpent = processorMilliseconds(CLOCK_THREAD_CPUTIME_ID);
            if (!std::exchange(begun, true)) game.session().handle(input::Command::Next);
            const double passed = std::min(owed, kStepMilliseconds);
            game.update(static_cast<float>(passed / 1000.0));
            owed -= passed;
            figures.updates.push_back(millisecondsSince(stepStart));
            figures.processorUpdates.push_back(processorMilliseconds(CLOCK_THREAD_CPUTIME_ID) -
                                               stepSpent);
        } while (owed >= kStepMilliseconds);
        if (game.visor()) {
            game.visor()->paintPanel();
            game.renderer().finish();
        }
        const double updating = millisecondsSince(start);
        const render::FrameCost cost = game.visor() ? game.visor()->drawEyes() : game.draw();
        game.renderer().finish();
        figures.processorFrames.push_back(processorMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - spent);
        owed += std::min(figures.frames.emplace_back(millisecondsSince(start)), kLongestCatchUp);
        figures.most = {std::max(figures.most.drawCalls, cost.drawCalls),
                        std::max(figures.most.triangles, cost.triangles)};
        figures.bodies = std::max(figures.bodies, theatre.liveBodies());
        if (game.visor()) figures.monoFrames.push_back(updating + timeOneEye(game));
    } while (theatre.busy() && !game.session().quitting());
}

}  // namespace

MatchSetup gameOfCaptures(const VariantPtr& variant, int captures) {
    MatchSetup setup{variant, variant->startFens.front()};
    Position position = parseFen(variant, setup.fen);
    while (captures > 0 && position.plies() < kBenchmarkPlies && !position.outcome()) {
        const Move best = std::ranges::max(position.legalMoves(), {}, [&](Move move) {
            const bool takes = position.effectOf(move).victim.has_value();
            position.make(move);
            const std::tuple merit(!position.outcome(), takes, capturesIn(position),
                                   position.legalMoves().size());
            position.unmake();
            return merit;
        });
        if (position.effectOf(best).victim) --captures;
        position.make(best);
        setup.moves.push_back(best);
    }
    return setup;
}

void runBenchmark(Game& game, const VariantPtr& variant, Clock::time_point launched, bool stereo) {
    const MatchSetup setup = gameOfCaptures(variant, kCaptures);
    game.session().open(Record::of(parseFen(variant, setup.fen), setup.moves));
    if (stereo) game.wear(vr::stillHeadset(game.size()));
    game.update(0.0F);
    game.draw();
    game.renderer().finish();
    const double startup = millisecondsSince(launched);
    const std::size_t statues = game.session().frame().statues.size();

    // The sounds are synthesised once, in the background.
    while (!game.audio().ready()) std::this_thread::sleep_for(std::chrono::milliseconds(10));

    Figures figures;
    for (std::size_t ply = 0; ply < std::max<std::size_t>(setup.moves.size(), 1); ++ply) {
        // Between the moves, so that both meet the same load on the machine.
        figures.bareFrames.push_back(game.renderer().measureBareFrame(kBareFrames));
        watchMove(game, figures);
    }

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double seconds =
        std::accumulate(figures.frames.begin(), figures.frames.end(), 0.0) / 1000.0;
    const physics::BareStep bare = physics::measureBareStep();
    nlohmann::ordered_json report{
        {"fps", rounded(static_cast<double>(figures.frames.size()) / seconds)},
        {"frame_ms_median", rounded(percentile(figures.frames, 0.5))},
        {"frame_ms_p99", rounded(percentile(figures.frames, 0.99))},
        {"update_ms_p99", rounded(percentile(figures.updates, 0.99))},
        {"draw_calls_max", figures.most.drawCalls},
        {"triangles_max", figures.most.triangles},
        {"bodies_max", figures.bodies},
        {"startup_ms", rounded(startup)},
        {"rss_mb", usage.ru_maxrss / 1024},
        {"bare_frame_ms", rounded(percentile(figures.bareFrames, 0.5))},
        {"bullet_step_ms", rounded(bare.wall)},
        {"frames", figures.frames.size()},
        {"update_ms_max", rounded(percentile(figures.updates, 1.0))},
        {"frame_cpu_ms_median", rounded(percentile(figures.processorFrames, 0.5))},
        {"frame_cpu_ms_p99", rounded(percentile(figures.processorFrames, 0.99))},
        {"update_cpu_ms_p99", rounded(percentile(figures.processorUpdates, 0.99))},
        {"update_cpu_ms_max", rounded(percentile(figures.processorUpdates, 1.0))},
        {"bullet_step_cpu_ms", rounded(bare.processor)},
        {"statues", statues},
        {"quality", kQualities.at(static_cast<std::size_t>(game.windowQuality()))},
        {"size", {game.size().x, game.size().y}},
        {"sound", game.audio().audible()}};
    if (stereo) report["mono_frame_ms"] = rounded(percentile(figures.monoFrames, 0.5));
    std::cout << report.dump() << '\n';
}

}  // namespace wc::app
