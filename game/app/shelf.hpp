#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/settings.hpp"
#include "match/storage.hpp"
#include "script/folders.hpp"

namespace wc::app {

/// The player's files: settings, the autosave, named saves and records. Nothing here waits for the
/// disk, and nothing is written over but the settings and the autosave of the same game.
class Shelf {
public:
    struct Report {
        std::string text;
        bool failed = false;
    };

    /// One that is not `inUse` reads no settings and writes nothing, as for a screenshot.
    Shelf(const Folders& folders, bool inUse, const char* autosaveName = "autosave.json");

    Settings loadSettings();
    void saveSettings(const Settings& settings);

    const std::filesystem::path& autosavePath() const { return autosave_; }
    bool hasAutosave() const { return holder_ != Holder::None; }
    /// Another game is to be played. `resumed`: it is the one in the autosave.
    void beginGame(bool resumed);
    /// The first of a game moves the autosave of an unfinished one to the saves.
    void autosave(std::string save);
    /// Files the record, and drops the autosave.
    void finishGame(const std::string& name, std::string pgn);
    void dropAutosave() { dropAutosave_ = holder_ == Holder::ThisGame; }

    void saveGame(const std::string& name, std::string save);
    void saveRecord(const std::string& name, std::string pgn);

    std::vector<ui::Place> places() const;
    std::vector<Report> takeReports();

private:
    enum class Holder { None, ThisGame, AnotherGame };

    std::filesystem::path freePath(const std::filesystem::path& folder, const std::string& name,
                                   const char* extension);
    void keep(const std::filesystem::path& file, std::string content);
    bool setAutosaveAside();
    void fail(const std::string& text);

    bool inUse_;
    std::filesystem::path settings_;
    std::filesystem::path autosave_;
    std::filesystem::path saves_;
    std::filesystem::path records_;
    bool settingsUnreadable_ = false;
    Holder holder_ = Holder::None;
    std::string lastAutosave_;
    std::filesystem::path finishedRecord_;
    bool dropAutosave_ = false;
    std::set<std::filesystem::path> promised_;
    std::set<std::string> told_;
    std::string confirmation_;
    std::vector<Report> reports_;
    BackgroundWriter writer_;
};

}  // namespace wc::app
