#include "sculptor/shards.hpp"

#include <algorithm>
#include <cmath>

#include "rules/random.hpp"
#include "sculptor/finish.hpp"
#include "sculptor/noise.hpp"
#include "sculptor/raster.hpp"
#include "sculptor/surface_tools.hpp"

namespace wc::sculptor {
namespace {

constexpr std::size_t kSeeds = 38;
constexpr std::size_t kMostShards = 48;
constexpr std::array<float, 2> kTriangles{10000.0F, 1800.0F};
constexpr float kSampleStep = 0.021F;
constexpr float kCrumbVolume = 1.5e-5F;

/// Stone that breaks as one: all the rigid parts of a bone, or one part that bends.
struct Block {
    std::vector<ShapePtr> shapes;
    float cell = kFar;
    bool whole = false;
    std::map<int, std::vector<vec3>> insideByBone;
    std::vector<vec3> seeds;
    std::vector<int> seedBones;
};

std::map<int, std::vector<vec3>> sampleInside(const Shape& shape) {
    std::map<int, std::vector<vec3>> byBone;
    const glm::ivec3 steps = glm::ivec3(shape.bounds().size() / kSampleStep) + 1;
    for (int i = 0; i < steps.x * steps.y * steps.z; ++i) {
        const glm::ivec3 at{i % steps.x, i / steps.x % steps.y, i / steps.x / steps.y};
        const vec3 point = shape.bounds().low + (vec3(at) + 0.5F) * kSampleStep;
        // The slack lets blades and cloth count for more than their bulk.
        if (shape.distance(point, kSampleStep) < kSampleStep * 0.4F) {
            byBone[shape.paintAt(point).mainBone()].push_back(point);
        }
    }
    return byBone;
}

std::vector<Block> blocksOf(const Design& design) {
    const int plinth = scene::findBone(design.model, "plinth").value_or(-1);
    std::vector<Block> blocks;
    for (const Part& part : design.parts) {
        const auto inside = sampleInside(*part.shape);
        if (inside.empty()) continue;
        const bool rigid = inside.size() == 1;
        const int bone = inside.begin()->first;
        if (rigid && bone == plinth) continue;
        auto block = std::ranges::find_if(blocks, [&](const Block& other) {
            return rigid && other.whole == part.whole && other.insideByBone.size() == 1 &&
                   other.insideByBone.contains(bone);
        });
        if (block == blocks.end()) block = blocks.emplace(block);
        block->shapes.push_back(part.shape);
        block->cell = std::min(block->cell, part.cell * 1.6F);
        block->whole = part.whole;
        for (const auto& [owner, points] : inside) {
            auto& all = block->insideByBone[owner];
            all.insert(all.end(), points.begin(), points.end());
        }
    }
    return blocks;
}

std::size_t nearestOf(const std::vector<vec3>& seeds, const vec3& point) {
    const auto gap = [&](const vec3& seed) { return glm::dot(seed - point, seed - point); };
    return std::ranges::min_element(seeds, {}, gap) - seeds.begin();
}

/// Relaxed only a little, so that the shards differ in size and yet none is a sliver.
std::vector<vec3> scatter(const std::vector<vec3>& points, std::size_t count, Random& random) {
    std::vector<vec3> seeds(count);
    for (vec3& seed : seeds) seed = points[random.below(static_cast<int>(points.size()))];
    for (int round = 0; round < 2; ++round) {
        std::vector<glm::vec4> sums(count, glm::vec4{0.0F});
        for (const vec3& point : points) sums[nearestOf(seeds, point)] += glm::vec4{point, 1.0F};
        for (std::size_t i = 0; i < count; ++i) {
            if (sums[i].w > 0.0F) seeds[i] = vec3{sums[i]} / sums[i].w;
            for (int axis = 0; axis < 3; ++axis) seeds[i][axis] += random.between(-0.015F, 0.015F);
        }
    }
    return seeds;
}

/// Every bone of a block gets a seed, and the bulkiest share the rest.
void sow(std::vector<Block>& blocks) {
    struct Plot {
        Block* block;
        int bone;
        const std::vector<vec3>* points;
        std::size_t seeds;
    };
    std::vector<Plot> plots;
    for (Block& block : blocks) {
        std::size_t most = 0;
        for (const auto& entry : block.insideByBone) most = std::max(most, entry.second.size());
        for (const auto& [bone, points] : block.insideByBone) {
            if (points.size() * (block.whole ? 1 : 30) >= most)
                plots.push_back({&block, bone, &points, 1});
        }
    }
    const auto need = [](const Plot& plot) {
        const auto bulk = static_cast<float>(plot.block->whole ? 0 : plot.points->size());
        return std::pow(bulk, 0.8F) / (static_cast<float>(plot.seeds) + 0.5F);
    };
    for (std::size_t sown = plots.size(); sown < kSeeds && !plots.empty(); ++sown) {
        Plot& neediest = *std::ranges::max_element(plots, {}, need);
        if (!neediest.block->whole) ++neediest.seeds;
    }
    Random random(1);
    for (const Plot& plot : plots) {
        for (const vec3& seed : scatter(*plot.points, plot.seeds, random)) {
            plot.block->seeds.push_back(seed);
            plot.block->seedBones.push_back(plot.bone);
        }
    }
}

/// A solid within one Voronoi cell. Neighbouring cells are roughened alike, and so fit together.
class Fragment final : public Shape {
public:
    Fragment(ShapePtr solid, const std::vector<vec3>& seeds, std::size_t own)
        : Shape(solid->bounds()), solid_(std::move(solid)) {
        for (std::size_t i = 0; i < seeds.size(); ++i) {
            if (i == own) continue;
            const vec3 normal = glm::normalize(seeds[i] - seeds[own]);
            walls_.emplace_back(normal, -glm::dot(normal, seeds[i] + seeds[own]) * 0.5F);
        }
    }

