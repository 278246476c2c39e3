#include "learn/puzzle.hpp"

#include <algorithm>
#include <array>

#include "rules/random.hpp"
#include "rules/text.hpp"

namespace wc::learn {

int gradeOf(std::optional<int> rating) {
    constexpr std::array<int, kGrades - 1> kThresholds{900, 1200, 1500, 1800};
    if (!rating) return kGrades / 2;
    return static_cast<int>(std::ranges::upper_bound(kThresholds, *rating) - kThresholds.begin());
}

Task Puzzle::task() const {
    return {.rules = variant,
            .fen = fen,
            .lead = {moves.front()},
            .line = {moves.begin() + 1, moves.end()},
            .anyWinWillDo = true};
}

std::string Puzzle::key() const {
    Random mixer(0);
    for (const char letter : variant->id + ' ' + fen.substr(0, fen.find(' ')))
        mixer = mixer.stream(static_cast<unsigned char>(letter));
    for (const Move move : moves) mixer = mixer.stream(move.from()).stream(move.to());
    return fmt::format("{:010x}", mixer.next() >> 24);
}

}  // namespace wc::learn
