#include "script/deck_loader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/text.hpp"
#include "script/card_reader.hpp"
#include "script/evaluate.hpp"
#include "script/source.hpp"
#include "script/spelling.hpp"

namespace wc {
namespace fs = std::filesystem;
namespace {

script::Node describe(const std::string& text, const std::string& file, const Folders& folders) {
    return script::evaluateText(
        text, file, {folders.scripts() / "api", {}, "return require('magic').describe(...)"});
}

void requireCards(const Deck& deck, const std::vector<std::string>& wanted) {
    std::vector<std::string_view> ids;
    ids.reserve(deck.cards.size());
    for (const CardPtr& card : deck.cards) ids.emplace_back(card->id);
    for (const std::string& id : wanted) {
        if (std::ranges::count(ids, id) > 0) continue;
        const std::string shown = id.substr(0, 80);
        if (const auto nearest = script::nearestWord(shown, ids))
            throw InputError(tr("there is no card '{}'; did you mean '{}'?", shown, *nearest));
        throw InputError(tr("there is no card '{}'; the cards are {}", shown,
                            fmt::to_string(fmt::join(ids, ", "))));
    }
}

std::shared_ptr<const Deck> sifted(const Deck& deck, const std::vector<std::string>& ids,
                                   bool keep) {
    requireCards(deck, ids);
    auto copy = std::make_shared<Deck>(deck);
    std::erase_if(copy->cards, [&](const CardPtr& card) {
        return (std::ranges::count(ids, card->id) > 0) != keep;
    });
    return copy;
}

}  // namespace

CardPtr compileCard(const std::string& text, const fs::path& file, const Folders& folders) {
    const std::string id = file.stem();
    // A record lists the ids, split by spaces.
    if (std::ranges::any_of(id, [](unsigned char c) { return c <= ' ' || c == ',' || c == ']'; })) {
        throw script::ScriptError(file.string(), 1,
                                  tr("a card's file name may hold no space, comma or bracket"));
    }
    const script::Node card = describe(text, file, folders);
    card.allowOnly({"name", "text", "foretell", "scene"});
    if (!card["foretell"].boolean()) card["foretell"].fail(tr("'foretell' must be a function"));
    return std::make_shared<Card>(
        Card{id, card["name"].string(), card["text"].string(), file.string(), text});
}

bool isCard(const fs::path& file, const Folders& folders) {
    try {
        return describe(script::readSource(file), file, folders).find("foretell") != nullptr;
    } catch (const InputError&) {
        return false;
    }
}

std::optional<script::Node> sceneOf(const Card& card, const Folders& folders) {
    const script::Node described = describe(card.source, card.file, folders);
    const script::Node* scene = described.find("scene");
    return scene != nullptr ? std::optional(*scene) : std::nullopt;
}

std::shared_ptr<const Deck> deckOf(std::vector<CardPtr> cards, const Folders& folders) {
    std::ranges::stable_sort(cards, {}, &Card::id);
    return std::make_shared<Deck>(Deck{std::move(cards), {}, script::cardReader(folders)});
}

std::shared_ptr<const Deck> loadDeck(const Folders& folders) {
    std::vector<CardPtr> cards;
    std::vector<std::string> faults;
    for (const fs::path& file : script::scriptsOf(folders, "events/magic")) {
        try {
            if (std::ranges::count(cards, file.stem().string(), &Card::id) > 0) {
                throw script::ScriptError(
                    file.string(), 1,
                    tr("'{}' is the id of a built-in card; rename the file", file.stem().string()));
            }
            cards.push_back(compileCard(script::readSource(file), file, folders));
        } catch (const InputError& error) {
            faults.emplace_back(error.what());
        }
    }
    auto deck = std::make_shared<Deck>(*deckOf(std::move(cards), folders));
    deck->faults = std::move(faults);
    return deck;
}

std::shared_ptr<const Deck> onlyCards(const Deck& deck, const std::vector<std::string>& ids) {
    return sifted(deck, ids, true);
}

std::shared_ptr<const Deck> withoutCards(const Deck& deck, const std::vector<std::string>& ids) {
    return sifted(deck, ids, false);
}

VariantPtr withMagic(const VariantPtr& variant, const MagicWish& wish, const Folders& folders) {
    if (wish.on || variant->magicByScript)
        return withDeck(variant, withoutCards(*loadDeck(folders), wish.without));
    if (!wish.without.empty())
        throw InputError(tr("cards can be left out only of a game with magic"));
    return withDeck(variant, nullptr);
}

}  // namespace wc
