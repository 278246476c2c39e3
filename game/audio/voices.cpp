#include "audio/voices.hpp"

#include <algorithm>

namespace wc::audio {
namespace {

/// Stopping a source clicks, whereas the mixer ramps a change of gain. So a voice that gives way
/// is turned down and left to run, and spare sources take its place meanwhile.
constexpr int kSpareSources = 10;
constexpr float kFadeSeconds = 0.06F;
/// Far gentler than nature's, since the camera moves between 2 and 30 units from the action.
constexpr float kRolloff = 0.11F;

}  // namespace

float Voices::Voice::loudness() const {
    return playing.gain * playing.take->peakAfter(playing.skipped + seconds * playing.pitch);
}

Voices::Voices(const Device& device, int limit)
    : device_(device), limit_(limit), voices_(limit + kSpareSources) {
    for (Voice& voice : voices_) {
        voice.source = device.newSource();
        alSourcef(voice.source, AL_ROLLOFF_FACTOR, kRolloff);
    }
}

void Voices::play(const Playing& playing) {
    const auto voice = std::ranges::find(voices_, State::Free, &Voice::state);
    if (volume_ == 0.0F || voice == voices_.end() || !makeRoomFor(playing.gain)) return;

    const ALuint source = voice->source;
    *voice = {source, State::Sounding, playing, 0.0F};
    alSourcei(source, AL_BUFFER, static_cast<ALint>(playing.take->buffer()));
    alSourcei(source, AL_SOURCE_RELATIVE, playing.placed ? AL_FALSE : AL_TRUE);
    alSource3f(source, AL_POSITION, playing.position.x, playing.position.y, playing.position.z);
    alSourcef(source, AL_GAIN, playing.gain * volume_);
    alSourcef(source, AL_PITCH, playing.pitch);
    alSourcef(source, AL_SEC_OFFSET, playing.skipped);
    device_.route(source, playing.brightness, playing.reverberation);
    alSourcePlay(source);
}

bool Voices::makeRoomFor(float loudness) {
    Voice* quietest = nullptr;
    int sounding = 0;
    for (Voice& voice : voices_) {
        if (voice.state != State::Sounding) continue;
        ++sounding;
        if (quietest == nullptr || voice.loudness() < quietest->loudness()) quietest = &voice;
    }
    if (sounding < limit_) return true;
    if (quietest == nullptr || quietest->loudness() >= loudness) return false;
    quietest->state = State::Fading;
    quietest->seconds = 0.0F;
    alSourcef(quietest->source, AL_GAIN, 0.0F);
    return true;
}

void Voices::setVolume(float volume) {
    volume_ = volume;
    for (const Voice& voice : voices_) {
        if (voice.state == State::Sounding) {
            alSourcef(voice.source, AL_GAIN, voice.playing.gain * volume_);
        }
    }
}

void Voices::update(float seconds) {
    for (Voice& voice : voices_) {
        if (voice.state == State::Free) continue;
        // Checked before this frame's time is added: the mixer may not have run in it yet.
        if (voice.state == State::Fading && voice.seconds > kFadeSeconds) {
            alSourceStop(voice.source);
        }
        voice.seconds += seconds;
        ALint state = AL_STOPPED;
        alGetSourcei(voice.source, AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING) voice.state = State::Free;
    }
}

}  // namespace wc::audio
