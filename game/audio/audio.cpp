#include "audio/audio.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <future>

#include "audio/ambience.hpp"
#include "audio/device.hpp"
#include "audio/foley.hpp"
#include "audio/score.hpp"

namespace wc::audio {
namespace {

/// Held within 0 to 1; not a number counts as 0.
float share(float value) { return value > 0.0F ? std::min(value, 1.0F) : 0.0F; }

/// The ear hears a square law as an even slider.
float gainOf(float volume) { return share(volume) * share(volume); }

/// The three parts of the mix. Making them is what synthesises their sounds.
struct Parts {
    Parts(const Device& device, const Random& random)
        : foley(device, random.stream(1)),
          score(device, random.stream(2)),
          ambience(device, random.stream(3)) {}

    Foley foley;
    Score score;
    Ambience ambience;
};

}  // namespace

/// An open output. It keeps what it is told until the parts are ready to hear it.
class Audio::Stage {
public:
    Stage(std::unique_ptr<Device> opened, Output kind, std::uint64_t seed)
        : device(std::move(opened)), output(kind) {
        preparing_ = std::async(std::launch::async, [&target = *device, seed] {
            const Device::Use use(target);
            return std::make_unique<Parts>(target, Random(seed));
        });
    }

    bool ready() const {
        return parts_ || preparing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

    /// Runs `action` on the parts, with the device in use; see Audio::Audio for while they are
    /// made.
    template <typename Action>
    void withParts(const Action& action) {
        const Device::Use use(*device);
        if (!parts_) {
            if (output == Output::Device && !ready()) return;
            parts_ = preparing_.get();
            settle(*parts_);
        }
        action(*parts_);
    }

    void settle(Parts& parts) const {
        parts.foley.setVolume(gainOf(volumes.effects));
        parts.score.setVolume(gainOf(volumes.music));
        parts.score.setTension(tension);
        parts.ambience.setVolume(gainOf(volumes.ambience));
        parts.ambience.setSoundscape(soundscape);
        parts.foley.setEnsemble(soundscape.ensemble);
        parts.score.setEnsemble(soundscape.ensemble);
        device->setReverb(soundscape.reverb);
    }
    void settle() {
        withParts([this](Parts& parts) { settle(parts); });
    }

    const std::unique_ptr<Device> device;
    const Output output;
    Volumes volumes;
    scene::Soundscape soundscape;
    float tension = 0.0F;

private:
    // After the device, so that the worker is waited for before the device closes.
    std::future<std::unique_ptr<Parts>> preparing_;
    std::unique_ptr<Parts> parts_;
};

Audio::Audio(Output output, std::uint64_t seed) {
    if (auto device = Device::open(output)) {
        stage_ = std::make_unique<Stage>(std::move(device), output, seed);
    }
}

Audio::~Audio() = default;

bool Audio::audible() const { return stage_ != nullptr; }

bool Audio::ready() const { return !stage_ || stage_->ready(); }

void Audio::setVolumes(const Volumes& volumes) {
    if (!stage_) return;
    stage_->volumes = volumes;
    stage_->settle();
}

void Audio::setListener(const scene::Transform& head) {
    if (!stage_) return;
    const glm::vec3 ahead = head.rotation * glm::vec3(0.0F, 0.0F, -1.0F);
    const glm::vec3 up = head.rotation * glm::vec3(0.0F, 1.0F, 0.0F);
    const std::array orientation{ahead.x, ahead.y, ahead.z, up.x, up.y, up.z};
    const Device::Use use(*stage_->device);
    alListener3f(AL_POSITION, head.position.x, head.position.y, head.position.z);
    alListenerfv(AL_ORIENTATION, orientation.data());
}

void Audio::setSoundscape(const scene::Soundscape& soundscape) {
    if (!stage_) return;
    stage_->soundscape = soundscape;
    stage_->settle();
}

void Audio::setFires(const std::vector<glm::vec3>& positions) {
    if (!stage_) return;
    stage_->soundscape.fires = positions;
    stage_->settle();
}

void Audio::setTension(float zeroToOne) {
    if (!stage_) return;
    stage_->tension = share(zeroToOne);
    stage_->withParts([&](Parts& parts) { parts.score.setTension(stage_->tension); });
}

void Audio::play(const scene::SoundCue& cue) {
    // A shard whose physics has gone wrong must not poison the mix.
    if (!stage_ || !std::isfinite(cue.position.x + cue.position.y + cue.position.z)) return;
    stage_->withParts([&](Parts& parts) {
        parts.foley.play(
            {cue.sound, cue.position, share(cue.strength), share(cue.weight), cue.tune});
        if (stage_->output == Output::Loopback) parts.foley.awaitTunes();
        if (cue.sound == scene::Sound::Victory || cue.sound == scene::Sound::Draw) {
            parts.score.giveWay();
        }
    });
}

void Audio::update(float seconds) {
    if (!stage_) return;
    stage_->withParts([passed = share(seconds)](Parts& parts) {
        parts.foley.update(passed);
        parts.score.update(passed);
        parts.ambience.update(passed);
    });
}

std::vector<float> Audio::renderLoopback(int frames) {
    std::vector<float> samples(2 * static_cast<std::size_t>(std::max(frames, 0)));
    if (stage_ && stage_->output == Output::Loopback && !samples.empty()) {
        stage_->withParts([&](Parts&) { stage_->device->render(samples); });
    }
    return samples;
}

}  // namespace wc::audio
