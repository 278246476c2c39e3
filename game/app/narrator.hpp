#pragma once

#include <string>
#include <utility>
#include <vector>

#include "match/happening.hpp"
#include "rules/variant.hpp"

namespace wc::app {

struct Speech {
    bool interrupts = false;  ///< What is still being said is dropped first.
    std::vector<std::string> lines;
};

/// Tells aloud what happens on the board.
class Narrator {
public:
    void setSpeaking(bool speaking) { speaking_ = speaking; }
    bool speaking() const { return speaking_; }

    void say(std::string line);
    /// In a game that is only watched, moves may come faster than they can be told.
    void witness(const std::vector<Happening>& happenings, const Variant& variant, bool watched);
    /// In full; empty if there has been none.
    const std::string& lastMove() const { return lastMove_; }
    Speech take() { return std::exchange(speech_, {}); }

private:
    bool speaking_ = false;
    Speech speech_;
    std::string lastMove_;
};

}  // namespace wc::app
