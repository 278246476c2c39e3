#include "sculptor/design.hpp"

#include <fmt/core.h>

#include "script/evaluate.hpp"
#include "sculptor/animation.hpp"
#include "sculptor/shape_reader.hpp"
#include "sculptor/values.hpp"

namespace wc::sculptor {
namespace {

using script::Node;

constexpr float kMaxCellsAcross = 1000.0F;

Part readPart(const Node& node, const Skeleton& skeleton) {
    node.allowOnly({"cell", "detail", "whole"});
    if (node.items().size() != 1) node.fail("a part holds one shape");
    Part part{readShape(node.items().front(), skeleton)};
    if (const Node* cell = node.find("cell")) part.cell = readPositive(*cell);
    if (const Node* detail = node.find("detail")) part.detail = readPositive(*detail);
    part.whole = node.booleanOr("whole", false);

    const vec3 size = part.shape->bounds().size();
    if (glm::any(glm::lessThan(size, vec3{0.0F}))) node.fail("nothing is left of this part");
    if (!glm::all(glm::lessThan(size, vec3{part.cell * kMaxCellsAcross}))) {
        node.fail("a part may be at most 1000 cells across");
    }
    const Paint paint = part.shape->paintAt(part.shape->bounds().centre());
    if (paint.bones[paint.mainBone()] <= 0.0F) node.fail("this part is tied to no bone");
    return part;
}

}  // namespace

Design readDesign(const Node& root, const std::string& name) {
    root.allowOnly({"bones", "parts", "clips", "markers"});
    const Skeleton skeleton = readSkeleton(root["bones"]);
    Design design;
    design.model.name = name;
    design.model.bones = skeleton.bones();
    for (const Node& part : root["parts"].items()) design.parts.push_back(readPart(part, skeleton));
    if (design.parts.empty()) root["parts"].fail("a statue needs at least one part");
    if (const Node* markers = root.find("markers")) {
        for (const auto& [key, marker] : markers->fields()) {
            design.model.markers[key] = readMarker(marker, skeleton);
        }
    }
    if (const Node* clips = root.find("clips")) {
        for (const auto& [key, node] : clips->fields()) {
            BakedClip baked = bakeClip(node, skeleton);
            design.model.clips[key] = std::move(baked.clip);
            for (const std::string& remark : baked.remarks)
                design.remarks.push_back(fmt::format("{}: {}", key, remark));
        }
    }
    return design;
}

Design loadDesign(const std::filesystem::path& script) {
    const std::filesystem::path folder = std::filesystem::absolute(script).parent_path();
    return readDesign(script::evaluateFile(script, {folder}), script.stem().string());
}

}  // namespace wc::sculptor
