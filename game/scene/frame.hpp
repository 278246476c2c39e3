#pragma once

// All that one picture shows, beyond the hall and its board. The renderer is handed a whole Frame
// each time and keeps nothing of the game.

#include <string>
#include <vector>

#include "scene/camera.hpp"
#include "scene/model.hpp"

namespace wc::scene {

struct StatueView {
    ModelPtr model;
    Side side = Side::White;
    Transform place;
    std::vector<Transform> skin;  ///< See skinTransforms.
    float grain = 0.0F;           ///< 0 to 1: shifts the veins, so that no two are alike.
    float glow = 0.0F;            ///< 0 to 1: pointed at, or chosen.
    float cracks = 0.0F;          ///< 0 to 1: light breaking out, as in a promotion.
    glm::vec4 tint{0.0F};         ///< A colour in place of the stone's, and how far.
    float spectral = 0.0F;        ///< 0 to 1: it gives light of that colour.
    bool duelling = false;
};

/// A broken statue.
struct RubbleView {
    ModelPtr model;
    Side side = Side::White;
    /// For each of the model's shards, from the bind pose to the world. Scale 0 hides one.
    std::vector<Transform> shards;
    float grain = 0.0F;
    bool heaped = false;  ///< At the board's edge, where coarse shards will do.
};

/// A medallion one unit across, facing its own +Y, with the top of its character towards -Z.
struct EmblemView {
    std::string character;
    Side side = Side::White;
    Transform place;
};

struct Particle {
    enum class Type { Dust, Chip, Spark, Magic };
    Type type = Type::Dust;
    glm::vec3 position{0.0F};
    glm::vec3 velocity{0.0F};  ///< Sparks are drawn stretched along it.
    float radius = 0.1F;
    float angle = 0.0F;
    glm::vec4 colour{1.0F};  ///< Linear, with opacity. Sparks and magic may exceed 1.
};

/// A glowing ribbon: a bolt, lightning, the trail of a blade.
struct Beam {
    std::vector<glm::vec3> points;
    float width = 0.05F;
    glm::vec4 colour{1.0F};
};

/// A passing light. The renderer uses the brightest few.
struct Flash {
    glm::vec3 position{0.0F};
    glm::vec3 colour{1.0F};
    float radius = 3.0F;
};

/// A rune on the floor. Each type has a shape of its own as well as a colour.
struct Mark {
    // clang-format off
    enum class Type {
        Hover, Chosen, Move, Capture, LastFrom, LastTo, Check, Hint, Reach, Threat,
        Foretold, Frozen, Shielded, Closed, Changed, Cursor,
    };
    // clang-format on
    Type type = Type::Hover;
    Square square = kNoSquare;
    float strength = 1.0F;
};

/// Cracks and dust left on the floor where a statue fell.
struct Scar {
    glm::vec3 position{0.0F};
    float angle = 0.0F;
    float strength = 1.0F;
};

/// A painted model of the board game, by its name in scripts/year/props.
struct PropView {
    std::string name;
    Transform place;
    glm::vec3 tint{1.0F};
    float glow = 0.0F;
    glm::vec3 dye{1.0F};  ///< For the parts that take a seat's or a house's colour.
    float swing = 0.0F;   ///< Of its limbs: -1 is drawn back, and 1 is flung forward.
};

struct Frame {
    CameraRig camera;
    double time = 0.0;  ///< Seconds; drives the fire and the motes.
    std::vector<StatueView> statues;
    std::vector<RubbleView> rubble;
    std::vector<EmblemView> emblems;
    std::vector<Particle> particles;
    std::vector<Beam> beams;
    std::vector<Flash> flashes;
    std::vector<Mark> marks;
    std::vector<Scar> scars;
    float gloom = 0.0F;  ///< 0 to 1: how far the hall's fires have sunk.
    bool stark = false;  ///< The floor is in flat colours, for high contrast.
    /// The props that never move. With these, the picture is of a table, not of the hall.
    std::shared_ptr<const std::vector<PropView>> scenery;
    float sceneryLight = 1.0F;  ///< Less, to set off what is lit.
    std::vector<PropView> props;
};

}  // namespace wc::scene
