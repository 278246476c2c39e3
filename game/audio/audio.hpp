#pragma once

// Everything that is heard: cues placed in a reverberant hall, fire and wind, and the score.
// Call it from one thread.

#include <cstdint>
#include <glm/vec3.hpp>
#include <memory>
#include <vector>

#include "scene/sound.hpp"
#include "scene/soundscape.hpp"
#include "scene/space.hpp"

namespace wc::audio {

constexpr int kSampleRate = 48000;

/// Each from 0 to 1.
struct Volumes {
    float effects = 1.0F;
    float music = 1.0F;
    float ambience = 1.0F;
};

enum class Output {
    Device,    ///< The system's default. Without one, every call does nothing.
    Loopback,  ///< Binaural, into renderLoopback. The same seed and calls give the same samples.
};

class Audio {
public:
    /// The sounds are synthesised in the background. A device is silent until they are ready; a
    /// loopback waits for them in the first call that needs them.
    Audio(Output output, std::uint64_t seed);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Whether there is anywhere for sound to go.
    bool audible() const;
    bool ready() const;

    void setVolumes(const Volumes& volumes);
    /// The head looks along its own -Z. It may jump, as at a cut.
    void setListener(const scene::Transform& head);
    void setSoundscape(const scene::Soundscape& soundscape);
    /// Changes only that part of it.
    void setFires(const std::vector<glm::vec3>& positions);
    /// The danger on the board, which the score follows over a few seconds.
    void setTension(float zeroToOne);

    void play(const scene::SoundCue& cue);
    /// Call once a frame, with the time that the listener has lived through (not slow motion's).
    void update(float seconds);

    /// The next `frames` of a loopback, as interleaved stereo at kSampleRate; otherwise silence.
    std::vector<float> renderLoopback(int frames);

private:
    class Stage;
    std::unique_ptr<Stage> stage_;
};

}  // namespace wc::audio
