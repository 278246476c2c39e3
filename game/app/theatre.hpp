#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "match/happening.hpp"
#include "match/scenario.hpp"
#include "rules/variant.hpp"
#include "scene/comfort.hpp"
#include "scene/frame.hpp"
#include "scene/occasion.hpp"
#include "scene/sound.hpp"
#include "script/folders.hpp"

namespace wc::scene {
class Stage;
}
namespace wc::physics {
class World;
}

namespace wc::app {

enum class Duels { Full, Quick, Off };

/// Acts out happenings: runs the scene's timelines and the physics together, in fixed steps, and
/// gives what is to be drawn and heard. It needs no window and no sound device.
class Theatre {
public:
    static constexpr double kStepSeconds = 1.0 / 60.0;
    /// Gives the model of a statue, or the stand-in plinth when there is none of that name.
    using ModelSource = std::function<scene::ModelPtr(const std::string& statue)>;

    Theatre(const VariantPtr& variant, const ModelSource& models, const Folders& folders,
            std::uint64_t seed);
    ~Theatre();
    Theatre(Theatre&&) noexcept;
    Theatre& operator=(Theatre&&) noexcept;

    void setDuels(Duels duels);
    /// Names the next duel, as Exhibit::duel does.
    void request(std::string duel);
    void setComfort(const scene::Comfort& comfort);
    /// Off until asked for. Its events are put on where a viewer behind `seat` can see them.
    void setAtmosphere(bool wanted, Side seat);
    /// For an occasion that no happening tells of.
    void stir(scene::Occasion occasion);
    /// On the statues as they stand, until the board is next placed.
    void seatRiders(const std::vector<Rider>& riders);
    std::optional<scene::Transform> saddle() const;
    /// The magic that has begun to be shown, and the scripts that have failed, since the last call.
    std::vector<Happening> takeMagic();
    /// Queues happenings behind any that are still playing.
    void perform(const std::vector<Happening>& happenings);
    void step();
    /// Runs the remaining steps of everything queued, unseen and unheard.
    void skip();
    /// A timeline is playing. Rubble may still be settling when it is not.
    bool busy() const;
    /// Nothing moves at all.
    bool settled() const;

    /// Lifts the statue on `square` and carries it over a point of the floor. If its move is
    /// performed next, it goes on from there; `release` sends it home.
    void carry(Square square, const glm::vec3& point);
    void release();
    /// In the overhead view the statues give way to emblems.
    void setOverhead(bool overhead);
    void setGlowing(std::vector<Square> squares);
    /// The square of the nearest statue whose body the ray meets. Rubble is never in the way.
    std::optional<Square> pickStatue(const scene::Ray& ray) const;

    /// `blend` is the share of a step that has passed since the last one. The camera is `seat`
    /// unless the director has taken it.
    scene::Frame frame(const scene::CameraRig& seat, float blend) const;
    std::vector<scene::SoundCue> takeSounds();
    int liveBodies() const;

private:
    void matchBodiesToWrecks();

    Folders folders_;
    std::unique_ptr<scene::Stage> stage_;
    std::unique_ptr<physics::World> world_;
};

}  // namespace wc::app
