#pragma once

#include <functional>
#include <span>

#include "rules/magic.hpp"
#include "rules/setup.hpp"

namespace wc {

/// The cards of a game, and the seed that shuffles them.
struct Deck {
    /// What a card's script may look at.
    struct Table {
        const Variant& variant;
        const Setup& setup;
        std::span<const Fallen> fallen;
        std::uint64_t seed = 0;
    };
    /// No verbs: the card passes. Throws an InputError if its script fails. Any thread may call it.
    using Reader = std::function<std::vector<Verb>(const Card&, const Table&)>;

    std::vector<CardPtr> cards;
    std::vector<std::string> faults;  ///< Of the scripts that could not be loaded.
    Reader read;
    std::optional<std::uint64_t> seed{};  ///< Until it is dealt, it lies as seed 0 would deal it.

    /// Each time that the deck runs out, it is shuffled again.
    const CardPtr& cardAt(int place) const;
};

/// The same rules with this deck, or without magic if it is null.
VariantPtr withDeck(const VariantPtr& variant, std::shared_ptr<const Deck> deck);
/// Shuffles its deck by a game's seed. A variant without one is returned as it is.
VariantPtr dealt(const VariantPtr& variant, std::uint64_t seed);

}  // namespace wc
