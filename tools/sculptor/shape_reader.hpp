#pragma once

#include "script/node.hpp"
#include "sculptor/shape.hpp"
#include "sculptor/skeleton.hpp"

namespace wc::sculptor {

/// Reads a tree made by scripts/statues/parts/shapes.lua: each table names its `op`, and holds the
/// shapes that it works on as its items.
ShapePtr readShape(const script::Node& node, const Skeleton& skeleton);

// Each of these gives null for an `op` that is not of its family.
ShapePtr readPrimitive(const script::Node& node);
ShapePtr readCombination(const script::Node& node, const std::vector<ShapePtr>& shapes);
ShapePtr readWarp(const script::Node& node, const ShapePtr& shape);
ShapePtr readPattern(const script::Node& node, const ShapePtr& shape);

}  // namespace wc::sculptor
