#pragma once

#include <map>

#include "rules/random.hpp"
#include "scene/sketch.hpp"

namespace wc::scene {

/// What Repertoire::request takes for a duel that is no signature.
constexpr std::string_view kOrdinaryDuel = "ordinary";

/// Decides when a sketch is played.
class Repertoire {
public:
    struct Pick {
        const Sketch* sketch = nullptr;
        bool requested = false;
    };

    Repertoire(std::vector<Sketch> sketches, float chance)
        : sketches_(std::move(sketches)), chance_(chance) {}

    /// Names the next duel, in place of a choice by chance.
    void request(std::string duel) { requested_ = std::move(duel); }
    /// For two statues. Never the signature that they played last time, unless it was requested.
    Pick pickDuel(const std::string& attacker, const std::string& victim, Random& random);
    const Sketch* mateBy(const std::string& attacker) const;

private:
    std::vector<Sketch> sketches_;
    float chance_;
    std::string requested_;
    /// By pairing, the id of the last pick.
    std::map<std::pair<std::string, std::string>, std::string> last_;
};

}  // namespace wc::scene
