#include "voice/lexicon.hpp"

#include <flite/flite.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <fstream>
#include <sstream>

#include "rules/error.hpp"
#include "rules/text.hpp"

// Flite installs no header for its lexicon.
extern "C" cst_lexicon* cmu_lex_init();  // NOLINT(readability-identifier-naming)

namespace wc::voice {
namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t kMostWaysToSay = 8;
constexpr std::size_t kLongestSpokenName = 60;

constexpr std::array<const char*, kSounds> kSoundNames{
    "AA", "AE", "AH", "AO", "AW", "AY", "B",  "CH", "D", "DH", "EH", "ER", "EY",
    "F",  "G",  "HH", "IH", "IY", "JH", "K",  "L",  "M", "N",  "NG", "OW", "OY",
    "P",  "R",  "S",  "SH", "T",  "TH", "UH", "UW", "V", "W",  "Y",  "Z",  "ZH"};

/// In place of the dictionary's, which has "a" as the article, and only American vowels.
Texts ownPronunciations(const std::string& word) {
    // A word of one sound is matched as if silence followed it, so these have two as well.
    if (word == "a") return {"EY", "EY IY"};
    if (word == "e") return {"IY", "IY IY"};
    if (word == "g") return {"JH IY", "D ZH IY"};
    if (word == "h") return {"EY CH", "EY T CH", "HH EY CH"};
    if (word == "four") return {"F AO R", "F AO"};
    if (word == "back") return {"B AE K", "B AA K"};
    if (word == "castle") return {"K AE S AH L", "K AA S AH L"};
    if (word == "castles") return {"K AE S AH L Z", "K AA S AH L Z"};
    if (word == "passant") return {"P AA S AA N T", "P AE S AA N", "P AE S AH N T"};
    if (word == "en") return {"AA N", "EH N"};
    return {};
}

/// Lower-case words, without accents, and with digits spelt out.
std::string plainWords(const std::string& name) {
    // U+00C0 to U+00FF, whose first byte is 0xc3.
    constexpr std::string_view kUnaccented =
        "aaaaaaeceeeeiiiidnooooo ouuuuytsaaaaaaeceeeeiiiidnooooo ouuuuyty";
    std::string plain;
    unsigned char before = 0;
    for (const unsigned char byte : name.substr(0, kLongestSpokenName)) {
        if (before == 0xc3) {
            plain += kUnaccented[byte & 0x3f];
        } else if (byte >= '0' && byte <= '9') {
            plain += ' ' + (byte == '0' ? "zero" : spokenNumber(byte - '0')) + ' ';
        } else if (byte < 0x80 && byte != '\'') {
            plain += std::isalpha(byte) != 0 ? static_cast<char>(std::tolower(byte)) : ' ';
        }
        before = byte;
    }
    return plain;
}

std::string bySpelling(const std::string& word) {
    static const cst_lexicon* const lexicon = cmu_lex_init();
    cst_val* const sounds = lex_lookup(lexicon, word.c_str(), nullptr, nullptr);
    std::string all;
    for (const cst_val* rest = sounds; rest != nullptr; rest = val_cdr(rest)) {
        std::string sound;
        for (const char letter : std::string_view(val_string(val_car(rest)))) {
            if (letter >= 'a' && letter <= 'z') sound += static_cast<char>(letter - 'a' + 'A');
        }
        if (sound == "AX") sound = "AH";
        if (sound == "AXR") sound = "ER";
        if (std::ranges::count(kSoundNames, sound) > 0) all += (all.empty() ? "" : " ") + sound;
    }
    delete_val(sounds);
    return all;
}

Texts phrasesFor(const Word& word, const Variant& variant) {
    using enum Word::Role;
    switch (word.role) {
        case Mover:
        case Victim:
        case Promotion:
            return {plainWords(variant.kinds[word.value].name)};
        case FromFile:
        case ToFile:
        case PawnFromFile:
        case PawnToFile:
            return {std::string(1, static_cast<char>('a' + word.value)), natoLetter(word.value)};
        case FromRank:
        case ToRank:
            return {spokenNumber(word.value + 1)};
        case Choice:
            return {spokenNumber(word.value + 1), "number " + spokenNumber(word.value + 1)};
        case To:
            return {"to", "moves to"};
        case Takes:
            return {"takes", "captures"};
        case On:
            return {"on", "from"};
        case Promotes:
            return {"promote to", "promotes to", "equals"};
        case EnPassant:
            return {"en passant"};
        case Check:
            return {"check", "checkmate"};
        case Castle:
            return {"castle", "castles"};
        case Wing:
            return static_cast<wc::Wing>(word.value) == wc::Wing::Short
                       ? Texts{"king side", "short"}
                       : Texts{"queen side", "long"};
        case TakeBack:
            return {"take back", "take it back", "take that back", "undo"};
        case Yes:
            return {"yes"};
        case No:
            return {"no", "cancel"};
        default:
            return {};
    }
}

}  // namespace

