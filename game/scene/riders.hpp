#pragma once

#include "match/scenario.hpp"
#include "scene/showman.hpp"

namespace wc::scene {

/// The small figures who ride on statues in a scenario.
class Riders {
public:
    explicit Riders(Models models) : models_(std::move(models)) {}

    /// Each on the statue that is now on its square.
    void seat(const std::vector<Rider>& riders, const Cast& cast);
    /// One whose mount has fallen is thrown, and stays where it lands.
    void step(float seconds, const Cast& cast);
    void cheer(Side winner, const Cast& cast);
    bool settled() const;
    /// Where the player's own rider sits, while it does.
    std::optional<Transform> saddle() const;
    void draw(const Cast& cast, float blend, Frame& frame) const;

private:
    struct Seated {
        Rider rider;
        int mount = 0;
        Transform place{};
        glm::vec3 thrownTo{0.0F};
        std::optional<float> thrown{};  ///< Seconds ago.
        bool cheers = false;
    };

    Models models_;
    std::vector<Seated> seated_;
};

}  // namespace wc::scene
