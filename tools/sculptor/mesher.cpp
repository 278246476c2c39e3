#include "sculptor/mesher.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace wc::sculptor {
namespace {

using glm::ivec3;

// A cell's corners are numbered by bits x, y, z. Its edge number axis * 8 + corner runs from that
// corner along that axis, which leaves half of the 24 numbers unused.
constexpr int kEdgeSlots = 24;
/// For each edge, which of the cell's separate sheets of surface crosses it, or -1.
using Sheets = std::array<std::int8_t, kEdgeSlots>;

ivec3 cornerOffset(int corner) { return {corner & 1, (corner >> 1) & 1, corner >> 2}; }
ivec3 axisStep(int axis) { return cornerOffset(1 << axis); }

int edgeBetween(int first, int second) {
    return std::countr_zero(static_cast<unsigned>(first ^ second)) * 8 + (first & second);
}

/// One vertex for each sheet, not for each cell, keeps thin plates from pinching together.
Sheets findSheets(int inside) {
    const auto isInside = [inside](int corner) { return ((inside >> corner) & 1) != 0; };
    Sheets labels;
    labels.fill(-1);
    for (int face = 0; face < 6; ++face) {
        const int base = (face & 1) << (face / 2);
        const int u = 1 << ((face / 2 + 1) % 3);
        const int v = 1 << ((face / 2 + 2) % 3);
        const std::array<int, 4> loop{base, base | u, base | u | v, base | v};
        for (int i = 0; i < 4; ++i) {
            if (!isInside(loop[i]) || isInside(loop[(i + 1) % 4])) continue;
            int j = i + 1;
            while (!isInside(loop[(j + 1) % 4])) ++j;
            const int leaving = edgeBetween(loop[i], loop[(i + 1) % 4]);
            const int entering = edgeBetween(loop[j % 4], loop[(j + 1) % 4]);
            for (const int edge : {leaving, entering}) {
                if (labels[edge] < 0) labels[edge] = static_cast<std::int8_t>(edge);
            }
            std::ranges::replace(labels, std::int8_t{labels[entering]},
                                 std::int8_t{labels[leaving]});
        }
    }
    Sheets sheets;
    Sheets numbers;
    numbers.fill(-1);
    std::int8_t count = 0;
    for (int edge = 0; edge < kEdgeSlots; ++edge) {
        if (labels[edge] >= 0 && numbers[labels[edge]] < 0) numbers[labels[edge]] = count++;
        sheets[edge] = labels[edge] < 0 ? labels[edge] : numbers[labels[edge]];
    }
    return sheets;
}

const Sheets& sheetsOf(int inside) {
    static const auto table = [] {
        std::array<Sheets, 256> all{};
        for (int i = 0; i < 256; ++i) all[i] = findSheets(i);
        return all;
    }();
    return table[inside];
}

/// Finds some of the surface through an octree, then follows it from cell to cell, so that it is
/// closed even where the field's distances are untrue.
class Mesher {
public:
    Mesher(const Shape& shape, float cell)
        : shape_(shape),
          cell_(cell),
          // An odd margin keeps faces at round numbers off the lattice.
          origin_(shape.bounds().low - cell * 2.37F),
          size_(glm::max(ivec3(shape.bounds().size() / cell), 0) + 6),
          bricks_(size_ / 4 + 1),
          sites_(static_cast<std::size_t>(bricks_.x) * bricks_.y * bricks_.z) {}

    Surface run() {
        const auto longest = static_cast<unsigned>(std::max({size_.x, size_.y, size_.z}));
        seek(ivec3{0}, static_cast<int>(std::bit_ceil(longest)));
        for (const Crossing& crossing : crossings_) addQuad(crossing);
        return std::move(surface_);
    }

private:
    /// A lattice point, with the cell and the three edges that start there.
    struct Site {
        float value = kFar;
        int firstVertex = -1;
        std::array<int, 3> crossings{-1, -1, -1};
        std::uint8_t inside = 0;
        bool queued = false;
    };
    struct Crossing {
        ivec3 start;
        int axis;
        vec3 point;
        vec3 normal;
    };

    Site& site(const ivec3& at) {
        auto& brick = sites_[((at.z >> 2) * bricks_.y + (at.y >> 2)) * bricks_.x + (at.x >> 2)];
        if (!brick) brick = std::make_unique<std::array<Site, 64>>();
        return (*brick)[(at.z & 3) * 16 + (at.y & 3) * 4 + (at.x & 3)];
    }

    vec3 pointOf(const ivec3& at) const { return origin_ + vec3(at) * cell_; }
    float field(const vec3& point) const {
        return std::min(shape_.distance(point, cell_ * 2.0F), cell_ * 2.0F);
    }
    bool onRim(const ivec3& at) const {
        return at.x <= 0 || at.y <= 0 || at.z <= 0 || at.x >= size_.x || at.y >= size_.y ||
               at.z >= size_.z;
    }

    float value(const ivec3& at) {
        if (onRim(at)) return cell_;
        Site& known = site(at);
        if (known.value == kFar) known.value = field(pointOf(at));
        return known.value;
    }

