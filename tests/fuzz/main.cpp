// What libFuzzer calls. Our own arguments come first: --target=NAME --seeds=FOLDER.

#include <algorithm>
#include <cctype>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "harness.hpp"
#include "rules/random.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace wc::fuzz {
namespace {

const Harness* chosen = nullptr;

constexpr auto kEdgeNumbers = std::to_array<std::string_view>({"0",
                                                               "1",
                                                               "2",
                                                               "3",
                                                               "-1",
                                                               "9",
                                                               "10",
                                                               "16",
                                                               "17",
                                                               "26",
                                                               "27",
                                                               "64",
                                                               "127",
                                                               "128",
                                                               "255",
                                                               "256",
                                                               "32767",
                                                               "65536",
                                                               "999999",
                                                               "2147483647",
                                                               "-2147483648",
                                                               "4294967296",
                                                               "9223372036854775807",
                                                               "18446744073709551616",
                                                               "0.5",
                                                               "1e308"});
constexpr auto kOtherValues =
    std::to_array<std::string_view>({"\"\"", "{}", "[]", "true", "false", "null", "nil"});

using Belongs = bool (*)(char);
bool isInNumber(char c) { return c >= '0' && c <= '9'; }
bool isInWord(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }
bool isInValue(char c) { return std::strchr(",:=\n", c) == nullptr; }
bool isInLine(char c) { return c != '\n'; }

/// Some whole run of characters of one kind; empty if there is none.
std::string_view anyRun(std::string_view text, Belongs kind, Random& random) {
    const auto* from = text.begin() + random.below(static_cast<int>(text.size()));
    const auto* first = std::find_if(from, text.end(), kind);
    while (first != text.begin() && kind(first[-1])) --first;
    return {first, std::find_if_not(first, text.end(), kind)};
}

/// Most changes to single bytes break a text's syntax, so these change a number, a word or a line.
std::string withOtherToken(std::string_view text, Random& random) {
    constexpr std::array<Belongs, 6> kKinds{isInNumber, isInNumber, isInWord,
                                            isInValue,  isInValue,  isInLine};
    const Belongs kind = kKinds[random.below(kKinds.size())];
    const std::string_view old = anyRun(text, kind, random);
    std::string fresh(anyRun(text, kind, random));
    if (random.below(3) > 0) {
        if (kind == isInNumber) fresh = kEdgeNumbers[random.below(kEdgeNumbers.size())];
        if (kind == isInValue) fresh = kOtherValues[random.below(kOtherValues.size())];
        if (kind == isInLine) fresh = random.below(2) == 0 ? "" : fresh + '\n' + std::string(old);
    }
    return std::string(text).replace(old.data() - text.data(), old.size(), fresh);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const auto valueOf = [&](int at, std::string_view flag) {
        const std::string_view argument = at < *count ? (*arguments)[at] : "";
        return argument.starts_with(flag) ? argument.substr(flag.size()) : "";
    };
    const auto* found = std::ranges::find(kHarnesses, valueOf(1, "--target="), &Harness::name);
    if (found == kHarnesses.end()) {
        for (const Harness* harness : kHarnesses) std::cout << harness->name << '\n';
        std::exit(*count > 1 ? 2 : 0);
    }
    chosen = *found;
    // A run is bounded by its limit on processor time. On the second signal libFuzzer reports, and
    // leaves.
    std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
    if (const std::filesystem::path folder = valueOf(2, "--seeds="); !folder.empty()) {
        int number = 0;
        for (const std::string& seed : chosen->seeds())
            std::ofstream(folder / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->feed({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    Random random(seed);
    if (size == 0 || random.below(2) == 0) return LLVMFuzzerMutate(data, size, most);
    const std::string changed = withOtherToken({reinterpret_cast<const char*>(data), size}, random);
    return changed.copy(reinterpret_cast<char*>(data), most);
}

}  // namespace wc::fuzz
