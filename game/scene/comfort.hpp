#pragma once

namespace wc::scene {

/// What a player may switch off, for being unwell from it or merely tired of it.
struct Comfort {
    bool shake = true;
    bool slowMotion = true;
    bool flashes = true;
    bool director = true;  ///< It may take the camera.
};

}  // namespace wc::scene
