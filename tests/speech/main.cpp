#include <fmt/core.h>

#include <array>
#include <charconv>
#include <iostream>
#include <string_view>

#include "speech/trial.hpp"

int main(int argc, char** argv) {
    std::array numbers{1, 400, 200};
    for (int i = 1; i < argc; ++i) {
        const std::string_view text = argv[i];
        int number = 0;
        if (i > std::ssize(numbers) ||
            std::from_chars(text.begin(), text.end(), number).ptr != text.end() || number < 1) {
            std::cerr << "usage: wizardchess-voice-trial [SEED [LEGAL [OTHERS]]], each from 1\n";
            return 2;
        }
        numbers.at(i - 1) = number;
    }
    try {
        const auto [legal, others] =
            wc::test::runTrial(numbers[0], numbers[1], numbers[2], std::cout);
        std::cout << fmt::format("\n{:.1f}% of the legal commands right; {:.1f}% of all wrong\n",
                                 100.0 * legal.right / legal.said,
                                 100.0 * (legal.wrong + others.wrong) / (legal.said + others.said));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "wizardchess-voice-trial: " << error.what() << '\n';
        return 1;
    }
}
