#include "ai/level.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "ai/score.hpp"

namespace wc::ai {

Level level(int number) {
    constexpr int kAny = 64;
    // clang-format off
    constexpr std::array<Level, kStrongestLevel> kLevels{{
        //    nodes  depth  exchange  noise  oversight
        {     1'000,     1,        2,   110,        43},
        {     1'000,     1,        3,    97,        36},
        {     1'000,     2,        3,    80,        27},
        {     1'000,     2,     kAny,    66,        18},
        {     1'000,     3,     kAny,    52,        12},
        {     1'000,     5,     kAny,    44,         9},
        {     1'400,  kAny,     kAny,    32,         5},
        {     2'100,  kAny,     kAny,    18,         1},
        {     4'000,  kAny,     kAny,     6,         0},
        {     7'500,  kAny,     kAny,     0,         0},
        {    17'000,  kAny,     kAny,     0,         0},
        {    40'000,  kAny,     kAny,     0,         0},
        { 4'000'000,  kAny,     kAny,     0,         0},
    }};
    // clang-format on
    return kLevels.at(static_cast<std::size_t>(number - 1));
}

Level unboundedLevel() {
    return {.nodes = std::numeric_limits<std::uint64_t>::max(),
            .depth = kMaxPly - 1,
            .exchangeDepth = kMaxPly,
            .analyst = true};
}

Level suitedTo(const Position& position, Level level) {
    if (level.analyst) return level;

    constexpr int kOpeningMoves = 5;
    constexpr int kOpeningNoise = 18;
    if (position.moveNumber() <= kOpeningMoves) level.noise = std::max(level.noise, kOpeningNoise);

    constexpr std::size_t kUsualPieces = 32;
    constexpr std::uint64_t kLongSearch = 500'000;
    if (const std::size_t pieces = position.pieces().size();
        pieces > kUsualPieces && level.nodes > kLongSearch) {
        level.nodes = level.nodes / pieces * kUsualPieces;
    }

    const Side other = opponent(position.sideToMove());
    if (position.visit([&](const auto& core) { return !several(core.pieces(other)); })) {
        const Level careful = ai::level(11);
        if (level.nodes < careful.nodes) level = careful;
        level.noise = 0;
        level.style = {};
    }
    return level;
}

}  // namespace wc::ai
