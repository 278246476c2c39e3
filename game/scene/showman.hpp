#pragma once

#include <functional>

#include "scene/show.hpp"

namespace wc::scene {

using Models = std::function<ModelPtr(const std::string&)>;

/// The figure of that name; or else the statue.
ModelPtr figureNamed(const Models& models, const std::string& name);
/// At rest, if it has no such clip.
Pose poseOf(const Model& model, std::string_view clip, float time);
/// From 0, where a ball would hide some of the board or its statues from `eye`, to 1.
float clearOfBoard(const Board& board, const glm::vec3& eye, const glm::vec3& centre, float radius);

/// Puts on shows, any number at once. They have their own clocks, so nothing need wait for one.
class Showman {
public:
    enum class Billing {
        Card,
        Atmosphere,  ///< Its figures give way where they would hide the board.
    };

    explicit Showman(Models models) : models_(std::move(models)) {}

    /// `middle` places the show's acts, and each of `marks` those for a marked square.
    void start(const ShowPtr& show, Billing billing, const Transform& middle,
               const std::vector<Transform>& marks = {});
    /// Gives the cues that have come due.
    std::vector<Effect> step(float seconds);
    void stop(Billing billing);
    bool idle() const { return running_.empty(); }
    /// As things were `lag` seconds before the last step ended.
    void draw(const Board& board, float lag, Frame& frame) const;

private:
    struct Part {
        const Act* act = nullptr;
        Transform place;
        ModelPtr model;
    };
    struct Running {
        ShowPtr show;
        Billing billing;
        std::vector<Part> lasting{};  ///< Figures and glooms.
        std::vector<Cue> cues{};      ///< The latest first.
        float age = 0.0F;
    };

    void engage(const Act& act, const Transform& place, Running& running) const;

    Models models_;
    std::vector<Running> running_;
};

}  // namespace wc::scene
