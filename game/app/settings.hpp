#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "scene/comfort.hpp"
#include "ui/view.hpp"

namespace wc::app {

/// Each is a choice from a list, and its value is the place in that list.
enum class Setting {
    Quality,  ///< Automatic, then render::Quality.
    Antialiasing,
    Duels,  ///< As app::Duels.
    Shake,
    SlowMotion,
    Flashes,
    Atmosphere,
    YearPace,
    Hall,  ///< The variant's own, then kHalls.
    Fullscreen,
    PieceHelp,
    EvaluationBar,
    TextSize,
    Contrast,
    Calm,  ///< Reduced motion.
    Speech,
    Effects,
    Music,
    Ambience,
    VrScale,   ///< At a table, or life size.
    VrTable,   ///< Its number is centimetres from the eyes.
    Language,  ///< The system's, then kLanguages.
};

constexpr int kTableHeights = 11;

/// The scripts in scripts/halls that a player can choose from.
inline constexpr std::array<const char*, 3> kHalls{"chamber", "courtyard", "great_hall"};

class Settings {
public:
    Settings();
    /// Throws InputError if the text is damaged or comes from a newer version.
    static Settings fromJson(std::string_view text);
    std::string toJson() const;

    int operator[](Setting setting) const { return values_[static_cast<std::size_t>(setting)]; }
    void set(Setting setting, int value);
    void set(std::string_view key, int value);
    /// For those that are stored as numbers: samples, and percentages.
    int number(Setting setting) const;

    scene::Comfort comfort() const;
    const input::Bindings& bindings() const { return bindings_; }
    void setBindings(input::Bindings bindings) { bindings_ = std::move(bindings); }

    std::vector<ui::SettingRow> rows() const;
    bool operator==(const Settings&) const = default;

private:
    std::array<int, static_cast<std::size_t>(Setting::Language) + 1> values_{};
    input::Bindings bindings_;
};

}  // namespace wc::app
