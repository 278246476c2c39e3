#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ai/level.hpp"

namespace wc::ai {

/// A named way of playing, at any level.
struct Character {
    std::string id;  ///< For the command line and for saves; it never changes.
    std::string name;
    std::string description;
    Style style;
};

const std::vector<Character>& characters();
/// Null if there is none.
const Character* findCharacter(std::string_view id);

}  // namespace wc::ai
