#pragma once

#include <future>
#include <map>
#include <vector>

#include "audio/effects.hpp"
#include "audio/voices.hpp"
#include "scene/tune.hpp"

namespace wc::audio {

/// Turns cues into sound, each a little unlike the last.
class Foley {
public:
    Foley(const Device& device, Random random);

    void play(const scene::SoundCue& cue);
    /// A script's sound is made on another thread, and joins in when it is ready. This waits for
    /// it.
    void awaitTunes();
    void setEnsemble(scene::Ensemble ensemble) { ensemble_ = ensemble; }
    void setVolume(float volume);
    void update(float seconds);

private:
    struct Shelf {
        std::vector<Take> takes;  ///< From the lightest to the heaviest.
        int last = -1;
        float crowd = 0.0F;  ///< How many of this sound began just now.
    };

    struct Making {
        scene::SoundCue cue;
        std::future<std::vector<float>> samples;
        float late = 0.0F;
    };

    const Take& choose(Shelf& shelf, float weight);
    void playTune(const scene::SoundCue& cue, float late);
    void collectTunes(float seconds);

    Random random_;
    /// Each is made when it is first wanted.
    std::map<scene::Tune, Take> tunes_;
    std::vector<Making> making_;
    scene::Ensemble ensemble_ = scene::Ensemble::Bowed;
    std::map<std::pair<scene::Sound, decltype(Effect::make)>, Shelf> shelves_;
    Voices voices_;
    /// Apart, so that no hail of shards can cost a blow its voice.
    Voices rubble_;
};

}  // namespace wc::audio
