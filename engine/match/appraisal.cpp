#include "match/appraisal.hpp"

#include <fmt/core.h>

#include <cmath>

namespace wc {

float Appraisal::prospects(Side side) const {
    // A pawn up expects 59%, a minor piece 77%, a rook 86%.
    constexpr float kCentipawnsPerLogit = 270.0F;
    if (win) return win->side == side ? 1.0F : 0.0F;
    return 1.0F / (1.0F + std::exp(static_cast<float>(-scoreFor(side)) / kCentipawnsPerLogit));
}

std::string Appraisal::text() const {
    if (win && win->moves == 0) return win->side == Side::White ? "1-0" : "0-1";
    if (win) return fmt::format("{}#{}", win->side == Side::White ? '+' : '-', win->moves);
    const int tenths = (std::abs(score) + 5) / 10;
    if (tenths == 0) return "0.0";
    return fmt::format("{}{}.{}", score > 0 ? '+' : '-', tenths / 10, tenths % 10);
}

}  // namespace wc
