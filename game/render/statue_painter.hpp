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
    /// Poses the figures, once for every pass and eye. Their details suit their size in `picture`.
    void gather(const scene::Frame& frame, const View& picture);
    void draw(const Pass& pass);

private:
    struct Detail {
        MeshPtr mesh;
        std::size_t triangles = 0;
    };
    struct Meshes {
        std::vector<Detail> whole;   ///< From fine to coarse.
        std::vector<Detail> broken;  ///< Each shard follows a bone of its own.
    };
    struct Figure {
        std::span<const Detail> details;
        std::vector<glm::vec4> bones;
        Box box;
        float height = 0.0F;
        glm::vec4 look{0.0F};  ///< Side, grain, glow, cracks.
        glm::vec4 tint{0.0F};
        float spectral = 0.0F;
        float distance = 0.0F;
        float pixels = 0.0F;  ///< Its height in the picture.
        bool inPicture = false;
    };

    const Meshes& meshesOf(const scene::ModelPtr& model);
    Figure figureOf(const scene::StatueView& statue);
    Figure figureOf(const scene::RubbleView& rubble);

    Device& device_;
    std::string materials_;
    std::map<scene::ModelPtr, Meshes> models_;
    std::vector<Figure> figures_;
};

}  // namespace wc::render
