#pragma once

#include <filesystem>
#include <future>
#include <map>
#include <string>
#include <vector>

#include "scene/model.hpp"
#include "script/folders.hpp"

namespace wc::app {

/// The baked statues, loaded in the background from the moment it is made.
class StatueStore {
public:
    explicit StatueStore(const Folders& folders);

    /// The stand-in plinth, when there is no statue of that name.
    scene::ModelPtr get(const std::string& name) const;
    /// Without the stand-in.
    std::vector<std::string> names() const;

private:
    std::shared_future<std::map<std::string, scene::ModelPtr>> models_;
};

}  // namespace wc::app
