#include <clocale>
#include <csignal>
#include <iostream>
#include <random>

#include "app/benchmark.hpp"
#include "app/film_command.hpp"
#include "app/game.hpp"
#include "app/language_choice.hpp"
#include "app/roster.hpp"
#include "app/sheets.hpp"
#include "learn/lesson.hpp"
#include "rules/error.hpp"
#include "script/variant_loader.hpp"

namespace wc::app {
namespace {

constexpr int kBadInput = 1;

/// Read before the window opens, so that a mistake is told at once and needs no display.
std::optional<Document> whatToOpen(const Options& options, const Folders& folders,
                                   const VariantPtr& variant, std::uint64_t seed) {
    if (!options.file.empty()) return readDocument(options.file, folders, variant);
    if (options.showcase || options.wantsYear()) return std::nullopt;
    if (options.skipsMenu()) return Match(setupFrom(options, variant, seed));
    return std::nullopt;
}

/// Its first game, and its players. Checked before the window opens too.
std::optional<std::pair<MatchSetup, input::StartShowcase>> showcaseFrom(const Options& options,
                                                                        const VariantPtr& variant,
                                                                        std::uint64_t seed) {
    if (!options.showcase) return std::nullopt;
    MatchSetup first = setupFrom(options, variant, seed);
    // Each game then draws a start of its own.
    if (!options.fen && !options.moves) first.fen.clear();
    return {{first,
             {showcaseEntrants(options.players), options.tour,
              options.pace.value_or(input::kSteadyPace)}}};
}

void run(const Options& options, const Folders& folders, Game::Clock::time_point launched) {
    const std::uint64_t seed =
        options.seed.value_or(options.interactive() ? std::random_device()() : 0);
    const std::string rules = options.wantsYear() ? "chess" : options.variant.value_or("chess");
    const VariantPtr variant = dealt(loadVariant(folders, rules, options.magic), seed);
    if (!options.film.empty()) {
        FilmRequest request = filmRequestFrom(options, folders, variant, seed);
        Game game(options, folders, request.record.variant, seed);
        return writeFilm(game, std::move(request));
    }
    std::optional<Document> document = whatToOpen(options, folders, variant, seed);
    const auto showcase = showcaseFrom(options, variant, seed);

    std::optional<Scenario> scenario;
    if (options.scenario) scenario = loadScenario(folders, *options.scenario);
    std::optional<learn::Lesson> lesson;
    if (options.lesson) lesson = learn::loadLesson(folders, *options.lesson);

    Game game(options, folders, variant, seed);
    if (options.benchmark) return runBenchmark(game, variant, launched, options.vr);
    if (!options.sheet.empty()) return writeSheets(game, options, folders, variant);

    std::error_code error;
    if (options.variant && std::filesystem::is_regular_file(*options.variant, error)) {
        game.session().watchScript(*options.variant);
    }
    if (options.wantsYear()) game.session().handle(input::Show{input::Screen::Year});
    if (document) game.session().open(std::move(*document));
    if (scenario) game.session().challenge(std::move(*scenario));
    if (lesson) game.session().teach(std::move(*lesson));
    if (showcase) game.session().showcase(showcase->first, showcase->second);
    if (options.vr) game.enterVr();
    if (options.interactive()) return game.run();
    render::writePng(options.secondsIntoMove ? pictureOfLastMove(game, *options.secondsIntoMove)
                                             : settledPicture(game),
                     options.screenshot);
}

}  // namespace
}  // namespace wc::app

int main(int argc, char** argv) {
    const auto launched = wc::app::Game::Clock::now();
    std::setlocale(LC_MESSAGES, "");
    std::setlocale(LC_CTYPE, "");
    // Under a limit on file sizes, a write then fails and is reported, in our libraries too.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const wc::Folders folders = wc::Folders::locate();
        wc::app::speak(wc::app::languageAskedFor(argc, argv), folders);
        const std::variant<wc::app::Options, int> parsed = wc::app::parseOptions(argc, argv);
        if (const int* exitCode = std::get_if<int>(&parsed)) return *exitCode;
        wc::app::run(std::get<wc::app::Options>(parsed), folders, launched);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "wizardchess: " << error.what() << '\n';
        return wc::app::kBadInput;
    }
}
