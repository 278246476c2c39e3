// An input is a byte that chooses the format, and a file: settings, progress, puzzles, a catalogue
// of translations, or a network.

#include "app/settings.hpp"
#include "common.hpp"
#include "harness.hpp"
#include "learn/progress.hpp"
#include "learn/puzzle_file.hpp"
#include "rules/catalogue.hpp"
#include "rules/network_file.hpp"
#include "rules/text.hpp"
#include "support/files.hpp"

namespace wc::fuzz {
namespace {

template <typename Stored>
bool feedJson(std::string_view input) {
    const auto stored = unlessRefused([&] { return Stored::fromJson(input); });
    if (stored) expect(Stored::fromJson(stored->toJson()) == *stored, stored->toJson());
    return stored.has_value();
}

learn::PuzzleFile puzzlesIn(std::string_view text) {
    static const test::TempFolder folder;
    return learn::readPuzzles(folder.write("puzzles.csv", text), leanFolders());
}

bool feedPuzzles(std::string_view input) {
    learn::looksLikePuzzles("puzzles", input);
    const auto file = unlessRefused([&] { return puzzlesIn(input); });
    if (!file) return false;
    learn::Puzzle puzzle = file->puzzles.at(0);
    puzzle.task();
    // We write only our own, which need no quoting.
    puzzle.id = "id";
    puzzle.themes.clear();
    const std::string row = learn::toRow(puzzle);
    expectSame(row, learn::toRow(puzzlesIn(learn::puzzleHeader() + row).puzzles.at(0)));
    return true;
}

/// Whether tr() could fill in the text with so many arguments.
bool formats(const std::string& text, int count) {
    const std::string word = "w";
    auto arguments = fmt::make_format_args(word, word, word);
    try {
        const fmt::format_args all(arguments);
        const std::array each{all.get(0), all.get(1), all.get(2)};
        return fmt::vformat(text.c_str(), fmt::format_args(each.data(), count)).size() < 1 << 20;
    } catch (const std::runtime_error&) {
        return false;
    }
}

bool feedCatalogue(std::string_view input) {
    const auto catalogue = unlessRefused([&] { return parseCatalogue(input, "xx.po"); });
    if (!catalogue) return false;
    // The English is our own, so only that is tried which has the forms that we use.
    for (const auto& [english, count] : {std::pair{"{}", 1}, {"{} of {}", 2}, {"{1} {0}", 2}}) {
        const auto found = catalogue->find(english);
        if (found != catalogue->end()) expect(formats(found->second, count), found->second);
    }
    return true;
}

bool feedNetwork(std::string_view input) {
    const auto numbers = unlessRefused([&] { return decodeNetwork(input, "x.net"); });
    if (numbers) expect(decodeNetwork(encodeNetwork(*numbers), "") == *numbers, "same numbers");
    return numbers.has_value();
}

bool feedSmallFile(std::string_view input) {
    constexpr std::array kFormats{feedJson<app::Settings>, feedJson<learn::Progress>, feedPuzzles,
                                  feedCatalogue, feedNetwork};
    const std::size_t format = takeChoice(input, kFormats.size());
    return kFormats[format](input);
}

Seeds smallFileSeeds() {
    const std::string german = sample("media/translations/de.po");
    return {choiceOf(0) + sample("tests/game/app/samples/settings-1.json"),
            choiceOf(0) + sample("tests/game/app/samples/settings-1-keys.json"),
            choiceOf(0) + app::Settings().toJson(),
            choiceOf(1) + sample("tests/engine/learn/progress-1.json"),
            choiceOf(2) + sample("tests/engine/learn/puzzles-1.csv"),
            choiceOf(2) + "a;8/8/8/8/8/7r/K7/2k5 w;\"a2a1 h3a3\";1,500;;;;mate\r\n",
            choiceOf(3) + german.substr(0, german.find("\n\n", 300)),
            choiceOf(3) + "msgid \"{} of {}\"\nmsgstr \"{1}\\n\"\n\"{{{0}}}\"\n",
            choiceOf(3) + "#, fuzzy\nmsgid \"a\"\nmsgstr \"b\"\nmsgid \"{}\"\nmsgstr \"a {}\"\n",
            choiceOf(4) + sample("tests/engine/ai/network-v1.net")};
}

}  // namespace

const Harness kSettings{"settings", feedSmallFile, smallFileSeeds};

}  // namespace wc::fuzz
