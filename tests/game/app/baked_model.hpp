#pragma once

#include "app/statue_store.hpp"

namespace wc::app {

inline scene::ModelPtr bakedModel(const std::string& statue) {
    static const StatueStore statues(Folders::locate());
    return statues.get(statue);
}

}  // namespace wc::app
