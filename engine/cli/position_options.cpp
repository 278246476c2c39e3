#include "cli/commands.hpp"
#include "notation/fen.hpp"
#include "notation/typed_moves.hpp"
#include "script/variant_loader.hpp"

namespace wc::cli {

Position positionFrom(const Context& context, const PositionOptions& options) {
    const VariantPtr variant = loadVariant(context.folders, options.variant);
    Position position = parseFen(variant, options.fen.value_or(variant->startFen(options.seed)));
    playTypedMoves(position, options.moves);
    return position;
}

}  // namespace wc::cli
