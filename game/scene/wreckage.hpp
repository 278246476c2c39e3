#pragma once

// The broken statues. A wreck is loose while physics moves it, then flies to its heap and is still.

#include <vector>

#include "scene/fracture.hpp"

namespace wc::scene {

struct Wreck {
    enum class State { Loose, Flying, Heaped };
    enum class Bound { Heap, Nowhere, Home };

    int id = 0;
    Piece piece;
    FigurePtr figure;
    float grain = 0.0F;
    State state = State::Loose;
    Bound bound = Bound::Heap;
    int count = 0;                    ///< Of its side's losses before it.
    std::vector<Fragment> fragments;  ///< How it broke.
    std::vector<Transform> shards;    ///< Whoever moves a loose wreck writes these...
    bool resting = false;             ///< ...and this.
    std::vector<Transform> before;    ///< One step ago.
    float age = 0.0F;                 ///< In its state.
    float flightSeconds = 0.0F;
    std::vector<Transform> from;
    std::vector<Transform> to;
    std::optional<Scar> scar;
};

class Wreckage {
public:
    Wreckage(const Cast& cast, const Staging& staging, Random random)
        : cast_(cast), staging_(staging), random_(random) {}

    /// `falls` says where each fell, if that is known.
    void reset(const std::vector<Piece>& fallen, const std::vector<Square>& falls);
    void add(const Actor& actor, const cue::Fall& fall);
    void mend(const cue::Mend& mend);

    /// Adds the sounds that it makes to `sounds`.
    void step(float seconds, std::vector<SoundCue>& sounds);
    bool still() const;
    /// The middle of the last wreck to be heaped.
    std::optional<glm::vec3> latestHeap() const;
    std::vector<Wreck>& wrecks() { return wrecks_; }
    void draw(float blend, Frame& frame) const;

private:
    Wreck& open(const Piece& piece, float grain, Wreck::Bound bound);
    std::vector<Transform> heapOf(const Wreck& wreck) const;

    const Cast& cast_;
    const Staging& staging_;
    Random random_;
    std::vector<Wreck> wrecks_;
    int opened_ = 0;
};

}  // namespace wc::scene
