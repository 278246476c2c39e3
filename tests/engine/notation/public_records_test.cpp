#include <map>
#include <sstream>

#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"
#include "records.hpp"
#include "script/unicode.hpp"

namespace wc::test {
namespace {

struct Sample {
    std::string name;
    std::string bytes;
    std::vector<std::string> endings;  ///< Each game's plies, and the start of its last FEN.
};

std::vector<Sample> samplesIn(const std::string& folder) {
    std::vector<Sample> samples;
    std::istringstream rows(readFile(publicData(folder + "/expected.tsv")));
    std::string row;
    for (std::getline(rows, row); std::getline(rows, row);) {
        const std::string name = row.substr(0, row.find('\t'));
        if (samples.empty() || samples.back().name != name) {
            samples.push_back({name, readFile(publicData(folder) / name), {}});
        }
        const std::size_t plies = row.find('\t', name.size() + 1) + 1;
        samples.back().endings.push_back(replaced(row.substr(plies), "\t", " ") + ' ');
    }
    return samples;
}

std::vector<Sample> allSamples() {
    std::vector<Sample> samples = samplesIn("pgn");
    for (Sample& sample : samplesIn("xiangqi")) samples.push_back(std::move(sample));
    return samples;
}

void expectEndings(const Sample& sample, const std::string& bytes, const std::string& form) {
    SCOPED_TRACE(sample.name + ", " + form);
    const Reading reading = readAll(bytes);
    ASSERT_EQ(reading.errors, std::vector<std::string>());
    ASSERT_EQ(reading.games.size(), sample.endings.size());
    for (std::size_t i = 0; i < reading.games.size(); ++i) {
        const Record& game = reading.games[i];
        const std::string ending =
            std::to_string(game.line.moves.size()) + ' ' + toFen(game.finalPosition());
        ASSERT_EQ(ending.substr(0, sample.endings[i].size()), sample.endings[i])
            << "game " << i + 1;
    }
}

std::string plainText(const Sample& sample) {
    const bool gbk = sample.name.find("gbk") != std::string::npos;
    const std::string text =
        gbk ? recoded(sample.bytes, "GBK", "UTF-8") : fromUtf8OrLatin(sample.bytes);
    return replaced(replaced(text, "\r\n", "\n"), "\uFEFF", "");
}

TEST(PublicRecords, GiveTheExpectedPositions) {
    SKIP_WITHOUT_PUBLIC_DATA();
    std::size_t games = 0;
    for (const Sample& sample : allSamples()) {
        expectEndings(sample, sample.bytes, "as it is");
        games += sample.endings.size();
    }
    EXPECT_GT(games, 1300);
}

TEST(PublicRecords, SurviveOtherLineEndsAndSpacing) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const std::vector<std::pair<std::string, std::string>> changes{
        {"\n", "\r\n"},    {"\n", "\r"},      {"\n", "\r\r\n"}, {"\n", "\n\n"},
        {"\n\n", "\n"},    {"\n", " \t\n  "}, {". ", "."},      {". ", ".\n"},
        {". ", ".\u00A0"}, {" ", "  "},       {" ", "\t"}};
    for (const Sample& sample : allSamples()) {
        const std::string text = plainText(sample);
        for (const auto& [from, to] : changes) {
            expectEndings(sample, replaced(text, from, to), testing::PrintToString(to));
        }
        if (sample.name.ends_with(".pgn"))
            expectEndings(sample, replaced(text, "\n", " "), "one line");
    }
}

TEST(PublicRecords, SurviveOtherEncodings) {
    SKIP_WITHOUT_PUBLIC_DATA();
    for (const Sample& sample : allSamples()) {
        const std::string text = plainText(sample);
        expectEndings(sample, "\uFEFF" + text, "BOM");
        for (const char* encoding : {"UTF-16", "UTF-16BE", "GB18030"}) {
            expectEndings(sample, recoded(text, "UTF-8", encoding), encoding);
        }
        std::string traditional = text;
        const std::map<std::string, std::string> forms{{"车", "車"}, {"马", "馬"}, {"进", "進"},
                                                       {"后", "後"}, {"帅", "帥"}, {"将", "將"}};
        for (const auto& [from, to] : forms) traditional = replaced(traditional, from, to);
        const bool chinese = traditional != text || text.find("Ｃ") != std::string::npos;
        for (const char* encoding : {chinese ? "BIG5" : "CP1252", "GBK"}) {
            expectEndings(sample, recoded(traditional, "UTF-8", encoding), encoding);
        }
    }
}

TEST(PublicRecords, LoseNothingInAnyNotation) {
    SKIP_WITHOUT_PUBLIC_DATA();
    for (const Sample& sample : allSamples()) {
        for (const Record& game : readAll(sample.bytes).games) {
            for (const Notation notation : notationsOf(*game.variant)) {
                const std::string pgn = toPgn(game, notation);
                const Record back = readOne(pgn);
                ASSERT_TRUE(isUtf8(pgn));
                ASSERT_EQ(back.line, game.line) << pgn;
                ASSERT_EQ(toPgn(back, notation), pgn);
                for (const Tag& tag : game.tags) {
                    const bool derived = tag.name == "FEN" || tag.name == "Variant" ||
                                         tag.name == "Format" || tag.name == "Result";
                    if (!derived) {
                        ASSERT_EQ(back.tag(tag.name), tag.value) << pgn;
                    }
                }
            }
        }
    }
}

}  // namespace
}  // namespace wc::test
