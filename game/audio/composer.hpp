#pragma once

// Makes up the score as it goes, in D minor and in phrases of sixteen pulses over one chord.

#include <vector>

#include "rules/random.hpp"

namespace wc::audio {

enum class Instrument { Celesta, LongBow, ShortBow, Tremolo, Drum };

struct Note {
    Instrument instrument;
    int key;  ///< A MIDI number.
    float strength;
    float late = 0.0F;  ///< Seconds since it fell due.
};

class Composer {
public:
    explicit Composer(Random random) : random_(random) {}

    void setTension(float zeroToOne) { wantedTension_ = zeroToOne; }
    /// The notes that fall due as this much time passes.
    std::vector<Note> advance(float seconds);

private:
    struct MotifNote {
        int pulse;
        int rung;  ///< On the ladder of the chord's notes.
    };

    void beginPhrase();
    void inventMotif();
    void playStrings(std::vector<Note>& notes) const;
    void playCelesta(std::vector<Note>& notes) const;
    void playDrum(std::vector<Note>& notes) const;

    Random random_;
    float wantedTension_ = 0.0F;
    float tension_ = 0.0F;
    float untilPulse_ = 0.5F;
    int pulse_ = 0;
    int phrase_ = -1;
    int chord_ = 0;
    bool celestaRests_ = false;
    bool stringsRest_ = false;
    std::vector<MotifNote> motif_;
};

}  // namespace wc::audio
