#include "render/renderer.hpp"

#include <utility>

#include "render/backcloth.hpp"
#include "render/decals.hpp"
#include "render/film.hpp"
#include "render/floor_painter.hpp"
#include "render/hall_painter.hpp"
#include "render/interface_painter.hpp"
#include "render/light_map.hpp"
#include "render/noise.hpp"
#include "render/overlay_painter.hpp"
#include "render/prop_painter.hpp"
#include "render/sky_painter.hpp"
#include "render/sprites.hpp"
#include "render/statue_painter.hpp"
#include "render/table_painter.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::render {
namespace {

/// A board in its hall.
struct Stage {
    Stage(Device& device, Signs& signs, const Board& played, Hall built)
        : board(played),
          hall(std::move(built)),
          floor(device, signs, board, hall),
          surroundings(device, hall),
          sky(device, hall, board) {
        hall.geometry = {};
    }

    Board board;
    Hall hall;
    FloorPainter floor;
    HallPainter surroundings;
    SkyPainter sky;
    std::optional<TablePainter> table;
};

/// The pictures of one moment: a window's, or a headset's two.
struct Exposure {
    glm::ivec2 size;
    View whole;  ///< It takes in all that any eye sees.
    std::vector<std::pair<View, TexturePtr>> eyes;
    float vignette = 1.0F;
    std::optional<scene::Transform> hall{};  ///< As an Immersion's.
    std::optional<Backcloth::Framing> backcloth{};
    float roofsSunk = 0.0F;
};

/// One of everything, so that drivers finish compiling before the first blow needs them to.
scene::Frame rehearsalFrame() {
    auto model = std::make_shared<scene::Model>();
    model->details[0] = {std::vector<scene::Vertex>(3), {0, 1, 2}};
    model->height = 1.0F;
    model->radius = 0.4F;
    scene::Frame frame;
    frame.camera = scene::lookAt({0.0F, 3.0F, 1.0F}, {0.0F, 0.0F, 0.0F}, 0.5F, 1.0F);
    frame.statues.emplace_back().model = model;
    frame.emblems.emplace_back();
    frame.particles = {{.type = scene::Particle::Type::Dust},
                       {.type = scene::Particle::Type::Spark}};
    frame.marks.push_back({.square = 0});
    frame.scars.emplace_back();
    return frame;
}

Box shadowedSpace(const Board& board) {
    constexpr float kHighestLeap = 4.0F;
    const glm::vec2 reach = reachOf(board) + scene::kClearFloor;
    return {{-reach.x, 0.0F, -reach.y}, {reach.x, kHighestLeap, reach.y}};
}

}  // namespace

struct Renderer::Impl {
    Impl(const Surface& surface, const Folders& folders)
        : scripts(folders.scripts()),
          device(surface, folders.data / "media" / "shaders"),
          waitsForDisplay(surface.waitForDisplay) {
        textures.solidNoise = device.createTexture(makeSolidNoise(), Sampling::Tiled);
        textures.signs = signs.texture();
    }

    void setQuality(Quality wanted) {
        quality = wanted;
        const bool oblique = quality != Quality::Low && !device.isSoftware();
        textures.stoneFace = device.createTexture(
            stoneFace, oblique ? Sampling::TiledOblique : Sampling::TiledMipmaps);
        textures.shadow = nullptr;
        if (quality != Quality::Low) {
            textures.shadow = device.createTarget(glm::ivec2(2048), Format::Depth);
        }
        dropFilm();
        rehearsed = false;
    }

    void dropFilm() {
        film.reset();
        backcloth.reset();
        textures.reflection = nullptr;
        device.releaseDepthBuffers();
    }

    void drawShadows(const Pass& picture, const View& light, const scene::Frame& frame,
                     float roofsSunk) {
        const Pass pass = picture.with(Purpose::Shadow, light);
        device.begin(textures.shadow, glm::vec4(1.0F));
        frame.scenery ? props->draw(pass, frame, roofsSunk) : statues.draw(pass);
    }

    void drawReflection(const Pass& picture, const scene::Frame& frame, bool onTable) {
        const Pass pass = picture.with(Purpose::Reflection, picture.view.mirrored());
        device.begin(film->reflection(), glm::vec4(stage->hall.haze, 1.0F), /*mirrored=*/true);
        statues.draw(pass);
        if (!onTable) {
            if (quality == Quality::High) stage->surroundings.drawStonework(pass);
            stage->sky.drawSky(pass);
            stage->sky.drawFloating(pass);
            stage->surroundings.drawFires(pass);
        }
        drawEffects(pass, frame);
    }

