#include "trainer/weights_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "script/variant_weights.hpp"

namespace wc::trainer {

std::string toScript(const ai::Weights& weights, std::size_t games) {
    std::string text = fmt::format(
        "-- Written by wizardchess-trainer from {} games. Each pair is in centipawns: early, "
        "late.\n"
        "return {{\n    version = {},\n    weights = {{\n",
        games, script::kWeightsVersion);
    for (const auto& [name, numbers] : weights.toTuned()) {
        constexpr std::size_t kLongestRow = 14;
        const auto table = std::ranges::find(weights.tables, name, &ai::TermTable::name);
        const std::size_t row = table == weights.tables.end()
                                    ? kLongestRow
                                    : std::min<std::size_t>(2 * table->columns, kLongestRow);
        if (numbers.size() <= row) {
            text += fmt::format("        {} = {{ {} }},\n", name, fmt::join(numbers, ", "));
            continue;
        }
        text += fmt::format("        {} = {{\n", name);
        for (std::size_t at = 0; at < numbers.size(); at += row) {
            text += fmt::format(
                "            {:4},\n",
                fmt::join(std::span(numbers).subspan(at, std::min(row, numbers.size() - at)),
                          ", "));
        }
        text += "        },\n";
    }
    return text + "    },\n}\n";
}

}  // namespace wc::trainer
