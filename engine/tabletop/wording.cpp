#include "tabletop/wording.hpp"

#include "rules/text.hpp"

namespace wc::year {
namespace {

std::string wordsFor(Fact fact) {
    return std::array{"",
                      tr("your life"),
                      tr("your objects"),
                      tr("your Spells"),
                      tr("your Potions"),
                      tr("your Books"),
                      tr("your Floo"),
                      tr("your points"),
                      tr("your completed missions"),
                      tr("the sides ahead of you"),
                      tr("the round")}
        .at(static_cast<int>(fact));
}

std::string spellOut(const Effect& effect) {
    if (effect.per != Fact::None) {
        const int sign = effect.each < 0 ? -1 : 1;
        return effect.amount == 0 ? tr("({} × {})", sign * effect.each, wordsFor(effect.per))
                                  : tr("({} + {} × {})", sign * effect.amount, sign * effect.each,
                                       wordsFor(effect.per));
    }
    if (effect.dice == 0) return std::to_string(std::abs(effect.amount));
    const std::string dice =
        effect.dice == 1 ? tr("a die's worth of") : tr("{} dice of", effect.dice);
    return effect.amount == 0 ? dice : tr("{} plus {}", effect.amount, dice);
}

std::string withCondition(const Effect& effect, const std::string& text) {
    if (effect.when == Fact::None) return text;
    const std::string fact = wordsFor(effect.when);
    if (effect.most == Effect::kUnbounded)
        return tr("With {} at {} or more: {}", fact, effect.least, text);
    return effect.least == 0
               ? tr("With {} at {} or less: {}", fact, effect.most, text)
               : tr("With {} from {} to {}: {}", fact, effect.least, effect.most, text);
}

std::string explain(const Content& content, const Effect& effect, Deck deck) {
    const std::string amount = spellOut(effect);
    const bool loss =
        effect.per != Fact::None ? effect.each < 0 : effect.amount < 0 && effect.dice == 0;
    switch (effect.kind) {
        case Effect::Kind::Damage:
            return tr("Attack: deals {} damage.", amount);
        case Effect::Kind::Heal:
            return tr("Defence: heals {} life.", amount);
        case Effect::Kind::Shield:
            return tr("Defence: stops the next attack.");
        case Effect::Kind::Search:
            return tr("Fetches another {} from the deck.", nameOf(deck));
        case Effect::Kind::Summon:
            return tr("Before you roll: take an object from afar.");
        case Effect::Kind::Unlock:
            return tr("Before you roll: stop wherever you like.");
        case Effect::Kind::Forget:
            return tr("Before you roll: change a mission, or cost a Qualified rival a card.");
        case Effect::Kind::Points:
            return loss ? tr("Lose {} points.", amount) : tr("Gain {} points.", amount);
        case Effect::Kind::Floo:
            return tr("Gain {} Floo.", amount);
        case Effect::Kind::Portkeys:
            return tr("Gain {} Portkey.", amount);
        case Effect::Kind::Life:
            return loss ? tr("Lose {} life.", amount) : tr("Gain {} life.", amount);
        case Effect::Kind::Teleport:
            return tr("Go to {}.", nameOfSquare(content, effect.square));
        case Effect::Kind::Draw:
            return tr("Draw {} {}.", amount, nameOf(effect.deck));
        case Effect::Kind::Advance:
            return tr("Your Seeker gains {} squares.", amount);
        case Effect::Kind::PushBack:
            return tr("Their Seeker loses {} squares.", amount);
    }
    return "";
}

std::string explain(Ability ability) {
    const std::array texts{"",
                           tr("May move one square further."),
                           tr("May throw one die of each attack again."),
                           tr("Attack Spells deal 1 more."),
                           tr("Attack Potions deal 1 more."),
                           tr("Healing cards give 1 more."),
                           tr("The first wound of a fight is 1 less."),
                           tr("Each exam scores 5 more."),
                           tr("One more action in each Quidditch turn.")};
    return texts.at(static_cast<int>(ability));
}

std::string drawsOf(const Square& square, Mode mode) {
    std::vector<std::string> cards;
    for (const Deck deck : square.draws) {
        if (deck != Deck::Book || mode != Mode::Voldemort)
            cards.push_back(tr("a {}", nameOf(deck)));
    }
    return cards.empty() ? "" : tr("Draw {}.", listOf(cards));
}

bool hasOwnName(const Square& square) {
    using Kind = Square::Kind;
    return square.tower || (square.kind != Kind::Draw && square.kind != Kind::Action &&
                            square.kind != Kind::Event && square.kind != Kind::Duel &&
                            square.kind != Kind::Rosette && square.kind != Kind::Life);
}

}  // namespace

std::string translated(const std::string& text) { return tr(text.c_str()); }

std::string nameOfPawn(const Content& content, const Table& table, int pawn) {
    if (pawn == kNone) return table.fight ? translated(table.fight->foe.name) : tr("The computer");
    const Pawn& it = table.pawns[pawn];
    if (it.character != kNone) return translated(content.characters[it.character].name);
    return it.deathEater ? tr("A Death Eater") : tr("Player {}", pawn + 1);
}

std::string nameOfSide(const Content& content, const Table& table, int side) {
    std::vector<std::string> names;
    for (const int member : table.members(side))
        names.push_back(nameOfPawn(content, table, member));
    return listOf(names);
}

std::string nameOfTeam(const Content& content, const Table& table, int team) {
    const Match::Team& it = table.match->teams[team];
    return it.house == kNone ? nameOfPawn(content, table, it.pawn)
                             : nameOf(static_cast<House>(it.house));
}

std::string nameOfSquare(const Content& content, int square) {
    const Square& place = content.squares[square];
    if (hasOwnName(place)) return translated(place.name);
    int nearest = content.start;
    for (int other = 0; other < count(content.squares); ++other) {
        if (hasOwnName(content.squares[other]) &&
            content.distance(square, other) < content.distance(square, nearest)) {
            nearest = other;
        }
    }
    return tr("the {} near {}", translated(place.name),
              place.region == Region::Alley ? translated(content.squares[content.inn].name)
                                            : translated(content.squares[nearest].name));
}

std::string mentionObject(const Content& content, int object) {
    const Object& it = content.objects[object];
    return it.proper ? translated(it.name) : tr("the {}", translated(it.name));
}

std::string nameOf(Deck deck) {
    return std::array{tr("Spell"), tr("Potion"), tr("Book"),          tr("Action"),
                      tr("Event"), tr("Duel"),   tr("Quidditch card")}
        .at(index(deck));
}

std::string nameOf(House house) {
    return std::array{tr("Gryffindor"), tr("Hufflepuff"), tr("Ravenclaw"), tr("Slytherin")}.at(
        static_cast<int>(house));
}

std::string nameOf(Position position) {
    return std::array{tr("Keeper"), tr("Beater"), tr("Chaser")}.at(static_cast<int>(position));
}

std::string nameOf(const Content& content, const Need& need) {
    if (need.kind == Need::Kind::Named) return translated(content.cards[need.design].name);
    if (need.kind == Need::Kind::Any) return tr("any {}", nameOf(need.deck));
    return need.kind == Need::Kind::Attack ? tr("an Attack {}", nameOf(need.deck))
                                           : tr("a Defence {}", nameOf(need.deck));
}

std::string listOf(const std::vector<std::string>& words) {
    std::string list;
    for (std::size_t each = 0; each < words.size(); ++each) {
        list = each == 0                  ? words[each]
               : each + 1 == words.size() ? tr("{} and {}", list, words[each])
                                          : tr("{}, {}", list, words[each]);
    }
    return list;
}

std::string explain(const Content& content, const Card& card) {
    if (card.deck == Deck::Book)
        return tr("{} points in the {} classroom.", card.points, translated(card.subject));
    if (card.deck == Deck::Duel) return explain(card.foe);
    std::string text = card.deck == Deck::Event ? tr("For everyone:") : "";
    for (const Effect& effect : card.effects)
        text +=
            (text.empty() ? "" : " ") + withCondition(effect, explain(content, effect, card.deck));
    return text;
}

std::string explain(const Square& square, Mode mode) {
    const bool cup = mode != Mode::Voldemort;
    switch (square.kind) {
        case Square::Kind::Start:
        case Square::Kind::Inn:
            return tr("Safe: no fight starts here.");
        case Square::Kind::Action:
            return cup ? tr("Draw an Action card: mostly points, or Floo.") : "";
        case Square::Kind::Event:
            return cup ? tr("Draw an Event, which befalls everyone.") : "";
        case Square::Kind::Duel:
            return cup ? tr("Duel a student: win three cards, or lose three.") : "";
        case Square::Kind::Rosette:
            return tr("Objects here can be picked up in passing.");
        case Square::Kind::Life:
            return tr("Gain {} life.", square.life);
        case Square::Kind::Classroom:
            return cup ? tr("Books of this subject score. {}", drawsOf(square, mode))
                       : drawsOf(square, mode);
        case Square::Kind::CommonRoom:
            return cup ? tr("Draw a card of your choice, or offer a swap.")
                       : tr("Draw a Spell or a Potion.");
        case Square::Kind::Pitch:
            return cup ? tr("Play Quidditch for 40 points, or take a Portkey to the Cemetery.")
                       : tr("The way to the Cemetery.");
        case Square::Kind::Site:
            return cup ? tr("Some missions are fought here.") : "";
        case Square::Kind::FlooPlace:
            return tr("Reached from any tower, for 1 Floo.");
        case Square::Kind::Cemetery:
            return tr("Reached from the Quidditch Pitch, for 1 Portkey.");
        default:
            return drawsOf(square, mode);
    }
}

std::string explain(const Character& file) {
    return tr("Life {}, {} dice, hit on {} or more. {}", file.life, file.dice, file.resistance,
              explain(file.ability));
}

std::string explain(const Foe& foe) {
    std::string text = tr("Life {}, hit on {} or more. Strikes back for {}.", foe.life,
                          foe.resistance, foe.strike);
    if (foe.opening > 0) text = tr("{} Opens with {}.", text, foe.opening);
    if (foe.immune[0]) text = tr("{} Immune to Spells.", text);
    if (foe.immune[1]) text = tr("{} Immune to Potions.", text);
    return text;
}

std::string explain(Power power) {
    const std::array texts{"",
                           tr("Once: one more attack die for a whole fight."),
                           tr("Once: flee a fight by five squares."),
                           tr("Once, in a fight: gain 6 life."),
                           tr("Once, after you roll: walk past every enemy."),
                           tr("Once: your next attack deals 2 more."),
                           tr("Once, after you roll: move up to 3 more or fewer.")};
    return texts.at(static_cast<int>(power));
}

}  // namespace wc::year
