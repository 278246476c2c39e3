#include "tabletop/save.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "rules/error.hpp"
#include "rules/text.hpp"
#include "script/json_nesting.hpp"

namespace wc::year {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kFormat = "wizardchess-year";
constexpr int kVersion = 1;
constexpr std::array<std::string_view, 5> kSeatNames{"human", "random", "ai:1", "ai:2", "ai:3"};
constexpr std::array<std::pair<const char*, bool Setup::*>, 4> kSwitches{
    {{"one_team", &Setup::oneTeam},
     {"teams_of_three", &Setup::teamsOfThree},
     {"solo_qualified", &Setup::soloQualified},
     {"defence_rolls", &Setup::defenceRolls}}};

[[noreturn]] void failAt(const char* key) {
    throw InputError(tr("the save is damaged: '{}' is missing or wrong", key));
}

const Json& field(const Json& object, const char* key, Json::value_t type) {
    const auto found = object.find(key);
    if (found == object.end() || found->type() != type) failAt(key);
    return *found;
}

std::string text(const Json& object, const char* key) {
    return field(object, key, Json::value_t::string);
}

template <typename Names>
int wordOf(const Json& value, const Names& names, const char* key) {
    if (!value.is_string()) failAt(key);
    const auto* found = std::ranges::find(names, value.get<std::string>());
    if (found == names.end()) failAt(key);
    return static_cast<int>(found - names.begin());
}

Setup readSetup(const Json& save, int players) {
    Setup setup{static_cast<Mode>(wordOf(text(save, "mode"), kModeNames, "mode")),
                static_cast<Length>(wordOf(text(save, "length"), kLengthNames, "length")), players};
    for (const auto& [key, member] : kSwitches)
        setup.*member = field(save, key, Json::value_t::boolean);
    const std::string seed = text(save, "seed");
    const auto [stop, error] = std::from_chars(seed.data(), seed.data() + seed.size(), setup.seed);
    if (error != std::errc() || stop != seed.data() + seed.size()) failAt("seed");
    return setup;
}

void replay(Game& game, const Json& decisions) {
    for (const Json& key : decisions) {
        if (!key.is_string()) failAt("decisions");
        const Decision* decision = game.decision();
        const std::size_t options = decision ? decision->options.size() : 0;
        std::size_t option = 0;
        while (option < options && keyOf(decision->options[option]) != key.get<std::string>())
            ++option;
        if (option == options) {
            throw InputError(tr("the save is damaged: decision {} is not legal there",
                                game.choices().size() + 1));
        }
        game.choose(option);
    }
}

}  // namespace

std::string writeSave(const Game& game, const std::vector<int>& seats) {
    const Setup& setup = game.setup();
    Json save{{"format", kFormat},
              {"version", kVersion},
              {"mode", kModeNames[static_cast<int>(setup.mode)]},
              {"length", kLengthNames[static_cast<int>(setup.length)]},
              {"seed", std::to_string(setup.seed)},
              {"decisions", Json::array()}};
    for (const auto& [key, member] : kSwitches) save[key] = setup.*member;
    for (const int seat : seats) save["seats"].push_back(kSeatNames.at(seat - kHuman));
    for (const Option& choice : game.choices()) save["decisions"].push_back(keyOf(choice));
    for (const Script& script : game.content()->scripts) {
        save["scripts"].push_back({{"name", std::filesystem::path(script.name).filename().string()},
                                   {"text", script.text}});
    }
    return save.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

SavedGame readSave(std::string_view json, const Folders& folders) {
    if (isNestedTooDeeply(json))
        throw InputError(tr("the save is damaged: it is nested too deeply"));
    const Json save = Json::parse(json, nullptr, false);
    if (!save.is_object()) throw InputError(tr("the save is damaged: it is not JSON"));
    if (text(save, "format") != kFormat) failAt("format");
    if (field(save, "version", Json::value_t::number_unsigned).get<std::uint64_t>() > kVersion)
        throw InputError(tr("the save comes from a newer version of Wizard Chess"));

    std::vector<int> seats;
    for (const Json& seat : field(save, "seats", Json::value_t::array))
        seats.push_back(kHuman + wordOf(seat, kSeatNames, "seats"));
    const Setup setup = readSetup(save, count(seats));
    std::vector<Script> scripts;
    for (const Json& script : field(save, "scripts", Json::value_t::array))
        scripts.push_back({text(script, "name"), text(script, "text")});
    Game game(compileContent(std::move(scripts), folders), setup);
    replay(game, field(save, "decisions", Json::value_t::array));
    return {std::move(game), std::move(seats)};
}

bool looksLikeSave(std::string_view text) {
    return text.substr(0, 16).find('{') != std::string_view::npos &&
           text.find('"' + std::string(kFormat) + '"') != std::string_view::npos;
}

}  // namespace wc::year
