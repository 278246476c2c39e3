#include "cli/commands.hpp"
#include "learn/lesson.hpp"
#include "match/scenario.hpp"
#include "notation/fen.hpp"
#include "rules/random.hpp"
#include "script/source.hpp"
#include "script/variant_loader.hpp"

namespace wc::cli {
namespace {

/// A card's mistakes show only when it is turned, so it is tried in some games at random.
void rehearse(const CardPtr& card, const Folders& folders) {
    constexpr int kPlies = 120;
    for (const VariantEntry& entry : listVariants(folders)) {
        if (!entry.builtIn || !entry.variant) continue;
        const VariantPtr variant = withDeck(entry.variant, deckOf({card}, folders));
        Position position = parseFen(variant, variant->startFens.front());
        Random random(1);
        while (position.plies() < kPlies && !position.outcome()) {
            const std::vector<Move> moves = position.legalMoves();
            position.make(moves[random.below(static_cast<int>(moves.size()))]);
            if (!position.omens().faults.empty())
                throw script::ScriptError(position.omens().faults.front() + " (" + entry.id + ')');
        }
    }
}

}  // namespace

int runCheck(const Context& context, const std::string& script) {
    try {
        if (isCard(script, context.folders)) {
            rehearse(compileCard(script::readSource(script), script, context.folders),
                     context.folders);
        } else if (isScenario(script, context.folders)) {
            loadScenario(context.folders, script);
        } else if (learn::isLesson(script, context.folders)) {
            learn::loadLesson(context.folders, script);
        } else {
            loadVariant(context.folders, script);
        }
    } catch (const script::ScriptError& error) {
        // Without the program's name in front, so that an editor can jump to the line.
        context.errors << error.what() << '\n';
        return 1;
    }
    return 0;
}

}  // namespace wc::cli
