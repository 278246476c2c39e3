#pragma once

#include "rules/magic.hpp"
#include "scene/showman.hpp"

namespace wc::scene {

/// How lasting effects look: ice, a dome, another's skin, a thicket.
class Glamours {
public:
    explicit Glamours(Models models) : models_(std::move(models)) {}

    /// `charms` are as they will be once `timeline` is over. The change shows after `delay`.
    void set(std::vector<Charm> charms, const Cast& cast, const Timeline& timeline, float delay);
    /// Carries them along with a move.
    void follow(const MoveEffect& effect, const Cast& cast, const Timeline& timeline);
    /// At once.
    void reset(std::vector<Charm> charms, const Cast& cast);

    void step(float seconds);
    bool settled() const;
    void tint(int actor, StatueView& statue) const;
    void draw(const Cast& cast, float blend, Frame& frame) const;

private:
    struct Glamour {
        Charm::Type type = Charm::Type::Frozen;
        int actor = 0;  ///< None on a closed square.
        Square square = kNoSquare;
        bool wanted = true;
        float strength = 0.0F;
    };

    Models models_;
    std::vector<Charm> charms_;
    std::vector<Glamour> glamours_;
    float delay_ = 0.0F;
};

}  // namespace wc::scene
