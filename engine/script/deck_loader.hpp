#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rules/deck.hpp"
#include "script/folders.hpp"
#include "script/node.hpp"

namespace wc {

/// The built-in cards and the player's (userData/events/magic/*.lua), in the order of their ids. A
/// script with a mistake is left out, and named in Deck::faults.
std::shared_ptr<const Deck> loadDeck(const Folders& folders);
std::shared_ptr<const Deck> deckOf(std::vector<CardPtr> cards, const Folders& folders);

/// `file` stands for the script in errors, and its stem is the id. Throws an InputError.
CardPtr compileCard(const std::string& text, const std::filesystem::path& file,
                    const Folders& folders);
/// Whether a script returns something with a `foretell`, as only a card does.
bool isCard(const std::filesystem::path& file, const Folders& folders);
/// What its script says under `scene`, if anything.
std::optional<script::Node> sceneOf(const Card& card, const Folders& folders);

/// Only the cards with these ids. Throws an InputError for an id that the deck lacks.
std::shared_ptr<const Deck> onlyCards(const Deck& deck, const std::vector<std::string>& ids);
std::shared_ptr<const Deck> withoutCards(const Deck& deck, const std::vector<std::string>& ids);

/// What a player may ask of the magic.
struct MagicWish {
    bool on = false;  ///< In a variant that has none of its own.
    std::vector<std::string> without{};
    bool operator==(const MagicWish&) const = default;
};
/// With the installed cards, whatever deck it had. Throws an InputError.
VariantPtr withMagic(const VariantPtr& variant, const MagicWish& wish, const Folders& folders);

}  // namespace wc
