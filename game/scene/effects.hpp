#pragma once

#include <vector>

#include "rules/random.hpp"
#include "scene/flashes.hpp"

namespace wc::scene {

/// Dust, chips, sparks, ribbons and passing lights: what a cue starts and then lives by itself.
class Effects {
public:
    explicit Effects(Random random) : random_(random) {}

    void start(const cue::Burst& burst);
    void start(const cue::Streak& streak) { streaks_.push_back({streak}); }
    void start(const cue::Discharge& discharge) { flashes_.start(discharge, random_.next()); }
    void start(const cue::Missile& missile) { missiles_.push_back({missile}); }
    void start(const cue::Glare& glare) { flashes_.start(glare); }
    Flashes& flashes() { return flashes_; }

    void step(float seconds);
    void clear();
    bool idle() const;
    /// As things were `lag` seconds before the last step ended.
    void draw(float lag, Frame& frame) const;

private:
    struct Mote {
        Particle particle;
        float life = 1.0F;
        float drag = 0.0F;
        float gravity = 0.0F;
        float growth = 0.0F;  ///< Of the radius, a second.
        float spin = 0.0F;
        float age = 0.0F;
    };
    template <typename What>
    struct Running {
        What what;
        float age = 0.0F;
    };

    void addDust(const cue::Burst& burst);
    void addChips(const cue::Burst& burst);
    void addSparks(const cue::Burst& burst);
    void addMagic(const cue::Burst& burst);

    Random random_;
    std::vector<Mote> motes_;
    std::vector<Running<cue::Streak>> streaks_;
    std::vector<Running<cue::Missile>> missiles_;
    Flashes flashes_;
};

}  // namespace wc::scene