    /// The hall round a table, with its vertices lit, as a reflection's are.
    void drawBackdrop(const Pass& picture, const scene::Transform& place,
                      const Exposure& exposure) {
        const Hall& hall = stage->hall;
        if (!stage->table) stage->table.emplace(device, signs, stage->board, hall);
        const bool low = quality == Quality::Low;
        scene::Frame unlit;  // A duel's flashes are no larger than the model.
        unlit.time = picture.lighting.time;
        unlit.gloom = 1.0F - picture.lighting.fires;
        Lighting lighting(hall, unlit);
        lighting.vignette = 0.0F;
        lighting.whole = exposure.whole.within(place);
        const Pass pass{device,        hall,    textures,
                        lighting,      quality, low ? Purpose::Picture : Purpose::Reflection,
                        lighting.whole};
        stage->surroundings.lookFrom(pass.view.eye, hall, stage->board);
        device.begin(stage->table->backdrop(place, pass.view, exposure.size,
                                            low ? Format::Colour : Format::Radiance),
                     groundOf(hall));
        stage->surroundings.drawStonework(pass);
        stage->floor.draw(pass);
        stage->sky.drawSky(pass);
        stage->sky.drawFloating(pass);
        stage->surroundings.drawFires(pass);
    }

    /// What is seen through in the hall's air.
    void drawAir(const Pass& pass) const {
        if (quality != Quality::Low) stage->surroundings.drawMoonbeams(pass);
        stage->sky.drawFloating(pass);
        stage->surroundings.drawFires(pass);
    }

    void drawBackcloth(const Pass& picture, const scene::Frame& frame,
                       const Backcloth::Framing& framing) {
        const bool low = quality == Quality::Low;
        if (!backcloth) backcloth.emplace(device);
        const TexturePtr& target =
            low ? backcloth->target(framing, Format::Colour, 0)
                : backcloth->target(framing, Format::Radiance, film->samples());
        const Pass pass = picture.with(Purpose::Picture, framing.view);
        device.begin(target, groundOf(stage->hall));
        stage->surroundings.drawStonework(pass.only(backcloth->far()));
        if (!rehearsed) stage->surroundings.rehearse(pass.only(backcloth->far()));
        stage->floor.draw(pass);
        stage->sky.drawSky(pass);
        drawScars(pass, frame);
        drawShades(pass, frame);
        drawAir(pass.only(backcloth->far()));
        device.resolve(target);
    }

    void drawHall(const Pass& pass, const scene::Frame& frame, const Exposure& exposure,
                  bool onCopy) {
        statues.draw(pass);
        if (exposure.hall) {
            stage->table->draw(pass);
        } else if (exposure.backcloth) {
            stage->surroundings.drawStonework(pass.only(backcloth->near(/*solid=*/true)));
            if (!onCopy) backcloth->draw(pass);
        } else {
            stage->surroundings.drawStonework(pass);
            if (!rehearsed) stage->surroundings.rehearse(pass);
            stage->floor.draw(pass);
            stage->sky.drawSky(pass);
        }
        if (!exposure.backcloth) {
            drawScars(pass, frame);
            drawShades(pass, frame);
        }
        drawMarks(pass, frame, stage->board, signs);
        drawEmblems(pass, frame, stage->board, signs);
        if (exposure.hall) return;
        drawAir(exposure.backcloth ? pass.only(backcloth->near(/*solid=*/false)) : pass);
    }

    void developOn(glm::ivec2 size) {
        if (film && film->size() == size) return;
        dropFilm();
        textures.reflection = film.emplace(device, size, quality, samples).reflection();
    }

    /// What a picture is cleared to.
    glm::vec4 groundOf(const Hall& hall) const {
        // Near black, the tone curve is close to this.
        return {quality == Quality::Low ? glm::sqrt(0.5F * hall.haze) : hall.haze, 1.0F};
    }

