#pragma once

#include "sculptor/design.hpp"

namespace wc::sculptor {

/// Breaks a statue, all but its plinth, into closed solids.
std::vector<scene::Shard> shatter(const Design& design);

}  // namespace wc::sculptor
