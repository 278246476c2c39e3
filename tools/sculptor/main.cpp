#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <fstream>

#include "script/folders.hpp"
#include "sculptor/bake.hpp"
#include "sculptor/contract.hpp"
#include "sculptor/glb_writer.hpp"
#include "sculptor/preview.hpp"

namespace wc::sculptor {
namespace {

struct Request {
    std::string statue;
    std::string output;
    std::vector<std::string> clips;
    std::string pose = "rest";
    std::string close;
    bool shards = false;
};

Design loadNamed(const std::string& name) {
    if (name.ends_with(".lua")) return loadDesign(name);
    return loadDesign(Folders::locate().scripts() / "statues" / (name + ".lua"));
}

void writeBaked(const Request& request) {
    const std::string bytes = encodeGlb(bake(loadNamed(request.statue)));
    std::ofstream file(request.output, std::ios::binary);
    if (!(file << bytes).flush()) throw InputError("cannot write " + request.output);
}

Canvas drawPreview(const scene::Model& model, const Request& request) {
    if (request.shards) return previewShards(model);
    if (!request.clips.empty()) return previewClips(model, request.clips);
    if (!request.close.empty()) return previewClose(model, request.pose, request.close);
    return previewPose(model, request.pose);
}

void writePreview(const Request& request) {
    const Design design = loadNamed(request.statue);
    const scene::Model model = bake(design, {request.shards, request.clips.empty() ? 1.0F : 1.7F});
    drawPreview(model, request).savePng(request.output);
    fmt::print("height {:.3f}, radius {:.3f}, triangles {} / {} / {}\n", model.height, model.radius,
               model.details[0].indices.size() / 3, model.details[1].indices.size() / 3,
               model.details[2].indices.size() / 3);
    if (request.shards) fmt::print("{} shards\n", model.shards.size());
    for (const std::string& remark : design.remarks) fmt::print("{}\n", remark);
    for (const std::string& fault : contractFaults(model)) fmt::print("{}\n", fault);
}

int run(int argc, char** argv) {
    Request request;
    CLI::App app{"Makes statues from their scripts.", "wizardchess-sculptor"};
    app.require_subcommand(1);
    CLI::App* baking = app.add_subcommand("bake", "Write a statue as a GLB file");
    CLI::App* previewing =
        app.add_subcommand("preview", "Draw a statue to a PNG file, and list its faults");
    for (CLI::App* command : {baking, previewing}) {
        command->add_option("statue", request.statue, "A shipped statue's name, or a .lua file")
            ->required();
        command->add_option("output", request.output, "The file to write")->required();
    }
    previewing->add_option("--pose", request.pose,
                           "Show the first frame of this clip (default: rest)");
    previewing->add_option("--close", request.close, "Look closely at this bone");
    previewing->add_option("--clip", request.clips, "Show strips of these clips")->delimiter(',');
    previewing->add_flag("--shards", request.shards, "Show the shards");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    baking->parsed() ? writeBaked(request) : writePreview(request);
    return 0;
}

}  // namespace
}  // namespace wc::sculptor

int main(int argc, char** argv) {
    try {
        return wc::sculptor::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
