#include <CLI/CLI.hpp>

#include <iostream>

#include "rules/error.hpp"
#include "trainer/commands.hpp"

namespace wc::trainer {
namespace {

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Tunes the computer's weights on games against itself.", "wizardchess-trainer");
    app.require_subcommand(1);
    app.option_defaults()->always_capture_default();
    CLI::App* play = app.add_subcommand("play", "Print training games, one a line");
    CLI::App* tune = app.add_subcommand("tune", "Print the weights that fit training games");
    CLI::App* network = app.add_subcommand("network", "Write a network that corrects the weights");
    CLI::App* compare = app.add_subcommand("compare", "Score a variant's weights against others");
    for (CLI::App* command : {play, tune, network, compare}) {
        command->add_option("--variant", options.variant, "An id, or a script's path");
        if (command == tune || command == network) continue;
        command->add_option("--games", options.games)->check(CLI::PositiveNumber);
        command->add_option("--nodes", options.nodes, "For each move")->check(CLI::PositiveNumber);
        command->add_option("--seed", options.seed);
        command->add_option("--jobs", options.jobs, "Games at once")->check(CLI::Range(1, 256));
    }
    for (CLI::App* command : {tune, network}) {
        command->add_option("FILES", options.files)->required();
        command
            ->add_option("--epochs", options.epochs,
                         "40 for weights, 6 for a network and 1 onward, unless given")
            ->check(CLI::PositiveNumber);
        command
            ->add_option("--caution", options.caution,
                         "How firmly weights are held to their first values")
            ->check(CLI::PositiveNumber);
    }
    play->add_option("--depth", options.depth, "In plies, in place of --nodes; 2 more in an ending")
        ->check(CLI::Range(1, 64));
    CLI::Option* onward =
        network->add_flag("--onward", options.onward, "Go on from the network in use");
    network->add_flag("--stages", options.stages, "Make it into one for each stage of a game")
        ->needs(onward);
    network
        ->add_option("--rate", options.rate, "Of learning: 0.0015, or 0.0002 onward, unless given")
        ->check(CLI::Range(1e-9, 1.0));
    compare->add_option("--rival", options.rivalWeights, "A file of weights; untuned if not given");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (play->parsed()) runPlay(options, std::cout);
    if (tune->parsed()) runTune(options, std::cout, std::cerr);
    if (network->parsed()) runNetwork(options, std::cout, std::cerr);
    if (compare->parsed()) runCompare(options, std::cout);
    if (!std::cout.flush()) throw InputError("the output could not be written");
    return 0;
}

}  // namespace
}  // namespace wc::trainer

int main(int argc, char** argv) {
    try {
        return wc::trainer::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "wizardchess-trainer: " << error.what() << '\n';
        return 1;
    }
}
