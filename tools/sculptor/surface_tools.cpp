#include "sculptor/surface_tools.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

namespace wc::sculptor {
namespace {

using Indices = std::vector<std::uint32_t>;

/// Only the points that `indices` use.
Surface compacted(const std::vector<vec3>& points, Indices indices) {
    Surface result{std::vector<vec3>(std::min(points.size(), indices.size())), std::move(indices)};
    if (result.indices.empty()) return result;
    result.points.resize(meshopt_optimizeVertexFetch(result.points.data(), result.indices.data(),
                                                     result.indices.size(), points.data(),
                                                     points.size(), sizeof(vec3)));
    return result;
}

Indices fewerIndices(const Surface& surface, std::size_t triangles, float tolerance) {
    if (surface.indices.size() <= triangles * 3) return surface.indices;
    const float* points = &surface.points.front().x;
    const float scale = meshopt_simplifyScale(points, surface.points.size(), sizeof(vec3));
    Indices indices(surface.indices.size());
    indices.resize(meshopt_simplify(indices.data(), surface.indices.data(), surface.indices.size(),
                                    points, surface.points.size(), sizeof(vec3), triangles * 3,
                                    std::min(tolerance / scale, 1.0F), 0, nullptr));
    return indices;
}

}  // namespace

Bulk bulkOf(const Surface& surface) {
    Bulk bulk;
    if (surface.points.empty()) return bulk;
    const vec3 origin = surface.points.front();
    for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
        const vec3 a = surface.points[surface.indices[i]] - origin;
        const vec3 b = surface.points[surface.indices[i + 1]] - origin;
        const vec3 c = surface.points[surface.indices[i + 2]] - origin;
        const float volume = glm::dot(a, glm::cross(b, c)) / 6.0F;
        bulk.volume += volume;
        bulk.area += glm::length(glm::cross(b - a, c - a)) * 0.5F;
        bulk.centre += (a + b + c) * (volume * 0.25F);
    }
    bulk.centre = bulk.volume != 0.0F ? origin + bulk.centre / bulk.volume : origin;
    return bulk;
}

std::vector<Surface> islandsOf(const Surface& surface) {
    Indices leaders(surface.points.size());
    std::iota(leaders.begin(), leaders.end(), 0U);
    const auto leaderOf = [&](std::uint32_t point) {
        while (leaders[point] != point) point = leaders[point] = leaders[leaders[point]];
        return point;
    };
    for (std::size_t i = 0; i < surface.indices.size(); ++i) {
        const std::uint32_t leader = leaderOf(surface.indices[i - i % 3]);
        leaders[leaderOf(surface.indices[i])] = leader;
    }
    std::map<std::uint32_t, Indices> members;
    for (const std::uint32_t index : surface.indices) members[leaderOf(index)].push_back(index);
    std::vector<Surface> islands;
    islands.reserve(members.size());
    for (auto& member : members)
        islands.push_back(compacted(surface.points, std::move(member.second)));
    return islands;
}

Surface simplify(const Surface& surface, std::size_t triangles, float tolerance) {
    return compacted(surface.points, fewerIndices(surface, triangles, tolerance));
}

Surface refitted(Surface surface, const Shape& shape) {
    constexpr float kMostShift = 0.02F;
    std::vector<glm::vec4> pulls(surface.points.size(), glm::vec4{0.0F, 0.0F, 0.0F, 1e-12F});
    for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
        const vec3& a = surface.points[surface.indices[i]];
        const vec3& b = surface.points[surface.indices[i + 1]];
        const vec3& c = surface.points[surface.indices[i + 2]];
        const vec3 cross = glm::cross(b - a, c - a);
        const float depth =
            std::clamp(-shape.distance((a + b + c) / 3.0F, kMostShift), 0.0F, kMostShift);
        for (std::size_t corner = i; corner < i + 3; ++corner) {
            pulls[surface.indices[corner]] += glm::vec4{cross * depth, glm::length(cross)};
        }
    }
    for (std::size_t i = 0; i < pulls.size(); ++i) surface.points[i] += vec3{pulls[i]} / pulls[i].w;
    return surface;
}

std::vector<Surface> simplifyTogether(
    const std::vector<Surface>& surfaces, std::size_t triangles,
    const std::function<vec3(std::size_t, const vec3&)>& measured) {
    Surface all;
    std::vector<std::uint32_t> starts;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        starts.push_back(static_cast<std::uint32_t>(all.points.size()));
        // The simplifier would take points that coincide for a seam.
        const vec3 apart{0.0013F * static_cast<float>(i)};
        for (const vec3& point : surfaces[i].points)
            all.points.push_back(measured(i, point) + apart);
        for (const std::uint32_t index : surfaces[i].indices)
            all.indices.push_back(starts[i] + index);
    }
    std::vector<Indices> kept(surfaces.size());
    for (const std::uint32_t index : fewerIndices(all, triangles, kFar)) {
        const auto owner = std::ranges::upper_bound(starts, index) - starts.begin() - 1;
        kept[owner].push_back(index - starts[owner]);
    }
    std::vector<Surface> result;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        result.push_back(compacted(surfaces[i].points, std::move(kept[i])));
    }
    return result;
}

}  // namespace wc::sculptor
