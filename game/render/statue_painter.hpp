#pragma once

#include <map>

#include "render/pass.hpp"

namespace wc::render {

/// Statues and their rubble: one draw call for each, in each pass.
class StatuePainter {
public:
    explicit StatuePainter(Device& device) : device_(device) {}

    void prepare(const scene::ModelPtr& model);
    /// Drops the meshes of models that nothing else holds.
    void forgetUnused();
    /// The armies of a board that is played on its points are terracotta and bronze, in any hall.
    void setBoard(const Board& board);
    /// Details are chosen for their size in `picture`, whatever the pass.
    void draw(const Pass& pass, const scene::Frame& frame, const View& picture);

private:
    struct Detail {
        MeshPtr mesh;
        std::size_t triangles = 0;
    };
    struct Meshes {
        std::vector<Detail> whole;   ///< From fine to coarse.
        std::vector<Detail> broken;  ///< Each shard follows a bone of its own.
    };
    struct Figure;

    const Meshes& meshesOf(const scene::ModelPtr& model);
    Figure figureOf(const scene::StatueView& statue);
    Figure figureOf(const scene::RubbleView& rubble);

    Device& device_;
    std::string materials_;
    std::map<scene::ModelPtr, Meshes> models_;
};

}  // namespace wc::render
