#pragma once

// A hall as plain data, made by a script in scripts/halls. docs/rendering.md gives the format.

#include <filesystem>
#include <optional>

#include "render/device.hpp"
#include "render/view.hpp"
#include "scene/soundscape.hpp"

namespace wc::render {

struct Lamp {
    glm::vec3 position{0.0F};
    glm::vec3 colour{0.0F};
    float reach = 1.0F;
};

struct Fire {
    glm::vec3 position{0.0F};
    float size = 1.0F;
};

/// A moonbeam, from where it enters down to the floor.
struct Shaft {
    glm::vec3 from{0.0F};
    float width = 1.0F;
    float strength = 1.0F;
};

struct Sky {
    glm::vec3 colour{0.0F};  ///< At the horizon.
    glm::vec3 toMoon{0.0F, 1.0F, 0.0F};
    float stars = 0.0F;
    float clouds = 0.0F;
    float hills = 0.0F;  ///< The sine of the angle that they rise to.
};

/// Something small that hangs in the air. It gives no light, and fades where it would hide the
/// board.
struct Floating {
    enum class Kind { Candle, Lantern, Blossom, Petal };  ///< As floating.glsl numbers them.
    Kind kind = Kind::Candle;
    glm::vec3 position{0.0F};
    float size = 1.0F;
    glm::vec3 colour{1.0F};
};

/// Water over the flagstones, along X and Z.
struct Pool {
    glm::vec2 centre{0.0F};
    glm::vec2 reach{0.0F};
};

/// A part's triangles between two heights. From the player's seat, only the lowest is in view.
struct Storey {
    IndexRange indices;
    Box box;
};

/// What is dissolved as a whole when it would hide the board.
struct HallPart {
    std::vector<Storey> storeys;
    Box box;
    /// It is hidden from an eye behind it, as a wall is from outside.
    std::optional<glm::vec3> facing;
    /// Slight enough to stay when it is in front of the board.
    bool slender = false;
    std::vector<Fire> fires;

    /// From 0, hidden, to 1.
    float presence(const glm::vec3& eye, const Board& board) const;
};

struct Hall {
    static constexpr std::size_t kLiveLamps = 4;

    glm::vec2 floorReach{0.0F};  ///< From the middle, along X and Z.
    glm::vec3 flagstone{0.1F};
    glm::vec3 toMoon{0.0F, 1.0F, 0.0F};
    glm::vec3 moonColour{0.0F};
    glm::vec3 ambient{0.0F};
    glm::vec3 haze{0.0F};
    float hazeDensity = 0.0F;
    std::vector<Shaft> shafts;
    std::vector<Pool> pools;
    std::optional<Sky> sky;
    std::vector<Floating> floating;
    scene::Soundscape soundscape;
    /// The brightest. They flicker, and light the statues.
    std::vector<Lamp> liveLamps;
    std::vector<Lamp> bakedLamps;

    /// Position and metal; normal and roughness; colour and masonry; baked light and glow (or,
    /// below 0, lit).
    static constexpr std::size_t kAttributes = 4;
    Geometry geometry;
    std::vector<HallPart> parts;
    std::vector<std::array<glm::vec3, 4>> moonlitPanes;
    /// Of the shapes that stand on the floor, and shade it.
    std::vector<Box> footprints;

    glm::vec3 bakedLight(const glm::vec3& point, const glm::vec3& normal) const;
};

/// Merges the vertices that neighbouring faces have in common.
void weld(Geometry& geometry);

/// Half the board's width and depth, without its border.
inline glm::vec2 reachOf(const Board& board) { return 0.5F * glm::vec2(board.files, board.ranks); }

/// The rank, from 0, after which a river runs across the board.
std::optional<int> riverOf(const Board& board);

/// The hall that the board names, or the chamber when there is none of that name.
Hall loadHall(const std::filesystem::path& scripts, const Board& board);

}  // namespace wc::render
