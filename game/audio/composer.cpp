#include "audio/composer.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wc::audio {
namespace {

constexpr int kPulsesPerPhrase = 16;
constexpr int kPhrasesPerVerse = 4;
constexpr int kDrumKey = 38;
constexpr int kRungs = 6;
constexpr float kTensionSeconds = 2.0F;

struct Chord {
    int bass;
    int tenor;
    std::array<int, kRungs> ladder;
};

/// From the mildest to the harshest; tension slides the choice along.
constexpr std::array<Chord, 8> kChords{{
    {38, 45, {69, 74, 76, 77, 81, 86}},  // D minor with a ninth: home
    {41, 48, {69, 72, 76, 77, 79, 84}},  // F major seventh
    {36, 43, {67, 72, 74, 76, 79, 84}},  // C with a ninth
    {34, 53, {69, 70, 74, 77, 81, 82}},  // B flat major seventh
    {43, 50, {67, 70, 74, 79, 81, 82}},  // G minor with a ninth
    {39, 46, {67, 70, 75, 79, 81, 82}},  // E flat with a sharp fourth
    {45, 52, {69, 70, 73, 76, 79, 82}},  // A with a flat ninth
    {38, 44, {68, 71, 74, 77, 80, 83}},  // D diminished
}};

/// The same for the plucked strings, which have only D, F, G, A and C until the last three.
constexpr std::array<Chord, kChords.size()> kModes{{
    {38, 45, {62, 65, 67, 69, 72, 74}},
    {41, 48, {60, 65, 67, 69, 72, 77}},
    {36, 43, {60, 62, 67, 69, 72, 74}},
    {43, 50, {62, 67, 69, 72, 74, 79}},
    {45, 50, {62, 65, 69, 72, 74, 77}},
    {43, 50, {62, 64, 67, 70, 74, 76}},
    {45, 52, {64, 65, 69, 70, 76, 77}},
    {38, 44, {62, 63, 68, 69, 74, 75}},
}};

}  // namespace

std::vector<Note> Composer::advance(float seconds) {
    tension_ += (wantedTension_ - tension_) * (1.0F - std::exp(-seconds / kTensionSeconds));
    std::vector<Note> notes;
    untilPulse_ -= seconds;
    while (untilPulse_ <= 0.0F) {
        if (pulse_ == 0) beginPhrase();
        const std::size_t first = notes.size();
        if (ensemble_ == scene::Ensemble::Bowed) {
            playStrings(notes);
            playCelesta(notes);
        } else {
            playZither(notes);
            playLuteAndBlock(notes);
        }
        playDrum(notes);
        for (std::size_t i = first; i < notes.size(); ++i) {
            notes[i].strength *= random_.between(0.8F, 1.0F);
            notes[i].late = -untilPulse_;
        }
        pulse_ = (pulse_ + 1) % kPulsesPerPhrase;
        untilPulse_ += std::lerp(0.56F, 0.3F, tension_);
    }
    return notes;
}

void Composer::beginPhrase() {
    const int place = ++phrase_ % kPhrasesPerVerse;
    if (place == 0) {
        chord_ = 0;
        inventMotif();
    } else {
        const int mildest = 1 + static_cast<int>(tension_ * 3.5F);
        int offset = random_.below(4);
        if (mildest + offset == chord_) offset = (offset + 1) % 4;
        chord_ = mildest + offset;
        // The motif comes back over the new chord with one note changed.
        motif_[random_.below(static_cast<int>(motif_.size()))].rung = random_.below(kRungs);
    }
    // A quiet game leaves room to think: each verse ends in silence.
    const bool last = place == kPhrasesPerVerse - 1;
    stringsRest_ = last && tension_ < 0.3F;
    melodyRests_ = last || (place == 1 && random_.unit() > 0.4F + tension_);
}

void Composer::inventMotif() {
    motif_.clear();
    int pulse = 2 + random_.below(2);
    int rung = 1 + random_.below(kRungs - 2);
    for (int left = 3 + random_.below(3); left > 0 && pulse < kPulsesPerPhrase - 2; --left) {
        motif_.push_back({pulse, rung});
        pulse += 1 + random_.below(3);
        const int stride = (random_.below(4) == 0 ? 2 : 1) * (random_.below(2) == 0 ? 1 : -1);
        rung += rung + stride >= 0 && rung + stride < kRungs ? stride : -stride;
    }
}

