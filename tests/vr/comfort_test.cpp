// The maths, with no headset and no window.
#include <gtest/gtest.h>

#include "app/vr/governor.hpp"
#include "app/vr/hands.hpp"
#include "app/vr/haptics.hpp"
#include "app/vr/sightlines.hpp"
#include "scene/motion.hpp"

namespace wc::app::vr {
namespace {

const Venue kEightByEight{glm::vec3(0.0F), {4.55F, 4.55F}, {7.0F, 7.0F}, 0.0625F};

scene::Transform anyHead(Random& random) {
    return {scene::scatter(random),
            facingOf(random.between(-3.0F, 3.0F)) *
                glm::angleAxis(random.between(-1.57F, 1.57F), glm::vec3(1.0F, 0.0F, 0.0F))};
}

TEST(Body, TheWorldStaysLevelAndChangesOnlyInTheDark) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        Body body;
        const scene::Transform first = anyHead(random);
        body.anchor(first);
        const Station station = onFloor(kEightByEight, random.between(-3.0F, 3.0F), 1.6F);
        body.blinkTo(station);
        body.advance(0.0F);
        const scene::Transform seated = body.world() * first;
        ASSERT_LT(glm::distance(seated.position, station.position), 1e-4F);
        ASSERT_NEAR(scene::turnBetween(yawOf(seated.rotation), yawOf(station.rotation)), 0.0F,
                    1e-3F);
        body.advance(1.0F);

        const scene::Transform head = anyHead(random);
        const glm::vec3 goal = 5.0F * scene::flat(scene::scatter(random));
        const float height = body.world().apply(head.position).y;
        body.teleport(goal, head);
        body.turn(0.7F, head);
        for (int frame = 0; frame < 40; ++frame) {
            const scene::Transform before = body.world();
            body.advance(1.0F / 90.0F);
            ASSERT_TRUE(body.world() == before || body.darkness() == 1.0F);
        }
        ASSERT_EQ(body.darkness(), 0.0F);
        ASSERT_LT(glm::distance(body.world().apply(head.position), goal + scene::kUp * height),
                  1e-3F);
        ASSERT_NEAR((body.world().rotation * scene::kUp).y, 1.0F, 1e-5F);
    }
}

class OneHand : public testing::Test {
protected:
    OneHand() {
        around.world = onFloor(kEightByEight, 0.0F, 1.6F);
        around.panelIsSolidAt = [](const glm::vec2&) { return false; };
        around.statueAlong = [](const scene::Ray&) { return std::optional<float>(); };
        around.venue = kEightByEight;
        around.lifeSize = around.mayTeleport = true;
        hand.tracked = true;
        hand.aim.rotation = glm::angleAxis(-0.4F, glm::vec3(1, 0, 0));
    }
    Hands::Deeds read() { return hands.read({xr::Hand{}, hand}, 0.01F, around); }
    template <class Intent>
    bool says() {
        return std::ranges::any_of(read().intents, [](const input::Intent& intent) {
            return std::holds_alternative<Intent>(intent);
        });
    }

    Hands hands;
    Hands::Surroundings around;
    xr::Hand hand;
};

TEST_F(OneHand, ATremorIsAClickAndASweepADrag) {
    read();
    hand.select = true;
    EXPECT_TRUE(says<input::Press>());
    hand.aim.rotation = facingOf(0.03F) * hand.aim.rotation;
    EXPECT_FALSE(says<input::Drag>());
    hand.aim.rotation = facingOf(0.1F) * hand.aim.rotation;
    EXPECT_TRUE(says<input::Drag>());
    hand.select = false;
    EXPECT_TRUE(says<input::Release>());
}

TEST_F(OneHand, ATriggerThatWasHeldWhenTheHandAppearedIsNoPress) {
    hand.select = true;
    EXPECT_FALSE(says<input::Press>());
    EXPECT_FALSE(says<input::Press>());
}

TEST_F(OneHand, WithNoStickAClickBesideTheBoardTeleports) {
    hand.aim.rotation = facingOf(2.0F) * glm::angleAxis(-0.5F, glm::vec3(1, 0, 0));
    read();
    hand.select = true;
    const std::optional<glm::vec3> goal = read().teleport;
    ASSERT_TRUE(goal);
    EXPECT_GT(goal->z, 4.55F);
    EXPECT_NEAR(goal->y, 0.0F, 1e-4F);
}

TEST_F(OneHand, ATeleportNeverLeavesTheVenue) {
    Random random(2);
    for (int trial = 0; trial < 200; ++trial) {
        hand.aim = anyHead(random);
        for (const float push : {0.0F, 1.0F}) {
            hand.stick = {0.0F, push};
            ASSERT_FALSE(read().teleport);
        }
        hand.stick = glm::vec2(0.0F);
        const glm::vec3 goal = read().teleport.value();
        ASSERT_LE(std::max(std::abs(goal.x), std::abs(goal.z)), 7.0F);
        ASSERT_EQ(goal.y, 0.0F);
    }
}

scene::Frame statuesAt(const std::vector<glm::vec3>& places) {
    auto model = std::make_shared<scene::Model>();
    model->height = 1.5F;
    scene::Frame frame;
    for (const glm::vec3& place : places) {
        frame.statues.emplace_back().model = model;
        frame.statues.back().place.position = place;
    }
    return frame;
}

TEST(Sightlines, ATrailLeadsOnlyAGazeThatIsElsewhere) {
    for (const float yaw : {0.0F, 2.5F}) {
        scene::Frame frame = statuesAt({{0.0F, 0.0F, -3.0F}});
        frame.statues[0].duelling = true;
        Sightlines().clear(frame, {scene::kUp, facingOf(yaw)}, 1.0F);
        EXPECT_EQ(frame.particles.empty(), yaw == 0.0F);
    }
}

TEST(Sightlines, NobodyIsShownTheInsideOfAStatue) {
    const scene::Frame frame = statuesAt({{0.5F, 0.0F, 0.5F}});
    EXPECT_EQ(buriedIn(frame, {0.5F, 1.0F, 0.55F}), 1.0F);
    EXPECT_EQ(buriedIn(frame, {0.5F, 1.7F, 0.55F}), 0.0F);
    EXPECT_EQ(buriedIn(frame, freePlaceNear(frame, {0.5F, 0.0F, 0.55F}) + scene::kUp), 0.0F);
}

TEST(Haptics, AClickDoesNotCutABlowShort) {
    Haptics haptics;
    haptics.addBlow({scene::Sound::BlowCrush});
    EXPECT_EQ(haptics.take().size(), 2);
    for (const bool over : {false, true}) {
        haptics.advance(0.1F);
        haptics.add({xr::kRight, 0.25F, 0.02F});
        EXPECT_EQ(haptics.take().size(), over ? 1 : 0);
    }
}

TEST(Governor, AHitchIsForgivenAndTheStepsComeToAnEnd) {
    Governor governor;
    governor.setCeiling(render::Quality::High);
    for (int frame = 0; frame < 2000; ++frame) governor.witness(frame % 20 == 0);
    EXPECT_EQ(governor.quality(), render::Quality::High);
    for (int frame = 0; frame < 2000; ++frame) governor.witness(frame % 3 == 0);
    EXPECT_EQ(governor.quality(), render::Quality::Low);
    EXPECT_EQ(governor.sharpness(), 0.55F);
    governor.setCeiling(render::Quality::Medium);
    EXPECT_EQ(governor.quality(), render::Quality::Medium);
    EXPECT_EQ(governor.sharpness(), 1.0F);
}

}  // namespace
}  // namespace wc::app::vr
