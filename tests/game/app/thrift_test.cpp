#include "app/thrift.hpp"

#include <gtest/gtest.h>

#include <array>

namespace wc::app {
namespace {

using render::Quality;

TEST(Thrift, PicksTheFinestQualityThatKeepsUp) {
    const auto pick = [](std::array<double, 3> seconds, Quality finest = Quality::High) {
        int frames = 0;
        return qualityThatHolds(finest, [&](Quality quality) {
            // Compiling, and one hiccup.
            return ++frames <= 2 ? 3.0 : seconds.at(static_cast<std::size_t>(quality));
        });
    };
    EXPECT_EQ(pick({0.002, 0.004, 0.012}), Quality::High);
    EXPECT_EQ(pick({0.004, 0.015, 0.035}), Quality::Medium);
    EXPECT_EQ(pick({0.03, 0.2, 0.6}), Quality::Low);
    EXPECT_EQ(pick({0.002, 0.004, 0.012}, Quality::Low), Quality::Low);
}

struct Idling {
    /// Gives the frames drawn.
    int run(float seconds, bool stirred = false) {
        constexpr float kTick = 0.002F;
        int frames = 0;
        for (int tick = 0; tick < static_cast<int>(seconds / kTick); ++tick) {
            repose.pass(kTick, stirred);
            if (repose.wait() > 0.0F) continue;
            repose.drew(frameCost);
            ++frames;
        }
        return frames;
    }
    float frameCost;
    Repose repose{};
};

TEST(Thrift, AnIdleWindowDrawsForAFiftiethOfTheTimeAndWakesAtOnce) {
    Idling software{0.04F};
    software.run(21.0F);
    EXPECT_NEAR(software.run(60.0F) * software.frameCost / 60.0F, 0.02F, 0.002F);
    software.repose.hasten();
    EXPECT_EQ(software.run(0.2F), 1) << "a clock's figure has changed";
    EXPECT_EQ(software.run(0.002F, true), 1);

    Idling card{0.0005F};
    card.run(21.0F);
    EXPECT_NEAR(card.run(10.0F), 300, 10) << "the fire burns on";
}

}  // namespace
}  // namespace wc::app
