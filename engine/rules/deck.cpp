#include "rules/deck.hpp"

#include <numeric>

#include "rules/random.hpp"

namespace wc {

const CardPtr& Deck::cardAt(int place) const {
    constexpr std::uint64_t kShuffles = 0x6465636b;
    const int size = static_cast<int>(cards.size());
    Random random = Random(seed.value_or(0)).stream(kShuffles).stream(place / size);
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    for (int left = size; left > 1; --left) std::swap(order[left - 1], order[random.below(left)]);
    return cards[order[place % size]];
}

VariantPtr withDeck(const VariantPtr& variant, std::shared_ptr<const Deck> deck) {
    if (variant->deck == deck) return variant;
    auto copy = std::make_shared<Variant>(*variant);
    copy->deck = std::move(deck);
    return copy;
}

VariantPtr dealt(const VariantPtr& variant, std::uint64_t seed) {
    if (!variant->deck || variant->deck->seed == seed) return variant;
    auto deck = std::make_shared<Deck>(*variant->deck);
    deck->seed = seed;
    return withDeck(variant, std::move(deck));
}

}  // namespace wc
