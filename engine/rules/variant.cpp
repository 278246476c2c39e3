#include "rules/variant.hpp"

#include "rules/random.hpp"

namespace wc {

std::optional<Kind> Variant::kindOf(char letter) const {
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        if (kinds[kind].letter == letter) return static_cast<Kind>(kind);
    }
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        if (kinds[kind].otherLetters.find(letter) != std::string::npos) {
            return static_cast<Kind>(kind);
        }
    }
    return std::nullopt;
}

const std::string& Variant::startFen(std::uint64_t seed) const {
    return startFens[Random(seed).below(static_cast<int>(startFens.size()))];
}

}  // namespace wc
