#include "notation/piece_letters.hpp"

#include <algorithm>

#include "notation/pgn_symbols.hpp"
#include "notation/san.hpp"
#include "rules/language.hpp"

namespace wc {
namespace {

/// By kind.
std::vector<std::string> shownLetters(const Variant& variant) {
    constexpr std::array<std::string_view, 5> kOrthodox{"King", "Queen", "Rook", "Bishop",
                                                        "Knight"};
    std::vector<std::string> own;
    std::vector<std::string> shown;
    std::vector<std::string> written;
    bool clashes = false;
    for (const PieceKind& kind : variant.kinds) {
        shown.push_back(own.emplace_back(1, kind.letter));
        const auto at = std::ranges::find(kOrthodox, kind.name) - kOrthodox.begin();
        if (at < std::ssize(kOrthodox) && own.back() == kLanguages.front().pieceLetters[at])
            shown.back() = currentLanguage().pieceLetters[at];
        if (kind.name == "Pawn") continue;
        clashes |= std::ranges::count(written, shown.back()) > 0;
        written.push_back(shown.back());
    }
    return clashes ? own : shown;
}

std::string inLetters(const Variant& variant, const std::vector<std::string>& letters,
                      std::string_view san) {
    if (san.starts_with("O-O")) return std::string(san);
    std::string shown;
    for (const char character : san) {
        const auto kind = std::ranges::find(variant.kinds, character, &PieceKind::letter);
        shown += kind == variant.kinds.end() ? std::string(1, character)
                                             : letters[kind - variant.kinds.begin()];
    }
    return shown;
}

}  // namespace

std::string shownLetter(const Variant& variant, Kind kind) { return shownLetters(variant)[kind]; }

std::string shownMove(const Variant& variant, std::string_view san) {
    return inLetters(variant, shownLetters(variant), san);
}

std::vector<std::string> shownMoves(const Variant& variant, std::vector<std::string> sans) {
    const std::vector<std::string> letters = shownLetters(variant);
    for (std::string& san : sans) san = inLetters(variant, letters, san);
    return sans;
}

std::string shownSan(const Position& position, Move move) {
    return shownMove(position.variant(), toSan(position, move));
}

std::string withStandardLetters(const Variant& variant, std::string_view typed) {
    const std::vector<std::string> letters = shownLetters(variant);
    std::string standard;
    while (!typed.empty()) {
        // A small letter is a file if it can be one; after the last rank it cannot.
        const bool promotes = !standard.empty() && std::ranges::none_of(typed, isDigit) &&
                              (isDigit(standard.back()) || standard.back() == '=');
        const bool isFile = typed.front() >= 'a' && typed.front() < 'a' + variant.board.files;
        const bool mayBeSmall = promotes || (standard.empty() && !isFile);
        const auto isTyped = [&](const PieceKind& kind) {
            const std::string& letter = letters[&kind - variant.kinds.data()];
            if (letter == std::string(1, kind.letter) || (promotes && kind.royal)) return false;
            return typed.starts_with(letter) ||
                   (mayBeSmall && sameIgnoringCase(typed.substr(0, 1), letter));
        };
        const auto kind = std::ranges::find_if(variant.kinds, isTyped);
        const bool found = kind != variant.kinds.end();
        standard += found ? kind->letter : typed.front();
        typed.remove_prefix(found ? letters[kind - variant.kinds.begin()].size() : 1);
    }
    return standard;
}

}  // namespace wc
