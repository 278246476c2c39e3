#pragma once

#include <map>

#include "render/pass.hpp"

namespace wc::render {

/// The board game's models, made by the scripts in scripts/year/props from the shapes of a hall.
class PropPainter {
public:
    PropPainter(Device& device, const std::filesystem::path& scripts);

    /// The light over the table. It has no stonework.
    const Hall& room() const { return room_; }
    Box shadowed() const;
    /// A prop whose name no script gives is left out.
    void draw(const Pass& pass, const scene::Frame& frame);

private:
    struct Model {
        Geometry geometry;
        MeshPtr mesh;
    };

    void merge(const std::vector<scene::PropView>& scenery);

    Device& device_;
    Hall room_;
    std::map<std::string, Model, std::less<>> models_;
    std::shared_ptr<const std::vector<scene::PropView>> merged_;
    MeshPtr scenery_;
};

}  // namespace wc::render
