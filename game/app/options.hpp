#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <variant>

#include "match/match.hpp"
#include "script/deck_loader.hpp"

namespace wc::app {

/// The command line. What is to be played stays text until setupFrom checks it.
struct Options {
    std::filesystem::path file;
    std::optional<std::string> variant;
    std::optional<std::string> fen;
    std::optional<std::string> moves;
    std::array<std::optional<std::string>, 2> players;
    std::optional<std::string> clock;
    MagicWish magic;
    std::optional<std::string> scenario;
    std::optional<std::string> lesson;
    bool showcase = false;
    bool tour = false;
    std::optional<int> pace;  ///< From 0, the slowest.

    std::optional<std::uint64_t> seed;
    std::optional<glm::ivec2> size;
    std::optional<int> quality;   ///< As Setting::Quality.
    std::optional<int> duels;     ///< As Setting::Duels.
    std::optional<int> language;  ///< As Setting::Language.
    std::optional<int> hall;      ///< As Setting::Hall.
    std::optional<int> textSize;  ///< As Setting::TextSize.
    bool speak = false;

    std::filesystem::path screenshot;
    std::optional<float> secondsIntoMove;
    std::filesystem::path film;
    bool highlights = false;
    std::string sheet;
    std::filesystem::path sheetFolder;
    std::vector<std::string> only;  ///< Which duels get a sheet.
    bool trace = false;
    bool benchmark = false;
    bool vr = false;
    std::optional<int> vrScale;  ///< As Setting::VrScale.

    bool skipsMenu() const {
        return variant || fen || moves || players[0] || players[1] || clock || showcase || magic.on;
    }
    bool wantsYear() const { return variant == "year"; }
    bool interactive() const {
        return screenshot.empty() && film.empty() && sheet.empty() && !benchmark;
    }
};

/// The Setting::Language that --lang names, or 0 for the system's. It is read ahead of the other
/// options, so that their help and errors are in that language.
int languageAskedFor(int argc, const char* const* argv);
/// The options, or the exit code once help or a usage error has been printed. Throws InputError.
std::variant<Options, int> parseOptions(int argc, const char* const* argv);
/// Throws InputError.
MatchSetup setupFrom(const Options& options, const VariantPtr& variant, std::uint64_t seed);

}  // namespace wc::app
