#include <algorithm>
#include <fstream>

#include "modeller/studio.hpp"
#include "modeller/workbench.hpp"
#include "script/evaluate.hpp"
#include "script/folders.hpp"

namespace wc::modeller {
namespace {

constexpr const char* kUsage =
    "Makes the board game's models and pictures from their scripts.\n"
    "  wizardchess-modeller bake SCRIPT OUT.models\n"
    "  wizardchess-modeller bake SCRIPT OUT.pictures      of the models in OUT's folder\n"
    "  wizardchess-modeller preview SCRIPT OUT.png [NAME...]\n";

void run(bool preview, const std::filesystem::path& script, const std::filesystem::path& output,
         const std::vector<std::string>& only) {
    const script::Node root = script::evaluateFile(script, {Folders::locate().scripts()});
    for (const std::string& name : only) root[name];
    scene::Crate crate;
    if (output.extension() == ".pictures") {
        const scene::Crate stock = scene::readModels(absolute(output).parent_path());
        for (const auto& [name, picture] : root.fields())
            crate.pictures[name] = takePicture(picture, stock);
    } else {
        for (const auto& [name, model] : root.fields()) {
            if (only.empty() || std::ranges::count(only, name) > 0)
                crate.models[name] = makeModel(model);
        }
    }
    if (preview) return writePreview(crate, output);
    std::ofstream file(output, std::ios::binary);
    if (!(file << encodeCrate(crate)).flush()) throw InputError("cannot write " + output.string());
}

}  // namespace
}  // namespace wc::modeller

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const bool preview = words.size() >= 3 && words[0] == "preview";
    if (!preview && (words.size() != 3 || words[0] != "bake")) {
        std::fputs(wc::modeller::kUsage, stderr);
        return 2;
    }
    try {
        wc::modeller::run(preview, words[1], words[2], {words.begin() + 3, words.end()});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
