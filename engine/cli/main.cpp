#include <CLI/CLI.hpp>

#include <charconv>
#include <functional>
#include <iostream>

#include "ai/uci/server.hpp"
#include "cli/commands.hpp"
#include "cli/year.hpp"
#include "rules/text.hpp"

namespace wc::cli {
namespace {

constexpr int kBadInput = 1;
constexpr int kBadUsage = 2;
constexpr int kDeepestPerft = 64;
constexpr int kMostJobs = 256;
constexpr int kMostGames = 100'000'000;

/// CLI11 would wrap a negative seed, and read one with a leading zero as octal.
std::uint64_t parseSeed(const std::string& text) {
    std::uint64_t seed = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || stop != text.data() + text.size()) {
        throw CLI::ValidationError("--seed", tr("'{}' is not a whole number of 64 bits", text));
    }
    return seed;
}

class CommandLine {
public:
    explicit CommandLine(const Context& context)
        : context_(context),
          app_(tr("The rules engine of Wizard Chess. Without a command, it speaks UCI."),
               "wizardchess-engine") {
        app_.set_version_flag("--version", WIZARDCHESS_VERSION);
        app_.require_subcommand(0, 1);

        add("variants", tr("List the variants"), [this] { return runVariants(context_); });

        add("cards", tr("List the magic cards"), [this] { return runCards(context_); });

        CLI::App* perft = add("perft", tr("Count the series of legal moves of a given length"),
                              [this] { return runPerft(context_, position_, depth_); });
        perft->add_option("--depth", depth_, tr("The length, in plies"))
            ->required()
            ->check(CLI::Range(0, kDeepestPerft));
        addPositionOptions(perft);

        CLI::App* moves = add("moves", tr("List the legal moves"), [this] {
            return runMoves(context_, position_, notation_.value_or(Notation::Uci));
        });
        addPositionOptions(moves);
        addNotationOption(moves);

        addPositionOptions(add("status", tr("Print the FEN, and how the game stands"),
                               [this] { return runStatus(context_, position_); }));

        addRecordOptions(add("replay",
                             tr("Print the length and last position of each game in a file"),
                             [this] { return runReplay(context_, record_); }));

        CLI::App* convert = add("convert", tr("Print the games in a file as standard PGN"), [this] {
            return runConvert(context_, record_, notation_.value_or(Notation::San));
        });
        addRecordOptions(convert);
        addNotationOption(convert);

        add("check",
            tr("Find the mistake in the script of a variant, a card, a scenario or a lesson"),
            [this] { return runCheck(context_, file_); })
            ->add_option("SCRIPT", file_)
            ->required();

        add("engines", tr("List the outside engines that are installed"),
            [this] { return runEngines(context_); });
        addMatch();
        addSuite();
        addAnalyse();
        addYear();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : kBadUsage;
        }
        if (chosen_) return chosen_();
        uci::serve(context_.folders, WIZARDCHESS_VERSION, std::cin, context_.out);
        return 0;
    }

private:
    CLI::App* add(const char* name, const char* description, const std::function<int()>& command) {
        return app_.add_subcommand(name, description)->callback([this, command] {
            chosen_ = command;
        });
    }

