#include "wearing.hpp"

#include <cstdlib>
#include <thread>

#include "script/variant_loader.hpp"
#include "ui/headset_panel.hpp"

namespace wc::test {
namespace {

/// One for the process, as libraries remember their display.
void openDisplay() {
    static const TempFolder kLogs;
    static Child server(
        {"Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset"},
        {}, kLogs.path() / "server.log");
    static const std::string kDisplay = ":" + server.readLine().value();
    setenv("DISPLAY", kDisplay.c_str(), 1);
}

glm::quat facing(const glm::vec3& way) {
    return glm::quatLookAt(glm::normalize(way), glm::vec3(0, 1, 0));
}

}  // namespace

Validated::Validated() {
    headset = {};
    // The layer reads where to write once, so that is the same for every test.
    static const TempFolder kLayerFolder;
    setenv("XR_RUNTIME_JSON", builtProgram("scripted_runtime.json").c_str(), 1);
    setenv("XR_ENABLE_API_LAYERS", "XR_APILAYER_LUNARG_core_validation", 1);
    setenv("XR_CORE_VALIDATION_EXPORT_TYPE", "text", 1);
    setenv("XR_CORE_VALIDATION_FILE_NAME", kLayerFolder.write("complaints.txt", "").c_str(), 1);
}

Validated::~Validated() {
    EXPECT_EQ(takeComplaints(), "");
    EXPECT_EQ(headset.faults, Words{});
    EXPECT_EQ(headset.instances, 0);
}

std::string Validated::takeComplaints() const {
    const std::filesystem::path file = std::getenv("XR_CORE_VALIDATION_FILE_NAME");
    std::string complaints = readFile(file);
    std::filesystem::resize_file(file, 0);
    return complaints;
}

void Wearing::launch(const Words& flags) {
    openDisplay();
    setenv("ALSOFT_DRIVERS", "none", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    headset.sleeps = false;
    headset.eyeSize = glm::ivec2(std::getenv("WIZARDCHESS_KEEP_EYES") != nullptr ? 800 : 160);
    std::vector<const char*> arguments{"wizardchess", "--size", "320x240"};
    for (const std::string& flag : flags) arguments.push_back(flag.c_str());
    const auto options = std::get<app::Options>(
        app::parseOptions(static_cast<int>(arguments.size()), arguments.data()));
    Folders folders = Folders::locate();
    folders.userData = home.path() / "data";
    folders.userConfig = home.path() / "config";
    const VariantPtr variant = loadVariant(folders, options.variant.value_or("chess"));
    game = std::make_unique<app::Game>(options, folders, variant, 1);
    if (options.skipsMenu()) session().open(Match(app::setupFrom(options, variant, 1)));
    game->update(0.0F);
}

void Wearing::wear() {
    game->enterVr();
    ASSERT_NE(game->visor(), nullptr);
    pass(6);
}

void Wearing::pass(int frames) {
    for (int frame = 0; frame < frames; ++frame) game->update(0.0F);
}

bool Wearing::until(const std::function<bool()>& condition) {
    for (int frame = 0; frame < 600 && !condition(); ++frame) {
        // For a computer that thinks on another thread.
        if (frame > 100) std::this_thread::sleep_for(std::chrono::milliseconds(20));
        pass(1);
    }
    return condition();
}

void Wearing::look(const std::string& name) {
    pass(1);
    game->draw();
    const char* folder = std::getenv("WIZARDCHESS_KEEP_EYES");
    if (folder == nullptr || name.empty()) return;
    for (const std::size_t eye : {xr::kLeft, xr::kRight}) {
        const runtime::Picture& picture = headset.eyes.at(eye);
        render::writePng({picture.size.x, picture.size.y, picture.pixels},
                         std::filesystem::path(folder) / (name + (eye == 0 ? "-l.png" : "-r.png")));
    }
}

glm::vec3 Wearing::inRoom(const glm::vec3& point) const {
    return headset.origin.apply(game->visor()->wearer().world().inverse().apply(point));
}

glm::vec3 Wearing::centreOf(const std::string& square) const {
    const Board& board = session().activity().variant()->board;
    return scene::centreOf(board, board.parse(square).value());
}

void Wearing::face(const glm::vec3& point) {
    headset.head.rotation = facing(inRoom(point) - headset.head.position);
}

void Wearing::pointAt(const glm::vec3& point, float aside) {
    const glm::vec3 from =
        headset.head.position + app::vr::facingOf(app::vr::yawOf(headset.head.rotation)) *
                                    glm::vec3(hand == xr::kLeft ? -aside : aside, -0.17F, -0.2F);
    controller().aim = {from, facing(inRoom(point) - from)};
    pass(1);
}

void Wearing::tap(const std::string& input, float value) {
    for (const float each : {value, 0.0F}) {
        controller().inputs[input] = each;
        pass(1);
    }
}

void Wearing::click(const std::string& square) {
    const Square wanted = session().activity().variant()->board.parse(square).value();
    const scene::Transform world = game->visor()->wearer().world();
    for (const float aside : {0.12F, 0.55F, -0.55F}) {
        for (const float height : {0.0F, 0.4F, 0.7F, 1.0F}) {
            const glm::vec3 point = centreOf(square) + glm::vec3(0.0F, height, 0.0F);
            pointAt(point, aside);
            const glm::vec3 from =
                world.apply(headset.origin.inverse().apply(controller().aim.position));
            const scene::Ray ray{from, glm::normalize(point - from)};
            if (session().activity().meaning(session().auditorium().pick(ray)) == wanted)
                return tap(trigger);
        }
    }
    FAIL() << square << " cannot be pointed at";
}

void Wearing::play(const std::string& move) {
    ASSERT_TRUE(until([&] { return session().awaitsMove(); })) << move;
    const std::string before = session().activity().fen();
    click(move.substr(0, 2));
    click(move.substr(2));
    ASSERT_NE(session().activity().fen(), before) << move;
}

bool Wearing::offers(const std::string& control) const {
    return game->visor()->wearer().panel().controls().contains(control);
}

glm::vec3 Wearing::placeOfControl(const std::string& control) const {
    const app::vr::Wearer& wearer = game->visor()->wearer();
    const glm::vec2 pixel = wearer.panel().controls().at(control) - 0.5F * ui::kHeadsetPanel;
    return wearer.immersion().panes.back().place.apply({pixel.x, -pixel.y, 0.0F});
}

void Wearing::press(const std::string& control) {
    ASSERT_TRUE(until([&] { return offers(control); })) << control;
    pointAt(placeOfControl(control));
    tap(trigger);
}

float Wearing::brightness(const runtime::Picture& picture, const runtime::Pose& from,
                          const glm::vec3& point) {
    const glm::vec3 seen = from.inverse().apply(point);
    const glm::vec2 tangent = glm::vec2(seen) / -seen.z;
    const glm::vec4& edges = picture.tangents;
    const glm::ivec2 pixel =
        glm::vec2(picture.size) * glm::vec2((tangent.x - edges[0]) / (edges[1] - edges[0]),
                                            (edges[3] - tangent.y) / (edges[3] - edges[2]));
    if (seen.z >= 0.0F || pixel != glm::clamp(pixel, glm::ivec2(0), picture.size - 1)) return 0.0F;
    const std::uint8_t* colour = &picture.pixels.at(4 * (pixel.y * picture.size.x + pixel.x));
    return static_cast<float>(colour[0] + colour[1] + colour[2]) / 3.0F;
}

}  // namespace wc::test
