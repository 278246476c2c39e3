#pragma once

#include <string>
#include <vector>

#include "rules/move.hpp"

namespace wc::ui {

struct VoiceView {
    struct Choice {
        std::string label;
        Move move;
    };
    bool listening = false;
    bool understanding = false;
    float loudness = 0.0F;  ///< From 0 to 1.
    std::string question;
    std::vector<Choice> choices;
};

}  // namespace wc::ui
