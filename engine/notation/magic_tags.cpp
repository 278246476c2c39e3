#include "notation/magic_tags.hpp"

#include <charconv>
#include <sstream>

#include "notation/magic_text.hpp"
#include "notation/pgn_symbols.hpp"
#include "rules/text.hpp"
#include "script/deck_loader.hpp"

namespace wc {
namespace {

constexpr const char* kDeckTag = "MagicDeck";
constexpr const char* kSeedTag = "MagicSeed";
constexpr std::string_view kCommand = "[%card ";
constexpr std::string_view kNoCards = "-";

std::string idsOf(const Deck& deck) {
    std::string ids;
    for (const CardPtr& card : deck.cards) ids += (ids.empty() ? "" : " ") + card->id;
    return ids.empty() ? std::string(kNoCards) : ids;
}

}  // namespace

std::vector<std::string> cardComments(const Position& position) {
    std::vector<std::string> comments = cardEvents(position);
    for (std::string& comment : comments) comment.insert(0, kCommand).push_back(']');
    return comments;
}

void dropCardComments(Line& line) {
    for (RecordedMove& recorded : line.moves) {
        std::erase_if(recorded.comments, [](const std::string& comment) {
            return comment.starts_with(kCommand) && comment.find(']') + 1 == comment.size();
        });
        for (Line& variation : recorded.variations) dropCardComments(variation);
    }
}

void setMagicTags(const Variant& variant, std::map<std::string, std::string>& tags) {
    tags.erase(kDeckTag);
    tags.erase(kSeedTag);
    if (!variant.deck) return;
    tags[kDeckTag] = idsOf(*variant.deck);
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

    if (variant->deck && cards == idsOf(*variant->deck) && seed == variant->deck->seed.value_or(0))
        return variant;

    const VariantPtr holder = installedDeck();
    std::shared_ptr<const Deck> deck = holder ? holder->deck : variant->deck;
    if (!deck) throw InputError(tr("the game has magic, and no cards are installed"));
    if (!cards.empty()) {
        std::vector<std::string> ids;
        std::istringstream words(std::string(cards == kNoCards ? "" : cards));
        for (std::string id; words >> id;) ids.push_back(id);
        deck = onlyCards(*deck, ids);
    }
    return dealt(withDeck(variant, deck), seed);
}

}  // namespace wc
