#include "audio/device.hpp"

#include <AL/alext.h>
#include <AL/efx.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <vector>

namespace wc::audio {
namespace {

/// Discards what is written to a stream while it lives. ALSA, JACK and PortAudio report every
/// device that they fail to find, and OpenAL offers no way to stop them.
class Muted {
public:
    explicit Muted(std::FILE* stream)
        : stream_(stream), saved_(fcntl(fileno(stream), F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {
        if (saved_ < 0) return;
        std::fflush(stream_);
        const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (nowhere < 0) return;
        dup2(nowhere, fileno(stream_));
        close(nowhere);
    }
    ~Muted() {
        if (saved_ < 0) return;
        std::fflush(stream_);
        dup2(saved_, fileno(stream_));
        close(saved_);
    }
    Muted(const Muted&) = delete;
    Muted& operator=(const Muted&) = delete;

private:
    std::FILE* stream_;
    int saved_;
};

std::vector<ALCint> attributesFor(Output output) {
    std::vector<ALCint> attributes{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_MAX_AUXILIARY_SENDS, 1};
    if (output == Output::Loopback) {
        attributes.insert(attributes.end(),
                          {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                           ALC_FLOAT_SOFT, ALC_FREQUENCY, kSampleRate, ALC_HRTF_SOFT, ALC_TRUE});
    }
    attributes.push_back(0);
    return attributes;
}

}  // namespace

std::unique_ptr<Device> Device::open(Output output) {
    const Muted results(stdout);
    const Muted errors(stderr);
    ALCdevice* const handle =
        output == Output::Loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    if (handle == nullptr) return nullptr;
    auto device = std::make_unique<Device>(handle);
    device->context_ = alcCreateContext(handle, attributesFor(output).data());
    if (device->context_ == nullptr) return nullptr;

    const Use use(*device);
    alDopplerFactor(0.0F);
    alDistanceModel(AL_INVERSE_DISTANCE_CLAMPED);
    alListenerf(AL_METERS_PER_UNIT, scene::kMetresPerUnit);
    device->buildHall();
    return device;
}

Device::~Device() {
    if (context_ != nullptr) alcDestroyContext(context_);
    alcCloseDevice(device_);
}

Device::Use::Use(const Device& device) { alcSetThreadContext(device.context_); }

Device::Use::~Use() { alcSetThreadContext(nullptr); }

void Device::buildHall() {
    alGenAuxiliaryEffectSlots(1, &hall_);
    setReverb({});
    alGenFilters(1, &filter_);
    alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

void Device::setReverb(const scene::Reverb& wanted) const {
    ALuint reverb = 0;
    alGenEffects(1, &reverb);
    alEffecti(reverb, AL_EFFECT_TYPE, AL_EFFECT_EAXREVERB);
    alEffectf(reverb, AL_EAXREVERB_DENSITY, 1.0F);
    alEffectf(reverb, AL_EAXREVERB_DIFFUSION, wanted.diffusion);
    alEffectf(reverb, AL_EAXREVERB_GAIN, wanted.level);
    alEffectf(reverb, AL_EAXREVERB_GAINHF, wanted.brightness);
    // The bass is held back, so that thuds stay clear.
    alEffectf(reverb, AL_EAXREVERB_GAINLF, 0.55F);
    alEffectf(reverb, AL_EAXREVERB_DECAY_TIME, wanted.decay);
    alEffectf(reverb, AL_EAXREVERB_DECAY_HFRATIO, wanted.brightness);
    alEffectf(reverb, AL_EAXREVERB_DECAY_LFRATIO, 0.9F);
    // What is not scattered comes back whole.
    alEffectf(reverb, AL_EAXREVERB_REFLECTIONS_GAIN, 1.3F - wanted.diffusion);
    alEffectf(reverb, AL_EAXREVERB_REFLECTIONS_DELAY, wanted.delay);
    alEffectf(reverb, AL_EAXREVERB_LATE_REVERB_GAIN, 1.1F);
    alEffectf(reverb, AL_EAXREVERB_LATE_REVERB_DELAY, 0.025F);
    alAuxiliaryEffectSloti(hall_, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(reverb));
    alDeleteEffects(1, &reverb);
}

ALuint Device::newSource() const {
    ALuint source = 0;
    alGenSources(1, &source);
    // Nearly everything is played off its own pitch, which the default, linear resampler roughens.
    constexpr ALint kCubic = 2;
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT,
              std::max(kCubic, alGetInteger(AL_DEFAULT_RESAMPLER_SOFT)));
    alSourcef(source, AL_REFERENCE_DISTANCE, 5.0F);
    return source;
}

void Device::route(ALuint source, float brightness, float reverberation) const {
    // A source copies the filter's settings, so one filter serves all.
    alFilterf(filter_, AL_LOWPASS_GAINHF, brightness);
    alFilterf(filter_, AL_LOWPASS_GAIN, 1.0F);
    alSourcei(source, AL_DIRECT_FILTER, static_cast<ALint>(filter_));
    alFilterf(filter_, AL_LOWPASS_GAIN, reverberation);
    alSource3i(source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(hall_), 0,
               static_cast<ALint>(filter_));
}

void Device::render(std::span<float> samples) {
    alcRenderSamplesSOFT(device_, samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace wc::audio
