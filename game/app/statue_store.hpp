#pragma once

#include <filesystem>
#include <future>
#include <map>
#include <string>
#include <vector>

#include "scene/model.hpp"
#include "script/folders.hpp"

namespace wc::app {

/// The baked statues, and the player's own in their place, loaded in the background from the moment
/// it is made.
class StatueStore {
public:
    explicit StatueStore(const Folders& folders);

    /// The stand-in plinth, when there is no statue of that name.
    scene::ModelPtr get(const std::string& name) const;
    /// Without the stand-in.
    std::vector<std::string> names() const;
    /// Of each of the player's files that could not be used.
    const std::vector<std::string>& complaints() const { return stock_.get().complaints; }

private:
    struct Stock {
        std::map<std::string, scene::ModelPtr> models;
        std::vector<std::string> complaints;
    };
    static Stock load(const Folders& folders);

    std::shared_future<Stock> stock_;
};

}  // namespace wc::app