    void seek(const ivec3& low, int span) {
        if (low.x >= size_.x || low.y >= size_.y || low.z >= size_.z) return;
        const ivec3 middle = low + span / 2;
        if (span == 2) {
            if (onRim(middle) || std::abs(value(middle)) > cell_ * 1.5F) return;
            for (int corner = 0; corner < 8; corner += 7) enqueue(low + cornerOffset(corner));
            while (!queue_.empty()) {
                const ivec3 next = queue_.back();
                queue_.pop_back();
                visit(next);
            }
            return;
        }
        const float reach = static_cast<float>(span) * cell_;
        if (std::abs(shape_.distance(pointOf(middle), reach)) > reach) return;
        for (int corner = 0; corner < 8; ++corner) {
            seek(low + cornerOffset(corner) * (span / 2), span / 2);
        }
    }

    void enqueue(const ivec3& cell) {
        if (!std::exchange(site(cell).queued, true)) queue_.push_back(cell);
    }

    const Crossing& crossing(const ivec3& start, int axis) {
        int& index = site(start).crossings[axis];
        if (index >= 0) return crossings_[index];
        const vec3 step = vec3(axisStep(axis)) * cell_;
        vec2 near{0.0F, value(start)};
        vec2 far{1.0F, value(start + axisStep(axis))};
        vec3 point{0.0F};
        float height = 0.0F;
        for (int round = 0; round < 5; ++round) {
            const float share = glm::mix(near.x, far.x, near.y / (near.y - far.y));
            point = pointOf(start) + step * share;
            height = field(point);
            if (std::abs(height) < cell_ * 0.01F) break;
            const bool nearSide = (height < 0.0F) == (near.y < 0.0F);
            (nearSide ? near : far) = {share, height};
            // Halving the end that stays speeds the search where the field has a kink.
            if (round > 0) (nearSide ? far : near).y *= 0.5F;
        }
        const float nudge = cell_ * 0.02F;
        const vec3 slope{field(point + vec3{nudge, 0, 0}), field(point + vec3{0, nudge, 0}),
                         field(point + vec3{0, 0, nudge})};
        index = static_cast<int>(crossings_.size());
        crossings_.push_back({start, axis, point, unitOr(slope - height, vec3{0.0F})});
        // The four cells round this edge all hold some of the surface.
        const ivec3 u = axisStep((axis + 1) % 3);
        const ivec3 v = axisStep((axis + 2) % 3);
        for (const ivec3& cell : {start, start - u, start - v, start - u - v}) enqueue(cell);
        return crossings_.back();
    }

    void visit(const ivec3& cell) {
        int inside = 0;
        for (int corner = 0; corner < 8; ++corner) {
            if (value(cell + cornerOffset(corner)) < 0.0F) inside |= 1 << corner;
        }
        if (inside == 0 || inside == 255) return;
        site(cell).inside = static_cast<std::uint8_t>(inside);
        site(cell).firstVertex = static_cast<int>(surface_.points.size());
        const Sheets& sheets = sheetsOf(inside);
        for (int sheet = 0; sheet <= *std::ranges::max_element(sheets); ++sheet) {
            surface_.points.push_back(fitVertex(cell, sheets, sheet));
        }
    }

    /// The point nearest to all the sheet's tangent planes, drawn gently to their middle.
    vec3 fitVertex(const ivec3& cell, const Sheets& sheets, int sheet) {
        const vec3 low = pointOf(cell);
        glm::mat3 planes{0.0F};
        vec3 offsets{0.0F};
        vec3 middle{0.0F};
        float count = 0.0F;
        for (int edge = 0; edge < kEdgeSlots; ++edge) {
            if (sheets[edge] != sheet) continue;
            const Crossing& found = crossing(cell + cornerOffset(edge % 8), edge / 8);
            planes += glm::outerProduct(found.normal, found.normal);
            offsets += found.normal * glm::dot(found.normal, found.point - low);
            middle += found.point - low;
            count += 1.0F;
        }
        middle /= count;
        const vec3 shift = glm::inverse(planes + glm::mat3{0.03F}) * (offsets - planes * middle);
        return low + glm::clamp(middle + shift, -0.4F * cell_, 1.4F * cell_);
    }

    void addQuad(const Crossing& edge) {
        const int u = 1 << ((edge.axis + 1) % 3);
        const int v = 1 << ((edge.axis + 2) % 3);
        std::array<std::uint32_t, 4> quad{};
        std::size_t filled = 0;
        for (const int corner : {u | v, v, 0, u}) {
            const Site& cell = site(edge.start - cornerOffset(corner));
            quad[filled++] = cell.firstVertex + sheetsOf(cell.inside)[edge.axis * 8 + corner];
        }
        if (value(edge.start) >= 0.0F) std::swap(quad[1], quad[3]);
        // A creased quad must be cut along its crease.
        const auto at = [&](int i) { return surface_.points[quad[i]]; };
        const float warp = glm::dot(glm::cross(at(1) - at(0), at(2) - at(0)), at(3) - at(0));
        if (std::abs(warp) > 0.05F * cell_ * cell_ * cell_ &&
            std::abs(field((at(1) + at(3)) * 0.5F)) < std::abs(field((at(0) + at(2)) * 0.5F))) {
            std::rotate(quad.begin(), quad.begin() + 1, quad.end());
        }
        for (const int i : {0, 1, 2, 0, 2, 3}) surface_.indices.push_back(quad[i]);
    }

    const Shape& shape_;
    float cell_;
    vec3 origin_;
    ivec3 size_;
    ivec3 bricks_;
    std::vector<std::unique_ptr<std::array<Site, 64>>> sites_;
    std::vector<ivec3> queue_;
    std::vector<Crossing> crossings_;
    Surface surface_;
};

}  // namespace

Surface contour(const Shape& shape, float cell) { return Mesher(shape, cell).run(); }

}  // namespace wc::sculptor
