#include "script/evaluate.hpp"

#include "script/sandbox.hpp"
#include "script/source.hpp"

namespace wc::script {

Node evaluateFile(const std::filesystem::path& file, const Options& options) {
    return Sandbox(options.moduleRoot)
        .run(readSource(file), file.string(), options.arguments, options.driver);
}

Node evaluateText(const std::string& text, const std::string& name, const Options& options) {
    return Sandbox(options.moduleRoot)
        .run(decodeSource(text, name), name, options.arguments, options.driver);
}

}  // namespace wc::script
