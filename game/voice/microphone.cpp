#include "voice/microphone.hpp"

#include <SDL.h>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::voice {
namespace {

class SdlMicrophone : public Microphone {
public:
    SdlMicrophone() {
        SDL_AudioSpec wanted{};
        wanted.freq = kSampleRate;
        wanted.format = AUDIO_S16SYS;
        wanted.channels = 1;
        wanted.samples = 256;
        const bool hasSound = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        if (hasSound) device_ = SDL_OpenAudioDevice(nullptr, SDL_TRUE, &wanted, nullptr, 0);
        if (device_ == 0) {
            const std::string cause = SDL_GetError();
            if (hasSound) SDL_QuitSubSystem(SDL_INIT_AUDIO);
            throw InputError(
                tr("No microphone can be opened ({}). Plug one in, or choose one in the system's "
                   "sound settings.",
                   cause));
        }
        SDL_PauseAudioDevice(device_, 0);
    }
    ~SdlMicrophone() override {
        SDL_CloseAudioDevice(device_);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SdlMicrophone(const SdlMicrophone&) = delete;
    SdlMicrophone& operator=(const SdlMicrophone&) = delete;

    void drainInto(Recording& recording) override {
        constexpr Uint32 kBytes = sizeof(Recording::value_type);
        const std::size_t before = recording.size();
        const Uint32 waiting = SDL_GetQueuedAudioSize(device_) / kBytes;
        recording.resize(before + waiting);
        SDL_DequeueAudio(device_, recording.data() + before, waiting * kBytes);
    }

private:
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace

std::unique_ptr<Microphone> openMicrophone() { return std::make_unique<SdlMicrophone>(); }

}  // namespace wc::voice
