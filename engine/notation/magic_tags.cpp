#include "notation/magic_tags.hpp"

#include <charconv>
#include <sstream>

#include "notation/pgn_symbols.hpp"
#include "rules/text.hpp"
#include "script/deck_loader.hpp"

namespace wc {
namespace {

constexpr const char* kDeckTag = "MagicDeck";
constexpr const char* kSeedTag = "MagicSeed";
constexpr std::string_view kNoCards = "-";

}  // namespace

void setMagicTags(const Variant& variant, std::map<std::string, std::string>& tags) {
    tags.erase(kDeckTag);
    tags.erase(kSeedTag);
    if (!variant.deck) return;
    std::string ids;
    for (const CardPtr& card : variant.deck->cards) ids += (ids.empty() ? "" : " ") + card->id;
    tags[kDeckTag] = ids.empty() ? kNoCards : ids;
    tags[kSeedTag] = std::to_string(variant.deck->seed.value_or(0));
}

VariantPtr withTaggedMagic(const VariantPtr& variant, const GameText& game,
                           const std::function<VariantPtr()>& installedDeck) {
    const std::string_view cards = trimmed(game.tag(kDeckTag));
    const std::string_view digits = trimmed(game.tag(kSeedTag));
    if (cards.empty() && digits.empty() && !variant->magicByScript)
        return withDeck(variant, nullptr);

    std::uint64_t seed = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, seed);
    if (!digits.empty() && (error != std::errc() || stop != end))
        throw InputError(tr("{} '{}' is not a whole number", kSeedTag, digits.substr(0, 40)));

    const VariantPtr holder = installedDeck();
    if (!holder) throw InputError(tr("the game has magic, and no cards are installed"));
    std::shared_ptr<const Deck> deck = holder->deck;
    if (!cards.empty()) {
        std::vector<std::string> ids;
        std::istringstream words(std::string(cards == kNoCards ? "" : cards));
        for (std::string id; words >> id;) ids.push_back(id);
        deck = onlyCards(*deck, ids);
    }
    return dealt(withDeck(variant, deck), seed);
}

}  // namespace wc
