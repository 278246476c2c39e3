#include <fmt/format.h>

#include <algorithm>

#include "rules/text.hpp"
#include "script/spelling.hpp"
#include "tabletop/reading.hpp"

namespace wc::year {
namespace {

using script::Node;

bool suits(Effect::Kind kind, Deck deck) {
    switch (kind) {
        case Effect::Kind::Advance:
        case Effect::Kind::PushBack:
            return deck == Deck::Quidditch;
        case Effect::Kind::Life:
        case Effect::Kind::Teleport:
            return deck == Deck::Action || deck == Deck::Event;
        case Effect::Kind::Points:
        case Effect::Kind::Floo:
        case Effect::Kind::Portkeys:
        case Effect::Kind::Draw:
            return deck != Deck::Quidditch;
        default:
            return deck == Deck::Spell || deck == Deck::Potion;
    }
}

Fact readFact(const Node& node) {
    return static_cast<Fact>(1 + readWord(node, {"life", "objects", "spells", "potions", "books",
                                                 "floo", "points", "missions", "ahead", "round"}));
}

Effect readEffect(const Node& node, Deck deck, const Content& content) {
    node.allowOnly(
        {"does", "amount", "dice", "square", "deck", "per", "each", "when", "least", "most"});
    Effect effect;
    effect.kind = static_cast<Effect::Kind>(readWord(
        node["does"], {"damage", "heal", "shield", "search", "summon", "unlock", "forget", "points",
                       "floo", "portkeys", "life", "teleport", "draw", "advance", "push_back"}));
    if (!suits(effect.kind, deck)) {
        node.fail(
            tr("'{}' does nothing among the {}", node["does"].string(), kDeckKeys[index(deck)]));
    }
    const bool mayLose = effect.kind == Effect::Kind::Points || effect.kind == Effect::Kind::Life;
    const int most = effect.limit();
    if (const Node* amount = node.find("amount"))
        effect.amount = readNumber(*amount, mayLose ? -most : 0, most);
    if (const Node* dice = node.find("dice")) effect.dice = readNumber(*dice, 0, 5);
    if (const Node* per = node.find("per")) {
        effect.per = readFact(*per);
        effect.each = readNumber(node["each"], mayLose ? -most : 0, most);
    }
    if (const Node* when = node.find("when")) {
        effect.when = readFact(*when);
        if (const Node* bound = node.find("least"))
            effect.least = readNumber(*bound, 0, Effect::kUnbounded);
        if (const Node* bound = node.find("most"))
            effect.most = readNumber(*bound, effect.least, Effect::kUnbounded);
    }
    if (deck == Deck::Quidditch && effect.looksAtTable())
        node.fail(tr("a Quidditch card cannot look at the table"));
    if (effect.kind == Effect::Kind::Draw) effect.deck = readHandDeck(node["deck"]);
    if (effect.kind == Effect::Kind::Teleport) {
        effect.square = readSquare(node["square"], content);
        if (content.squares[effect.square].region == Region::Far)
            node.fail(tr("a card cannot send a pawn to a distant place"));
    }
    return effect;
}

Use useOf(const Card& card, const Node& node) {
    if (card.deck != Deck::Spell && card.deck != Deck::Potion) return Use::None;
    const Use use = card.has(Effect::Kind::Damage)   ? Use::Attack
                    : card.has(Effect::Kind::Heal)   ? Use::Heal
                    : card.has(Effect::Kind::Shield) ? Use::Shield
                    : card.has(Effect::Kind::Search) ? Use::Search
                                                     : Use::Utility;
    if (use != Use::Utility && (card.has(Effect::Kind::Summon) || card.has(Effect::Kind::Unlock) ||
                                card.has(Effect::Kind::Forget))) {
        node.fail(tr("summon, unlock and forget cannot be on a card that is played in a fight"));
    }
    return use;
}

}  // namespace

int readWord(const Node& node, const std::vector<std::string_view>& words) {
    const auto found = std::ranges::find(words, node.string());
    if (found != words.end()) return static_cast<int>(found - words.begin());
    const std::string word = node.string().substr(0, 100);
    if (const auto nearest = script::nearestWord(word, words))
        node.fail(tr("unknown word '{}'; did you mean '{}'?", word, *nearest));
    if (words.size() > 16) node.fail(tr("nothing is called '{}'", word));
    node.fail(tr("unknown word '{}'; the words here are {}", word,
                 fmt::to_string(fmt::join(words, ", "))));
}

int readNumber(const Node& node, int least, int most) {
    const int number = node.integer();
    if (number < least || number > most)
        node.fail(tr("expected a number from {} to {}, not {}", least, most, number));
    return number;
}

int readSquare(const Node& node, const Content& content) {
    std::vector<std::string_view> ids;
    ids.reserve(content.squares.size());
    for (const Square& square : content.squares) ids.emplace_back(square.id);
    return readWord(node, ids);
}

Deck readHandDeck(const Node& node) {
    return static_cast<Deck>(readWord(node, {"spell", "potion", "book"}));
}

Foe readFoe(const Node& node) {
    Foe foe{node["name"].string(),
            node.stringOr("figure", ""),
            readNumber(node["lp"], 1, 99),
            readNumber(node["resistance"], 1, 6),
            readNumber(node["opening"], 0, 15),
            readNumber(node["strike"], 0, 15)};
    if (const Node* immune = node.find("immune"))
        foe.immune.at(readWord(*immune, {"spell", "potion"})) = true;
    return foe;
}

void readCard(const Node& node, Deck deck, Content& content) {
    Card card;
    card.deck = deck;
    card.name = node["name"].string();
    card.design = count(content.cards);
    if (card.name.empty() || card.name.size() > 120)
        node["name"].fail(tr("a card's name needs 1 to 120 letters"));
    if (content.cardNamed(card.name) != kNone)
        node["name"].fail(tr("there is a card called '{}' already", card.name));
    if (deck == Deck::Book) {
        node.allowOnly({"name", "copies", "subject", "points"});
        std::vector<std::string_view> subjects;
        for (const Square& square : content.squares) {
            if (!square.subject.empty()) subjects.emplace_back(square.subject);
        }
        card.subject = subjects[readWord(node["subject"], subjects)];
        card.points = readNumber(node["points"], 0, 500);
    } else if (deck == Deck::Duel) {
        node.allowOnly({"name", "copies", "figure", "lp", "resistance", "opening", "strike"});
        card.foe = readFoe(node);
    } else {
        node.allowOnly({"name", "copies", "effect"});
        const Node& effect = node["effect"];
        if (effect.find("does") != nullptr) card.effects = {readEffect(effect, deck, content)};
        for (const Node& each : effect.items())
            card.effects.push_back(readEffect(each, deck, content));
        if (card.effects.empty() || card.effects.size() > 6)
            effect.fail(tr("a card needs 1 to 6 effects"));
        card.use = useOf(card, node);
    }
    const Node* copies = node.find("copies");
    content.cards.insert(content.cards.end(), copies ? readNumber(*copies, 1, 50) : 1, card);
    if (count(content.cards) > kMostCards) node.fail(tr("the limit is {} cards", kMostCards));
}

}  // namespace wc::year
