#include "cli/commands.hpp"
#include "notation/fen.hpp"
#include "notation/typed_moves.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"

namespace wc::cli {

void reportCards(const Context& context, const std::vector<std::string>& faults) {
    for (const std::string& fault : faults)
        context.errors << tr("{}; the card is left out", fault) << '\n';
}

VariantPtr rulesFrom(const Context& context, const std::string& variant, const MagicWish& magic) {
    VariantPtr rules = loadVariant(context.folders, variant, magic);
    if (rules->deck) reportCards(context, rules->deck->faults);
    return rules;
}

Position startFrom(const Context& context, const PositionOptions& options) {
    const VariantPtr variant =
        dealt(rulesFrom(context, options.variant, options.magic), options.seed);
    return parseFen(variant, options.fen.value_or(variant->startFen(options.seed)));
}

Position positionFrom(const Context& context, const PositionOptions& options) {
    Position position = startFrom(context, options);
    playTypedMoves(position, options.moves, [&] { reportCards(context, position.omens().faults); });
    return position;
}

}  // namespace wc::cli
