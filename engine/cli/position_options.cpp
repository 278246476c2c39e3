#include <sstream>

#include "cli/commands.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"

namespace wc::cli {

Position positionFrom(const Context& context, const PositionOptions& options) {
    const VariantPtr variant = loadVariant(context.folders, options.variant);
    Position position = parseFen(variant, options.fen.value_or(variant->startFen(options.seed)));
    std::istringstream moves(options.moves);
    for (std::string text; moves >> text;) {
        try {
            position.make(parseSan(position, text));
        } catch (const InputError& error) {
            throw InputError(
                tr("ply {}: {} in {}", position.plies() + 1, error.what(), toFen(position)));
        }
    }
    return position;
}

}  // namespace wc::cli
