#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "audio/device.hpp"
#include "audio/take.hpp"

namespace wc::audio {

/// One playing of a take, which must outlive it.
struct Playing {
    const Take* take = nullptr;
    glm::vec3 position{0.0F};
    bool placed = true;  ///< Otherwise the position is from the listener's head.
    float gain = 1.0F;
    float pitch = 1.0F;
    float brightness = 1.0F;
    float reverberation = 1.0F;
    float skipped = 0.0F;  ///< Seconds of the take.
};

/// Plays a limited number of takes at once. Past the limit, the quietest gives way.
class Voices {
public:
    Voices(const Device& device, int limit);

    void play(const Playing& playing);
    void setVolume(float volume);
    void update(float seconds);

private:
    enum class State { Free, Sounding, Fading };
    struct Voice {
        ALuint source = 0;
        State state = State::Free;
        Playing playing;
        float seconds = 0.0F;  ///< In this state.

        float loudness() const;
    };

    bool makeRoomFor(float loudness);

    const Device& device_;
    int limit_;
    float volume_ = 1.0F;
    std::vector<Voice> voices_;
};

}  // namespace wc::audio
