#include "script/variant_weights.hpp"

#include "rules/text.hpp"
#include "script/evaluate.hpp"

namespace wc::script {

std::filesystem::path weightsPathFor(const std::filesystem::path& script) {
    return script.parent_path() / "weights" / script.filename();
}

TunedWeights readWeights(const std::filesystem::path& file) {
    const Node root = evaluateFile(file, {file.parent_path()});
    root.allowOnly({"version", "weights"});
    if (root["version"].integer() != kWeightsVersion) {
        root["version"].fail(
            tr("these weights are of version {}, and this program reads version {}",
               root["version"].integer(), kWeightsVersion));
    }
    TunedWeights weights;
    for (const auto& [name, numbers] : root["weights"].fields()) {
        std::vector<int>& table = weights[name];
        for (const Node& number : numbers.items()) table.push_back(number.integer());
    }
    return weights;
}

}  // namespace wc::script
