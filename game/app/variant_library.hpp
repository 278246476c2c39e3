#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "app/errands.hpp"
#include "script/folders.hpp"
#include "script/variant_loader.hpp"

namespace wc::app {

/// Every variant that can be played, kept up to date as the player saves scripts.
class VariantLibrary {
public:
    struct Change {
        VariantEntry entry;
        /// The last version of it that compiled, if any.
        VariantPtr previous;
    };

    explicit VariantLibrary(Folders folders);

    /// Adds a script from outside the player's folder.
    void watch(const std::filesystem::path& script);
    /// Gives the scripts that are new or different.
    std::vector<Change> update(float seconds, bool wait = false);
    /// Empty until the first reading is done.
    const std::vector<VariantEntry>& entries() const { return entries_; }

private:
    using Stamps =
        std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    Stamps stamps() const;
    void read();
    void adopt(std::vector<VariantEntry> entries);

    Folders folders_;
    std::vector<std::filesystem::path> outsiders_;
    std::optional<Stamps> read_;
    std::vector<VariantEntry> entries_;
    std::map<std::filesystem::path, VariantPtr> lastGood_;
    std::vector<Change> changes_;
    float untilLook_ = 0.0F;
    Errands errands_;
};

}  // namespace wc::app
