#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace wc::ui {

/// How the interface gets its pictures to whatever draws it.
struct Textures {
    std::function<void*(int width, int height, std::vector<std::uint8_t> rgba)> create;
    std::function<void(void* texture)> destroy;
};

}  // namespace wc::ui
