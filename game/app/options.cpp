#include "app/options.hpp"

#include <CLI/CLI.hpp>
#include <charconv>

#include "app/settings.hpp"
#include "input/window.hpp"
#include "notation/fen.hpp"
#include "notation/typed_moves.hpp"
#include "rules/error.hpp"
#include "rules/language.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace {

constexpr int kBadUsage = 2;

glm::ivec2 parseSize(const std::string& text) {
    const char* end = text.data() + text.size();
    glm::ivec2 size(0);
    const char* cross = std::from_chars(text.data(), end, size.x).ptr;
    if (cross == text.data() || end - cross < 2 || (*cross != 'x' && *cross != 'X') ||
        std::from_chars(cross + 1, end, size.y).ptr != end) {
        throw CLI::ValidationError("--size",
                                   tr("\"{}\" is not WIDTHxHEIGHT, such as 1280x720", text));
    }
    const glm::ivec2 low = input::kSmallestWindow;
    const glm::ivec2 high = input::kLargestWindow;
    if (size.x < low.x || size.y < low.y || size.x > high.x || size.y > high.y) {
        throw InputError(
            tr("--size {}: the limit is {}x{} to {}x{}", text, low.x, low.y, high.x, high.y));
    }
    return size;
}

void addChoice(CLI::App& app, const std::string& flag, const std::vector<std::string>& names,
               int first, std::optional<int>& value, const std::string& help) {
    const auto store = [names, first, &value](const std::string& name) {
        value = first + static_cast<int>(std::ranges::find(names, name) - names.begin());
    };
    app.add_option_function<std::string>(flag, store, help)->check(CLI::IsMember(names));
}

int parseLanguage(const std::string& code) {
    if (const Language* language = findLanguage(code))
        return static_cast<int>(language - kLanguages.data()) + 1;
    std::string codes;
    for (const Language& language : kLanguages) codes += std::string(" ") + language.code;
    throw CLI::ValidationError("--lang", tr("\"{}\" is none of:{}", code, codes));
}

void addWhatToPlay(CLI::App& app, Options& options) {
    CLI::Option* file =
        app.add_option("FILE", options.file, tr("A save, a record or a file of puzzles to open"));
    app.add_option("--variant", options.variant,
                   tr("A variant's id, a script's path, or year for the board game"));
    app.add_option("--fen", options.fen, tr("The position to start from"))->excludes(file);
    app.add_option("--moves", options.moves, tr("Moves already on the board, split by spaces"))
        ->excludes(file);
    app.add_option("--white", options.players[0],
                   tr("human (the default); ai:1 to ai:12 or ai:max, with ,CHARACTER if wished; "
                      "or uci:PROGRAM[,Option=Value...]"))
        ->excludes(file);
    app.add_option("--black", options.players[1], tr("As --white"))->excludes(file);
    app.add_option("--clock", options.clock,
                   tr("Minutes and seconds: 5, 5+3 (increment) or 5d3 (delay)"))
        ->excludes(file);
    CLI::Option* showcase =
        app.add_flag("--showcase", options.showcase, tr("Computers play match after match"))
            ->excludes(file);
    app.add_flag("--magic", options.magic.on, tr("Add the deck of magic cards"))->excludes(file);
    app.add_option("--without-cards", options.magic.without, tr("Their ids, split by commas"))
        ->delimiter(',')
        ->excludes(file);
    CLI::Option* scenario =
        app.add_option("--scenario", options.scenario, tr("A scenario's id, or a script's path"));
    CLI::Option* lesson =
        app.add_option("--lesson", options.lesson, tr("A lesson's id, or a script's path"))
            ->excludes(scenario);
    for (const char* other : {"FILE", "--variant", "--fen", "--moves", "--white", "--black",
                              "--clock", "--showcase", "--magic"}) {
        scenario->excludes(other);
        lesson->excludes(other);
    }
    app.add_flag("--tour", options.tour, tr("The showcase goes through every variant"))
        ->needs(showcase);
    addChoice(app, "--pace", {"stately", "steady", "brisk", "headlong"}, 0, options.pace,
              tr("How long the showcase waits between moves"));
    app.get_option("--pace")->needs(showcase);
}

}  // namespace

int languageAskedFor(int argc, const char* const* argv) {
    int language = 0;
    CLI::App app;
    app.allow_extras()->set_help_flag();
    app.add_option_function<std::string>(
        "--lang", [&](const std::string& code) { language = parseLanguage(code); });
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError&) {
        return 0;  // parseOptions() tells of it.
    }
    return language;
}

