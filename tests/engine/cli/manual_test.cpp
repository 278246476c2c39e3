// Runs the manual's examples. A lua block that opens with "-- name.lua" is a file, and so is what
// "$ cat name" shows. Any other command must print the lines that follow it.
#include <iomanip>

#include "engine.hpp"

namespace wc::test {
namespace {

struct Example {
    Words command;
    std::string text;
};

Words wordsOf(const std::string& line) {
    Words words;
    std::istringstream stream(line);
    for (std::string word; stream >> std::quoted(word);) words.push_back(word);
    return words;
}

std::vector<Example> examplesIn(const std::string& page) {
    std::vector<Example> examples;
    std::string fence;
    bool open = false;
    for (const std::string& line : linesOf(readFile(sourcePath(page)))) {
        if (line.starts_with("```")) {
            fence = line.substr(3);
            open = false;
        } else if (fence == "console" && line.starts_with("$ ")) {
            examples.push_back({wordsOf(line.substr(2)), ""});
            open = true;
        } else if (fence == "lua" && !open) {
            EXPECT_TRUE(line.starts_with("-- ") && line.ends_with(".lua")) << "unnamed: " << line;
            examples.push_back({{"cat", line.substr(3)}, line + '\n'});
            open = true;
        } else if (open) {
            examples.back().text += line + '\n';
        }
    }
    return examples;
}

class Manual : public Engine, public ::testing::WithParamInterface<const char*> {};

TEST_P(Manual, ExamplesPrintWhatThePageShows) {
    int commands = 0;
    for (const auto& [command, text] : examplesIn(std::string("docs/") + GetParam() + ".md")) {
        if (command.at(0) == "cat") {
            home.write(command.at(1), text);
            continue;
        }
        ASSERT_EQ(command[0], "wizardchess-engine");
        const Finished finished = attempt({command.begin() + 1, command.end()});
        Words printed = linesOf(finished.out + finished.errors);
        while (!printed.empty() && printed.back().empty()) printed.pop_back();
        EXPECT_EQ(printed, linesOf(text)) << ::testing::PrintToString(command);
        ++commands;
    }
    EXPECT_GT(commands, 1);
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual,
                         ::testing::Values("variants", "command-line", "records", "magic",
                                           "learning"));

}  // namespace
}  // namespace wc::test
