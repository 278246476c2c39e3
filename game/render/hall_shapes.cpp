#include "render/hall_shapes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "rules/random.hpp"

namespace wc::render {
namespace {

using script::Node;

constexpr std::size_t kMostTriangles = 400'000;
constexpr int kMostSides = 128;
constexpr double kLargestNumber = 1000.0;
/// Light is baked at the vertices, so no edge may be much longer than this.
constexpr float kLongestEdge = 1.7F;
/// The cosine of the widest angle between two faces that is drawn as a curve.
constexpr float kSmooth = 0.6F;

/// Every shape becomes rows of points. Its front is the side from which the columns run to the
/// right and the rows upwards.
struct Grid {
    std::vector<std::vector<glm::vec3>> rows;
    bool closed = false;  ///< The last column joins the first.

    int height() const { return static_cast<int>(rows.size()); }
    int width() const { return static_cast<int>(rows.front().size()); }
    int facesAcross() const { return closed ? width() : width() - 1; }
    const glm::vec3& at(int row, int column) const {
        return rows[row][(column + width()) % width()];
    }
    bool hasFace(int row, int column) const {
        return row >= 0 && row < height() - 1 && (closed || (column >= 0 && column < width() - 1));
    }
};

struct Material {
    glm::vec3 colour{0.5F};
    float roughness = 0.8F;
    float metal = 0.0F;
    float masonry = 0.0F;
    float glow = 0.0F;  ///< Below zero for what is lit from within.
};

float readNumber(const Node& node) {
    if (!(std::abs(node.number()) <= kLargestNumber)) {
        node.fail(fmt::format("expected a number from -{0} to {0}", kLargestNumber));
    }
    return static_cast<float>(node.number());
}

float readNumberOr(const Node& owner, std::string_view key, float fallback) {
    const Node* node = owner.find(key);
    return node != nullptr ? readNumber(*node) : fallback;
}

const std::vector<Node>& twoOrMore(const Node& node) {
    if (node.items().size() < 2) node.fail("expected a list of at least two");
    return node.items();
}

std::vector<glm::vec2> readOutline(const Node& node) {
    std::vector<glm::vec2> points;
    for (const Node& point : twoOrMore(node)) {
        if (point.items().size() != 2) point.fail("expected two numbers");
        points.emplace_back(readNumber(point.items()[0]), readNumber(point.items()[1]));
    }
    return points;
}

std::vector<glm::vec3> readPath(const Node& node) {
    std::vector<glm::vec3> points;
    for (const Node& point : twoOrMore(node)) points.push_back(readVector(point));
    return points;
}

glm::vec3 unitOrZero(const glm::vec3& vector) {
    const float length = glm::length(vector);
    return length > 1e-7F ? vector / length : glm::vec3(0.0F);
}

void requireRoom(const Node& shape, std::size_t triangles) {
    if (triangles > kMostTriangles) {
        shape.fail(fmt::format("a hall may have at most {} triangles", kMostTriangles));
    }
}

Grid lathe(const Node& shape) {
    const int sides = shape.integerOr("sides", 12);
    if (sides < 3 || sides > kMostSides) {
        shape["sides"].fail(fmt::format("a lathe has from 3 to {} sides", kMostSides));
    }
    requireRoom(shape, sides * shape["lathe"].items().size());
    Grid grid{{}, true};
    for (const glm::vec2 point : readOutline(shape["lathe"])) {
        // The radius is to the middle of a side, so that four sides make a box of that reach.
        const float radius = point.x / std::cos(glm::pi<float>() / sides);
        std::vector<glm::vec3>& row = grid.rows.emplace_back();
        for (int side = 0; side < sides; ++side) {
            const float angle = glm::two_pi<float>() * (side + 0.5F) / sides;
            row.emplace_back(radius * std::sin(angle), point.y, radius * std::cos(angle));
        }
    }
    return grid;
}

Grid sweep(const Node& shape) {
    const std::vector<glm::vec3> path = readPath(shape["along"]);
    const std::vector<glm::vec2> section = readOutline(shape["sweep"]);
    requireRoom(shape, path.size() * section.size());
    const Node* given = shape.find("front");
    const glm::vec3 front = given != nullptr ? readDirection(*given) : glm::vec3(0, 0, 1);
    Grid grid;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const glm::vec3 before = unitOrZero(path[i] - path[i == 0 ? 0 : i - 1]);
        const glm::vec3 after = unitOrZero(path[std::min(i + 1, path.size() - 1)] - path[i]);
        const glm::vec3 ahead = unitOrZero(before + after);
        const float mitre = std::max({glm::dot(ahead, before), glm::dot(ahead, after), 0.4F});
        const glm::vec3 right = unitOrZero(glm::cross(ahead, front));
        std::vector<glm::vec3>& row = grid.rows.emplace_back();
        for (const glm::vec2 point : section) {
            row.push_back(path[i] + right * (point.x / mitre) + glm::cross(right, ahead) * point.y);
        }
    }
    return grid;
}

Grid sheet(const Node& shape) {
    Grid grid;
    for (const Node& row : twoOrMore(shape["sheet"])) {
        grid.rows.push_back(readPath(row));
        if (grid.rows.back().size() != grid.rows.front().size()) {
            row.fail("every row of a sheet must have as many points as the first");
        }
        requireRoom(shape, grid.rows.size() * grid.rows.back().size());
    }
    return grid;
}

Grid readGrid(const Node& shape) {
    if (shape.find("lathe") != nullptr) {
        shape.allowOnly({"lathe", "sides", "material", "at", "turn", "tilt", "scale", "jitter"});
        return lathe(shape);
    }
    if (shape.find("sweep") != nullptr) {
        shape.allowOnly(
            {"sweep", "along", "front", "material", "at", "turn", "tilt", "scale", "jitter"});
        return sweep(shape);
    }
    if (shape.find("sheet") == nullptr) shape.fail("a shape needs a lathe, a sweep or a sheet");
    shape.allowOnly({"sheet", "material", "at", "turn", "tilt", "scale", "jitter"});
    return sheet(shape);
}

Material readMaterial(const Node& node) {
    node.allowOnly({"colour", "roughness", "metal", "masonry", "glow", "lit"});
    const Node* lit = node.find("lit");
    return {readVector(node["colour"]),
            std::clamp(readNumberOr(node, "roughness", 0.8F), 0.1F, 1.0F),
            node.booleanOr("metal", false) ? 1.0F : 0.0F,
            node.booleanOr("masonry", false) ? 1.0F : 0.0F,
            lit != nullptr ? -readSize(*lit) : std::max(readNumberOr(node, "glow", 0.0F), 0.0F)};
}

/// Depends on the place alone, so that points which coincide stay together.
glm::vec3 jitterAt(const glm::vec3& point) {
    const glm::ivec3 cell = glm::round(point * 500.0F);
    Random random = Random(cell.x).stream(cell.y).stream(cell.z);
    return {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
}

glm::vec3 faceNormal(const Grid& grid, int row, int column) {
    return unitOrZero(glm::cross(grid.at(row + 1, column + 1) - grid.at(row, column),
                                 grid.at(row + 1, column) - grid.at(row, column + 1)));
}

/// The normal of a face at one of its corners; and in w how open that corner is to the light.
glm::vec4 cornerShading(const Grid& grid, const glm::vec3& face, int row, int column,
                        bool faceted) {
    glm::vec3 smooth = face * 1e-5F;
    glm::vec3 all(0.0F);
    glm::vec3 spokes(0.0F);
    for (int r = row - 1; r <= row; ++r) {
        for (int c = column - 1; c <= column; ++c) {
            if (!grid.hasFace(r, c)) continue;
            const glm::vec3 normal = faceNormal(grid, r, c);
            if (!faceted && glm::dot(normal, face) > kSmooth) smooth += normal;
            all += normal;
            spokes += unitOrZero(grid.at(r == row ? r + 1 : r, column) - grid.at(row, column)) +
                      unitOrZero(grid.at(row, c == column ? c + 1 : c) - grid.at(row, column));
        }
    }
    const float hollow = glm::dot(spokes, unitOrZero(all));
    return {glm::normalize(smooth), std::clamp(1.0F - 0.22F * hollow, 0.4F, 1.15F)};
}

template <typename Value>
Value blend(const std::array<Value, 4>& corners, glm::vec2 share) {
    return glm::mix(glm::mix(corners[0], corners[1], share.x),
                    glm::mix(corners[3], corners[2], share.x), share.y);
}

void addFace(Hall& hall, const Grid& grid, glm::ivec2 cell, glm::ivec2 cuts,
             const Material& material, bool faceted) {
    const glm::vec3 face = faceNormal(grid, cell.y, cell.x);
    if (face == glm::vec3(0.0F)) return;
    std::array<glm::vec3, 4> points{};
    std::array<glm::vec4, 4> shading{};
    for (int i = 0; i < 4; ++i) {
        const glm::ivec2 corner = cell + glm::ivec2(i == 1 || i == 2, i >= 2);
        points[i] = grid.at(corner.y, corner.x);
        shading[i] = cornerShading(grid, face, corner.y, corner.x, faceted);
    }
    if (material.glow > 0.0F && glm::dot(face, hall.toMoon) < -0.3F && std::abs(face.y) < 0.1F) {
        hall.moonlitPanes.push_back(points);
    }

    for (int y = 0; y <= cuts.y; ++y) {
        for (int x = 0; x <= cuts.x; ++x) {
            const glm::vec2 share = glm::vec2(x, y) / glm::vec2(cuts);
            const glm::vec3 point = blend(points, share);
            const glm::vec4 shade = blend(shading, share);
            const glm::vec3 normal = glm::normalize(glm::vec3(shade));
            const std::uint32_t here =
                hall.geometry.addVertex({{point, material.metal},
                                         {normal, material.roughness},
                                         {material.colour * shade.w, material.masonry},
                                         {hall.bakedLight(point, normal), material.glow}});
            const std::uint32_t below = here - cuts.x - 1;
            if (x > 0 && y > 0) hall.geometry.addQuad(below - 1, below, here, here - 1);
        }
    }
}

}  // namespace

glm::vec3 readVector(const Node& node) {
    const std::vector<Node>& items = node.items();
    if (items.size() != 3) node.fail("expected three numbers");
    return {readNumber(items[0]), readNumber(items[1]), readNumber(items[2])};
}

glm::vec3 readDirection(const Node& node) {
    const glm::vec3 direction = unitOrZero(readVector(node));
    if (direction == glm::vec3(0.0F)) node.fail("a direction cannot be zero");
    return direction;
}

float readSize(const Node& node) {
    const float size = readNumber(node);
    if (size <= 0.0F) node.fail("expected a number above zero");
    return size;
}

Placement readPlacement(const Node& node) {
    Placement place;
    place.linear = glm::mat3_cast(
        glm::angleAxis(glm::radians(readNumberOr(node, "turn", 0.0F)), glm::vec3(0, 1, 0)) *
        glm::angleAxis(glm::radians(readNumberOr(node, "tilt", 0.0F)), glm::vec3(1, 0, 0)));
    if (const Node* scale = node.find("scale")) {
        const glm::vec3 factors = readVector(*scale);
        for (int axis = 0; axis < 3; ++axis) place.linear[axis] *= factors[axis];
    }
    if (const Node* at = node.find("at")) place.offset = readVector(*at);
    return place;
}

Box addShape(Hall& hall, const Node& shape, const Placement& part) {
    Grid grid = readGrid(shape);
    const Material material = readMaterial(shape["material"]);
    const Placement own = readPlacement(shape);
    const float jitter = readNumberOr(shape, "jitter", 0.0F);
    Box box;
    for (std::vector<glm::vec3>& row : grid.rows) {
        for (glm::vec3& point : row) {
            point = part.apply(own.apply(point));
            if (jitter != 0.0F) point += jitter * jitterAt(point);
            box.include(point);
        }
    }

    // A whole row or column of faces is cut alike, so that no cracks open between them.
    const auto cutsFor = [](float length) { return 1 + static_cast<int>(length / kLongestEdge); };
    std::vector<int> rowCuts(grid.height() - 1, 1);
    std::vector<int> columnCuts(grid.facesAcross(), 1);
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            const auto cutTo = [&](int& cuts, const glm::vec3& next) {
                cuts = std::max(cuts, cutsFor(glm::distance(grid.at(row, column), next)));
            };
            if (row < grid.height() - 1) cutTo(rowCuts[row], grid.at(row + 1, column));
            if (column < grid.facesAcross()) cutTo(columnCuts[column], grid.at(row, column + 1));
        }
    }
    for (int row = 0; row < grid.height() - 1; ++row) {
        for (int column = 0; column < grid.facesAcross(); ++column) {
            const glm::ivec2 cuts(columnCuts[column], rowCuts[row]);
            requireRoom(shape, hall.geometry.indices.size() / 3 + std::size_t{2} * cuts.x * cuts.y);
            addFace(hall, grid, {column, row}, cuts, material, jitter != 0.0F);
        }
    }
    return box;
}

}  // namespace wc::render
