#include "speech/speaker.hpp"

#include <SDL.h>

#include <cstring>
#include <stdexcept>

#include "support/files.hpp"
#include "support/program.hpp"

namespace wc::test {
namespace {

voice::Recording readWave(const std::filesystem::path& file) {
    SDL_AudioSpec format;
    Uint8* bytes = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV(file.c_str(), &format, &bytes, &size) == nullptr)
        throw std::runtime_error(SDL_GetError());
    SDL_AudioStream* const stream = SDL_NewAudioStream(format.format, format.channels, format.freq,
                                                       AUDIO_S16SYS, 1, voice::kSampleRate);
    SDL_AudioStreamPut(stream, bytes, static_cast<int>(size));
    SDL_AudioStreamFlush(stream);
    const int available = SDL_AudioStreamAvailable(stream);
    voice::Recording recording(available / sizeof(voice::Recording::value_type));
    SDL_AudioStreamGet(stream, recording.data(), available);
    SDL_FreeAudioStream(stream);
    SDL_FreeWAV(bytes);
    return recording;
}

}  // namespace

voice::Recording say(const std::string& text, const Speaker& speaker) {
    const TempFolder folder;
    const std::string file = folder.path() / "said.wav";
    const std::string name = speaker.program;
    Invocation invocation{peerProgram(name), {"-v", speaker.voice, "-s", "150", "-w", file, text}};
    if (name == "flite") invocation.arguments = {"-voice", speaker.voice, "-t", text, "-o", file};
    if (invocation.program.empty()) throw std::runtime_error(name + " is not installed");
    if (const Finished finished = run(invocation); finished.code != 0)
        throw std::runtime_error(name + ": " + finished.errors);

    voice::Recording recording = readWave(file);
    recording.insert(recording.begin(), voice::kSampleRate / 4, 0);
    recording.insert(recording.end(), voice::kSampleRate / 4, 0);
    return recording;
}

}  // namespace wc::test
