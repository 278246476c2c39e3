#include <gtest/gtest.h>

#include <algorithm>

#include "scene/flashes.hpp"
#include "scene/motion.hpp"
#include "sitting.hpp"

namespace wc::app {
namespace {

using input::Command;
using scene::Frame;

/// Of the most times that the light turned from dimming to brightening within sixty steps.
int mostFlashesASecond(const std::vector<float>& light) {
    std::vector<int> rises;
    bool dimming = true;
    for (int step = 1; step < std::ssize(light); ++step) {
        const float change = light[step] - light[step - 1];
        if (change > 1e-4F && dimming) rises.push_back(step);
        if (std::abs(change) > 1e-4F) dimming = change < 0.0F;
    }
    int most = 0;
    for (auto first = rises.begin(); first != rises.end(); ++first)
        most = std::max<int>(most, std::upper_bound(first, rises.end(), *first + 60) - first);
    return most;
}

Frame drawn(const scene::Flashes& flashes) {
    Frame frame;
    flashes.draw(0.0F, frame);
    return frame;
}

float lightIn(const Frame& frame) {
    float light = 0.0F;
    for (const scene::Flash& flash : frame.flashes) light += flash.colour.r;
    for (const scene::Beam& beam : frame.beams) light += beam.colour.r * beam.colour.a;
    return light;
}

/// Ten seconds of glares and lightning, each `gap()` steps after the last.
std::vector<float> strobe(scene::Flashes flashes, const std::function<int()>& gap, float speed) {
    std::vector<float> light{0.0F};
    for (int step = 0, due = 0, count = 0; step < 600 || !flashes.idle(); ++step) {
        flashes.step(scene::kStep * speed);
        if (step == due && step < 600) {
            due += gap();
            if (++count % 3 == 0) {
                flashes.start(scene::cue::Discharge{{}, scene::kUp, 0.04F, 0.1F, true}, count);
            } else {
                flashes.start(scene::cue::Glare{{}, 0.03F});
            }
        }
        light.push_back(lightIn(drawn(flashes)));
    }
    return light;
}

TEST(Flashes, ComeAtMostThreeASecondWhateverTheCues) {
    for (const float speed : {1.0F, 0.3F}) {
        for (int gap = 1; gap < 30; ++gap) {
            const std::vector<float> light = strobe(
                {}, [gap] { return gap; }, speed);
            EXPECT_LE(mostFlashesASecond(light), 3) << gap;
            EXPECT_LT(light.size(), 700U) << "the light must go out";
        }
        Random random(1);
        const auto uneven = [&] { return 1 + random.below(24); };
        EXPECT_EQ(mostFlashesASecond(strobe({}, uneven, speed)), 3);
    }
}

TEST(Flashes, LightningWrithesAndNeverJumps) {
    scene::Flashes flashes;
    flashes.start(scene::cue::Discharge{{}, {2, 0, 0}, 1.5F, 0.1F, true}, 7);
    Frame before = drawn(flashes);
    for (int step = 0; step < 80; ++step) {
        flashes.step(scene::kStep);
        const Frame frame = drawn(flashes);
        const float moved =
            glm::distance(frame.beams.at(0).points.at(8), before.beams.at(0).points.at(8));
        EXPECT_GT(moved, 0.0F);
        EXPECT_LT(moved, 0.05F);
        before = frame;
    }
}

class Comforts : public Sitting {
protected:
    /// Every frame of a queen's capture of a queen, with one switch off.
    std::vector<Frame> duelWithout(const char* setting) {
        launch();
        for (const std::string key : {"shake", "slow_motion", "flashes"})
            tell({input::ChangeSetting{key, key == setting ? 0 : 1}});
        launch();
        paste("[FEN \"4k3/8/8/3q4/8/8/8/3QK3 w - - 0 1\"]\n\n1. Qxd5 *");
        session->handle(Command::Next);
        std::vector<Frame> frames;
        for (; session->auditorium().theatre().busy(); session->update(scene::kStep))
            frames.push_back(session->frame());
        return frames;
    }
};

TEST_F(Comforts, EachSwitchIsKeptAndTakesAwayItsOwnEffect) {
    const std::vector<Frame> full = duelWithout("");
    EXPECT_LT(duelWithout("slow_motion").size() + 20, full.size());

    const std::vector<Frame> steady = duelWithout("shake");
    ASSERT_EQ(steady.size(), full.size());
    const auto tremor = [](const std::vector<Frame>& frames) {
        int reversals = 0;
        for (std::size_t i = 3; i < frames.size(); ++i) {
            const auto way = [&](std::size_t back) {
                return frames[i - back].camera.head.rotation * glm::vec3(0, 0, 1);
            };
            const float jerk = glm::length(way(0) - 3.0F * way(1) + 3.0F * way(2) - way(3));
            reversals += jerk > 5e-4F;
        }
        return reversals;
    };
    EXPECT_LT(tremor(steady) + 8, tremor(full));

    const auto brightest = [](const std::vector<Frame>& frames) {
        float most = 0.0F;
        for (const Frame& frame : frames) {
            for (const scene::Flash& flash : frame.flashes) most = std::max(most, flash.colour.r);
        }
        return most;
    };
    EXPECT_GT(brightest(full), 1.5F);
    EXPECT_LE(brightest(duelWithout("flashes")), 1.0F) << "only the camera's steady lamp is left";
}

}  // namespace
}  // namespace wc::app
