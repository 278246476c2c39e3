#include "cli/commands.hpp"
#include "script/node.hpp"
#include "script/variant_loader.hpp"

namespace wc::cli {

int runCheck(const Context& context, const std::string& script) {
    try {
        loadVariant(context.folders, script);
    } catch (const script::ScriptError& error) {
        // Without the program's name in front, so that an editor can jump to the line.
        context.errors << error.what() << '\n';
        return 1;
    }
    return 0;
}

}  // namespace wc::cli
