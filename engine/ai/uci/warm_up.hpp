#pragma once

#include "ai/search.hpp"
#include "notation/fen.hpp"

namespace wc::uci {

/// A searcher takes or clears its memory in its first search, which should be on no game's clock.
inline void warmUp(ai::Searcher& searcher, const VariantPtr& variant) {
    ai::Request glance;
    glance.level.depth = 1;
    searcher.search(parseFen(variant, variant->startFens.front()), glance);
}

}  // namespace wc::uci
