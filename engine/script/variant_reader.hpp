#pragma once

#include <memory>
#include <vector>

#include "script/variant_terms.hpp"

namespace wc::script {

/// Compiles what the scripts returned: first the one that is based on no other.
std::shared_ptr<Variant> readVariant(const std::vector<Node>& scripts);

/// Fills in Variant::kinds, Rules::kinds and Rules::royal. Returns each kind's tables.
std::vector<Layered> readPieces(const Layered& script, const ZoneReader& zones, Variant& variant);

Layered promotionOf(const Layered& piece);

Endings readEndings(const Layered& script, const ZoneReader& zones, const Variant& variant);

}  // namespace wc::script
