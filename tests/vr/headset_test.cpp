// The session's life, and the pictures.
#include <openxr/openxr.h>

#include "wearing.hpp"

namespace wc::test {
namespace {

constexpr glm::vec3 kAbove{0.0F, 1.0F, 0.0F};

class Headset : public Wearing {
protected:
    /// How much brighter the light squares of the empty middle are than the dark ones, where an
    /// eye at `from` would look for them in the picture.
    float chequer(const runtime::Picture& picture, const runtime::Pose& from) const {
        std::array<float, 2> sums{1.0F, 1.0F};
        for (const char file : std::string("bcdefg")) {
            for (const char rank : {'4', '5'}) {
                sums.at((file - 'a' + rank - '1') % 2) +=
                    brightness(picture, from, inRoom(centreOf({file, rank})));
            }
        }
        return sums[1] / sums[0];
    }
    float chequer(std::size_t eye) const {
        return chequer(headset.eyes[eye], headset.eyes[eye].eye);
    }
    Millis clock() const {
        return std::get<ui::GameView>(session().view().activity).plates[1].timeLeft.value();
    }
};

float difference(const runtime::Picture& one, const runtime::Picture& other) {
    float sum = 0.0F;
    for (std::size_t i = 0; i < one.pixels.size(); ++i)
        sum += static_cast<float>(std::abs(one.pixels[i] - other.pixels.at(i)));
    return sum / static_cast<float>(one.pixels.size());
}

TEST_F(Validated, TheValidationLayerIsListening) {
    XrInstanceCreateInfo info{};
    info.type = XR_TYPE_INSTANCE_CREATE_INFO;
    info.applicationInfo = {"test", 1, "", 0, XR_CURRENT_API_VERSION};
    XrInstance instance = XR_NULL_HANDLE;
    ASSERT_EQ(xrCreateInstance(&info, &instance), XR_SUCCESS);
    const XrSystemGetInfo mistyped{XR_TYPE_VIEW, nullptr, XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    XrSystemId system = XR_NULL_SYSTEM_ID;
    EXPECT_EQ(xrGetSystem(instance, &mistyped, &system), XR_ERROR_VALIDATION_FAILURE);
    xrDestroyInstance(instance);
    EXPECT_NE(takeComplaints().find("XrSystemGetInfo"), std::string::npos);
}

TEST_F(Headset, EachEyeSeesTheBoardFromItsOwnPlaceTheRightWayUpAndAfterRecentring) {
    launch({"--variant", "chess"});
    headset.unbindsContext = true;
    wear();
    face({0.0F, 1.0F, -2.5F});
    controller().tracked = headset.hands[xr::kLeft].tracked = false;
    look("table");
    const std::array<runtime::Picture, 2> first = headset.eyes;
    for (const std::size_t eye : {xr::kLeft, xr::kRight}) {
        EXPECT_GT(chequer(eye), 1.5F);
        // The eyes are a square apart, so that from the other's place the colours are exchanged.
        EXPECT_LT(chequer(first[eye], first[1 - eye].eye), 1.0F / 1.5F);
    }

    // The head moves, and the table stays.
    const glm::vec3 table = inRoom(glm::vec3(0.0F));
    const runtime::Pose seated = headset.head;
    headset.head.position += glm::vec3(0.2F, 0.1F, -0.05F);
    face(glm::vec3(0.0F));
    headset.head.rotation *= glm::angleAxis(0.3F, glm::vec3(0, 0, 1));
    look("leaning");
    EXPECT_LT(glm::distance(inRoom(glm::vec3(0.0F)), table), 1e-4F);
    EXPECT_GT(chequer(xr::kLeft), 1.5F);
    EXPECT_LT(glm::distance(inRoom(game->listener().position), headset.head.position), 1e-3F);
    EXPECT_GT(std::abs(glm::dot(game->listener().rotation, headset.head.rotation)), 0.9999F);

    headset.head = runtime::Pose{{1.0F, 0.0F, 0.5F}, glm::angleAxis(2.0F, kAbove)} * seated;
    look();
    EXPECT_GT(difference(headset.eyes[0], first[0]), 10.0F);
    runtime::recentre();
    pass(6);
    look("recentred");
    EXPECT_LT(difference(headset.eyes[0], first[0]), 3.0F);

    // Parchment is stored as the window shows it: encoded once, and not twice.
    controller().tracked = true;
    pass(1);
    tap("b/click");
    const glm::vec3 button = placeOfControl("settings");
    face(button);
    controller().tracked = false;
    look("menu");
    const glm::vec3 beside = glm::mix(button, placeOfControl("leave-vr"), 0.36F);
    EXPECT_NEAR(brightness(headset.eyes[0], headset.eyes[0].eye, inRoom(beside)), 197.0F, 14.0F);

    headset.framesToRefuse = 1;
    look();
    ASSERT_NE(game->visor(), nullptr);

    headset.headTracked = false;
    const int shown = headset.picturesShown;
    look();
    EXPECT_EQ(headset.picturesShown, shown);
}

TEST_F(Headset, AtLifeSizeTheSharedFloorLiesWhereEachEyeWouldSeeIt) {
    launch({"--variant", "chess", "--vr", "--vr-scale", "life"});
    headset.eyeSize = glm::ivec2(320);
    wear();
    controller().tracked = headset.hands[xr::kLeft].tracked = false;
    face(centreOf("g5"));
    headset.head.rotation *= glm::angleAxis(0.2F, glm::vec3(0, 0, 1));
    for (const int quality : {1, 2}) {
        session().overrideSetting(app::Setting::Quality, quality);
        look("shared-" + std::to_string(quality));
        // Either side of the edge between a dark square and a light one, by half the eyes' gap.
        const glm::vec3 edge = 0.5F * (centreOf("h4") + centreOf("h5"));
        const glm::vec3 aside(0.0F, 0.0F, 0.032F / scene::kMetresPerUnit);
        for (const runtime::Picture& eye : headset.eyes) {
            EXPECT_GT(brightness(eye, eye.eye, inRoom(edge - aside)),
                      1.3F * brightness(eye, eye.eye, inRoom(edge + aside)));
        }
    }
}

TEST_F(Headset, LateFramesMakeThePicturePlainerAndThenSmaller) {
    launch({"--variant", "xiangqi", "--quality", "medium"});
    wear();
    face(kAbove);
    pass(100);
    look("courtyard");
    EXPECT_EQ(game->windowQuality(), render::Quality::Medium);
    headset.periodsPerFrame = 2;
    pass(15);
    EXPECT_EQ(game->windowQuality(), render::Quality::Low);
    pass(15);
    look("smaller");
    EXPECT_EQ(headset.eyes[0].size.x, headset.eyeSize.x * 85 / 100);
}

TEST_F(Headset, TheGamePausesWithoutTheWearerAndSurvivesTheSession) {
    launch({"--moves", "e4", "--clock", "5+0", "--duels", "off"});
    wear();
    const std::string fen = session().activity().fen();
    for (const auto& setThere :
         std::vector<std::function<void(bool)>>{runtime::setFocused, runtime::setPresent,
                                                [](bool there) { runtime::setAsleep(!there); }}) {
        // A piece that is in the hand is put back, not dropped where it hangs.
        pointAt(centreOf("e7") + 0.6F * kAbove);
        controller().inputs[trigger] = 1.0F;
        pass(1);
        ASSERT_TRUE(session().activity().held());
        pointAt(centreOf("e5"));
        setThere(false);
        look("paused");
        controller().inputs[trigger] = 0.0F;
        const Millis left = clock();
        for (int frame = 0; frame < 20; ++frame) game->update(0.1F);
        EXPECT_EQ(clock(), left);
        EXPECT_TRUE(session().view().notice.starts_with("Paused"));
        setThere(true);
        pass(12);
        EXPECT_LT(clock(), left - Millis(900));
        EXPECT_EQ(session().activity().fen(), fen);
        EXPECT_FALSE(session().activity().held());
    }

    press("vr-leave");
    pass(2);
    EXPECT_EQ(game->visor(), nullptr);
    EXPECT_EQ(headset.sessionsEnded, 2);
    EXPECT_TRUE(session().awaitsMove());

    for (const bool withWarning : {true, false}) {
        wear();
        pass(1);
        runtime::loseSession(withWarning);
        game->draw();
        pass(1);
        EXPECT_EQ(game->visor(), nullptr);
        EXPECT_EQ(session().view().message,
                  "The headset was lost. The game goes on in the window.");
        session().handle(input::Command::Back);
        EXPECT_EQ(session().activity().fen(), fen);
        EXPECT_GT(game->draw().triangles, 1000);
    }

    for (const auto& [lacking, words] :
         {std::pair(&headset.connected, "No headset"), {&headset.offersSrgb, "sRGB"}}) {
        *lacking = false;
        game->enterVr();
        *lacking = true;
        EXPECT_EQ(game->visor(), nullptr);
        EXPECT_NE(session().view().notice.find(words), std::string::npos);
    }
}

TEST_F(Validated, AnOnlookerPlaysWithTheMouseAndTheMenuLeavesAndEntersAgain) {
    Desktop desktop;
    desktop.start({"--vr", "--variant", "chess", "--duels", "off"});
    EXPECT_EQ(desktop.play("e2", "e4"), "e2e4");
    desktop.press("menu");
    desktop.press("leave-vr");
    desktop.press("enter-vr");
    EXPECT_EQ(desktop.play("e7", "e5"), "e7e5");
    desktop.press("menu");
    desktop.awaitControl("leave-vr");
    const Desktop::Finished finished = desktop.quit();
    EXPECT_EQ(finished.exitCode, 0);
    EXPECT_EQ(finished.errors.find("wizardchess"), std::string::npos) << finished.errors;
}

TEST_F(Validated, WithNoRuntimeThereIsOneMessageAndTheGameGoesOn) {
    setenv("XR_RUNTIME_JSON", (home.path() / "none.json").c_str(), 1);
    Desktop desktop;
    desktop.start({"--vr", "--variant", "chess"});
    EXPECT_EQ(desktop.play("e2", "e4"), "e2e4");
    EXPECT_EQ(desktop.quit().errors,
              "wizardchess: VR cannot start. No OpenXR runtime, such as SteamVR or Monado, was "
              "found. The game goes on in the window.\n");
}

}  // namespace
}  // namespace wc::test
