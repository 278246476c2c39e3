#include "audio/ambience.hpp"

#include <algorithm>
#include <cmath>

#include "audio/clip.hpp"

namespace wc::audio {
namespace {

constexpr std::size_t kMostFires = 12;
constexpr std::size_t kMostWaters = 4;
constexpr float kFireSeconds = 11.0F;
constexpr float kWindSeconds = 17.0F;
constexpr float kWaterSeconds = 9.0F;
constexpr float kCricketSeconds = 13.0F;
constexpr float kFireGain = 0.07F;
constexpr float kWindGain = 0.014F;
constexpr float kWaterGain = 0.022F;
constexpr float kCricketGain = 0.003F;
constexpr float kSwellSeconds = 0.5F;

/// Spreads `count` events over a loop, unevenly but with no long gap.
float timeOf(Clip& clip, int event, int count, float seconds) {
    return seconds * (static_cast<float>(event) + clip.between(0.0F, 0.8F)) /
           static_cast<float>(count);
}

std::vector<float> fire(Clip clip) {
    constexpr int kFlames = 40;
    for (int i = 0; i < kFlames; ++i) {
        const float hertz = clip.between(90.0F, 230.0F);
        const float gain = clip.between(0.025F, 0.07F);
        const float flutter = clip.between(25.0F, 60.0F);
        clip.noise(timeOf(clip, i, kFlames, kFireSeconds), clip.about(0.8F, 0.3F), 0.55F,
                   [=](float share) {
                       const float lick = swell(share, 0.35F);
                       return Band{hertz * (0.6F + 0.6F * lick),
                                   gain * lick * (1.0F + 0.35F * std::sin(flutter * share))};
                   });
    }
    // Sap hisses and bursts in little runs.
    constexpr int kRuns = 46;
    for (int i = 0; i < kRuns; ++i) {
        float at = clip.between(0.0F, kFireSeconds);
        const float hertz = glide(1100.0F, 5000.0F, clip.between(0.0F, 1.0F));
        const float size = std::pow(clip.between(0.35F, 1.0F), 3.0F);
        clip.noise(at, 0.4F, 1.2F, [=](float share) {
            return Band{3000.0F + hertz * 0.5F, 0.007F * swell(share, 0.3F)};
        });
        for (int left = 1 + i % 6; left > 0; --left) {
            clip.burst(at, clip.about(hertz, 0.4F), clip.between(0.006F, 0.025F),
                       size * clip.between(0.15F, 0.7F));
            clip.mode(at, clip.about(hertz * 0.4F, 0.3F), 0.02F, 0.12F * size);
            at += clip.between(0.01F, 0.11F);
        }
    }
    return std::move(clip).looped(kFireSeconds);
}

std::vector<float> wind(Clip clip) {
    constexpr int kGusts = 6;
    for (int i = 0; i < kGusts; ++i) {
        const float at = timeOf(clip, i, kGusts, kWindSeconds);
        const float seconds = clip.between(7.0F, 9.0F);
        const float force = clip.between(0.45F, 1.0F);
        const float peak = clip.between(0.35F, 0.6F);
        clip.noise(at, seconds, 0.7F, [=](float share) {
            const float speed = force * swell(share, peak);
            return Band{120.0F + 260.0F * speed, speed};
        });
        if (i % 2 == 1) continue;
        // Some gusts find a gap in a window, and moan.
        const float gap = clip.between(380.0F, 620.0F);
        clip.noise(at, seconds, 16.0F, [=](float share) {
            const float speed = swell(share, peak);
            return Band{gap * (0.7F + 0.4F * speed + 0.02F * std::sin(31.0F * share)),
                        0.5F * speed * speed * speed};
        });
    }
    return std::move(clip).looped(kWindSeconds);
}

std::vector<float> water(Clip clip) {
    // A brook is bubbles, each of which rises in pitch as it nears the surface.
    constexpr int kBubbles = 1100;
    for (int i = 0; i < kBubbles; ++i) {
        const float hertz = glide(380.0F, 2600.0F, clip.between(0.0F, 1.0F));
        const float gain = std::pow(clip.between(0.2F, 1.0F), 4.0F) * std::sqrt(500.0F / hertz);
        const float rise = clip.between(0.1F, 0.6F);
        clip.tone(timeOf(clip, i, kBubbles, kWaterSeconds), 0.02F + 40.0F / hertz,
                  [=](float share) {
                      return Band{hertz * (1.0F + rise * share), gain * std::exp(-5.0F * share)};
                  });
    }
    constexpr int kEddies = 18;
    for (int i = 0; i < kEddies; ++i) {
        const float hertz = clip.between(700.0F, 1800.0F);
        clip.noise(timeOf(clip, i, kEddies, kWaterSeconds), 1.4F, 0.9F, [=](float share) {
            return Band{hertz, 0.05F * swell(share, 0.5F)};
        });
    }
    return std::move(clip).looped(kWaterSeconds);
}

std::vector<float> crickets(Clip clip) {
    for (const float nearness : {1.0F, 0.45F, 0.25F}) {
        const float hertz = clip.between(3900.0F, 4900.0F);
        const int chirps = static_cast<int>(kCricketSeconds / clip.between(0.45F, 0.75F));
        const float rests = clip.between(0.0F, 6.0F);
        for (int chirp = 0; chirp < chirps; ++chirp) {
            const float share = static_cast<float>(chirp) / static_cast<float>(chirps);
            const float gain =
                nearness * std::max(0.4F + 0.6F * std::sin(rests + 12.57F * share), 0.0F);
            const float at = kCricketSeconds * share + clip.between(0.0F, 0.04F);
            for (const float stroke : {0.0F, 0.034F, 0.068F, 0.102F}) {
                clip.tone(at + stroke, 0.022F, [=](float part) {
                    return Band{hertz * (1.02F - 0.04F * part), gain * swell(part, 0.4F)};
                });
            }
        }
    }
    return std::move(clip).looped(kCricketSeconds);
}

}  // namespace

Ambience::Ambience(const Device& device, Random random) : random_(random) {
    fires_ = placed(device, Take(fire(Clip(random.stream(1)))), kFireSeconds, kMostFires);
    winds_ = allRound(device, Take(wind(Clip(random.stream(2)))), kWindSeconds, 0.7F);
    waters_ = placed(device, Take(water(Clip(random.stream(3)))), kWaterSeconds, kMostWaters);
    crickets_ = allRound(device, Take(crickets(Clip(random.stream(4)))), kCricketSeconds, -0.2F);
}

std::vector<Ambience::Loop> Ambience::placed(const Device& device, const Take& take, float seconds,
                                             std::size_t count) {
    std::vector<Loop> loops;
    for (std::size_t i = 0; i < count; ++i) {
        // Steps of the golden ratio keep any number of them far apart in the loop.
        loops.push_back(
            newLoop(device, take, seconds, std::fmod(0.618F * static_cast<float>(i), 1.0F)));
        alSourcef(loops.back().source, AL_ROLLOFF_FACTOR, 0.5F);
    }
    return loops;
}

std::vector<Ambience::Loop> Ambience::allRound(const Device& device, const Take& take,
                                               float seconds, float height) {
    std::vector<Loop> loops;
    for (const float side : {-1.0F, 1.0F}) {
        loops.push_back(newLoop(device, take, seconds, 0.3F + 0.22F * side));
        alSourcei(loops.back().source, AL_SOURCE_RELATIVE, AL_TRUE);
        alSource3f(loops.back().source, AL_POSITION, side, height, 0.2F);
    }
    return loops;
}

Ambience::Loop Ambience::newLoop(const Device& device, const Take& take, float seconds,
                                 float share) {
    const ALuint source = device.newSource();
    alSourcei(source, AL_BUFFER, static_cast<ALint>(take.buffer()));
    alSourcei(source, AL_LOOPING, AL_TRUE);
    alSourcef(source, AL_SEC_OFFSET, seconds * share);
    // Each runs at its own speed, so that together they never repeat.
    alSourcef(source, AL_PITCH, random_.between(0.88F, 1.12F));
    alSourcef(source, AL_GAIN, 0.0F);
    device.route(source, 1.0F, 0.8F);
    return {.source = source};
}

void Ambience::spread(std::vector<Loop>& loops, const std::vector<glm::vec3>& positions,
                      float gain) {
    const std::size_t heard = std::min(positions.size(), loops.size());
    // A hall of many is no louder than one of four.
    gain /= std::sqrt(std::max(1.0F, static_cast<float>(heard) / 4.0F));
    for (std::size_t i = 0; i < loops.size(); ++i) {
        loops[i].wantedGain = i < heard ? gain : 0.0F;
        if (i >= heard) continue;
        const glm::vec3& position = positions[i * positions.size() / heard];
        alSource3f(loops[i].source, AL_POSITION, position.x, position.y, position.z);
    }
}

void Ambience::setSoundscape(const scene::Soundscape& soundscape) {
    spread(fires_, soundscape.fires, kFireGain);
    spread(waters_, soundscape.waters, kWaterGain);
    for (Loop& loop : winds_) loop.wantedGain = kWindGain * soundscape.wind;
    for (Loop& loop : crickets_) loop.wantedGain = kCricketGain * soundscape.crickets;
}

void Ambience::setVolume(float volume) {
    volume_ = volume;
    update(0.0F);
}

void Ambience::update(float seconds) {
    for (std::vector<Loop>* loops : {&fires_, &winds_, &waters_, &crickets_}) {
        for (Loop& loop : *loops) follow(loop, seconds);
    }
}

void Ambience::follow(Loop& loop, float seconds) const {
    loop.gain += (loop.wantedGain - loop.gain) * (1.0F - std::exp(-seconds / kSwellSeconds));
    const bool wanted = loop.wantedGain > 0.0F || loop.gain > 1e-5F;
    if (wanted && !loop.running) {
        alSourcePlay(loop.source);
    } else if (!wanted && loop.running) {
        alSourcePause(loop.source);
    }
    loop.running = wanted;
    if (loop.running) alSourcef(loop.source, AL_GAIN, loop.gain * volume_);
}

}  // namespace wc::audio
