#include "match/engines.hpp"

#include "cli/commands.hpp"

namespace wc::cli {

int runEngines(const Context& context) {
    for (const InstalledEngine& engine : installedEngines(context.folders)) {
        context.out << engine.name << '\t' << engine.path.string() << '\n';
    }
    return 0;
}

}  // namespace wc::cli
