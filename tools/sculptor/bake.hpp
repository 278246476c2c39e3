#pragma once

#include "sculptor/design.hpp"

namespace wc::sculptor {

struct BakeOptions {
    bool shards = true;
    float coarseness = 1.0F;  ///< Multiplies the cells, for a quick look.
};

scene::Model bake(const Design& design, const BakeOptions& options = {});

}  // namespace wc::sculptor
