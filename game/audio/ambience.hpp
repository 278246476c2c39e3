#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "audio/device.hpp"
#include "audio/take.hpp"
#include "rules/random.hpp"

namespace wc::audio {

/// Fire at the braziers, wind in the vault, and out of doors water and crickets.
class Ambience {
public:
    Ambience(const Device& device, Random random);

    void setSoundscape(const scene::Soundscape& soundscape);
    void setVolume(float volume);
    void update(float seconds);

private:
    struct Loop {
        ALuint source = 0;
        float gain = 0.0F;
        float wantedGain = 0.0F;
        bool running = false;
    };

    Loop newLoop(const Device& device, const Take& take, float seconds, float share);
    /// A pair on either side of the head, where they stay when the camera cuts.
    std::vector<Loop> allRound(const Device& device, const Take& take, float seconds, float height);
    std::vector<Loop> placed(const Device& device, const Take& take, float seconds,
                             std::size_t count);
    static void spread(std::vector<Loop>& loops, const std::vector<glm::vec3>& positions,
                       float gain);
    void follow(Loop& loop, float seconds) const;

    Random random_;
    float volume_ = 1.0F;
    std::vector<Loop> fires_;
    std::vector<Loop> winds_;
    std::vector<Loop> waters_;
    std::vector<Loop> crickets_;
};

}  // namespace wc::audio
