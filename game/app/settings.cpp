#include "app/settings.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "match/versioned_json.hpp"
#include "rules/error.hpp"
#include "rules/language.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace {

using Json = nlohmann::ordered_json;
constexpr int kVersion = 1;

struct Choice {
    Json stored;
    std::string label;
};

struct Declaration {
    std::string key;
    std::string label;
    std::vector<Choice> choices;
    int standard;
    bool slider = false;
};

std::vector<Choice> percentages(int from, int to, int step) {
    std::vector<Choice> choices;
    for (int value = from; value <= to; value += step) choices.push_back({value, tr("{}%", value)});
    return choices;
}

std::vector<Choice> tableHeights() {
    std::vector<Choice> choices;
    for (int drop = 60; std::ssize(choices) < kTableHeights; drop -= 4)
        choices.push_back({-drop, tr("−{} cm", drop)});
    return choices;
}

std::vector<Choice> languages() {
    std::vector<Choice> choices{{"automatic", tr("Automatic")}};
    for (const Language& language : kLanguages) choices.push_back({language.code, language.name});
    return choices;
}

/// In the order of Setting.
std::vector<Declaration> declarations() {
    const std::vector<Choice> offOn{{false, tr("Off")}, {true, tr("On")}};
    return {
        {"quality",
         tr("Picture"),
         {{"automatic", tr("Automatic")},
          {"low", tr("Low")},
          {"medium", tr("Medium")},
          {"high", tr("High")}},
         0},
        {"antialiasing",
         tr("Smooth edges"),
         {{0, tr("Automatic")}, {1, tr("Off")}, {2, "2×"}, {4, "4×"}, {8, "8×"}, {16, "16×"}},
         0},
        {"duels",
         tr("Duels"),
         {{"full", tr("Full")}, {"quick", tr("Quick")}, {"off", tr("Off")}},
         0},
        {"shake", tr("Camera shake"), offOn, 1},
        {"slow_motion", tr("Slow motion"), offOn, 1},
        {"flashes", tr("Flashes"), offOn, 1},
        {"atmosphere", tr("Castle events"), offOn, 1},
        {"year_pace",
         tr("Board game's pace"),
         {{"leisurely", tr("Leisurely")},
          {"steady", tr("Steady")},
          {"brisk", tr("Brisk")},
          {"at_once", tr("At once")}},
         1},
        {"hall",
         tr("Hall"),
         {{"automatic", tr("Automatic")},
          {kHalls[0], tr("Chamber")},
          {kHalls[1], tr("Courtyard")},
          {kHalls[2], tr("Great hall")}},
         0},
        {"fullscreen", tr("Full screen"), offOn, 0},
        {"piece_help", tr("Explain pieces"), offOn, 1},
        {"evaluation_bar", tr("Evaluation bar"), offOn, 1},
        {"text_size", tr("Text size"), percentages(100, 200, 25), 0},
        {"high_contrast", tr("High contrast"), offOn, 0},
        {"reduced_motion", tr("Reduced motion"), offOn, 0},
        {"speech", tr("Speak aloud"), offOn, 0},
        {"effects_volume", tr("Effects"), percentages(0, 100, 10), 10, true},
        {"music_volume", tr("Music"), percentages(0, 100, 10), 7, true},
        {"ambience_volume", tr("Ambience"), percentages(0, 100, 10), 8, true},
        {"vr_scale", tr("VR scale"), {{"table", tr("At a table")}, {"life", tr("Life size")}}, 0},
        {"vr_table", tr("Table height"), tableHeights(), 5, true},
        {"language", tr("Language"), languages(), 0},
    };
}

int placeOf(const Declaration& setting, const Json& stored) {
    const auto& choices = setting.choices;
    auto found = std::ranges::find(choices, stored, &Choice::stored);
    if (found == choices.end() && stored.is_number() && choices.front().stored.is_number()) {
        found = std::ranges::min_element(choices, {}, [&](const Choice& choice) {
            return std::abs(choice.stored.get<double>() - stored.get<double>());
        });
    }
    if (found == choices.end()) {
        throw InputError(tr("\"{}\" cannot be {}", setting.key,
                            stored.is_primitive() ? stored.dump() : stored.type_name()));
    }
    return static_cast<int>(found - choices.begin());
}

