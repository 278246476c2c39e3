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
        {     1'000,     1,        2,   110,        45},
        {     1'000,     1,        3,    85,        28},
        {     1'000,     2,        3,    70,        20},
        {     1'000,     2,     kAny,    55,        11},
        {     1'000,     3,     kAny,    42,         7},
        {     1'200,     4,     kAny,    30,         3},
        {     1'800,  kAny,     kAny,    20,         1},
        {     3'000,  kAny,     kAny,    10,         0},
        {     6'000,  kAny,     kAny,     0,         0},
        {    13'000,  kAny,     kAny,     0,         0},
        {    28'000,  kAny,     kAny,     0,         0},
        {    60'000,  kAny,     kAny,     0,         0},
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
