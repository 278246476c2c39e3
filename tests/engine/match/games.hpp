#pragma once

#include <gtest/gtest.h>

#include <map>
#include <sstream>
#include <thread>

#include "match/match.hpp"
#include "match/trace.hpp"
#include "notation/san.hpp"
#include "rules/error.hpp"
#include "script/variant_loader.hpp"

namespace wc::test {

inline VariantPtr variant(const std::string& id) {
    static std::map<std::string, VariantPtr> loaded;
    if (!loaded.contains(id)) loaded[id] = loadVariant(Folders::locate(), id);
    return loaded[id];
}

inline MatchSetup chess(const char* white = "human", const char* black = "human",
                        const char* fen = "", const char* clock = nullptr) {
    MatchSetup setup{variant("chess"), fen, {}, {parsePlayer(white), parsePlayer(black)}};
    if (clock != nullptr) setup.clock = parseTimeControl(clock);
    return setup;
}

inline void play(Match& match, const std::string& moves) {
    std::istringstream in(moves);
    for (std::string move; in >> move;) match.play(parseSan(match.position(), move));
}

/// Updates, with the clocks standing still, until the computer has had its say.
inline void awaitComputer(Match& match) {
    while (match.thinking()) {
        match.update(Millis(0), true);
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

using Lines = std::vector<std::string>;

inline Lines takeTrace(Match& match) {
    Lines lines;
    for (const Happening& each : match.takeHappenings()) {
        lines.push_back(toJsonLine(each, *match.setup().variant));
    }
    return lines;
}

/// The message of the InputError that `action` throws.
template <typename Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace wc::test

#define EXPECT_ERROR(statement, part) \
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, ::wc::test::errorOf([&] { statement; }))