    void drawWorld(const scene::Frame& frame, const Exposure& exposure) {
        if (frame.scenery && !props) props.emplace(device, scripts.parent_path() / "year");
        const Hall& hall = frame.scenery ? props->room() : stage->hall;
        const View light = View::alongLight(
            hall.toMoon, frame.scenery ? props->shadowed() : shadowedSpace(stage->board));
        Lighting lighting(hall, frame);
        lighting.shadowMatrix = light.viewProjection();
        lighting.whole = exposure.whole;
        lighting.vignette = exposure.vignette;
        const Pass whole{device,           hall,          textures, lighting, quality,
                         Purpose::Picture, exposure.whole};

        // All this serves every eye.
        const bool low = quality == Quality::Low;
        if (!low) developOn(exposure.size);
        if (!frame.scenery) {
            statues.gather(frame, exposure.whole);
            exposure.hall ? drawBackdrop(whole, *exposure.hall, exposure)
                          : stage->surroundings.lookFrom(exposure.whole.eye, hall, stage->board);
        }
        if (!low) drawShadows(whole, light, frame, exposure.roofsSunk);
        if (!low && !frame.scenery) drawReflection(whole, frame, exposure.hall.has_value());
        if (exposure.backcloth) drawBackcloth(whole, frame, *exposure.backcloth);

        for (const auto& [view, output] : exposure.eyes) {
            const Pass pass = whole.with(Purpose::Picture, view);
            const TexturePtr& target = low ? output : film->radiance();
            const bool onCopy = exposure.backcloth && output == exposure.eyes.front().second;
            onCopy ? backcloth->begin(target) : device.begin(target, groundOf(hall));
            frame.scenery ? props->draw(pass, frame, exposure.roofsSunk)
                          : drawHall(pass, frame, exposure, onCopy);
            drawEffects(pass, frame);
            if (!low) film->develop(output, exposure.vignette);
        }
    }

    /// Through the frame's own camera. `output` is null for the window.
    void drawWorld(const scene::Frame& frame, const TexturePtr& output, glm::ivec2 size) {
        const View view = View::through(frame.camera, frame.camera.eyes.front(), size.y);
        drawWorld(frame, {size, view, {{view, output}}});
    }

    void rehearse(const TexturePtr& output, glm::ivec2 size) {
        if (rehearsed) return;
        drawWorld(rehearsalFrame(), output, size);
        device.endFrame();
        rehearsed = true;
    }

    FrameCost drawEyes(const scene::Frame& frame, const scene::Immersion& immersion,
                       glm::ivec2 size) {
        const scene::CameraRig& rig = immersion.rig;
        if (std::exchange(eyeSize, size) != size) {
            eyes.clear();
            device.releaseDepthBuffers();
        }
        Exposure exposure{size, View::embracing(rig, size.y), {}, 0.0F, immersion.hall};
        for (std::size_t i = 0; i < rig.eyes.size(); ++i) {
            if (i == eyes.size()) eyes.push_back(device.createTarget(size, Format::Colour));
            exposure.eyes.emplace_back(View::throughLens(rig, rig.eyes[i], size.y), eyes[i]);
        }
        exposure.roofsSunk = immersion.roofsSunk;
        if (!immersion.hall && !frame.scenery)
            exposure.backcloth = Backcloth::framingFor(rig, size);
        if (stage && immersion.darkness < 1.0F) {
            if (!rehearsed && exposure.backcloth) drawWorld(rehearsalFrame(), exposure);
            rehearse(eyes.front(), size);
            drawWorld(frame, exposure);
        }
        overlay->arrange(immersion);
        for (const auto& [view, output] : exposure.eyes) {
            device.begin(output, std::nullopt);
            overlay->draw(view);
        }
        return device.endFrame();
    }

    FrameCost draw(const scene::Frame& frame, const ImDrawData* lists, const TexturePtr& output,
                   glm::ivec2 size) {
        if (!stage) {
            device.begin(output, glm::vec4(0.0F, 0.0F, 0.0F, 1.0F));
        } else {
            if (!output) rehearse(output, size);
            drawWorld(frame, output, size);
        }
        if (lists != nullptr) interface.draw(*lists, size);
        return device.endFrame();
    }

    std::filesystem::path scripts;
    Device device;
    bool waitsForDisplay;
    Quality quality = Quality::Low;
    int samples = 0;
    Pixels stoneFace = makeStoneFace();
    Signs signs{device};
    SharedTextures textures;
    StatuePainter statues{device};
    InterfacePainter interface { device };
    std::unique_ptr<Stage> stage;
    std::optional<PropPainter> props;
    std::optional<Film> film;
    std::optional<Backcloth> backcloth;
    bool rehearsed = false;
    TexturePtr captured;
    glm::ivec2 capturedSize{0};
    std::optional<OverlayPainter> overlay;
    std::vector<TexturePtr> eyes;
    glm::ivec2 eyeSize{0};
};

Renderer::Renderer(const Surface& surface, const Folders& folders, Quality quality)
    : impl_(std::make_unique<Impl>(surface, folders)) {
    impl_->setQuality(quality);
}

Renderer::~Renderer() = default;

void Renderer::resize(int width, int height) { impl_->device.resize(width, height); }

void Renderer::setQuality(Quality quality) {
    if (quality != impl_->quality) impl_->setQuality(quality);
}

