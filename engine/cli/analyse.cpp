#include "cli/commands.hpp"
#include "cli/contestant.hpp"
#include "notation/typed_moves.hpp"
#include "rules/text.hpp"

namespace wc::cli {

int runAnalyse(const Context& context, const PositionOptions& where,
               const AnalysisOptions& options) {
    const Position start = startFrom(context, where);
    const VariantPtr& variant = start.sharedVariant();
    requireSupport(*variant, options.notation);
    Position position = start;
    const std::vector<Move> moves = playTypedMoves(position, where.moves);
    if (const std::optional<Outcome> outcome = position.outcome()) {
        throw InputError(tr("the game is over: {} {}", outcome->score(), outcome->reason));
    }

    const std::atomic<ai::Signal> signal = ai::Signal::Continue;
    Contestant analyst(options.player, variant, signal);
    analyst.newGame(where.seed);
    const ai::Choice choice = analyst.think(start, moves, options.limits, options.lines);
    for (const ai::Line& line : choice.lines) {
        context.out << scoreText(line.score) << '/' << choice.depth;
        Position ahead = position;
        for (const Move move : line.moves) {
            context.out << (ahead.plies() == position.plies() ? '\t' : ' ')
                        << writeMove(ahead, move, options.notation);
            ahead.make(move);
        }
        context.out << '\n';
    }
    context.out << writeMove(position, choice.move, options.notation) << '\n';
    return 0;
}

}  // namespace wc::cli
