#pragma once

#include "sculptor/skeleton.hpp"

namespace wc::sculptor {

struct BakedClip {
    scene::Clip clip;
    std::vector<std::string> remarks;  ///< Limbs that cannot reach where they are sent.
};

/// Turns a script's key poses into frames.
BakedClip bakeClip(const script::Node& node, const Skeleton& skeleton);

}  // namespace wc::sculptor
