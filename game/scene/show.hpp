#pragma once

// What a magic card or an atmosphere event puts on, as its script describes it. docs/magic.md
// describes the scripts.

#include <memory>
#include <string>
#include <vector>

#include "scene/timeline.hpp"
#include "scene/tune.hpp"

namespace wc::script {
class Node;
}

namespace wc::scene {

struct Act {
    enum class Type { Figure, Burst, Ribbon, Bolt, Glare, Gloom, Shake };
    struct Key {
        float time = 0.0F;
        glm::vec3 place{0.0F};
    };

    Type type = Type::Burst;
    std::vector<Key> path;  ///< Never empty, and in the order of time.
    float amount = 1.0F;    ///< A size, a width, a reach or a strength.
    glm::vec3 colour{1.0F};

    cue::Burst::Type burst = cue::Burst::Type::Motes;
    float every = 0.1F;
    float tail = 0.3F;

    std::string figure{};
    std::vector<std::pair<float, std::string>> clips{};
    std::optional<float> heading{};
    float spectral = 0.0F;

    float begins() const { return path.front().time; }
    float ends() const { return path.back().time; }
    glm::vec3 placeAt(float time) const;
};

struct Show {
    enum class Travel { Slide, Fly, Fade };

    glm::vec3 colour{3.0F, 2.2F, 0.9F};
    std::shared_ptr<const Tune> tune;
    std::vector<Act> acts;  ///< About the middle of the board.
    std::vector<Act> each;  ///< About each marked square.
    float strikes = 0.6F;
    Travel travel = Travel::Fly;

    float seconds() const;
};
using ShowPtr = std::shared_ptr<const Show>;

/// Throws an InputError.
ShowPtr readShow(const script::Node& node);
/// For a card that describes none.
ShowPtr plainShow();

}  // namespace wc::scene
