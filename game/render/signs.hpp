#pragma once

#include <map>
#include <string>

#include "render/device.hpp"

namespace wc::render {

/// Runes and characters as distance fields in one texture, so that they are sharp at any size.
class Signs {
public:
    /// A rune's tile is this many squares across, which leaves room for its glow.
    static constexpr float kRuneSpan = 1.25F;

    struct Tile {
        glm::vec2 centre{0.0F};
        float reach = 0.0F;
        /// The texture coordinate of a point of the tile, from (-1, -1) at its top left.
        glm::vec2 at(glm::vec2 point) const { return centre + point * reach; }
    };

    explicit Signs(Device& device);
    ~Signs();

    const TexturePtr& texture() const { return texture_; }
    Tile rune(scene::Mark::Type type) const;

    /// A few characters in UTF-8, centred. They are rasterised on first use.
    Tile text(const std::string& characters);

private:
    class Fonts;
    /// `distances` are in tile widths, negative inside.
    Tile store(const std::vector<float>& distances);

    Device& device_;
    TexturePtr texture_;
    std::unique_ptr<Fonts> fonts_;
    std::map<std::string, Tile> texts_;
    int tilesUsed_ = 0;
};

}  // namespace wc::render
