#pragma once

// How a statue comes apart, and how its pieces lie in a heap.

#include <vector>

#include "rules/random.hpp"
#include "scene/timeline.hpp"

namespace wc::scene {

/// A shard at the instant when it is let go.
struct Fragment {
    Transform place;  ///< From the bind pose to the world. Scale 0: it takes no part.
    glm::vec3 velocity{0.0F};
    glm::vec3 spin{0.0F};
    float delay = 0.0F;  ///< It stays where it is for so long.
};

/// Where each shard of a statue is while it is whole.
std::vector<Transform> wholeShards(const Figure& figure, const Stance& stance);

/// One for each of the model's shards.
std::vector<Fragment> fracture(const Figure& figure, const Stance& stance, const Wound& wound,
                               const BlowStyle& style, Random& random);

/// The heap of the `count`th piece that a side has lost, counted from 0. Always the same.
std::vector<Transform> heap(const Board& board, const Figure& figure, Side side, int count);

}  // namespace wc::scene