std::variant<Options, int> parseOptions(int argc, const char* const* argv) {
    Options options;
    CLI::App app(tr("Wizard Chess: stone statues that walk, fight and shatter."), "wizardchess");
    app.set_version_flag("--version", WIZARDCHESS_VERSION);
    addWhatToPlay(app, options);
    app.add_option("--seed", options.seed, tr("The same seed and moves give the same game"));
    app.add_option_function<std::string>(
        "--size", [&](const std::string& text) { options.size = parseSize(text); },
        tr("The window or the film, as WIDTHxHEIGHT"));
    addChoice(app, "--quality", {"low", "medium", "high"}, 1, options.quality,
              tr("low is playable on a software renderer"));
    addChoice(app, "--duels", {"full", "quick", "off"}, 0, options.duels,
              tr("How captures are shown"));
    addChoice(app, "--hall", {kHalls.begin(), kHalls.end()}, 1, options.hall,
              tr("In place of the variant's own"));
    app.add_option_function<std::string>(
        "--lang", [&](const std::string& code) { options.language = parseLanguage(code); },
        tr("The language, by its code: en, de, zh..."));
    addChoice(app, "--text-size", {"100", "125", "150", "175", "200"}, 0, options.textSize,
              tr("Text size"));
    app.add_flag("--speak", options.speak, tr("Speak the moves, the squares and the menus aloud"));
    app.add_flag("--trace", options.trace, tr("Print a JSON line for each happening"));
    CLI::Option* screenshot = app.add_option("--screenshot", options.screenshot,
                                             tr("Write the settled scene as a PNG, and exit"));
    app.add_option("--at", options.secondsIntoMove,
                   tr("Take the screenshot so many seconds into the last move"))
        ->check(CLI::Range(0.0F, 60.0F))
        ->needs(screenshot);
    CLI::Option* benchmark =
        app.add_flag("--benchmark", options.benchmark,
                     tr("Play a fixed game of captures, and print its figures"));
    CLI::Option* film =
        app.add_option("--film", options.film,
                       tr("Write FILE, or a showcase game, as an MP4 with sound, and exit"))
            ->excludes(screenshot, benchmark)
            ->excludes("--scenario", "--lesson");
    app.add_flag("--highlights", options.highlights, tr("Film only the best moments"))->needs(film);
    std::pair<std::string, std::string> sheet;
    app.add_option("--sheet", sheet, tr("Write contact sheets into a folder, and exit"))
        ->type_name("KIND DIR")
        ->check(
            CLI::IsMember({"statues", "duels", "events", "screens", "year"}).application_index(0))
        ->excludes(screenshot, benchmark, film);
    app.add_option(
           "--only", options.only,
           tr("The duels or events that get a sheet, such as knight-rook,mate-queen,signatures"))
        ->delimiter(',');
    benchmark->excludes(screenshot);
    CLI::Option* vr = app.add_flag("--vr", options.vr, tr("Play in an OpenXR headset"))
                          ->excludes(film)
                          ->excludes("--sheet");
    addChoice(app, "--vr-scale", {"table", "life"}, 0, options.vrScale,
              tr("At a table, or life size among the statues"));
    app.get_option("--vr-scale")->needs(vr);

    try {
        app.parse(argc, argv);
        if (film->count() > 0 && options.film.empty())
            throw CLI::ValidationError("--film", tr("the name is empty"));
        const bool forChess = options.fen || options.moves || options.players[0] ||
                              options.players[1] || options.clock || options.showcase ||
                              options.magic.on || options.scenario || options.benchmark ||
                              options.secondsIntoMove || !options.film.empty() ||
                              !sheet.first.empty();
        if (options.wantsYear() && forChess)
            throw CLI::ValidationError("--variant", tr("year has a lobby, and takes none of the "
                                                       "flags that set up, film or time chess"));
        if (!options.only.empty() && sheet.first != "duels" && sheet.first != "events" &&
            sheet.first != "year")
            throw CLI::ValidationError("--only",
                                       tr("it needs --sheet duels or events, or --sheet year"));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kBadUsage;
    }
    options.sheet = sheet.first;
    options.sheetFolder = sheet.second;
    return options;
}

MatchSetup setupFrom(const Options& options, const VariantPtr& variant, std::uint64_t seed) {
    MatchSetup setup{variant, options.fen.value_or(variant->startFen(seed))};
    setup.seed = seed;
    Position position = parseFen(variant, setup.fen);
    setup.moves = playTypedMoves(position, options.moves.value_or(""));
    for (const Side side : {Side::White, Side::Black}) {
        setup.players[index(side)] = parsePlayer(options.players[index(side)].value_or("human"));
    }
    if (options.clock) setup.clock = parseTimeControl(*options.clock);
    return setup;
}

}  // namespace wc::app