    void paint(const vec3& point, const Coat& coat, Paint& result) const override {
        solid_->paint(point, coat, result);
    }
    bool brokenAt(const vec3& point) const {
        return std::abs(roughWall(point)) < -solid_->distance(point, 0.0F);
    }

private:
    static constexpr float kRoughness = 0.03F;

    float wall(const vec3& point) const {
        float farthest = -kFar;
        for (const glm::vec4& plane : walls_)
            farthest = std::max(farthest, glm::dot(plane, {point, 1.0F}));
        return farthest;
    }
    float roughWall(const vec3& point) const {
        const vec3 place = point * 13.0F;
        const vec3 drift{noise(place), noise(place + 17.3F), noise(place + 31.7F)};
        return wall(point + drift * (kRoughness * 0.42F) +
                    noise(place * 2.9F) * (kRoughness * 0.13F));
    }
    float measure(const vec3& point, float limit) const override {
        const float flat = wall(point);
        if (flat - kRoughness > limit) return flat;
        const float solid = solid_->distance(point, limit);
        return solid > flat + kRoughness ? solid : std::max(solid, roughWall(point));
    }

    ShapePtr solid_;
    std::vector<glm::vec4> walls_;
};

struct Piece {
    std::shared_ptr<const Fragment> shape;
    int bone;
    Surface surface;
    Bulk bulk;
    float claim;  ///< On the triangles.
};

std::vector<Piece> cut(const std::vector<Block>& blocks) {
    std::vector<Piece> pieces;
    for (const Block& block : blocks) {
        const ShapePtr solid = unite(block.shapes, 0.0F);
        for (std::size_t i = 0; i < block.seeds.size(); ++i) {
            const auto fragment = std::make_shared<const Fragment>(solid, block.seeds, i);
            for (Surface& island : islandsOf(contour(*fragment, block.cell))) {
                const Bulk bulk = bulkOf(island);
                if (bulk.volume < kCrumbVolume) continue;
                const float claim = std::pow(bulk.area, 0.7F) * (block.whole ? 2.0F : 1.0F);
                pieces.push_back({fragment, block.seedBones[i], std::move(island), bulk, claim});
            }
        }
    }
    std::ranges::stable_sort(pieces, std::greater{},
                             [](const Piece& piece) { return piece.bulk.volume; });
    if (pieces.size() > kMostShards) pieces.erase(pieces.begin() + kMostShards, pieces.end());
    return pieces;
}

std::vector<vec3> hullOf(const std::vector<vec3>& points) {
    constexpr int kMostPoints = 24;
    std::vector<vec3> hull;
    for (int i = 0; i < kMostPoints; ++i) {
        const vec3 direction = spreadDirection(i, kMostPoints);
        const vec3 extreme = *std::ranges::max_element(
            points, {}, [&](const vec3& point) { return glm::dot(point, direction); });
        if (std::ranges::find(hull, extreme) == hull.end()) hull.push_back(extreme);
    }
    return hull;
}

/// A thin piece can fold flat when simplified; it is then given more triangles.
Surface simplifySolid(const Surface& surface, float triangles) {
    const float volume = bulkOf(surface).volume;
    for (auto allowed = static_cast<std::size_t>(std::max(triangles, 16.0F));;
         allowed += allowed / 2) {
        Surface simple = simplify(surface, allowed);
        if (bulkOf(simple).volume > volume * 0.4F || allowed * 3 > surface.indices.size())
            return simple;
    }
}

}  // namespace

std::vector<scene::Shard> shatter(const Design& design) {
    std::vector<Block> blocks = blocksOf(design);
    sow(blocks);
    std::vector<Piece> pieces = cut(blocks);
    float claims = 0.0F;
    for (const Piece& piece : pieces) claims += piece.claim;

    std::vector<scene::Shard> shards;
    for (Piece& piece : pieces) {
        scene::Shard shard{
            piece.bone, piece.bulk.centre, piece.bulk.volume, hullOf(piece.surface.points), {}};
        for (std::size_t detail = 0; detail < shard.details.size(); ++detail) {
            piece.surface = simplifySolid(piece.surface, kTriangles[detail] * piece.claim / claims);
            const Finish finish{detail == 0 ? 0.004F : 0.012F, 42.0F,
                                [&](const vec3& point) { return piece.shape->brokenAt(point); }};
            appendFinished(piece.surface, *piece.shape, finish, shard.details[detail]);
            for (scene::Vertex& vertex : shard.details[detail].vertices) {
                vertex.bones = {static_cast<std::uint8_t>(piece.bone), 0, 0, 0};
                vertex.weights = {1.0F, 0.0F, 0.0F, 0.0F};
            }
        }
        shards.push_back(std::move(shard));
    }
    return shards;
}

}  // namespace wc::sculptor
