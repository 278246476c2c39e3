#include <CLI/CLI.hpp>

#include <iostream>

#include "miner/commands.hpp"
#include "rules/error.hpp"

namespace wc::miner {
namespace {

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Finds puzzles in the computer's games against itself.", "wizardchess-miner");
    app.require_subcommand(1);
    app.option_defaults()->always_capture_default();
    CLI::App* mine = app.add_subcommand("mine", "Print the puzzles in wizardchess-trainer's games");
    CLI::App* confirm =
        app.add_subcommand("confirm", "Print the puzzles that have one solution; name the others");
    CLI::App* grade = app.add_subcommand("grade", "Join files of puzzles, rated and sorted anew");
    for (CLI::App* command : {mine, confirm, grade}) {
        command->add_option("FILES", options.files)->required();
        if (command == grade) continue;
        command->add_option("--variant", options.variant, "An id");
        command->add_option("--nodes", options.nodes, "For each of the solver's moves")
            ->check(CLI::PositiveNumber);
    }
    mine->add_option("--each", options.each, "Of a kind: mates or gains, in 1, 2 or more moves")
        ->check(CLI::PositiveNumber);
    confirm->add_option("--engine", options.engine, "A UCI engine; our own if not given");
    confirm->add_option("--every", options.every, "Try only one puzzle in so many")
        ->check(CLI::PositiveNumber);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (mine->parsed()) runMine(options, std::cout, std::cerr);
    if (grade->parsed()) runGrade(options, std::cout, std::cerr);
    const int flawed = confirm->parsed() ? runConfirm(options, std::cout, std::cerr) : 0;
    if (!std::cout.flush()) throw InputError("the output could not be written");
    return flawed == 0 ? 0 : 1;
}

}  // namespace
}  // namespace wc::miner

int main(int argc, char** argv) {
    try {
        return wc::miner::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "wizardchess-miner: " << error.what() << '\n';
        return 1;
    }
}
