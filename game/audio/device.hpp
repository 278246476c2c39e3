#pragma once

#include <AL/al.h>
#include <AL/alc.h>

#include <memory>
#include <span>

#include "audio/audio.hpp"

namespace wc::audio {

/// An OpenAL device and its context, with the hall's reverberation. Closing it frees every source
/// and buffer made in it.
class Device {
public:
    /// Null where there is no such output. Prints nothing either way.
    static std::unique_ptr<Device> open(Output output);

    explicit Device(ALCdevice* device) : device_(device) {}
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// Directs this thread's OpenAL calls to a device while it lives.
    class Use {
    public:
        explicit Use(const Device& device);
        ~Use();
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;
    };

    void setReverb(const scene::Reverb& wanted) const;
    ALuint newSource() const;
    /// `brightness` (0 to 1) scales the source's treble, and `reverberation` its share in the hall.
    void route(ALuint source, float brightness, float reverberation) const;
    /// Mixes interleaved stereo. For a loopback only.
    void render(std::span<float> samples);

private:
    void buildHall();

    ALCdevice* device_;
    ALCcontext* context_ = nullptr;
    ALuint hall_ = 0;
    ALuint filter_ = 0;
};

}  // namespace wc::audio
