#include "physics/dice.hpp"

#include <gtest/gtest.h>

#include "rules/random.hpp"

namespace wc::physics {
namespace {

TEST(Dice, TumbleAndLandFlatInTheTrayOnTheNumbersDrawn) {
    Random random(1);
    for (int seed = 0; seed < 150; ++seed) {
        const auto lane = static_cast<scene::Lane>(seed % 3 - 1);
        std::vector<int> faces(1 + random.below(lane == scene::Lane::Whole ? 5 : 2));
        for (int& face : faces) face = 1 + random.below(6);
        const scene::DiceThrow thrown = throwDice(faces, lane, seed);
        ASSERT_GT(thrown.steps.size(), 15);
        EXPECT_FALSE(thrown.clacks.empty());
        for (std::size_t die = 0; die < faces.size(); ++die) {
            const scene::Transform& rest = thrown.steps.back()[die];
            EXPECT_GT((rest.rotation * scene::kDieFaces[faces[die] - 1]).y, 0.99F) << seed;
            EXPECT_NEAR(rest.position.y, scene::kDieSize / 2, 0.03F) << seed;
            EXPECT_LT(std::abs(rest.position.x), scene::kTrayReach.x);
            EXPECT_GE(rest.position.x * static_cast<int>(lane), 0.0F);
        }
    }
}

}  // namespace
}  // namespace wc::physics
