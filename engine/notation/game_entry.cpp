#include <algorithm>

#include "notation/pgn_reader.hpp"
#include "script/unicode.hpp"

namespace wc {
namespace {

char32_t foldedLetter(char32_t letter) {
    // The plain letters of U+00C0 to U+017F.
    constexpr std::u32string_view kLatin =
        U"aaaaaaaceeeeiiiidnooooo×ouuuuyþßaaaaaaaceeeeiiiidnooooo÷ouuuuyþy"
        U"aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
        U"lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    static_assert(kLatin.size() == 0x180 - 0xC0);
    constexpr std::u32string_view kMarked = U"άέήίόύώϊϋΐΰΆΈΉΊΌΎΏςёЁ";
    constexpr std::u32string_view kUnmarked = U"αεηιουωιυιυαεηιουωσее";
    if (letter >= 0xC0 && letter < 0x180) return kLatin[letter - 0xC0];
    if (const std::size_t at = kMarked.find(letter); at != kMarked.npos) return kUnmarked[at];
    const bool capital = (letter >= U'Α' && letter <= U'Ω') || (letter >= U'А' && letter <= U'Я');
    return capital ? letter + 0x20 : letter;
}

/// Lower case with no accents, for Latin, Greek and Russian letters: all of one or two bytes.
void appendFolded(std::string_view text, std::string& folded) {
    while (!text.empty()) {
        const std::size_t length = std::max<std::size_t>(utf8Length(text), 1);
        if (length == 1) {
            folded +=
                text[0] >= 'A' && text[0] <= 'Z' ? static_cast<char>(text[0] | 0x20) : text[0];
        } else if (length > 2) {
            folded += text.substr(0, length);
        } else if (const char32_t letter = foldedLetter((text[0] & 0x1F) << 6 | (text[1] & 0x3F));
                   letter < 0x80) {
            folded += static_cast<char>(letter);
        } else {
            folded += static_cast<char>(0xC0 | letter >> 6);
            folded += static_cast<char>(0x80 | (letter & 0x3F));
        }
        text.remove_prefix(length);
    }
}

}  // namespace

GameEntry::GameEntry(std::int64_t number, GamePlace place, const std::vector<Tag>& tags)
    : number_(number), place_(place) {
    for (const Tag& tag : tags) {
        tags_.append(tag.name).append("\t").append(tag.value).append("\n");
        if (tag.name == "FEN") continue;
        appendFolded(tag.value, searchable_);
        searchable_ += '\n';
    }
    tags_.shrink_to_fit();
    searchable_.shrink_to_fit();
}

std::string_view GameEntry::tag(std::string_view name) const {
    for (std::string_view rest = tags_; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
        if (rest.starts_with(name) && rest[name.size()] == '\t') {
            return rest.substr(0, rest.find('\n')).substr(name.size() + 1);
        }
    }
    return {};
}

std::string_view GameEntry::player(Side side) const {
    if (side == Side::Black) return tag("Black");
    return tag("White").empty() ? tag("Red") : tag("White");
}

bool GameEntry::matches(std::string_view query) const {
    std::string folded;
    appendFolded(query, folded);
    for (std::string_view rest = folded; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        if (searchable_.find(word) == std::string::npos) return false;
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    }
    return true;
}

}  // namespace wc
