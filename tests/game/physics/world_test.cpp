#include "physics/world.hpp"

#include <gtest/gtest.h>

#include "scene/motion.hpp"

namespace wc::physics {
namespace {

constexpr float kHalf = 0.1F;
constexpr int kGroup = 7;

/// A column of cubes.
scene::Model column(int cubes) {
    scene::Model model;
    for (int i = 0; i < cubes; ++i) {
        scene::Shard& shard = model.shards.emplace_back();
        shard.centre = {0.0F, kHalf * static_cast<float>(2 * i + 1), 0.0F};
        shard.volume = 8 * kHalf * kHalf * kHalf;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec3 sign(corner & 1, (corner >> 1) & 1, corner >> 2);
            shard.hull.push_back(shard.centre + (sign * 2.0F - 1.0F) * kHalf);
        }
    }
    return model;
}

glm::vec3 centreOfFirst(const World& world, const scene::Model& model) {
    std::vector<scene::Transform> places(model.shards.size());
    world.read(kGroup, places);
    return places[0].apply(model.shards[0].centre);
}

TEST(World, ShardsHurledAtTheFloorStayAboveItAndComeToRest) {
    const scene::Model model = column(12);
    Random random(1);
    std::vector<scene::Fragment> fragments(model.shards.size());
    for (scene::Fragment& fragment : fragments) {
        fragment.velocity = scene::scatter(random) * 2.0F - scene::kUp * 30.0F;
        fragment.spin = scene::scatter(random) * 30.0F;
    }
    World world;
    world.add(kGroup, model, fragments);
    std::vector<scene::Transform> places(fragments.size());
    for (int step = 0; step < 240; ++step) {
        world.step(scene::kStep, {});
        world.read(kGroup, places);
        for (std::size_t i = 0; i < places.size(); ++i) {
            for (const glm::vec3& corner : model.shards[i].hull) {
                ASSERT_GT(places[i].apply(corner).y, -1e-3F) << "step " << step;
            }
        }
    }
    EXPECT_TRUE(world.resting(kGroup));
    world.remove(kGroup);
    EXPECT_EQ(world.bodies(), 0);
}

TEST(World, AnImpactTellsHowFastTheShardFell) {
    const scene::Model model = column(1);
    const auto firstImpact = [&](float height) {
        World world;
        world.add(kGroup, model, {{.place = {scene::kUp * height}}});
        for (int step = 0; step < 120; ++step) {
            for (const Impact& impact : world.step(scene::kStep, {})) return impact;
        }
        return Impact{};
    };
    const Impact low = firstImpact(0.3F);
    EXPECT_EQ(low.group, kGroup);
    EXPECT_EQ(low.volume, model.shards[0].volume);
    EXPECT_NEAR(low.point.y, 0.0F, 0.05F);
    EXPECT_NEAR(firstImpact(1.2F).speed / low.speed, 2.0F, 0.5F);
}

TEST(World, AShardBouncesOffAStatue) {
    const scene::Model model = column(1);
    const auto reached = [&](const std::vector<Pillar>& pillars) {
        World world;
        world.add(kGroup, model, {{.place = {scene::kUp}, .velocity = {4, 0, 0}}});
        for (int step = 0; step < 120; ++step) world.step(scene::kStep, pillars);
        return centreOfFirst(world, model).x;
    };
    EXPECT_GT(reached({}), 1.5F);
    EXPECT_LT(reached({{1, {1, 0, 0}, 0.35F, 1.5F}}), 0.65F);
}

TEST(World, ADelayedShardStaysUntilItsTime) {
    const scene::Model model = column(1);
    World world;
    world.add(kGroup, model, {{.place = {scene::kUp}, .delay = 0.5F}});
    for (int step = 0; step < 25; ++step) world.step(scene::kStep, {});
    EXPECT_FLOAT_EQ(centreOfFirst(world, model).y, 1.0F + kHalf);
    for (int step = 0; step < 120; ++step) world.step(scene::kStep, {});
    EXPECT_NEAR(centreOfFirst(world, model).y, kHalf, 0.01F);
}

}  // namespace
}  // namespace wc::physics
