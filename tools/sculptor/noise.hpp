#pragma once

#include <cstdint>
#include <glm/glm.hpp>

namespace wc::sculptor {

/// From -1 to 1, the same for the same lattice point.
inline float latticeNoise(int x, int y, int z) {
    std::uint32_t mixed = static_cast<std::uint32_t>(x) * 0x8da6b343U ^
                          static_cast<std::uint32_t>(y) * 0xd8163841U ^
                          static_cast<std::uint32_t>(z) * 0xcb1ab31fU;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6dU + 0x9e3779b9U;
    mixed = (mixed ^ (mixed >> 13)) * 0x297a2d39U;
    return static_cast<float>(mixed >> 8) * 0x1p-23F - 1.0F;
}

/// Smooth, from -1 to 1, with features one unit across.
inline float noise(const glm::vec3& point) {
    const glm::ivec3 cell = glm::ivec3(point + 4096.0F) - 4096;
    const glm::vec3 within = point - glm::vec3(cell);
    const glm::vec3 share = within * within * (3.0F - 2.0F * within);
    const auto row = [&](int y, int z) {
        return glm::mix(latticeNoise(cell.x, cell.y + y, cell.z + z),
                        latticeNoise(cell.x + 1, cell.y + y, cell.z + z), share.x);
    };
    return glm::mix(glm::mix(row(0, 0), row(1, 0), share.y),
                    glm::mix(row(0, 1), row(1, 1), share.y), share.z);
}

}  // namespace wc::sculptor