void Renderer::setAntialiasing(int samples) {
    if (std::exchange(impl_->samples, samples) != samples) impl_->dropFilm();
}

bool Renderer::isSoftware() const { return impl_->device.isSoftware(); }

void Renderer::setBoard(const Board& board) {
    impl_->stage = std::make_unique<Stage>(impl_->device, impl_->signs, board,
                                           loadHall(impl_->scripts, board));
    impl_->textures.lightMap =
        impl_->device.createTexture(makeLightMap(impl_->stage->hall, board), Sampling::Clamped);
    impl_->statues.forgetUnused();
    impl_->statues.setBoard(board);
    impl_->rehearsed = false;
}

scene::Soundscape Renderer::soundscape() const {
    return impl_->stage ? impl_->stage->hall.soundscape : scene::Soundscape{};
}

void Renderer::prepare(const scene::ModelPtr& model) { impl_->statues.prepare(model); }

void* Renderer::createTexture(const Image& image) { return impl_->interface.createTexture(image); }

void Renderer::destroyTexture(void* texture) { impl_->interface.destroyTexture(texture); }

FrameCost Renderer::draw(const scene::Frame& frame, const ImDrawData* interface) {
    impl_->captured = nullptr;
    const FrameCost cost = impl_->draw(frame, interface, nullptr, impl_->device.windowSize());
    impl_->device.present();
    return cost;
}

Image Renderer::capture(const scene::Frame& frame, const ImDrawData* interface, int width,
                        int height) {
    const int limit = impl_->device.maxTargetSize();
    if (std::min(width, height) < 1 || std::max(width, height) > limit) {
        throw InputError(
            tr("cannot draw a picture of {}x{}: the graphics driver allows 1 to {} "
               "pixels each way",
               width, height, limit));
    }
    const glm::ivec2 size(width, height);
    if (std::exchange(impl_->capturedSize, size) != size || !impl_->captured)
        impl_->captured = impl_->device.createTarget(size, Format::Colour);
    impl_->draw(frame, interface, impl_->captured, size);
    return impl_->device.read(impl_->captured);
}

FrameCost Renderer::drawLastCapture(const ImDrawData* interface) {
    Device& device = impl_->device;
    device.begin(nullptr, glm::vec4(0.0F, 0.0F, 0.0F, 1.0F));
    if (impl_->captured)
        impl_->interface.drawFitted(impl_->captured, impl_->capturedSize, device.windowSize());
    if (interface != nullptr) impl_->interface.draw(*interface, device.windowSize());
    const FrameCost cost = device.endFrame();
    device.present();
    return cost;
}

void Renderer::setHeadset(bool inUse) {
    impl_->device.setWaitForDisplay(impl_->waitsForDisplay && !inUse);
    impl_->overlay.reset();
    if (inUse) impl_->overlay.emplace(impl_->device);
    if (impl_->stage) impl_->stage->table.reset();
    impl_->eyes.clear();
    impl_->dropFilm();
}

void Renderer::paintPanel(const ImDrawData& interface) {
    impl_->overlay.value().paintPanel(impl_->interface, interface);
}

FrameCost Renderer::drawEyes(const scene::Frame& frame, const scene::Immersion& immersion,
                             glm::ivec2 size) {
    return impl_->drawEyes(frame, immersion, size);
}

std::vector<unsigned> Renderer::eyeTextures() const {
    std::vector<unsigned> names;
    names.reserve(impl_->eyes.size());
    for (const TexturePtr& eye : impl_->eyes) names.push_back(impl_->device.openGlName(eye));
    return names;
}

void Renderer::drawMirror() {
    Device& device = impl_->device;
    device.begin(nullptr, glm::vec4(0.0F, 0.0F, 0.0F, 1.0F));
    impl_->interface.drawFitted(impl_->eyes.at(0), impl_->eyeSize, device.windowSize());
    device.endFrame();
    device.present();
}

void Renderer::drawPlainly(const scene::Frame& frame, const ImDrawData* interface) {
    const Quality quality = std::exchange(impl_->quality, Quality::Low);
    const bool rehearsed = std::exchange(impl_->rehearsed, true);
    draw(frame, interface);
    impl_->quality = quality;
    impl_->rehearsed = rehearsed;
}

void Renderer::drawUnseen(const scene::Frame& frame) {
    impl_->draw(frame, nullptr, nullptr, impl_->device.windowSize());
    finish();
}

void Renderer::finish() { impl_->device.finish(); }

double Renderer::measureBareFrame(int frames) { return impl_->device.measureBareFrame(frames); }

}  // namespace wc::render
