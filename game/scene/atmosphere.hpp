#pragma once

#include <map>
#include <string>

#include "rules/random.hpp"
#include "scene/occasion.hpp"
#include "scene/show.hpp"
#include "script/folders.hpp"

namespace wc::scene {

/// The events with which the castle answers a game. It is told what happens, and tells nothing
/// back.
class Atmosphere {
public:
    /// As the viewer has it: X to the right, and Z towards the seat.
    struct Moment {
        Occasion occasion = Occasion::Check;
        double time = 0.0;  ///< Seconds.
        int files = 8;
        int ranks = 8;
        glm::vec3 place{0.0F};
    };

    /// The built-in events and the player's (userData/events/atmosphere/*.lua).
    Atmosphere(const Folders& folders, Random random);

    /// Null if no event answers.
    ShowPtr answer(const Moment& moment);
    /// Of the scripts that have failed, and are left out. Each is given once.
    std::vector<std::string> takeFaults() { return std::exchange(faults_, {}); }

private:
    struct Event {
        std::string file;
        std::string source;
        Occasion occasion = Occasion::Check;
        float chance = 1.0F;
        double rest = 0.0;
        double restsUntil = 0.0;
    };

    script::Node run(const Event& event, const Moment& moment);

    std::filesystem::path api_;
    Random random_;
    std::vector<Event> events_;
    std::vector<std::string> faults_;
};

}  // namespace wc::scene
