#include "rules/text.hpp"
#include "tabletop/wording.hpp"

namespace wc::year {
namespace {

std::string objectName(const Content& content, int object) {
    return object == kNone ? "" : mentionObject(content, object);
}

std::string askInMatch(const Match& match, Ask ask) {
    switch (ask) {
        case Ask::House:
            return tr("Which house do you fly for?");
        case Ask::Keeper:
            return tr("Put your Keeper before one of your three hoops.");
        case Ask::Restart:
            return tr("Put the Quaffle back into play, on a lit square.");
        case Ask::Race:
            return tr("Play a card to help your Seeker?");
        default:
            return tr("Actions left: {}. Pick a flier, and then a lit square.", match.actions);
    }
}

std::string labelOfDone(Ask ask) {
    switch (ask) {
        case Ask::PickUp:
            return tr("Leave it");
        case Ask::Swap:
            return tr("Refuse");
        case Ask::Stay:
            return tr("Go back to the castle");
        case Ask::Reroll:
            return tr("Keep the dice");
        case Ask::Defend:
            return tr("Take the hits");
        case Ask::Prize:
            return tr("Take nothing more");
        case Ask::Race:
            return tr("Play no card");
        default:
            return tr("End the turn");
    }
}

std::string labelOfRoll(Ask ask) {
    if (ask == Ask::Turn) return tr("Roll the dice");
    if (ask == Ask::Reroll) return tr("Throw it again");
    return ask == Ask::Defend ? tr("Roll to defend") : tr("Attack with the dice");
}

std::string labelOfObject(const Content& content, const Table& table, Ask ask,
                          const Option& option) {
    std::string name = objectName(content, option.object);
    if (ask == Ask::CommonRoom)
        return tr("Ask {} for {}", nameOfPawn(content, table, option.pawn), name);
    if (ask != Ask::PickUp && ask != Ask::Prize)
        return translated(content.objects[option.object].name);
    if (option.value == kNone) return tr("Take {}", name);
    return tr("Take {}, leave {}", name, objectName(content, option.value));
}

std::string detailOfWalk(const Content& content, const Table& table, int pawn, const Option& walk) {
    const std::vector<std::string> objects = objectsPassed(content, table, pawn, walk);
    const std::vector<int> enemies = enemiesOn(content, table, pawn, walk.square);
    std::string text =
        enemies.empty() ? explain(content.squares[walk.square], table.setup.mode)
                        : tr("A fight: {} is there.", nameOfPawn(content, table, enemies.front()));
    if (objects.empty()) return text;
    return text + (text.empty() ? "" : " ") + tr("On the way: {}.", listOf(objects));
}

}  // namespace

std::vector<std::string> objectsPassed(const Content& content, const Table& table, int pawn,
                                       const Option& walk) {
    std::vector<std::string> objects;
    for (const int square : walk.path) {
        for (const int object : table.objectsOn(square)) {
            if (mayTake(content, table, pawn, object))
                objects.push_back(objectName(content, object));
        }
    }
    return objects;
}

std::string question(const Content& content, const Table& table, const Decision& decision) {
    if (table.match) return askInMatch(*table.match, decision.ask);
    const std::string object = objectName(content, decision.object);
    const std::string other = nameOfPawn(content, table, decision.other);
    switch (decision.ask) {
        case Ask::File:
            return tr("Who will you be?");
        case Ask::DeathEaterTower:
            return tr("Choose a lit tower for Death Eater {} of {}.",
                      decision.pawn - table.setup.players + 1, kDeathEaters);
        case Ask::Turn:
            return table.pawns[decision.pawn].retrying
                       ? tr("The Horcrux still stands. Strike again.")
                       : tr("It is your turn.");
        case Ask::Summon:
            return tr("Which object do you summon?");
        case Ask::Forget:
            return tr("What is to be forgotten?");
        case Ask::Search:
            return tr("Which card do you fetch?");
        case Ask::Move:
            return tr("You rolled {}. Choose a lit square.", table.roll);
        case Ask::PickUp:
            return tr("Something lies here. You may carry {} objects, and pick up {} a turn.",
                      kObjectLimit, kPickUpsATurn);
        case Ask::Enemy:
            return tr("Whom do you fight?");
        case Ask::CommonRoom:
            return tr("In a common room you may draw a card, or offer a swap.");
        case Ask::SwapFor:
            return tr("What do you offer {} for {}?", other, object);
        case Ask::Swap:
            return tr("{} offers {} for {}.", other, objectName(content, decision.offered), object);
        case Ask::Onward:
            return tr("You are at {}. Anything more?",
                      nameOfSquare(content, table.pawns[decision.pawn].square));
        case Ask::Stay:
            return tr("Wait here for your team?");
        case Ask::DeathEaterFile:
            return tr("You play the Death Eater against {}. Who is under the mask?", other);
        case Ask::Fight:
            return table.fight->kind == Fight::Kind::Scuffle
                       ? tr("One die each: the lower loses a life. Two losses end it.")
                       : tr("Play one Defence card if you like; then attack, by dice or by card.");
        case Ask::Reroll:
            return tr("Your lowest die missed. Throw it again?");
        case Ask::Defend:
            return tr("Hits: {}. Roll for each? 1 or 2 doubles it; a 6 turns it back.",
                      table.fight->dice.size());
        case Ask::Flee:
            return tr("Choose a lit square to flee to.");
        case Ask::Prize:
            return tr("You won. What do you take from {}?", other);
        case Ask::Discard:
            return tr("You must discard. Which card?");
        case Ask::GiveUp:
            return tr("The mission uses up a card. Which?");
        case Ask::Drop:
            return tr("You carry too much. What do you leave here?");
        case Ask::Return:
            return tr("You have spent {}. Choose a lit place to put it back.", object);
        default:
            return tr("Hide {} on a lit square, far from the one who needs it.", object);
    }
}

std::string label(const Content& content, const Table& table, const Decision& decision,
                  const Option& option) {
    switch (option.act) {
        case Act::Done:
            return labelOfDone(decision.ask);
        case Act::Roll:
            return labelOfRoll(decision.ask);
        case Act::Character:
            return translated(content.characters[option.value].name);
        case Act::Square:
        case Act::Walk:
            return table.match ? tr("Here") : nameOfSquare(content, option.square);
        case Act::Pawn: {
            const std::string name = nameOfPawn(content, table, option.pawn);
            if (decision.ask == Ask::Forget) return tr("{} loses a card", name);
            if (decision.ask != Ask::Onward) return tr("Fight {}", name);
            return option.pawn == kNone ? tr("Play Quidditch") : tr("Quidditch against {}", name);
        }
        case Act::Object:
            return labelOfObject(content, table, decision.ask, option);
        case Act::Card:
            return translated(content.cards[option.card].name);
        case Act::Deck:
            return decision.ask == Ask::Prize
                       ? tr("Take a {}", nameOf(static_cast<Deck>(option.value)))
                       : tr("Draw: {}", nameOf(static_cast<Deck>(option.value)));
        case Act::Mission: {
            const std::string title = translated(content.missions[option.value].title);
            return decision.ask == Ask::Forget ? tr("Give up: {}", title)
                                               : tr("Mission: {}", title);
        }
        case Act::Wait:
            return tr("Wait for the team");
        case Act::Power:
            return tr("Use {}", objectName(content, option.object));
        case Act::Travel:
            return option.square == content.cemetery
                       ? tr("Portkey to {}", nameOfSquare(content, option.square))
                       : tr("Floo to {}", nameOfSquare(content, option.square));
        case Act::Accept:
            return tr("Swap");
        case Act::Floo:
            return tr("Take a Floo");
        case Act::Portkey:
            return tr("Take a Portkey");
        case Act::Destroy:
            return tr("Strike at {}", objectName(content, option.object));
        case Act::Ritual:
            return tr("Bring Voldemort back");
        case Act::House:
            return nameOf(static_cast<House>(option.value));
        case Act::Fly:
            return tr("Fly here (actions: {})", option.path.size());
        case Act::Pass:
            return tr("Pass the Quaffle here (actions: 1)");
        case Act::Steal:
            return tr("Steal the Quaffle, and come out here (actions: 2)");
        case Act::Throw:
            return tr("Throw the Bludger this way (free)");
        case Act::Shoot:
            return tr("Shoot!");
    }
    return "";
}

std::string detail(const Content& content, const Table& table, const Decision& decision,
                   const Option& option) {
    switch (option.act) {
        case Act::Character:
            return explain(content.characters[option.value]);
        case Act::Card:
            return explain(content, content.cards[option.card]);
        case Act::Object:
        case Act::Power:
            return table.setup.houseCup() ? explain(content.objects[option.object].power) : "";
        case Act::Walk:
            return decision.ask == Ask::Move ? detailOfWalk(content, table, decision.pawn, option)
                                             : "";
        case Act::Mission:
            return tr("Worth {} points.", content.missions[option.value].points);
        case Act::Travel: {
            std::vector<std::string> objects;
            for (const int object : table.objectsOn(option.square))
                objects.push_back(objectName(content, object));
            return objects.empty() ? tr("No object lies there.")
                                   : tr("There: {}.", listOf(objects));
        }
        case Act::Shoot:
            return tr("Your die must beat the Keeper's.");
        default:
            return "";
    }
}

}  // namespace wc::year
