#include "notation/encoding.hpp"

#include <uchardet.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "script/unicode.hpp"

namespace wc {
namespace {

bool isHigh(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

/// Each with its line end. No encoding read here uses those bytes inside a character.
std::vector<std::string_view> linesOf(std::string_view bytes) {
    std::vector<std::string_view> lines;
    while (!bytes.empty()) {
        const auto end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
        lines.push_back(bytes.substr(0, static_cast<std::size_t>(end - bytes.begin()) + 1));
        bytes.remove_prefix(lines.back().size());
    }
    return lines;
}

std::vector<std::string_view> gamesOf(std::string_view bytes) {
    std::vector<std::string_view> games;
    const char* start = bytes.data();
    bool pastTags = false;
    for (const std::string_view line : linesOf(bytes)) {
        const std::size_t first = line.find_first_not_of(" \t\r\n");
        if (first == std::string_view::npos) continue;
        const bool isTag = line[first] == '[' && line.find('"') != std::string_view::npos;
        if (isTag && pastTags) {
            games.emplace_back(start, line.data());
            start = line.data();
        }
        pastTags = !isTag;
    }
    games.emplace_back(start, bytes.data() + bytes.size());
    return games;
}

struct DoubleByteEncoding {
    const char* name;
    /// The ways to write "forward", "back" and "sideways", one of which is in every Chinese move.
    std::array<unsigned, 4> moveWords;
    bool (*isEveryday)(unsigned lead, unsigned trail);
};

constexpr std::array<DoubleByteEncoding, 2> kChinese{{
    {"GB18030",
     {0xBDF8, 0xDF4D, 0xCDCB, 0xC6BD},
     [](unsigned lead, unsigned trail) {
         return trail >= 0xA1 && (lead == 0xA1 || lead == 0xA3 || (lead >= 0xB0 && lead <= 0xD7));
     }},
    {"BIG5-HKSCS",
     {0xB669, 0xB669, 0xB068, 0xA5AD},
     [](unsigned lead, unsigned trail) {
         return lead >= 0xA1 && lead <= 0xC6 && (trail < 0x7F || trail >= 0xA1);
     }},
}};

/// How the bytes look when taken two at a time as characters of one encoding.
struct Evidence {
    int characters = 0;
    int everyday = 0;
    int moveWords = 0;
    int neighbours = 0;  ///< Characters that follow another, as Latin accents seldom do.
    int broken = 0;

    bool convincing() const {
        return broken * 20 <= characters && neighbours > 0 && everyday * 5 >= characters * 4;
    }
};

Evidence weigh(std::string_view bytes, const DoubleByteEncoding& encoding) {
    Evidence evidence;
    std::size_t lastEnd = std::string_view::npos;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (!isHigh(bytes[i])) continue;
        const unsigned lead = static_cast<unsigned char>(bytes[i]);
        const unsigned trail = i + 1 < bytes.size() ? static_cast<unsigned char>(bytes[i + 1]) : 0;
        if (trail < 0x40) {
            ++evidence.broken;
            continue;
        }
        ++evidence.characters;
        evidence.everyday += encoding.isEveryday(lead, trail);
        evidence.moveWords += std::ranges::count(encoding.moveWords, lead << 8 | trail) > 0;
        evidence.neighbours += lastEnd == i;
        lastEnd = ++i + 1;
    }
    return evidence;
}

/// Whether whole words are outside ASCII, as in Greek or Russian.
bool hasForeignWords(std::string_view bytes) {
    int run = 0;
    for (std::size_t i = 0; i < bytes.size() && run < 4; ++i) {
        // Curly quotes, dashes and the like stand in rows in Latin text too.
        run = static_cast<unsigned char>(bytes[i]) >= 0xB0 ? run + 1 : 0;
    }
    return run >= 4;
}

std::string guessByStatistics(std::string_view bytes) {
    std::string words;
    for (const char byte : bytes) {
        const bool follows = !words.empty() && isHigh(words.back());
        if (isHigh(byte) || follows) words += byte;
    }
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), words.data(), words.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

/// Empty for Windows-1252. The few letters in one game's tags are too little for uchardet, so it
/// is asked only when the commonest encodings are ruled out.
std::string guessEncoding(std::string_view bytes) {
    const std::array evidence{weigh(bytes, kChinese[0]), weigh(bytes, kChinese[1])};
    const std::size_t byMoves = evidence[1].moveWords > evidence[0].moveWords ? 1 : 0;
    const Evidence& best = evidence[byMoves];
    if (best.moveWords > best.broken && best.neighbours > 0) return kChinese[byMoves].name;
    for (std::size_t i = 0; i < kChinese.size(); ++i) {
        if (evidence[i].convincing()) return kChinese[i].name;
    }
    if (!hasForeignWords(bytes)) return "";
    std::string guess = guessByStatistics(bytes);
    if (!guess.empty() && guess != "UTF-8") return guess;
    return evidence[0].broken == 0 ? kChinese[0].name : "";
}

void appendConverted(Transcoder& transcoder, std::string_view bytes, std::string& text) {
    while (true) {
        bytes.remove_prefix(transcoder.convert(bytes, text));
        if (bytes.empty()) return;
        text += "�";
        bytes.remove_prefix(1);
    }
}

/// A short name in GBK can pass for UTF-8, but hardly for its three-byte characters.
bool isSurelyUtf8(std::string_view line) {
    const auto startsLong = [](char byte) { return static_cast<unsigned char>(byte) >= 0xE0; };
    return isUtf8(line) &&
           (std::ranges::none_of(line, isHigh) || std::ranges::any_of(line, startsLong));
}

void appendGame(std::string_view bytes, std::string& text) {
    const std::vector<std::string_view> lines = linesOf(bytes);
    std::string doubtful;
    for (const std::string_view line : lines) {
        if (!isUtf8(line)) doubtful += line;
    }
    const std::string encoding = guessEncoding(doubtful);
    if (encoding.empty() || !Transcoder::knows(encoding.c_str())) {
        text += fromUtf8OrLatin(bytes);
        return;
    }
    Transcoder transcoder(encoding.c_str());
    for (const std::string_view line : lines) {
        if (isSurelyUtf8(line)) {
            text += line;
        } else {
            appendConverted(transcoder, line, text);
        }
    }
}

}  // namespace

std::string decodeRecordText(std::string_view bytes) {
    if (isUtf8(bytes)) return std::string(bytes);
    std::string text;
    for (const std::string_view game : gamesOf(bytes)) {
        if (isUtf8(game)) {
            text += game;
        } else {
            appendGame(game, text);
        }
    }
    return text;
}

std::size_t lastGameStart(std::string_view bytes) {
    // Most games are short: look at the tail before the whole.
    constexpr std::size_t kTail = 4096;
    for (const std::size_t length : {kTail, bytes.size()}) {
        const std::size_t from =
            length >= bytes.size() ? 0 : bytes.find_first_of("\r\n", bytes.size() - length);
        if (from == std::string_view::npos) continue;
        const std::vector<std::string_view> games = gamesOf(bytes.substr(from));
        if (games.size() > 1) return bytes.size() - games.back().size();
    }
    return std::string_view::npos;
}

}  // namespace wc