void Composer::playStrings(std::vector<Note>& notes) const {
    if (stringsRest_) return;
    const Chord& chord = kChords[chord_];
    if (pulse_ == 0) notes.push_back({Instrument::LongBow, chord.bass, 0.7F + 0.3F * tension_});
    if (pulse_ == (tension_ < 0.4F ? 3 : 1)) {
        notes.push_back({Instrument::LongBow, chord.tenor, 0.45F + 0.2F * tension_});
    }
    if (tension_ > 0.5F && (pulse_ % 2 == 0 || tension_ > 0.75F)) {
        const bool accent = pulse_ % 8 == 0 || pulse_ % 8 == 3 || pulse_ % 8 == 6;
        notes.push_back({Instrument::ShortBow, pulse_ % 8 == 6 ? chord.tenor : chord.bass + 12,
                         tension_ * (accent ? 1.0F : 0.5F)});
    }
    if (tension_ > 0.65F && pulse_ == 4) {
        notes.push_back({Instrument::Tremolo, chord.ladder[2] - 12, tension_});
    }
}

void Composer::playCelesta(std::vector<Note>& notes) const {
    if (melodyRests_) return;
    const auto note = std::ranges::find(motif_, pulse_, &MotifNote::pulse);
    if (note == motif_.end()) return;
    const auto& ladder = kChords[chord_].ladder;
    notes.push_back(
        {Instrument::Celesta, ladder[note->rung], note == motif_.begin() ? 1.0F : 0.8F});
    if (note + 1 == motif_.end() && note->rung >= 2) {
        notes.push_back({Instrument::Celesta, ladder[note->rung - 2], 0.5F});
    }
}

void Composer::playZither(std::vector<Note>& notes) const {
    const Chord& mode = kModes[chord_];
    // A plucked string soon dies, so the low ones are sounded in turn.
    if (!stringsRest_) {
        if (pulse_ == 0) notes.push_back({Instrument::Zither, mode.bass, 0.9F});
        if (pulse_ == 1) notes.push_back({Instrument::Zither, mode.tenor, 0.5F});
        if (pulse_ == 8) notes.push_back({Instrument::Zither, mode.bass + 12, 0.55F});
        if (tension_ > 0.5F && pulse_ > 1 && pulse_ != 8 && (pulse_ % 2 == 0 || tension_ > 0.75F)) {
            notes.push_back({Instrument::Zither, pulse_ % 4 == 2 ? mode.tenor : mode.bass + 12,
                             tension_ * (pulse_ % 2 == 0 ? 0.6F : 0.35F)});
        }
    }
    if (melodyRests_) return;
    if (pulse_ == 0 && chord_ == 0) notes.push_back({Instrument::ZitherSweep, 74, 0.8F});
    const auto note = std::ranges::find(motif_, pulse_, &MotifNote::pulse);
    if (note == motif_.end()) return;
    // A note that has time to ring is pressed up to from the string below.
    const bool lingers = note + 1 == motif_.end() || (note + 1)->pulse - pulse_ > 2;
    notes.push_back({lingers ? Instrument::PressedZither : Instrument::Zither,
                     mode.ladder[note->rung], note == motif_.begin() ? 1.0F : 0.8F});
}

void Composer::playLuteAndBlock(std::vector<Note>& notes) const {
    const Chord& mode = kModes[chord_];
    if (tension_ > 0.4F && (pulse_ == 4 || (pulse_ == 12 && tension_ > 0.65F)))
        notes.push_back({Instrument::LuteRoll, mode.ladder[pulse_ == 4 ? 2 : 3], tension_});
    if (tension_ > 0.35F && (pulse_ % 8 == 6 || (tension_ > 0.6F && pulse_ % 4 == 3)))
        notes.push_back({Instrument::Woodblock, pulse_ % 8 == 6 ? 81 : 86, tension_});
    if (tension_ > 0.65F && pulse_ == 0) notes.push_back({Instrument::Gong, 50, tension_});
}

void Composer::playDrum(std::vector<Note>& notes) const {
    if (tension_ < 0.25F) return;
    // A lone stroke becomes a heartbeat, and the heartbeat doubles.
    const int beat = pulse_ % (tension_ < 0.4F ? 16 : tension_ < 0.8F ? 8 : 4);
    const float strength = 0.35F + 0.65F * tension_;
    if (beat == 0) notes.push_back({Instrument::Drum, kDrumKey, strength});
    if (beat == 1 && tension_ >= 0.4F)
        notes.push_back({Instrument::Drum, kDrumKey, 0.5F * strength});
}

}  // namespace wc::audio
