#include "script/spelling.hpp"

#include <algorithm>
#include <numeric>

namespace wc::script {
namespace {

/// Counts letters added, dropped, changed or swapped; case costs nothing.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    const auto same = [](char x, char y) { return (x | 0x20) == (y | 0x20); };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t changed = above[j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1);
            row[j] = std::min({changed, above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string_view> nearestWord(std::string_view word,
                                            const std::vector<std::string_view>& known) {
    std::optional<std::string_view> nearest;
    std::size_t fewest = std::min<std::size_t>((word.size() + 1) / 3, 3) + 1;
    for (const std::string_view candidate : known) {
        const std::size_t slips = slipsBetween(word, candidate);
        if (slips < fewest) {
            fewest = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

}  // namespace wc::script
