#pragma once

#include <vector>

#include "audio/composer.hpp"
#include "audio/voices.hpp"

namespace wc::audio {

/// Plays what the composer writes.
class Score {
public:
    Score(const Device& device, Random random);

    void setTension(float zeroToOne) { composer_.setTension(zeroToOne); }
    void setEnsemble(scene::Ensemble ensemble) { composer_.setEnsemble(ensemble); }
    void setVolume(float volume);
    /// Falls silent for the length of an ending's own music, with which it would clash.
    void giveWay();
    void update(float seconds);

private:
    struct Sample {
        Instrument instrument;
        int key;
        Take take;
    };

    void play(const Note& note);

    Composer composer_;
    std::vector<Sample> samples_;
    Voices voices_;
    float volume_ = 1.0F;
    float presence_ = 1.0F;
    float silentSeconds_ = 0.0F;
};

}  // namespace wc::audio
