#pragma once

#include <map>

#include "render/pass.hpp"
#include "scene/year/crate.hpp"

namespace wc::render {

/// The board game's models, which the modeller has baked from scripts/year/props.
class PropPainter {
public:
    /// Throws InputError if the models are missing from the folder, or damaged.
    PropPainter(Device& device, const std::filesystem::path& folder);

    /// The light over the table. It has no stonework.
    const Hall& room() const { return room_; }
    Box shadowed() const;
    /// A prop whose name no script gives is left out. `roofsSunk` is as an Immersion's.
    void draw(const Pass& pass, const scene::Frame& frame, float roofsSunk);

private:
    const MeshPtr& uploaded(const scene::PropMesh& mesh);
    void merge(const std::vector<scene::PropView>& scenery, std::size_t detail);

    Device& device_;
    Hall room_;
    scene::Crate stock_;
    std::map<const scene::PropMesh*, MeshPtr> meshes_;
    std::shared_ptr<const std::vector<scene::PropView>> merged_;
    std::size_t mergedDetail_ = 0;
    /// The castle, the pitch and the table: the first two are seldom both in view.
    std::array<std::pair<MeshPtr, Box>, 3> scenery_;
};

}  // namespace wc::render
