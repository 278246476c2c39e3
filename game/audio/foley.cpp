#include "audio/foley.hpp"

#include <algorithm>
#include <cmath>

#include "audio/tunes.hpp"

namespace wc::audio {
namespace {

constexpr float kCrowdSeconds = 0.08F;
constexpr glm::vec3 kAhead{0.0F, 0.0F, -1.0F};

}  // namespace

Foley::Foley(const Device& device, Random random)
    : random_(random), voices_(device, 24), rubble_(device, 24) {
    for (const scene::Ensemble ensemble : {scene::Ensemble::Bowed, scene::Ensemble::Plucked}) {
        for (std::size_t index = 0; index < kSoundCount; ++index) {
            const auto sound = static_cast<scene::Sound>(index);
            const Effect effect = effectOf(sound, ensemble);
            std::vector<Take>& takes = shelves_[{sound, effect.make}].takes;
            while (std::ssize(takes) < effect.takes) {
                Clip clip{Random(random_.next())};
                effect.make(clip, (static_cast<float>(takes.size()) + 0.5F) /
                                      static_cast<float>(effect.takes));
                takes.emplace_back(std::move(clip).once());
            }
        }
    }
}

/// One of the few takes nearest in weight, but never the same twice running.
const Take& Foley::choose(Shelf& shelf, float weight) {
    const int count = static_cast<int>(shelf.takes.size());
    const int near = std::min(count, std::max(3, count / 5));
    const int centre = static_cast<int>(weight * static_cast<float>(count));
    const int first = std::clamp(centre - near / 2, 0, count - near);
    int offset = random_.below(near);
    if (first + offset == shelf.last) offset = (offset + 1 + random_.below(near - 1)) % near;
    shelf.last = first + offset;
    return shelf.takes[shelf.last];
}

void Foley::playTune(const scene::SoundCue& cue, float late) {
    if (const auto known = tunes_.find(*cue.tune); known != tunes_.end()) {
        return voices_.play({.take = &known->second,
                             .position = cue.position,
                             .gain = std::pow(10.0F, cue.tune->decibels / 20.0F),
                             .skipped = late});
    }
    // A script may vary its sound for ever, and a take cannot be freed while it plays.
    constexpr std::size_t kMostTunes = 128;
    if (tunes_.size() + making_.size() >= kMostTunes) return;
    making_.push_back({cue, std::async(std::launch::async, [tune = cue.tune] {
                           Clip clip{Random(tune->parts.size())};
                           addTune(clip, *tune);
                           return std::move(clip).once();
                       })});
}

void Foley::collectTunes(float seconds) {
    for (Making& making : making_) {
        making.late += seconds;
        if (making.samples.wait_for(std::chrono::seconds(0)) != std::future_status::ready) continue;
        tunes_.try_emplace(*making.cue.tune, making.samples.get());
        playTune(making.cue, making.late);
    }
    std::erase_if(making_, [](const Making& making) { return !making.samples.valid(); });
}

void Foley::awaitTunes() {
    for (const Making& making : making_) making.samples.wait();
    collectTunes(0.0F);
}

void Foley::play(const scene::SoundCue& cue) {
    if (cue.tune) return playTune(cue, 0.0F);
    const Effect effect = effectOf(cue.sound, ensemble_);
    Shelf& shelf = shelves_.at({cue.sound, effect.make});
    const bool isRubble = cue.sound == scene::Sound::Rubble;

    float decibels = effect.decibels -
                     14.0F * (1.0F - cue.strength) * (1.0F - 0.5F * cue.strength) +
                     random_.between(-1.0F, 0.0F);
    if (effect.semitones > 0.0F) decibels -= (isRubble ? 6.0F : 2.0F) * (1.0F - cue.weight);
    // Many at once should sound fuller than one, but not many times as loud.
    const float gain = std::pow(10.0F, decibels / 20.0F) / (1.0F + 0.25F * shelf.crowd);
    shelf.crowd += cue.strength;
    const float stray = 0.5F - cue.weight + random_.between(-0.7F, 0.7F);

    (isRubble ? rubble_ : voices_)
        .play({.take = &choose(shelf, cue.weight),
               .position = effect.placed ? cue.position : kAhead,
               .placed = effect.placed,
               .gain = gain,
               .pitch = std::exp2(effect.semitones * stray / 12.0F),
               .brightness = 0.35F + 0.65F * cue.strength,
               .reverberation = effect.placed ? 1.0F : 0.3F});
}

void Foley::setVolume(float volume) {
    voices_.setVolume(volume);
    rubble_.setVolume(volume);
}

void Foley::update(float seconds) {
    const float keep = std::exp(-seconds / kCrowdSeconds);
    for (auto& [sound, shelf] : shelves_) shelf.crowd *= keep;
    voices_.update(seconds);
    collectTunes(seconds);
    rubble_.update(seconds);
}

}  // namespace wc::audio
