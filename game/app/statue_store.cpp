#include "app/statue_store.hpp"

#include "assets/statue_loader.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* kStandIn = "plinth";

std::map<std::string, scene::ModelPtr> loadAll(const fs::path& folder) {
    std::map<std::string, scene::ModelPtr> models;
    std::error_code missing;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, missing)) {
        if (file.path().extension() == ".glb") models[file.path().stem()] = loadStatue(file.path());
    }
    if (!models.contains(kStandIn)) {
        throw InputError(
            tr("the statues are missing from {}: build the whole project", folder.string()));
    }
    return models;
}

}  // namespace

StatueStore::StatueStore(const Folders& folders)
    : models_(std::async(std::launch::async, loadAll, folders.data / "statues")) {}

scene::ModelPtr StatueStore::get(const std::string& name) const {
    const auto& models = models_.get();
    return models.at(models.contains(name) ? name : kStandIn);
}

std::vector<std::string> StatueStore::names() const {
    std::vector<std::string> all;
    for (const auto& [name, model] : models_.get()) {
        if (name != kStandIn && !name.starts_with(scene::kFigurePrefix)) all.push_back(name);
    }
    return all;
}

}  // namespace wc::app
