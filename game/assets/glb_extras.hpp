#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/model.hpp"

namespace wc::assets {

/// What a GLB says beyond glTF, which Assimp drops. See statue_format.hpp.
struct Extras {
    struct Marker {
        std::string bone;
        glm::vec3 position{0.0F};
    };
    struct Event {
        float time = 0.0F;
        std::string name;
        Marker at;
    };
    struct Clip {
        float stride = 0.0F;
        std::string blow;
        std::vector<Event> events;
    };
    struct Shard {
        Marker centre;
        float volume = 0.0F;
        std::vector<glm::vec3> hull;
        std::array<std::string, 2> details;
    };

    std::array<std::string, 3> details;
    std::vector<Shard> shards;
    std::map<std::string, Clip> clips;
    std::map<std::string, Marker> markers;
};

/// Also checks what Assimp takes on trust, and throws an InputError for a broken file.
std::optional<Extras> inspectGlb(std::string_view bytes);

}  // namespace wc::assets
