#include "render/renderer.hpp"

#include <utility>

#include "render/decals.hpp"
#include "render/film.hpp"
#include "render/floor_painter.hpp"
#include "render/hall_painter.hpp"
#include "render/interface_painter.hpp"
#include "render/light_map.hpp"
#include "render/noise.hpp"
#include "render/prop_painter.hpp"
#include "render/sky_painter.hpp"
#include "render/sprites.hpp"
#include "render/statue_painter.hpp"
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
        : scripts(folders.scripts()), device(surface, folders.data / "media" / "shaders") {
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
        textures.reflection = nullptr;
        device.releaseDepthBuffers();
    }

    void drawShadows(Pass pass, const scene::Frame& frame, const View& picture) {
        pass.purpose = Purpose::Shadow;
        device.begin(textures.shadow, glm::vec4(1.0F));
        statues.draw(pass, frame, picture);
    }

    void drawReflection(Pass pass, const scene::Frame& frame, const View& picture) {
        pass.purpose = Purpose::Reflection;
        pass.view = picture.mirrored();
        device.begin(film->reflection(), glm::vec4(stage->hall.haze, 1.0F), /*mirrored=*/true);
        statues.draw(pass, frame, picture);
        if (quality == Quality::High) stage->surroundings.drawStonework(pass);
        stage->sky.drawSky(pass);
        stage->sky.drawFloating(pass);
        stage->surroundings.drawFires(pass);
        drawEffects(pass, frame);
    }

    void drawPicture(const Pass& pass, const scene::Frame& frame) {
        statues.draw(pass, frame, pass.view);
        stage->surroundings.drawStonework(pass);
        if (!rehearsed) stage->surroundings.rehearse(pass);
        stage->floor.draw(pass);
        stage->sky.drawSky(pass);
        drawScars(pass, frame);
        drawShades(pass, frame);
        drawMarks(pass, frame, stage->board, signs);
        if (quality != Quality::Low) stage->surroundings.drawMoonbeams(pass);
        drawEmblems(pass, frame, stage->board, signs);
        stage->sky.drawFloating(pass);
        stage->surroundings.drawFires(pass);
        drawEffects(pass, frame);
    }

    void developOn(glm::ivec2 size) {
        if (film && film->size() == size) return;
        dropFilm();
        textures.reflection = film.emplace(device, size, quality, samples).reflection();
    }

    void drawTable(const scene::Frame& frame, const TexturePtr& output, glm::ivec2 size) {
        if (!props) props.emplace(device, scripts.parent_path() / "year");
        const Hall& room = props->room();
        const View lamp = View::alongLight(room.toMoon, props->shadowed());
        Lighting lighting(room, frame);
        lighting.shadowMatrix = lamp.viewProjection();
        const Pass pass{device,
                        room,
                        textures,
                        lighting,
                        quality,
                        Purpose::Picture,
                        View::through(frame.camera, frame.camera.eyes.front(), size.y)};
        if (quality == Quality::Low) {
            device.begin(output, glm::vec4(glm::sqrt(0.5F * room.haze), 1.0F));
        } else {
            developOn(size);
            device.begin(textures.shadow, glm::vec4(1.0F));
            props->draw({device, room, textures, lighting, quality, Purpose::Shadow, lamp}, frame);
            device.begin(film->radiance(), glm::vec4(room.haze, 1.0F));
        }
        props->draw(pass, frame);
        drawEffects(pass, frame);
        if (quality != Quality::Low) film->develop(output);
    }

    /// `output` is null for the window.
    void drawWorld(const scene::Frame& frame, const TexturePtr& output, glm::ivec2 size) {
        if (frame.scenery) return drawTable(frame, output, size);
        const Hall& hall = stage->hall;
        const View view = View::through(frame.camera, frame.camera.eyes.front(), size.y);
        const View moon = View::alongLight(hall.toMoon, shadowedSpace(stage->board));
        Lighting lighting(hall, frame);
        lighting.shadowMatrix = moon.viewProjection();
        stage->surroundings.lookFrom(view.eye, hall, stage->board);
        const Pass pass{device, hall, textures, lighting, quality, Purpose::Picture, view};
        if (quality == Quality::Low) {
            // Near black, the tone curve is close to this.
            device.begin(output, glm::vec4(glm::sqrt(0.5F * hall.haze), 1.0F));
            drawPicture(pass, frame);
            return;
        }

        developOn(size);
        drawShadows({device, hall, textures, lighting, quality, Purpose::Shadow, moon}, frame,
                    view);
        drawReflection(pass, frame, view);
        device.begin(film->radiance(), glm::vec4(hall.haze, 1.0F));
        drawPicture(pass, frame);
        film->develop(output);
    }

    FrameCost draw(const scene::Frame& frame, const ImDrawData* lists, const TexturePtr& output,
                   glm::ivec2 size) {
        if (!stage) {
            device.begin(output, glm::vec4(0.0F, 0.0F, 0.0F, 1.0F));
        } else {
            if (!rehearsed && !output) {
                drawWorld(rehearsalFrame(), output, size);
                device.endFrame();
                rehearsed = true;
            }
            drawWorld(frame, output, size);
        }
        if (lists != nullptr) interface.draw(*lists, size);
        return device.endFrame();
    }

    std::filesystem::path scripts;
    Device device;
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
    bool rehearsed = false;
    TexturePtr captured;
    glm::ivec2 capturedSize{0};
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

void Renderer::drawUnseen(const scene::Frame& frame) {
    impl_->draw(frame, nullptr, nullptr, impl_->device.windowSize());
    finish();
}

void Renderer::finish() { impl_->device.finish(); }

double Renderer::measureBareFrame(int frames) { return impl_->device.measureBareFrame(frames); }

}  // namespace wc::render
