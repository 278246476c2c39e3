#pragma once

#include <array>
#include <vector>

#include "match/happening.hpp"
#include "scene/performer.hpp"

namespace wc::scene {

enum class Telling {
    Full,
    Quick,    ///< Short duels, and no camera work.
    Flat,     ///< Emblems slide.
    Instant,  ///< The timeline has no length.
};

/// Turns happenings into timelines. Each one ends with every statue as the position says.
class Choreographer {
public:
    Choreographer(const Staging& staging, Random random) : staging_(staging), random_(random) {}

    /// Names the script of the next duel, in place of a choice by chance.
    void request(std::string duel) { requested_ = std::move(duel); }
    /// Of the cast it changes nothing but the count of recruits.
    Timeline compose(const Happening& happening, Cast& cast, Telling telling);

private:
    void move(Draft& draft, const MoveEffect& effect, Telling telling);

    const Staging& staging_;
    Random random_;
    std::array<std::array<int, kMaxKinds>, 2> duelsFought_{};
    std::vector<Square> checkers_;
    std::string requested_;
};

}  // namespace wc::scene