    void addMatch() {
        CLI::App* command = add("match", tr("Play games between two computers or engines"),
                                [this] { return runMatch(context_, match_); });
        command
            ->add_option("--first", match_.first,
                         tr("ai:N, ai:max, ai:N,CHARACTER or uci:PROGRAM[,Option=Value...]"))
            ->required();
        command->add_option("--second", match_.second, tr("As --first"))->required();
        command->add_option("--variant", match_.variant, tr("An id, or the path of a script"));
        addMagicOptions(command, match_.magic);
        command->add_option("--games", match_.games, tr("How many; colours alternate"))
            ->check(CLI::Range(1, kMostGames));
        command
            ->add_option("--skip", match_.skip, tr("Start after this many, to go on with a match"))
            ->check(CLI::Range(0, kMostGames));
        addLimitOptions(command, match_.limits);
        command->add_option("--clock", match_.clock,
                            tr("Minutes and seconds of increment: 0.1+0.1"));
        command->add_option_function<std::string>(
            "--seed", [this](const std::string& seed) { match_.seed = parseSeed(seed); },
            tr("Draws the openings, and the computers' mistakes"));
        command->add_option("--openings", match_.openings, tr("A file with a FEN on each line"));
        command
            ->add_option("--opening-plies", match_.openingPlies,
                         tr("Plies drawn by the seed: 6, or 0 with --openings"))
            ->check(CLI::Range(0, 100));
        command->add_option("--pgn", match_.pgn, tr("Write the games to this file"));
        command->add_option("--jobs", match_.jobs, tr("Games at a time"))
            ->check(CLI::Range(1, kMostJobs));
        command->add_flag("--adjudicate", match_.adjudicate,
                          tr("End a game when both players find it won, or dead drawn"));
        command->add_option("--forgive", match_.forgiven,
                            tr("Count an outside engine's losses for this reason as draws"));
    }

    void addSuite() {
        CLI::App* command =
            add("suite", tr("Try the positions of a test suite, and print the misses"),
                [this] { return runSuite(context_, suite_); });
        command->add_option("FILE", suite_.file, tr("EPD, with bm or am"))->required();
        command->add_option("--player", suite_.player, tr("Who thinks; ai:max unless given"));
        command->add_option("--variant", suite_.variant, tr("An id, or the path of a script"));
        addLimitOptions(command, suite_.limits);
        command->add_option("--jobs", suite_.jobs, tr("Positions at a time"))
            ->check(CLI::Range(1, kMostJobs));
    }

    void addAnalyse() {
        CLI::App* command =
            add("analyse", tr("Print the best lines, and then the best move"), [this] {
                analysis_.notation = notation_.value_or(Notation::Uci);
                return runAnalyse(context_, position_, analysis_);
            });
        addPositionOptions(command);
        addNotationOption(command);
        command->add_option("--player", analysis_.player, tr("Who thinks; ai:max unless given"));
        command->add_option("--lines", analysis_.lines, tr("How many, from our own search"))
            ->check(CLI::Range(1, 256));
        addLimitOptions(command, analysis_.limits);
    }

    void addYear() {
        CLI::App* command = add("year", tr("Let bots play A Year at Hogwarts"),
                                [this] { return runYear(context_, year_); });
        year::Setup& setup = year_.setup;
        addChoice(command, "--mode", tr("Which game"), year::kModeNames, setup.mode);
        addChoice(command, "--length", tr("Of the House Cup"), year::kLengthNames, setup.length);
        command
            ->add_option_function<int>(
                "--players", [this](int players) { year_.players = players; },
                tr("4 unless given, or as many as the game takes"))
            ->check(CLI::Range(1, year::kMostSeats));
        command->add_option_function<std::string>(
            "--seed", [&](const std::string& seed) { setup.seed = parseSeed(seed); },
            tr("Of the first game; each game adds 1"));
        command->add_option("--games", year_.games, tr("How many"))
            ->check(CLI::Range(1, kMostGames));
        command->add_option("--levels", year_.levels, tr("By seat, from 0 (random) to 3: 3,1"))
            ->delimiter(',')
            ->check(CLI::Range(0, 3));
        command->add_flag("--one-team", setup.oneTeam, tr("Team: everyone together"));
        command->add_flag("--threes", setup.teamsOfThree, tr("Team: threes rather than pairs"));
        command->add_flag("--qualified", setup.soloQualified, tr("Solo: by the Qualified rules"));
        command->add_flag("--defence-rolls", setup.defenceRolls, tr("In fights between players"));
        command->add_flag("--log", year_.log, tr("Tell each game on stderr"));
        command->add_option_function<std::string>(
            "--save", [this](const std::string& file) { year_.save = file; },
            tr("Write the last game to this file"));
        command->add_option_function<std::string>(
            "--resume", [this](const std::string& file) { year_.resume = file; },
            tr("Replay this save, and play it to its end"));
    }

