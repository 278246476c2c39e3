#pragma once

#include <cstdint>

namespace wc {

/// The one source of chance (SplitMix64). The standard distributions differ between libraries, so
/// a seed would not repeat a game with them.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// 0 to count - 1.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    /// From 0 up to, but not including, 1.
    constexpr float unit() { return static_cast<float>(next() >> 40) * 0x1p-24F; }
    constexpr float between(float low, float high) { return low + (high - low) * unit(); }

    /// An independent generator; drawing from it never disturbs this one.
    constexpr Random stream(std::uint64_t label) const {
        return Random(Random(state_ ^ Random(label).next()).next());
    }

private:
    std::uint64_t state_;
};

}  // namespace wc
