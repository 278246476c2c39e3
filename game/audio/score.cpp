#include "audio/score.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/instruments.hpp"
#include "audio/plucked.hpp"

namespace wc::audio {
namespace {

using enum Instrument;

/// Every sample begins with this much silence, and a note skips as much of it as it is late. So
/// the beat is steady at any frame rate down to fourteen a second.
constexpr float kLeadIn = 0.1F;
constexpr float kLeaveSeconds = 0.5F;
constexpr float kReturnSeconds = 4.0F;

constexpr std::pair<Instrument, int> kSampled[] = {
    {Celesta, 69},       {Celesta, 76},       {Celesta, 83},     {LongBow, 38},  {LongBow, 45},
    {LongBow, 51},       {ShortBow, 46},      {ShortBow, 53},    {Tremolo, 62},  {Drum, 38},
    {Zither, 39},        {Zither, 47},        {Zither, 55},      {Zither, 64},   {Zither, 73},
    {PressedZither, 64}, {PressedZither, 73}, {ZitherSweep, 74}, {LuteRoll, 69}, {Woodblock, 83},
    {Gong, 50}};

std::vector<float> record(Clip clip, Instrument instrument, float key) {
    switch (instrument) {
        case Celesta:
            addCelesta(clip, kLeadIn, key, 1.0F);
            break;
        case LongBow:
            addStrings(clip, kLeadIn, key, {7.5F, 0.35F}, 1.0F);
            break;
        case ShortBow:
            addStrings(clip, kLeadIn, key, {0.34F, 0.12F}, 1.0F);
            break;
        case Tremolo:
            addStrings(clip, kLeadIn, key, {3.8F, 0.65F, 0.85F}, 1.0F);
            break;
        case Drum:
            addDrum(clip, kLeadIn, 1.0F);
            break;
        case Zither:
            plucked::addZither(clip, kLeadIn, key, {}, 1.0F);
            break;
        case PressedZither:
            plucked::addZither(clip, kLeadIn, key, {-2.0F, 0.3F}, 1.0F);
            break;
        case ZitherSweep:
            plucked::addSweep(clip, kLeadIn, key, 1.0F);
            break;
        case LuteRoll:
            plucked::addLuteRoll(clip, kLeadIn, key, 2.0F, 1.0F);
            break;
        case Woodblock:
            plucked::addWoodblock(clip, kLeadIn, key, 1.0F);
            break;
        case Gong:
            plucked::addGong(clip, kLeadIn, key, 1.0F);
            break;
    }
    return std::move(clip).once();
}

/// Where a player sits, from the listener's head: the music must not jump when the camera cuts.
struct Seat {
    float across;
    float gain;
};

Seat seatOf(const Note& note) {
    switch (note.instrument) {
        case Celesta:
            return {static_cast<float>(note.key - 77) * 0.05F, 0.05F};
        case LongBow:
            return {note.key < 44 ? 0.4F : -0.5F, 0.06F};
        case ShortBow:
            return {0.6F, 0.06F};
        case Tremolo:
            return {-0.8F, 0.04F};
        case Zither:
        case PressedZither:
        case ZitherSweep:
            return {static_cast<float>(note.key - 60) * 0.03F, 0.11F};
        case LuteRoll:
            return {-0.8F, 0.07F};
        case Woodblock:
            return {0.8F, 0.05F};
        case Gong:
            return {0.3F, 0.07F};
        case Drum:
            break;
    }
    return {0.0F, 0.11F};
}

}  // namespace

Score::Score(const Device& device, Random random)
    : composer_(random.stream(1)), voices_(device, 16) {
    for (const auto& [instrument, key] : kSampled) {
        const Clip clip{Random(random.next())};
        samples_.push_back(
            {instrument, key, Take(record(clip, instrument, static_cast<float>(key)))});
    }
}

void Score::setVolume(float volume) {
    volume_ = volume;
    voices_.setVolume(volume_ * presence_);
}

void Score::giveWay() { silentSeconds_ = 7.0F; }

void Score::update(float seconds) {
    silentSeconds_ = std::max(0.0F, silentSeconds_ - seconds);
    const float change =
        silentSeconds_ > 0.0F ? -seconds / kLeaveSeconds : seconds / kReturnSeconds;
    presence_ = std::clamp(presence_ + change, 0.0F, 1.0F);
    voices_.setVolume(volume_ * presence_);
    voices_.update(seconds);
    // After a stall the music takes up where it was, and does not play all that it missed.
    for (const Note& note : composer_.advance(std::min(seconds, 0.25F))) play(note);
}

void Score::play(const Note& note) {
    const Sample& nearest = *std::ranges::min_element(samples_, {}, [&](const Sample& sample) {
        return std::pair(sample.instrument != note.instrument, std::abs(sample.key - note.key));
    });
    const float pitch = std::exp2(static_cast<float>(note.key - nearest.key) / 12.0F);
    const Seat seat = seatOf(note);
    // Pitch changes how quickly the lead-in passes; this wait is one that every pitch allows.
    const float wait = std::max(0.0F, 0.75F * kLeadIn - note.late);
    voices_.play({.take = &nearest.take,
                  .position = {seat.across, 0.2F, -1.0F},
                  .placed = false,
                  .gain = seat.gain * note.strength,
                  .pitch = pitch,
                  .brightness = 0.5F + 0.5F * note.strength,
                  .skipped = std::max(0.0F, kLeadIn - wait * pitch)});
}

}  // namespace wc::audio
