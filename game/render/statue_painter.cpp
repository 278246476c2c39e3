#include "render/statue_painter.hpp"

#include <algorithm>

namespace wc::render {
namespace {

/// The triangles of whole and broken figures that one picture may spend, before shadows and
/// reflections.
constexpr std::size_t kTriangleBudget = 700'000;

/// Heaviest first. A bone is the whole part of each number, and half its weight the fraction.
glm::vec4 bindingOf(const scene::Vertex& vertex) {
    std::array<float, 4> binding{};
    for (int i = 0; i < 4; ++i) binding[i] = vertex.bones[i] + 0.5F * vertex.weights[i];
    std::ranges::sort(binding, std::greater{}, [](float packed) { return glm::fract(packed); });
    return {binding[0], binding[1], binding[2], binding[3]};
}

void append(Geometry& geometry, const scene::Mesh& mesh, std::optional<int> onlyBone) {
    const std::uint32_t base = geometry.vertexCount;
    for (const scene::Vertex& vertex : mesh.vertices) {
        const glm::vec4 binding =
            onlyBone ? glm::vec4(*onlyBone + 0.5F, 0.0F, 0.0F, 0.0F) : bindingOf(vertex);
        geometry.addVertex(
            {{vertex.position, 1.0F}, {vertex.normal, 0.0F}, vertex.surface, binding});
    }
    for (const std::uint32_t index : mesh.indices) geometry.indices.push_back(base + index);
}

void addBone(std::vector<glm::vec4>& bones, const scene::Transform& bone) {
    bones.emplace_back(bone.rotation.x, bone.rotation.y, bone.rotation.z, bone.rotation.w);
    bones.emplace_back(bone.position, bone.scale);
}

/// Of the square on a figure's height, of which it fills about a third. Triangles smaller than a
/// pixel show nothing more, and each is shaded as a whole block of pixels.
float pixelsPerTriangle(Quality quality) {
    switch (quality) {
        case Quality::Low:
            return 7.0F;
        case Quality::Medium:
            return 4.0F;
        case Quality::High:
            break;
    }
    return 2.0F;
}

}  // namespace

void StatuePainter::prepare(const scene::ModelPtr& model) {
    if (model) meshesOf(model);
}

void StatuePainter::forgetUnused() {
    figures_.clear();
    std::erase_if(models_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

void StatuePainter::setBoard(const Board& board) {
    materials_ = board.look.style == BoardLook::Style::Points ? "CLAY_AND_BRONZE" : "";
}

const StatuePainter::Meshes& StatuePainter::meshesOf(const scene::ModelPtr& model) {
    const auto [entry, isNew] = models_.try_emplace(model);
    Meshes& meshes = entry->second;
    if (!isNew) return meshes;

    const auto upload = [this](std::vector<Detail>& details, const Geometry& geometry) {
        if (geometry.indices.empty()) return;
        details.push_back({device_.createMesh(geometry), geometry.indices.size() / 3});
    };
    for (const scene::Mesh& mesh : model->details) {
        Geometry geometry;
        append(geometry, mesh, std::nullopt);
        upload(meshes.whole, geometry);
    }
    for (std::size_t detail = 0; detail < 2; ++detail) {
        Geometry geometry;
        int bone = 0;
        for (const scene::Shard& shard : model->shards)
            append(geometry, shard.details[detail], bone++);
        upload(meshes.broken, geometry);
    }
    return meshes;
}

StatuePainter::Figure StatuePainter::figureOf(const scene::StatueView& statue) {
    const scene::Model& model = *statue.model;
    Figure figure;
    figure.details = meshesOf(statue.model).whole;
    figure.height = model.height * statue.place.scale;
    figure.look = {index(statue.side), statue.grain, statue.glow, statue.cracks};
    figure.tint = statue.tint;
    figure.spectral = statue.spectral;
    for (std::size_t i = 0; i < std::max<std::size_t>(model.bones.size(), 1); ++i) {
        const scene::Transform bone =
            i < statue.skin.size() ? statue.place * statue.skin[i] : statue.place;
        addBone(figure.bones, bone);
        figure.box.include(bone.apply({0.0F, 0.5F * model.height, 0.0F}));
    }
    const float margin = statue.place.scale * std::hypot(0.5F * model.height, model.radius);
    figure.box = {figure.box.low - margin, figure.box.high + margin};
    return figure;
}

StatuePainter::Figure StatuePainter::figureOf(const scene::RubbleView& rubble) {
    const scene::Model& model = *rubble.model;
    Figure figure;
    figure.details = meshesOf(rubble.model).broken;
    if (rubble.heaped && figure.details.size() > 1) figure.details = figure.details.last(1);
    figure.height = model.height;
    figure.look = {index(rubble.side), rubble.grain, 0.0F, 0.0F};
    for (std::size_t i = 0; i < model.shards.size(); ++i) {
        const bool shown = i < rubble.shards.size() && rubble.shards[i].scale > 0.0F;
        addBone(figure.bones, shown ? rubble.shards[i] : scene::Transform{.scale = 0.0F});
        if (shown) figure.box.include(rubble.shards[i].apply(model.shards[i].centre));
    }
    if (figure.box.low.x > figure.box.high.x) figure.details = {};
    figure.box = {figure.box.low - 0.5F * model.height, figure.box.high + 0.5F * model.height};
    return figure;
}

void StatuePainter::gather(const scene::Frame& frame, const View& picture) {
    figures_.clear();
    const auto collect = [&](const auto& views) {
        for (const auto& view : views) {
            if (!view.model) continue;
            Figure figure = figureOf(view);
            if (figure.details.empty()) continue;
            figure.distance = std::max(glm::distance(figure.box.centre(), picture.eye), 0.5F);
            figure.pixels = figure.height * picture.focalLength / figure.distance;
            figure.inPicture = picture.sees(figure.box);
            figures_.push_back(std::move(figure));
        }
    };
    collect(frame.statues);
    collect(frame.rubble);
    // Nearest first: they hide the most, and have first call on the budget.
    std::ranges::stable_sort(figures_, {}, &Figure::distance);
}

void StatuePainter::draw(const Pass& pass) {
    const bool isPicture = pass.purpose == Purpose::Picture;
    const auto seen = [&](const Figure& figure) {
        return isPicture ? figure.inPicture : pass.view.sees(figure.box);
    };
    const float grain = pixelsPerTriangle(pass.quality) * (isPicture ? 1.0F : 16.0F);
    std::size_t budget = isPicture ? kTriangleBudget : kTriangleBudget / 4;
    std::size_t waiting = std::ranges::count_if(figures_, seen);
    Program& program = pass.program("statue", materials_);
    for (const Figure& figure : figures_) {
        if (!seen(figure)) continue;
        const float wanted =
            std::min(figure.pixels * figure.pixels / grain, 2.0F * budget / (1.0F + waiting--));
        const Detail& detail =
            *std::find_if(figure.details.begin(), figure.details.end() - 1,
                          [wanted](const Detail& offer) { return offer.triangles <= wanted; });
        budget -= std::min(budget, detail.triangles);
        // Its detail is chosen alike for both eyes, though only one may see it.
        if (!pass.view.sees(figure.box)) continue;
        program.set("uBones", figure.bones);
        program.set("uLook", figure.look);
        program.set("uTint", figure.tint);
        program.set("uSpectral", figure.spectral);
        device_.draw(program, detail.mesh, kSolid);
    }
}

}  // namespace wc::render
