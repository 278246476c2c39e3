#include "app/statue_store.hpp"

#include <set>

#include "assets/statue_loader.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* kStandIn = "plinth";
/// For a piece that has no statue of ours to go by.
constexpr float kUsualHeight = 1.45F;

std::set<fs::path> modelsIn(const fs::path& folder) {
    std::set<fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, missing)) {
        if (file.path().extension() == ".glb") files.insert(file.path());
    }
    return files;
}

}  // namespace

StatueStore::Stock StatueStore::load(const Folders& folders) {
    Stock stock;
    auto& models = stock.models;
    const fs::path baked = folders.data / "statues";
    for (const fs::path& file : modelsIn(baked)) models[file.stem()] = loadStatue(file);
    if (!models.contains(kStandIn)) {
        throw InputError(
            tr("the statues are missing from {}: build the whole project", baked.string()));
    }
    for (const fs::path& file : modelsIn(folders.userData / "statues")) {
        const auto ours = models.find(file.stem());
        try {
            const float height = ours == models.end() ? kUsualHeight : ours->second->height;
            models.insert_or_assign(file.stem(), loadOwnStatue(file, height));
        } catch (const InputError& error) {
            stock.complaints.push_back(tr("{}. The built-in statue is used.", error.what()));
        }
    }
    return stock;
}

StatueStore::StatueStore(const Folders& folders)
    : stock_(std::async(std::launch::async, load, folders)) {}

scene::ModelPtr StatueStore::get(const std::string& name) const {
    const auto& models = stock_.get().models;
    return models.at(models.contains(name) ? name : kStandIn);
}

std::vector<std::string> StatueStore::names() const {
    std::vector<std::string> all;
    for (const auto& [name, model] : stock_.get().models) {
        if (name != kStandIn && !name.starts_with(scene::kFigurePrefix)) all.push_back(name);
    }
    return all;
}

}  // namespace wc::app
