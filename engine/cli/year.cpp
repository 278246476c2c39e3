#include "cli/year.hpp"

#include <nlohmann/json.hpp>

#include "bots/playout.hpp"
#include "match/save.hpp"
#include "match/storage.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "tabletop/save.hpp"
#include "tabletop/wording.hpp"

namespace wc::cli {
namespace {

using Json = nlohmann::ordered_json;

/// A seat or team by its number from 1; a list of them if the victory is shared.
Json winnerOf(const year::Table& table) {
    const std::vector<int>& winners = table.outcome->winners;
    if (winners.empty()) return nullptr;
    if (table.setup.mode == year::Mode::Voldemort)
        return winners.front() == year::kHeroes ? "heroes" : "dark";
    if (winners.size() == 1) return winners.front() + 1;
    Json shared = Json::array();
    for (const int side : winners) shared.push_back(side + 1);
    return shared;
}

Json summaryOf(const year::Game& game) {
    constexpr std::array kCauses{"targets", "round-cap", "defeat", "confrontation", "snitch"};
    const year::Table& table = game.table();
    Json line{{"seed", game.setup().seed},
              {"winner", winnerOf(table)},
              {"rounds", table.round},
              {"ended_by", kCauses.at(static_cast<int>(table.outcome->cause))}};
    for (int seat = 0; seat < table.setup.players; ++seat) {
        if (const int file = table.pawns[seat].character; file != year::kNone)
            line["characters"].push_back(game.content()->characters[file].id);
    }
    for (int side = 0; side < year::count(table.sides) && table.setup.houseCup(); ++side) {
        line["points"].push_back(table.sides[side].points);
        line["missions"].push_back(table.sides[side].completed.size());
    }
    return line;
}

void finish(const Context& context, const YearOptions& options, year::Game& game) {
    if (year::count(options.levels) > game.setup().players)
        throw InputError(tr("there are more levels than players"));
    std::vector<int> levels = options.levels;
    levels.resize(game.setup().players, levels.empty() ? year::kBestBot : levels.back());
    year::playOut(game, levels);
    for (std::size_t each = 0; options.log && each < game.happeningCount(); ++each) {
        const std::string line = year::tell(*game.content(), game.happening(each, year::kNone));
        if (!line.empty()) context.errors << line << '\n';
    }
    if (options.save) writeFileAtomically(*options.save, year::writeSave(game, levels));
    context.out << summaryOf(game).dump() << '\n';
}

}  // namespace

int runYear(const Context& context, const YearOptions& options) {
    if (options.resume) {
        year::SavedGame saved =
            year::readSave(readWholeFile(*options.resume, kMaxSaveBytes), context.folders);
        finish(context, options, saved.game);
        return 0;
    }
    const year::ContentPtr content = year::loadContent(context.folders);
    year::Setup setup = options.setup;
    setup.players = options.players.value_or(std::min(4, year::mostPlayers(setup.mode)));
    for (int played = 0; played < options.games && context.out; ++played, ++setup.seed) {
        year::Game game(content, setup, !options.log);
        finish(context, options, game);
    }
    return 0;
}

}  // namespace wc::cli
