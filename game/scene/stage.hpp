#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "scene/castle.hpp"
#include "scene/choreographer.hpp"
#include "scene/comfort.hpp"
#include "scene/effects.hpp"
#include "scene/wreckage.hpp"

namespace wc::scene {

/// Plays happenings, one timeline after another, and keeps all that is to be seen. It leaves the
/// moving of loose rubble to its owner.
class Stage {
public:
    Stage(const VariantPtr& variant, const std::function<ModelPtr(const std::string&)>& models,
          Staging staging, std::vector<Sketch> sketches, std::uint64_t seed);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// For the timelines that have yet to begin.
    void setTelling(Telling telling) { telling_ = telling; }
    void setComfort(const Comfort& comfort);
    void setOverhead(bool overhead) { overhead_ = overhead; }
    void setGlowing(std::vector<Square> squares) { glowing_ = std::move(squares); }

    void request(std::string duel) { choreographer_.request(std::move(duel)); }
    void perform(const std::vector<Happening>& happenings);
    /// Gives the seconds of the story that passed: kStep, or less in slow motion.
    float step();
    /// The next frame is not to be blended with what came before.
    void cut();
    bool busy() const { return timeline_.has_value(); }
    bool settled() const;

    void carry(Square square, const glm::vec3& point);
    void release() { carried_.reset(); }
    std::optional<Square> pick(const Ray& ray) const;

    /// A shard has struck something.
    void knock(const glm::vec3& point, float speed, float volume, Side stone);

    Castle& castle() { return castle_; }
    const Castle& castle() const { return castle_; }
    const Cast& cast() const { return cast_; }
    std::vector<Wreck>& wrecks() { return wreckage_.wrecks(); }
    std::vector<SoundCue>& sounds() { return sounds_; }
    Frame frame(const CameraRig& seat, float blend) const;

private:
    struct Carried {
        int actor = 0;
        glm::vec3 point{0.0F};
    };

    void beginNext();
    void place(const happening::Placed& placed);
    /// Brings the stage up to the clock.
    void advance();
    void fire(const Effect& effect);
    void drift(Actor& actor);
    bool isAdrift(const Actor& actor) const;
    float glowWanted(const Actor& actor) const;
    void drawActor(const Actor& actor, float blend, Frame& frame) const;

    Staging staging_;
    Cast cast_;
    Choreographer choreographer_;
    Wreckage wreckage_;
    Effects effects_;
    Castle castle_;

    std::deque<Happening> queue_;
    std::optional<Timeline> timeline_;
    std::size_t nextCue_ = 0;
    float clock_ = 0.0F;
    float lastStep_ = 0.0F;
    std::int64_t steps_ = 0;
    float shake_ = 0.0F;
    std::vector<int> duellists_;  ///< Of the latest timeline.

    Telling telling_ = Telling::Full;
    Comfort comfort_;
    bool overhead_ = false;
    std::vector<Square> glowing_;
    std::optional<Carried> carried_;
    std::vector<SoundCue> sounds_;
};

}  // namespace wc::scene
