#include "script/variant_weights.hpp"

#include "rules/network_file.hpp"
#include "rules/text.hpp"
#include "rules/whole_file.hpp"
#include "script/evaluate.hpp"

namespace wc::script {
namespace {

constexpr std::size_t kMaxNetworkBytes = 16 << 20;

}  // namespace

std::filesystem::path weightsPathFor(const std::filesystem::path& script) {
    return script.parent_path() / "weights" / script.filename();
}

std::filesystem::path networkPathFor(std::filesystem::path weights) {
    return weights.replace_extension(".net");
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
    const std::filesystem::path network = networkPathFor(file);
    if (std::error_code ignored; std::filesystem::is_regular_file(network, ignored)) {
        const std::string bytes = readWholeFile(network, kMaxNetworkBytes);
        weights[kNetworkWeights] = decodeNetwork(bytes, network.string());
    }
    return weights;
}

}  // namespace wc::script
