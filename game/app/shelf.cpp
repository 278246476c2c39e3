#include "app/shelf.hpp"

#include <cstdlib>
#include <utility>

#include "app/calendar.hpp"
#include "rules/error.hpp"
#include "rules/system_reason.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMaxSettingsBytes = 1 << 16;

bool present(const fs::path& path) {
    std::error_code unreachable;
    return fs::exists(path, unreachable);
}

}  // namespace

Shelf::Shelf(const Folders& folders, bool inUse, const char* autosaveName)
    : inUse_(inUse),
      settings_(folders.userConfig / "settings.json"),
      autosave_(folders.userData / autosaveName),
      saves_(folders.userData / "saves"),
      records_(folders.userData / "games") {
    if (inUse_ && present(autosave_)) holder_ = Holder::AnotherGame;
}

Settings Shelf::loadSettings() {
    if (!inUse_ || !present(settings_)) return {};
    try {
        return Settings::fromJson(readWholeFile(settings_, kMaxSettingsBytes));
    } catch (const InputError& error) {
        settingsUnreadable_ = true;
        fail(
            tr("The settings in {} cannot be used: {}.\n\nThe file is left as it is. Until it is "
               "mended or removed, "
               "the standard settings apply and changes are not kept.",
               settings_.string(), error.what()));
        return {};
    }
}

void Shelf::saveSettings(const Settings& settings) {
    if (inUse_ && !settingsUnreadable_) writer_.write(settings_, settings.toJson());
}

void Shelf::beginGame(bool resumed) {
    if (holder_ != Holder::None) holder_ = resumed ? Holder::ThisGame : Holder::AnotherGame;
    finishedRecord_.clear();
}

bool Shelf::setAutosaveAside() {
    const fs::path aside = freePath(saves_, tr("Unfinished {}", now("%Y-%m-%d %H.%M")), ".json");
    if (!lastAutosave_.empty()) {
        // It may still be on its way to the disk.
        writer_.write(aside, lastAutosave_);
        return true;
    }
    std::error_code error;
    fs::create_directories(saves_, error);
    if (present(autosave_)) fs::rename(autosave_, aside, error);
    if (error)
        fail(tr("This game is not being saved, because the last one cannot be moved to {}: {}",
                saves_.string(), systemReason(error)));
    return !error;
}

void Shelf::autosave(std::string save) {
    if (!inUse_ || (holder_ == Holder::AnotherGame && !setAutosaveAside())) return;
    holder_ = Holder::ThisGame;
    dropAutosave_ = false;
    lastAutosave_ = save;
    writer_.write(autosave_, std::move(save));
}

void Shelf::finishGame(const std::string& name, std::string pgn) {
    if (!inUse_) return;
    if (finishedRecord_.empty()) finishedRecord_ = freePath(records_, name, ".pgn");
    writer_.write(finishedRecord_, std::move(pgn));
    dropAutosave();
}

void Shelf::saveGame(const std::string& name, std::string save) {
    keep(freePath(saves_, name, ".json"), std::move(save));
}

void Shelf::saveRecord(const std::string& name, std::string pgn) {
    keep(freePath(records_, name, ".pgn"), std::move(pgn));
}

void Shelf::keep(const fs::path& file, std::string content) {
    if (!inUse_) return;
    told_.clear();
    confirmation_ = tr("Saved as {}", file.string());
    writer_.write(file, std::move(content));
}

fs::path Shelf::freePath(const fs::path& folder, const std::string& name, const char* extension) {
    const std::string stem =
        safeFileName(name.ends_with(extension) ? name.substr(0, name.rfind('.')) : name);
    fs::path path = folder / (stem + extension);
    for (int number = 2; present(path) || !promised_.insert(path).second; ++number) {
        path = folder / fmt::format("{} ({}){}", stem, number, extension);
    }
    return path;
}

std::vector<ui::Place> Shelf::places() const {
    std::vector<ui::Place> places{{tr("Your saves"), saves_}, {tr("Your records"), records_}};
    if (const char* home = std::getenv("HOME")) {
        places.push_back({tr("Home"), home});
        const fs::path downloads = fs::path(home) / "Downloads";
        if (present(downloads)) places.push_back({tr("Downloads"), downloads});
    }
    return places;
}

void Shelf::fail(const std::string& text) {
    // A full disk fails at every move; once is enough to hear of it.
    if (told_.insert(text).second) reports_.push_back({text, true});
}

std::vector<Shelf::Report> Shelf::takeReports() {
    const bool done = writer_.idle();
    for (const std::string& error : writer_.takeErrors()) {
        fail(error);
        confirmation_.clear();
        dropAutosave_ = false;
    }
    if (done && !confirmation_.empty()) reports_.push_back({std::exchange(confirmation_, {})});
    // Only once the record is safely written.
    if (done && std::exchange(dropAutosave_, false)) {
        writer_.remove(autosave_);
        holder_ = Holder::None;
    }
    return std::exchange(reports_, {});
}

}  // namespace wc::app
