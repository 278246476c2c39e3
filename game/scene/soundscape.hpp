#pragma once

#include <glm/vec3.hpp>
#include <vector>

namespace wc::scene {

/// How a hall answers a sound. As it stands, it is a stone vault.
struct Reverb {
    float decay = 2.8F;        ///< Seconds to fall 60 dB.
    float level = 0.3F;        ///< 0 to 1, as are the next two.
    float brightness = 0.55F;  ///< The share of that time for which the treble lasts.
    float diffusion = 0.95F;   ///< A low one gives echoes that can be told apart.
    float delay = 0.03F;       ///< Seconds until the first of them.
};

/// Who plays the score.
enum class Ensemble {
    Bowed,    ///< Celesta, low strings and drum.
    Plucked,  ///< Zither, lute, woodblock and gong.
};

/// All that is heard of a board in its hall before anything happens.
struct Soundscape {
    Reverb reverb{};
    std::vector<glm::vec3> fires{};
    std::vector<glm::vec3> waters{};
    float wind = 1.0F;  ///< 0 to 1, as is the next.
    float crickets = 0.0F;
    Ensemble ensemble = Ensemble::Bowed;
};

}  // namespace wc::scene