/// Where the changed bindings are stored: the keyboard's, and a gamepad's.
constexpr std::array kBindingLists{"keys", "buttons"};

void readBindings(const Json& list, bool pad, input::Bindings& bindings) {
    const char* name = kBindingLists.at(pad);
    if (!list.is_object()) throw InputError(tr("\"{}\" cannot be {}", name, list.type_name()));
    for (std::size_t each = 0; each < input::shortcuts().size(); ++each) {
        const char* id = input::shortcuts()[each].id;
        if (!list.contains(id)) continue;
        const Json& stored = list[id];
        const std::optional<input::Chord> chord =
            stored.is_string() ? input::parseChord(stored.get<std::string>()) : std::nullopt;
        const bool fits = chord && (*chord == input::Chord{} ||
                                    (isPad(chord->key) == pad && input::Bindings::isFree(*chord)));
        if (!fits) {
            throw InputError(tr("\"{}\" cannot be {}", fmt::format("{}.{}", name, id),
                                stored.is_primitive() ? stored.dump() : stored.type_name()));
        }
        bindings.set(each, pad, *chord);
    }
}

}  // namespace

Settings::Settings() {
    std::ranges::transform(declarations(), values_.begin(), &Declaration::standard);
}

Settings Settings::fromJson(std::string_view text) {
    Json json = parseVersioned<Json>(text, kVersion);

    Settings settings;
    const std::vector<Declaration> all = declarations();
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (json.contains(all[i].key)) settings.values_.at(i) = placeOf(all[i], json[all[i].key]);
    }
    for (const bool pad : {false, true}) {
        if (json.contains(kBindingLists.at(pad)))
            readBindings(json[kBindingLists.at(pad)], pad, settings.bindings_);
    }
    return settings;
}

std::string Settings::toJson() const {
    Json json{{"version", kVersion}};
    const std::vector<Declaration> all = declarations();
    for (std::size_t i = 0; i < all.size(); ++i)
        json[all[i].key] = all[i].choices[values_.at(i)].stored;
    const input::Bindings standard;
    for (const bool pad : {false, true}) {
        for (std::size_t each = 0; each < input::shortcuts().size(); ++each) {
            if (const input::Chord& chord = bindings_.of(each, pad);
                chord != standard.of(each, pad))
                json[kBindingLists.at(pad)][input::shortcuts()[each].id] = storedName(chord);
        }
    }
    return json.dump(2) + "\n";
}

void Settings::set(Setting setting, int value) {
    values_.at(static_cast<std::size_t>(setting)) = value;
}

void Settings::set(std::string_view key, int value) {
    const std::vector<Declaration> all = declarations();
    const auto found = std::ranges::find(all, key, &Declaration::key);
    if (found == all.end() || value < 0 || value >= static_cast<int>(found->choices.size())) return;
    values_.at(found - all.begin()) = value;
}

int Settings::number(Setting setting) const {
    return declarations()[static_cast<std::size_t>(setting)].choices[(*this)[setting]].stored;
}

scene::Comfort Settings::comfort() const {
    const auto isOn = [this](Setting setting) { return (*this)[setting] != 0; };
    if (isOn(Setting::Calm)) return {false, false, false, false};
    return {isOn(Setting::Shake), isOn(Setting::SlowMotion), isOn(Setting::Flashes)};
}

std::vector<ui::SettingRow> Settings::rows() const {
    std::vector<ui::SettingRow> rows;
    for (const Declaration& setting : declarations()) {
        std::vector<std::string> labels(setting.choices.size());
        std::ranges::transform(setting.choices, labels.begin(), &Choice::label);
        rows.push_back(
            {setting.key, setting.label, labels, values_.at(rows.size()), setting.slider});
    }
    return rows;
}

}  // namespace wc::app
