#pragma once

/// The hot loops are compiled twice, since a package must run on any x86-64: once for the baseline,
/// and once for processors that count and scan bits in one instruction, and have wide vectors.
namespace wc {

#ifdef __x86_64__

inline bool hasBitInstructions() {
    // Every processor with BMI2 has LZCNT, which not all compilers can ask about.
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2");
}

template <typename Work>
[[gnu::target("popcnt,lzcnt,bmi,bmi2,avx2"), gnu::flatten]] auto withBitInstructions(
    const Work& work) {
    return work();
}

#else

inline bool hasBitInstructions() { return true; }

template <typename Work>
[[gnu::flatten]] auto withBitInstructions(const Work& work) {
    return work();
}

#endif

template <typename Work>
[[gnu::noinline]] auto withBaseline(const Work& work) {
    return work();
}

template <typename Work>
auto runWith(bool bitInstructions, const Work& work) {
    return bitInstructions ? withBitInstructions(work) : withBaseline(work);
}

}  // namespace wc
