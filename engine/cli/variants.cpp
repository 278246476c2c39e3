#include "cli/commands.hpp"
#include "script/variant_loader.hpp"

namespace wc::cli {

int runVariants(const Context& context) {
    for (const VariantEntry& entry : listVariants(context.folders)) {
        if (entry.variant) {
            context.out << entry.id << '\t' << entry.variant->name << '\n';
        } else {
            context.errors << entry.error << '\n';
        }
    }
    return 0;
}

int runCards(const Context& context) {
    const std::shared_ptr<const Deck> deck = loadDeck(context.folders);
    reportCards(context, deck->faults);
    for (const CardPtr& card : deck->cards)
        context.out << card->id << '\t' << card->name << '\t' << card->text << '\n';
    return 0;
}

}  // namespace wc::cli
