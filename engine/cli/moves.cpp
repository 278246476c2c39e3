#include "cli/commands.hpp"
#include "notation/san.hpp"
#include "notation/uci.hpp"

namespace wc::cli {

int runMoves(const Context& context, const PositionOptions& options, const std::string& notation) {
    const Position position = positionFrom(context, options);
    if (position.isDecided()) return 0;
    for (const Move move : position.legalMoves()) {
        context.out << (notation == "san" ? toSan(position, move) : toUci(position, move)) << '\n';
    }
    return 0;
}

}  // namespace wc::cli
