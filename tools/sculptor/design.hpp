#pragma once

// A statue as its script describes it, before baking.

#include <filesystem>

#include "sculptor/skeleton.hpp"

namespace wc::sculptor {

/// A solid that is meshed by itself, and so is never fused to another.
struct Part {
    ShapePtr shape;
    float cell = 0.005F;
    float detail = 1.0F;  ///< Above 1, it gets more than its share of the triangles.
    bool whole = false;   ///< It stays in one shard.
};

struct Design {
    /// Has its bones, clips and markers, and as yet no meshes.
    scene::Model model;
    std::vector<Part> parts;
    /// What the script asks for and cannot have, such as a reach longer than the arm.
    std::vector<std::string> remarks;
};

Design readDesign(const script::Node& root, const std::string& name);
/// `require` looks in the folder of the script.
Design loadDesign(const std::filesystem::path& script);

}  // namespace wc::sculptor
