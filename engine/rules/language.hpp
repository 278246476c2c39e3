#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <string_view>

namespace wc {

struct Language {
    const char* code;
    const char* name;  ///< In itself.
    /// For the king, the queen, the rook, the bishop and the knight.
    std::array<std::string_view, 5> pieceLetters;
};

inline constexpr std::array<Language, 14> kLanguages{{
    {"en", "English", {"K", "Q", "R", "B", "N"}},
    {"da", "Dansk", {"K", "D", "T", "L", "S"}},
    {"de", "Deutsch", {"K", "D", "T", "L", "S"}},
    {"es", "Español", {"R", "D", "T", "A", "C"}},
    {"fr", "Français", {"R", "D", "T", "F", "C"}},
    {"it", "Italiano", {"R", "D", "T", "A", "C"}},
    {"nl", "Nederlands", {"K", "D", "T", "L", "P"}},
    {"nb", "Norsk", {"K", "D", "T", "L", "S"}},
    {"pl", "Polski", {"K", "H", "W", "G", "S"}},
    {"pt", "Português", {"R", "D", "T", "B", "C"}},
    {"fi", "Suomi", {"K", "D", "T", "L", "R"}},
    {"sv", "Svenska", {"K", "D", "T", "L", "S"}},
    {"el", "Ελληνικά", {"Ρ", "Β", "Π", "Α", "Ι"}},
    {"zh", "中文", {"王", "后", "车", "象", "马"}},
}};

/// By a code or a locale's name: "de", "pt-BR", "sv_FI.UTF-8". Null if it is none of ours.
const Language* findLanguage(std::string_view locale);

/// What the environment asks for, in gettext's order. The locale need not be generated.
const Language& preferredLanguage(const std::function<const char*(const char*)>& variable);

/// From now on tr() gives the texts of `folder`/CODE.po, on every thread. Throws an InputError if
/// that cannot be read, and then nothing changes.
void useLanguage(const Language& language, const std::filesystem::path& folder);
const Language& currentLanguage();

/// Marks a text that is kept in English, and goes through tr() when it is shown.
constexpr const char* toTranslate(const char* english) { return english; }

}  // namespace wc
