#include "cli/commands.hpp"
#include "notation/fen.hpp"
#include "notation/magic_text.hpp"

namespace wc::cli {

int runStatus(const Context& context, const PositionOptions& options) {
    const Position position = positionFrom(context, options);
    context.out << toFen(position) << '\n';
    if (const std::optional<Outcome> outcome = position.outcome()) {
        context.out << outcome->score() << ' ' << outcome->reason << '\n';
    } else if (const std::optional<std::string> claim = position.claimableDraw()) {
        context.out << "* claim-" << *claim << '\n';
    } else {
        context.out << (position.inCheck() ? "* check\n" : "* ongoing\n");
    }
    if (const SpellPtr spell = position.foretold()) {
        context.out << "foretold " << spell->card->id << ' ' << spell->dueAtMove;
        for (const Square square : markedSquares(*spell, position))
            context.out << ' ' << position.variant().board.name(square);
        context.out << '\n';
    }
    return 0;
}

}  // namespace wc::cli
