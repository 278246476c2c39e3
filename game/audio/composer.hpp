#pragma once

// Makes up the score as it goes, in phrases of sixteen pulses over one chord: in D minor for the
// bowed ensemble, and on five notes from D for the plucked one.

#include <vector>

#include "rules/random.hpp"
#include "scene/soundscape.hpp"

namespace wc::audio {

enum class Instrument {
    Celesta,
    LongBow,
    ShortBow,
    Tremolo,
    Drum,
    Zither,
    PressedZither,  ///< It slides up to its note, and shakes there.
    ZitherSweep,
    LuteRoll,
    Woodblock,
    Gong,
};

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
    void setEnsemble(scene::Ensemble ensemble) { ensemble_ = ensemble; }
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
    void playZither(std::vector<Note>& notes) const;
    void playLuteAndBlock(std::vector<Note>& notes) const;
    void playDrum(std::vector<Note>& notes) const;

    Random random_;
    scene::Ensemble ensemble_ = scene::Ensemble::Bowed;
    float wantedTension_ = 0.0F;
    float tension_ = 0.0F;
    float untilPulse_ = 0.5F;
    int pulse_ = 0;
    int phrase_ = -1;
    int chord_ = 0;
    bool melodyRests_ = false;
    bool stringsRest_ = false;
    std::vector<MotifNote> motif_;
};

}  // namespace wc::audio
