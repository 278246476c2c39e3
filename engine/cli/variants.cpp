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

}  // namespace wc::cli
