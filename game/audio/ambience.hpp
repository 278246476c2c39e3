#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "audio/device.hpp"
#include "audio/take.hpp"
#include "rules/random.hpp"

namespace wc::audio {

/// Fire at the braziers and wind in the vault.
class Ambience {
public:
    Ambience(const Device& device, Random random);

    void setFires(const std::vector<glm::vec3>& positions);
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
    void follow(Loop& loop, float seconds) const;

    Random random_;
    float volume_ = 1.0F;
    std::vector<Loop> fires_;
    std::vector<Loop> winds_;
};

}  // namespace wc::audio
