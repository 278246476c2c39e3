#pragma once

// Small values as statue scripts write them.

#include <string_view>

#include "script/node.hpp"
#include "sculptor/shape.hpp"

namespace wc::sculptor {

float readNumber(const script::Node& node);
float readNumber(const script::Node& table, std::string_view key, float fallback);
float readPositive(const script::Node& node);
vec3 readVector(const script::Node& node);
vec3 readVector(const script::Node& table, std::string_view key, const vec3& fallback);
vec3 readDirection(const script::Node& node);
/// Three lengths, or one for all three.
vec3 readSize(const script::Node& node);
/// Degrees about X, Y and Z. The roll is done first, then the pitch, then the yaw.
glm::quat rotationOf(const vec3& degrees);

}  // namespace wc::sculptor
