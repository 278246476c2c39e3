#include "cli/commands.hpp"

namespace wc::cli {

int runPerft(const Context& context, const PositionOptions& options, int depth) {
    context.out << perft(positionFrom(context, options), depth) << '\n';
    return 0;
}

}  // namespace wc::cli
