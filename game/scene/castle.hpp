#pragma once

#include "scene/atmosphere.hpp"
#include "scene/conjuring.hpp"
#include "scene/glamours.hpp"
#include "scene/riders.hpp"

namespace wc::scene {

/// All that a stage shows beyond the pieces and their fights: the cards' scenes, lasting effects,
/// atmosphere and riders.
class Castle {
public:
    Castle(const Models& models, Random random);

    /// Reads the scenes of a deck's cards. One with a mistake is told of, and played plainly.
    void furnish(const Variant& variant, const Folders& folders);
    /// Reads the events when they are first wanted.
    void setAtmosphere(bool wanted, const Folders& folders);
    void setViewer(Side side) { viewer_ = side; }
    Riders& riders() { return riders_; }
    const Riders& riders() const { return riders_; }

    void place(const happening::Placed& placed, const Cast& cast);
    /// Gives nothing for a happening that is not magic.
    std::optional<Timeline> compose(const Happening& happening, Cast& cast, const Staging& staging,
                                    Telling telling);
    /// `timeline` is about to show the happening. `heap` is where some of the fallen lie.
    void witness(const Happening& happening, const Cast& cast, const Timeline& timeline,
                 std::optional<glm::vec3> heap);
    void stir(Occasion occasion, const Cast& cast, const glm::vec3& place = glm::vec3(0.0F));

    /// Gives the cues that have come due.
    std::vector<Effect> step(float seconds, const Cast& cast);
    bool settled() const { return showman_.idle() && glamours_.settled() && riders_.settled(); }
    void tint(int actor, StatueView& statue) const { glamours_.tint(actor, statue); }
    void draw(const Cast& cast, float blend, float lag, Frame& frame) const;

    /// The magic that has begun to be shown since the last call; and as CardFailed, the scripts
    /// with a mistake.
    std::vector<Happening> takeNews() { return std::exchange(news_, {}); }

private:
    void conjure(Draft& draft, const happening::Conjured& conjured, Telling telling);
    void report(const std::vector<std::string>& faults);
    Transform viewersFrame() const;

    Random random_;
    Showman showman_;
    Glamours glamours_;
    Riders riders_;
    std::map<std::string, ShowPtr> scenes_;
    std::optional<Atmosphere> atmosphere_;
    bool wantsAtmosphere_ = false;
    Side viewer_ = Side::White;
    double time_ = 0.0;
    std::vector<Happening> news_;
};

}  // namespace wc::scene
