#include "notation/fen.hpp"

#include "rules/castling.hpp"
#include "rules/setup_text.hpp"

namespace wc {

Position parseFen(const VariantPtr& variant, std::string_view fen) {
    return readPosition(variant, fen);
}

std::string toFen(const Position& position) {
    return writeSetup(position.variant(), position.setup());
}

std::string toFen(const Variant& variant, const std::vector<PlacedPiece>& pieces, Side sideToMove) {
    Setup setup{.pieces = pieces, .sideToMove = sideToMove};
    for (const Side side : {Side::White, Side::Black}) {
        for (const Wing wing : {Wing::Short, Wing::Long})
            grantOutermost(variant, side, wing, setup);
    }
    return writeSetup(variant, setup);
}

}  // namespace wc
