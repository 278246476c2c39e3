#pragma once

#include "ui/kit.hpp"
#include "ui/view.hpp"

/// The parts that the forms for a new game and for a showcase share.
namespace wc::ui {

/// The variants, and a line on the chosen one.
void variantPicker(Kit& kit, const View& view);
/// `level` is from 1 to kMaxLevel + 1.
void levelSlider(Kit& kit, const std::string& id, int& level);

/// Chooses the computer at some level, plain or in character, or an outside engine.
class OpponentPicker {
public:
    /// The names of its controls begin with `prefix`.
    OpponentPicker(std::string prefix, int level) : prefix_(std::move(prefix)), level_(level) {}

    void draw(Kit& kit, std::string_view name, const std::vector<Opponent>& opponents);
    Player player() const;

private:
    std::string prefix_;
    Player chosen_{Player::Type::Computer};
    int level_;
};

}  // namespace wc::ui
