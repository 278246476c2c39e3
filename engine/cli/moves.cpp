#include "cli/commands.hpp"

namespace wc::cli {

int runMoves(const Context& context, const PositionOptions& options, Notation notation) {
    const Position position = positionFrom(context, options);
    requireSupport(position.variant(), notation);
    if (position.isDecided()) return 0;
    for (const Move move : position.legalMoves()) {
        context.out << writeMove(position, move, notation) << '\n';
    }
    return 0;
}

}  // namespace wc::cli
