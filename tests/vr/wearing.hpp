#pragma once

#include <gtest/gtest.h>

#include "../play/desktop.hpp"
#include "app/game.hpp"
#include "app/vr/visor.hpp"
#include "runtime/script.hpp"

namespace wc::test {

/// The scripted runtime under Khronos's validation layer, for this process and its children.
/// Neither may have found a fault by the end.
class Validated : public testing::Test {
protected:
    Validated();
    ~Validated() override;

    std::string takeComplaints() const;

    TempFolder home;
    runtime::Script& headset = runtime::script();
};

/// Someone who wears that headset and plays the real game, in this process, frame by frame.
/// With WIZARDCHESS_KEEP_EYES set to a folder, the eyes are larger and each look() is kept there.
class Wearing : public Validated {
protected:
    ~Wearing() override { game.reset(); }

    /// With the command line's flags. The game is in the window until wear().
    void launch(const Words& flags);
    void wear();
    /// Frames of the headset, with nothing drawn.
    void pass(int frames);
    /// Whether it came to hold within a minute of the game's time.
    bool until(const std::function<bool()>& condition);
    /// One frame that is drawn.
    void look(const std::string& name = "");

    /// Of the world, in the room.
    glm::vec3 inRoom(const glm::vec3& point) const;
    glm::vec3 centreOf(const std::string& square) const;
    /// Of the head, in the world.
    scene::Transform head() const { return game->visor()->wearer().immersion().rig.head; }
    void face(const glm::vec3& point);
    /// With the hand held out so many metres to its side.
    void pointAt(const glm::vec3& point, float aside = 0.12F);
    void tap(const std::string& input, float value = 1.0F);
    /// Points at a part of it that nothing hides, and pulls the trigger.
    void click(const std::string& square);
    /// Waits for its turn.
    void play(const std::string& move);
    glm::vec3 placeOfControl(const std::string& control) const;
    void press(const std::string& control);
    bool offers(const std::string& control) const;

    /// The brightness that an eye was shown towards a point, if it were at `from`.
    static float brightness(const runtime::Picture& picture, const runtime::Pose& from,
                            const glm::vec3& point);
    app::Session& session() const { return game->session(); }
    runtime::Controller& controller() { return headset.hands.at(hand); }

    std::unique_ptr<app::Game> game;
    std::size_t hand = xr::kRight;
    std::string trigger = "trigger/value";
};

}  // namespace wc::test
