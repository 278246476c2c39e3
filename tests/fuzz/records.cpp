// An input is a file of PGN or WXF.

#include "common.hpp"
#include "harness.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "script/unicode.hpp"

namespace wc::fuzz {
namespace {

PgnReader readerOf(std::string_view text) {
    return PgnReader::ofText(std::string(text), [](const std::string& key) {
        return variantNamed(key == kDeckKey ? "hogwarts" : key);
    });
}

void checkRecord(const Record& record, Notation notation) {
    const std::string written = toPgn(record, notation);
    expect(isUtf8(written), "a record is written in UTF-8");
    PgnReader reader = readerOf(written);
    const std::optional<Record> again = reader.next();
    if (!again) return expect(false, written);
    expect(reader.warnings().empty() && !reader.next(), written);
    expect(again->mainLine() == record.mainLine(), written);
    expectSame(written, toPgn(*again, notation));
}

/// Nothing for a bad game.
template <typename Read>
std::optional<Record> recordBy(Read read) {
    try {
        return read();
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

bool feedPgn(std::string_view input) {
    std::vector<GameEntry> entries;
    auto lister = unlessRefused([&] {
        PgnReader listing = readerOf(input);
        while (std::optional<GameEntry> entry = listing.nextEntry()) entries.push_back(*entry);
        return listing;
    });
    if (!lister) return false;

    PgnReader reader = readerOf(input);
    bool allRead = !entries.empty();
    for (const GameEntry& entry : entries) {
        const std::optional<Record> record = recordBy([&] { return reader.next(); });
        const std::optional<Record> sought = recordBy([&] { return lister->read(entry); });
        expect(record.has_value() == sought.has_value(), "a listed game is found again");
        expect(entry.matches(entry.player(Side::Black)), "a game is found by its player");
        allRead = allRead && record;
        if (!record || !sought) continue;
        expect(record->tags == sought->tags && record->line == sought->line,
               "a listed game is the same when it is read");
        const std::vector<Notation> notations = notationsOf(*record->variant);
        checkRecord(*record, notations[input.size() % notations.size()]);
    }
    expect(!reader.next(), "every game is listed");
    return allRead;
}

Seeds pgnSeeds() {
    Seeds seeds{
        "[Event \"A \\\"b\\\"\"]\n[White \"Zo\xEB\"]\n\n{first} 1. e4! $14 {[%clk 0:01:00]} "
        "(1. d4 d5 (1... Nf6 2. --) {c}) 1... e5 ; rest\n% skipped\n2. Nf3 1-0\n\n1. d4 *\n",
        "[Game \"Chinese Chess\"]\n[Red \"\xBA\xEC\"]\n\n"
        "1. \xC5\xDA\xB6\xFE\xC6\xBD\xCE\xE5 \xC2\xED\xA3\xB8\xBD\xF8\xA3\xB7 *\n",  // GBK
        "FORMAT WXF\nRED A ; 1 ;;\nBLACK B\nRESULT 1-0\nSTART{\n 1. C2.5 h8+7\n}END\n",
        std::string("\xFF\xFE"
                    "1\0.\0e\0"
                    "4\0 \0*\0",
                    14)};
    for (const VariantPtr& variant : variants()) {
        for (const Notation notation : notationsOf(*variant)) {
            Position position = startOf(variant);
            if (seeds.size() % 3 == 0 && !variant->deck) wander(position, 40, seeds.size());
            const Position start = parseFen(variant, toFen(position));
            position = start;
            const int plies = variant->deck ? 24 : 6;
            seeds.push_back(toPgn(Record::of(start, wander(position, plies, 1)), notation));
        }
    }
    return seeds;
}

}  // namespace

const Harness kPgn{"pgn", feedPgn, pgnSeeds};

}  // namespace wc::fuzz
