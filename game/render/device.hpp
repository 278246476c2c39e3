#pragma once

// The drawing that the rest of the renderer needs, over Ogre's render system. A frame arrives whole
// and keeps nothing, so it is drawn pass by pass, with no scene graph to keep in step.

#include <glm/mat4x4.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "render/geometry.hpp"
#include "render/renderer.hpp"

namespace wc::render {

struct GpuMesh;
struct GpuTexture;
using MeshPtr = std::shared_ptr<GpuMesh>;
using TexturePtr = std::shared_ptr<GpuTexture>;

enum class Format { Grey, Colour, Radiance, Depth };
enum class Sampling {
    Clamped,
    Tiled,
    TiledMipmaps,  ///< The nearest level only, which a software renderer reads twice as fast.
    TiledOblique,  ///< Anisotropic, for a floor.
};

/// Bytes, rows from the top.
struct Pixels {
    Format format = Format::Colour;
    glm::ivec3 size{1};
    std::vector<std::uint8_t> bytes;
};

/// Colours are premultiplied, so that `Over` with no alpha adds light.
enum class Blend { Opaque, Over };
enum class Depth { Write, Test, Ignore };

struct DrawState {
    Blend blend = Blend::Opaque;
    Depth depth = Depth::Write;
    bool twoSided = false;
};
constexpr DrawState kSolid{};
constexpr DrawState kTranslucent{Blend::Over, Depth::Test, true};

struct IndexRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// One variant of a file in media/shaders. Setting a uniform that it lacks does nothing.
class Program {
public:
    struct Impl;
    explicit Program(std::unique_ptr<Impl> impl);
    ~Program();

    void set(const std::string& name, float value);
    void set(const std::string& name, const glm::vec2& value);
    void set(const std::string& name, const glm::vec3& value);
    void set(const std::string& name, const glm::vec4& value);
    void set(const std::string& name, const glm::mat4& value);
    void set(const std::string& name, std::span<const glm::vec4> values);
    /// The program does not keep the texture alive.
    void set(const std::string& name, const TexturePtr& texture);

private:
    friend class Device;
    std::unique_ptr<Impl> impl_;
};

/// Every mesh and texture must be dropped before its device.
class Device {
public:
    Device(const Surface& surface, const std::filesystem::path& shaderFolder);
    ~Device();

    void resize(int width, int height);
    void setWaitForDisplay(bool wait);
    glm::ivec2 windowSize() const;
    bool isSoftware() const;
    int maxSamples() const;
    int maxTargetSize() const;

    MeshPtr createMesh(const Geometry& geometry);
    TexturePtr createTexture(const Pixels& pixels, Sampling sampling);
    void updateTexture(const TexturePtr& texture, glm::ivec2 corner, const Pixels& pixels);
    /// A texture to draw into.
    TexturePtr createTarget(glm::ivec2 size, Format format, int samples = 0);
    /// Targets share a depth buffer, unless they are set apart. Before it is first drawn into.
    void setDepthApart(const TexturePtr& target);
    /// Frees the depth buffers of targets that have been dropped.
    void releaseDepthBuffers();
    Image read(const TexturePtr& target);
    unsigned openGlName(const TexturePtr& texture) const;
    /// Compiled on first use. `defines` is a list with commas.
    Program& program(const std::string& file, const std::string& defines = "");

    /// Starts on a target, or on the window when it is null.
    void begin(const TexturePtr& target, std::optional<glm::vec4> clear, bool mirrored = false);
    /// With the colours and depths that `source` has from `corner` on. It is of the same format,
    /// and set apart.
    void beginAsCopy(const TexturePtr& target, const TexturePtr& source, glm::ivec2 corner);
    /// Left, top, right and bottom.
    void setScissor(std::optional<glm::ivec4> box);
    void draw(Program& program, const MeshPtr& mesh, DrawState state,
              std::optional<IndexRange> range = std::nullopt);
    /// Geometry that lasts one frame. It stays valid until `endFrame`.
    MeshPtr stream(const Geometry& geometry);
    /// Makes a multisampled target ready to be read.
    void resolve(const TexturePtr& target);
    /// Gives the cost of all that was drawn since the last call.
    FrameCost endFrame();
    void present();
    void finish();

    double measureBareFrame(int frames);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace wc::render
