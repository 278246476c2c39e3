#include "app/film_command.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <thread>

#include "app/film_encoder.hpp"
#include "app/game.hpp"
#include "match/recording.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::app {
namespace {

using namespace std::chrono_literals;

/// Unequal, so that the game is likely to be won.
constexpr std::array kUnnamedLevels{7, 5};
/// Nobody would watch more, and some variants need never end.
constexpr std::size_t kMostFilmedPlies = 300;

volatile std::sig_atomic_t interrupted = 0;

/// A second Ctrl-C ends the program at once.
void catchInterrupts() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupted = 1; };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a long film must outlive its terminal.
        struct sigaction before {};
        ::sigaction(signal, nullptr, &before);
        if (signal != SIGHUP || before.sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
    }
}

void takeGame(FilmRequest& request, const Match& match) {
    request.record = toRecord(match, "????.??.??");
    request.ending = match.outcome();
    for (const Side side : {Side::White, Side::Black}) {
        request.record.setTag(
            side == Side::White ? "White" : "Black",
            ui::playerName(*match.setup().variant, match.setup().players[index(side)], side));
    }
}

void takeDocument(FilmRequest& request, Document document) {
    if (const auto* match = std::get_if<Match>(&document)) return takeGame(request, *match);
    if (const auto* games = std::get_if<Collection>(&document)) {
        std::cerr << tr("{} holds {} games; this is the first.", games->list->fileName,
                        games->list->entries.size())
                  << '\n';
        request.record = games->reader->read(games->list->entries.front());
        return;
    }
    if (std::holds_alternative<std::shared_ptr<learn::PuzzleFile>>(document))
        throw InputError(tr("a file of puzzles cannot be filmed"));
    if (!std::holds_alternative<Record>(document))
        throw InputError(tr("A Year at Hogwarts cannot be filmed"));
    request.record = std::get<Record>(std::move(document));
}

Match playedOut(MatchSetup setup) {
    for (std::size_t side = 0; side < 2; ++side) {
        if (setup.players[side].type == Player::Type::Human)
            setup.players[side] = parsePlayer(fmt::format("ai:{}", kUnnamedLevels[side]));
    }
    setup.clock.reset();
    const std::size_t last = setup.moves.size() + kMostFilmedPlies;
    Match match(std::move(setup));
    while (match.thinking() && match.moves().size() < last) {
        match.update(0ms, true);
        match.takeHappenings();
        if (!match.outcome() && match.position().claimableDraw()) match.claimDraw();
        std::this_thread::sleep_for(1ms);
    }
    return match;
}

std::string minutesAndSeconds(double seconds) {
    const long whole = std::lround(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

/// Redrawn in place on a terminal; elsewhere, a line for each tenth.
class ProgressBar {
public:
    ProgressBar() = default;
    ~ProgressBar() {
        if (terminal_) std::cerr << '\n';
    }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(const FilmJob& job) {
        constexpr int kWidth = 25;
        const int percent = static_cast<int>(100.0F * job.progress());
        if (!terminal_ && std::exchange(tenths_, percent / 10) == percent / 10) return;
        std::string line = fmt::format("[{:-<{}}] {:3}%  ",
                                       std::string(percent * kWidth / 100, '#'), kWidth, percent) +
                           tr("{} filmed", minutesAndSeconds(job.seconds()));
        if (const auto left = job.timeLeft())
            line += tr(", about {} to wait", minutesAndSeconds(left->count()));
        std::cerr << (terminal_ ? '\r' + line + "\x1b[K" : line + '\n');
    }

private:
    bool terminal_ = ::isatty(STDERR_FILENO) != 0;
    int tenths_ = -1;
};

}  // namespace

FilmRequest filmRequestFrom(const Options& options, const Folders& folders,
                            const VariantPtr& variant, std::uint64_t seed) {
    // These are told at once, and not after the computers have played.
    findFfmpeg();
    const FilmFile trial(options.film);

    FilmRequest request{{}, options.film, options.highlights};
    request.seed = seed;
    request.size = options.size.value_or(request.size);
    if (options.quality) request.quality = static_cast<render::Quality>(*options.quality - 1);
    if (options.duels) request.duels = static_cast<Duels>(*options.duels);

    if (!options.file.empty()) {
        takeDocument(request, readDocument(options.file, folders, variant));
        return request;
    }
    const MatchSetup setup = setupFrom(options, variant, seed);
    const bool onlyPeople = std::ranges::all_of(
        setup.players, [](const Player& player) { return player.type == Player::Type::Human; });
    if (!setup.moves.empty() && onlyPeople && !options.showcase) {
        takeGame(request, Match(setup));
        return request;
    }
    std::cerr << tr("The computers are playing the game.") << '\n';
    const Match match = playedOut(setup);
    takeGame(request, match);
    if (match.moves().size() > setup.moves.size())
        request.firstPly = static_cast<int>(setup.moves.size());
    return request;
}

void writeFilm(Game& game, FilmRequest request) {
    catchInterrupts();
    const std::shared_ptr<FilmJob> job = game.startFilm(std::move(request));
    for (ProgressBar bar; job->running(); bar.show(*job)) {
        job->advance(100ms);
        if (interrupted != 0) job->cancel();
    }
    if (job->state() == FilmJob::State::Failed) throw InputError(job->error());
    if (job->state() == FilmJob::State::Cancelled)
        throw InputError(
            tr("the film was cancelled, and {} was not written", job->file().string()));
}

}  // namespace wc::app
