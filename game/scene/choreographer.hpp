#pragma once

#include <array>
#include <vector>

#include "match/happening.hpp"
#include "scene/director.hpp"
#include "scene/performer.hpp"
#include "scene/repertoire.hpp"

namespace wc::scene {

enum class Telling {
    Full,
    Quick,    ///< Short duels, and no camera work.
    Flat,     ///< Emblems slide.
    Instant,  ///< The timeline has no length.
};

constexpr bool isActed(Telling telling) {
    return telling == Telling::Full || telling == Telling::Quick;
}

/// Turns happenings into timelines. Each one ends with every statue as the position says.
class Choreographer {
public:
    Choreographer(const Staging& staging, std::vector<Sketch> sketches, Random random)
        : staging_(staging),
          repertoire_(std::move(sketches), staging.signatureChance),
          random_(random) {}

    void request(std::string duel) { repertoire_.request(std::move(duel)); }
    /// Of the cast it changes nothing but the count of recruits.
    Timeline compose(const Happening& happening, Cast& cast, Telling telling);

private:
    void move(Draft& draft, const MoveEffect& effect, Telling telling);
    /// Gives and writes nothing if the capture is to be an ordinary duel.
    std::optional<Cuts> signature(Draft& draft, Performer& mover, Performer& victim,
                                  const MoveEffect& effect);
    void end(Draft& draft, const Outcome& outcome, Telling telling);

    const Staging& staging_;
    Repertoire repertoire_;
    Random random_;
    std::array<std::array<int, kMaxKinds>, 2> duelsFought_{};
    std::vector<Square> checkers_;
};

}  // namespace wc::scene
