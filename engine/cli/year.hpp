#pragma once

#include "cli/commands.hpp"
#include "tabletop/setup.hpp"

namespace wc::cli {

struct YearOptions {
    year::Setup setup;  ///< Its seed is the first game's; each game adds 1.
    std::optional<int> players;
    std::vector<int> levels;  ///< By seat; the last one fills the rest.
    int games = 1;
    bool log = false;
    std::optional<std::string> save;
    std::optional<std::string> resume;
};

int runYear(const Context& context, const YearOptions& options);

}  // namespace wc::cli
