#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "scene/frame.hpp"
#include "scene/immersion.hpp"
#include "scene/soundscape.hpp"
#include "script/folders.hpp"

struct ImDrawData;

namespace wc::render {

enum class Quality { Low, Medium, High };

struct Surface {
    unsigned long parentWindow = 0;  ///< An X11 window.
    int width = 0;
    int height = 0;
    bool waitForDisplay = true;  ///< Vertical sync; a benchmark turns it off.
};

/// Rows from the top, RGBA.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};
void writePng(const Image& image, const std::filesystem::path& file);

struct FrameCost {
    int drawCalls = 0;  ///< Shadows, reflections and the interface included.
    int triangles = 0;
};

class Renderer {
public:
    /// Throws InputError, saying what is needed, when OpenGL is missing or too old.
    Renderer(const Surface& surface, const Folders& folders, Quality quality);
    ~Renderer();

    void resize(int width, int height);
    void setQuality(Quality quality);
    /// Samples a pixel, or as many as the driver can: 1 for plain edges, 0 to go by the quality.
    /// Low quality has plain edges whatever is asked.
    void setAntialiasing(int samples);
    bool isSoftware() const;

    /// Builds the hall and its floor for a board.
    void setBoard(const Board& board);
    scene::Soundscape soundscape() const;
    /// Uploads a model now, so that its first appearance or its fall causes no hitch.
    void prepare(const scene::ModelPtr& model);

    /// A texture for the interface; the result is an ImTextureID.
    void* createTexture(const Image& image);
    void destroyTexture(void* texture);

    /// Draws to the window. `interface` may be null; its coordinates are window pixels.
    FrameCost draw(const scene::Frame& frame, const ImDrawData* interface);
    /// The same picture at any size, off screen.
    Image capture(const scene::Frame& frame, const ImDrawData* interface, int width, int height);
    /// Fits the last capture into the window, which costs little. Black if draw() came since.
    FrameCost drawLastCapture(const ImDrawData* interface);

    /// While there is one, the window does not wait for its own display.
    void setHeadset(bool inUse);
    /// The picture that an Immersion's panes are parts of.
    void paintPanel(const ImDrawData& interface);
    /// Through the immersion's rig, not the frame's camera.
    FrameCost drawEyes(const scene::Frame& frame, const scene::Immersion& immersion,
                       glm::ivec2 size);
    /// OpenGL's names for what drawEyes() drew: display colours, with the top row first.
    std::vector<unsigned> eyeTextures() const;
    /// Fits the first eye's picture into the window.
    void drawMirror();
    /// As draw() at low quality, which disturbs nothing that the eyes need.
    void drawPlainly(const scene::Frame& frame, const ImDrawData* interface);

    /// Draws as for the window, shows nothing, and waits until it is done: for timing.
    void drawUnseen(const scene::Frame& frame);
    /// Waits until the driver has drawn everything, for timing.
    void finish();
    /// The benchmark's baseline: the median milliseconds of `frames` frames of a bare Ogre scene of
    /// 32 skinned, animated 2,000-triangle meshes, in this window.
    double measureBareFrame(int frames);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace wc::render
