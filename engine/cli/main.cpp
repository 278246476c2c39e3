#include <CLI/CLI.hpp>

#include <charconv>
#include <functional>
#include <iostream>

#include "cli/commands.hpp"
#include "rules/text.hpp"

namespace wc::cli {
namespace {

constexpr int kBadInput = 1;
constexpr int kBadUsage = 2;
constexpr int kDeepestPerft = 64;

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
        : context_(context), app_(tr("The rules engine of Wizard Chess."), "wizardchess-engine") {
        app_.set_version_flag("--version", WIZARDCHESS_VERSION);
        app_.require_subcommand(0, 1);

        add("variants", tr("List the variants"), [this] { return runVariants(context_); });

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

        add("check", tr("Find the mistake in a variant's script"),
            [this] { return runCheck(context_, file_); })
            ->add_option("SCRIPT", file_)
            ->required();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : kBadUsage;
        }
        if (chosen_) return chosen_();
        context_.errors << app_.help();
        return kBadUsage;
    }

private:
    CLI::App* add(const char* name, const char* description, const std::function<int()>& command) {
        return app_.add_subcommand(name, description)->callback([this, command] {
            chosen_ = command;
        });
    }

    void addPositionOptions(CLI::App* command) {
        command->add_option("--variant", position_.variant, tr("An id, or the path of a script"));
        command->add_option_function<std::string>(
            "--fen", [this](const std::string& fen) { position_.fen = fen; },
            tr("The position to start from"));
        command->add_option("--moves", position_.moves, tr("Moves to play first, split by spaces"));
        command->add_option_function<std::string>(
            "--seed", [this](const std::string& seed) { position_.seed = parseSeed(seed); },
            tr("Draws the start, in a variant that has many"));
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