    template <typename Names, typename Enum>
    static void addChoice(CLI::App* command, const char* flag, const char* description,
                          const Names& names, Enum& chosen) {
        const auto take = [&](const std::string& name) {
            chosen = static_cast<Enum>(std::ranges::find(names, name) - names.begin());
        };
        command->add_option_function<std::string>(flag, take, description)
            ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
    }

    static void addLimitOptions(CLI::App* command, uci::Limits& limits) {
        const auto addLimit = [&](const char* name, const char* description, std::int64_t most,
                                  const std::function<void(const std::int64_t&)>& take) {
            command->add_option_function<std::int64_t>(name, take, description)
                ->check(CLI::Range(std::int64_t{1}, most));
        };
        addLimit("--movetime", tr("Milliseconds a move"), 86'400'000,
                 [&](std::int64_t time) { limits.moveTime = uci::Millis(time); });
        addLimit("--nodes", tr("Nodes a move"), 1'000'000'000'000,
                 [&](std::int64_t nodes) { limits.nodes = nodes; });
        addLimit("--depth", tr("Plies a move"), ai::kMaxPly - 1,
                 [&](std::int64_t depth) { limits.depth = static_cast<int>(depth); });
    }

    static void addMagicOptions(CLI::App* command, MagicWish& magic) {
        command->add_flag("--magic", magic.on, tr("Add the deck of magic cards"));
        command->add_option("--without-cards", magic.without, tr("Their ids, split by commas"))
            ->delimiter(',');
    }

    void addPositionOptions(CLI::App* command) {
        addMagicOptions(command, position_.magic);
        command->add_option("--variant", position_.variant, tr("An id, or the path of a script"));
        command->add_option_function<std::string>(
            "--fen", [this](const std::string& fen) { position_.fen = fen; },
            tr("The position to start from"));
        command->add_option("--moves", position_.moves, tr("Moves to play first, split by spaces"));
        command->add_option_function<std::string>(
            "--seed", [this](const std::string& seed) { position_.seed = parseSeed(seed); },
            tr("Draws the start, in a variant that has many, and shuffles the deck"));
    }

    void addRecordOptions(CLI::App* command) {
        command->add_option("FILE", record_.file, tr("A PGN or WXF file"))->required();
        command->add_option_function<std::string>(
            "--variant", [this](const std::string& variant) { record_.variant = variant; },
            tr("An id, or the path of a script, for the games that name no variant"));
    }

    void addNotationOption(CLI::App* command) {
        command
            ->add_option_function<std::string>(
                "--notation", [this](const std::string& name) { notation_ = notationNamed(name); },
                tr("How to write the moves"))
            ->check(CLI::IsMember({"uci", "san", "iccs", "wxf", "chinese"}));
    }

    const Context& context_;
    CLI::App app_;
    std::function<int()> chosen_;
    PositionOptions position_;
    RecordOptions record_;
    MatchOptions match_;
    SuiteOptions suite_;
    AnalysisOptions analysis_;
    YearOptions year_;
    std::optional<Notation> notation_;
    std::string file_;
    int depth_ = 0;
};

}  // namespace
}  // namespace wc::cli

int main(int argc, char** argv) {
    try {
        const wc::cli::Context context{wc::Folders::locate(), std::cout, std::cerr};
        const int code = wc::cli::CommandLine(context).run(argc, argv);
        if (std::cout.flush()) return code;
        std::cerr << "wizardchess-engine: " << wc::tr("cannot write the output") << '\n';
    } catch (const std::exception& error) {
        std::cerr << "wizardchess-engine: " << error.what() << '\n';
    }
    return wc::cli::kBadInput;
}
