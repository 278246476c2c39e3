#include "ai/weights.hpp"
#include "cli/commands.hpp"
#include "learn/lesson.hpp"
#include "match/scenario.hpp"
#include "notation/fen.hpp"
#include "rules/random.hpp"
#include "rules/text.hpp"
#include "script/source.hpp"
#include "script/variant_loader.hpp"
#include "script/variant_weights.hpp"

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

/// The game plays on without a network that does not fit, so this is the place to be told.
void checkNetwork(const VariantPtr& variant, const std::string& file) {
    const std::filesystem::path network = script::networkPathFor(script::weightsPathFor(file));
    if (std::error_code ignored;
        std::filesystem::exists(network, ignored) && ai::Weights(variant).networks.empty()) {
        throw script::ScriptError(
            tr("{}: this network is passed over, as it or the weights beside it were made for "
               "another board or other pieces",
               network.string()));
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
            checkNetwork(loadVariant(context.folders, script), script);
        }
    } catch (const script::ScriptError& error) {
        // Without the program's name in front, so that an editor can jump to the line.
        context.errors << error.what() << '\n';
        return 1;
    }
    return 0;
}

}  // namespace wc::cli
