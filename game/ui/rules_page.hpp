#pragma once

#include <map>

#include "ui/diagram.hpp"
#include "ui/kit.hpp"
#include "ui/view.hpp"

namespace wc::ui {

/// Explains a variant from its script: as a whole page, or one piece on a card.
class RulesPage {
public:
    void page(Kit& kit, const VariantPtr& variant);
    /// The diagram is drawn as `nearSide` sees the board.
    void card(Kit& kit, const VariantPtr& variant, Piece piece, Side nearSide,
              bool besideCoach = false);

private:
    const Diagram& diagram(const VariantPtr& variant, Piece piece);
    void entry(Kit& kit, const VariantPtr& variant, Kind kind);

    VariantPtr cachedFor_;
    std::map<std::pair<Side, Kind>, Diagram> diagrams_;
};

}  // namespace wc::ui
