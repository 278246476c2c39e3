#include "sculptor/values.hpp"

#include <algorithm>
#include <cmath>

namespace wc::sculptor {

using script::Node;

float readNumber(const Node& node) {
    if (!(std::abs(node.number()) <= 10000.0)) node.fail("a number must be within 10000 of zero");
    return static_cast<float>(node.number());
}

float readNumber(const Node& table, std::string_view key, float fallback) {
    const Node* node = table.find(key);
    return node != nullptr ? readNumber(*node) : fallback;
}

float readPositive(const Node& node) {
    const float number = readNumber(node);
    if (number < 1e-5F) node.fail("expected a number above zero");
    return number;
}

vec3 readVector(const Node& node) {
    const auto& items = node.items();
    if (items.size() != 3) node.fail("expected three numbers, { x, y, z }");
    return {readNumber(items[0]), readNumber(items[1]), readNumber(items[2])};
}

vec3 readVector(const Node& table, std::string_view key, const vec3& fallback) {
    const Node* node = table.find(key);
    return node != nullptr ? readVector(*node) : fallback;
}

vec3 readDirection(const Node& node) {
    const vec3 vector = readVector(node);
    if (glm::length(vector) < 1e-6F) node.fail("a direction cannot be zero");
    return glm::normalize(vector);
}

vec3 readSize(const Node& node) {
    if (node.type() == Node::Type::Number) return vec3{readPositive(node)};
    const vec3 size = readVector(node);
    if (std::min({size.x, size.y, size.z}) < 1e-5F) node.fail("sizes must be above zero");
    return size;
}

glm::quat rotationOf(const vec3& degrees) {
    const vec3 angles = glm::radians(degrees);
    return glm::angleAxis(angles.y, vec3{0, 1, 0}) * glm::angleAxis(angles.x, vec3{1, 0, 0}) *
           glm::angleAxis(angles.z, vec3{0, 0, 1});
}

}  // namespace wc::sculptor