std::string spokenNumber(int number) {
    constexpr std::array kUnits{"",        "one",     "two",       "three",    "four",
                                "five",    "six",     "seven",     "eight",    "nine",
                                "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    constexpr std::array kTens{"twenty", "thirty",  "forty",  "fifty",
                               "sixty",  "seventy", "eighty", "ninety"};
    if (number < 20) return kUnits.at(number);
    const int rest = number < 100 ? number % 10 : number - 100;
    const std::string head = number < 100 ? kTens.at(number / 10 - 2) : "one hundred";
    return rest == 0 ? head : head + ' ' + spokenNumber(rest);
}

std::string natoLetter(int file) {
    constexpr std::array kLetters{"alpha",  "bravo",    "charlie", "delta",  "echo",   "foxtrot",
                                  "golf",   "hotel",    "india",   "juliet", "kilo",   "lima",
                                  "mike",   "november", "oscar",   "papa",   "quebec", "romeo",
                                  "sierra", "tango",    "uniform", "victor", "whiskey"};
    return kLetters.at(file);
}

Lexicon::Lexicon(const std::filesystem::path& dictionary) {
    std::ostringstream text;
    if (!(text << '\n' << std::ifstream(dictionary).rdbuf()))
        throw InputError(tr("Cannot read the speech dictionary {}.", dictionary.string()));
    dictionary_ = std::move(text).str();
}

Texts Lexicon::pronunciations(const Word& word, const Variant& variant) const {
    if (word.role == Word::Role::Sound) return {kSoundNames.at(word.value)};
    Texts all;
    for (const std::string& phrase : phrasesFor(word, variant)) {
        for (std::string& way : ofPhrase(phrase)) {
            if (!way.empty()) all.push_back(std::move(way));
        }
    }
    return all;
}

Texts Lexicon::ofPhrase(const std::string& phrase) const {
    Texts ways{""};
    std::istringstream words(phrase);
    for (std::string word; words >> word;) {
        Texts longer;
        for (const std::string& next : ofWord(word)) {
            for (std::string way : ways)
                longer.push_back(way.append(way.empty() || next.empty() ? "" : " ").append(next));
        }
        longer.resize(std::min(longer.size(), kMostWaysToSay));
        ways = std::move(longer);
    }
    return ways;
}

Texts Lexicon::ofWord(const std::string& word) const {
    Texts ways = ownPronunciations(word);
    if (!ways.empty()) return ways;
    // Each line is "word SOUNDS", and further ways follow as "word(2) SOUNDS".
    std::string head = '\n' + word + ' ';
    for (std::size_t at = dictionary_.find(head); at != std::string::npos;) {
        at += head.size();
        ways.push_back(dictionary_.substr(at, dictionary_.find('\n', at) - at));
        head = fmt::format("\n{}({}) ", word, ways.size() + 1);
        const std::size_t near = std::string_view(dictionary_).substr(at, 1000).find(head);
        at = near == std::string::npos ? near : at + near;
    }
    return ways.empty() ? Texts{bySpelling(word)} : ways;
}

}  // namespace wc::voice
