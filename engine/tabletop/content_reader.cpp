#include <algorithm>
#include <functional>

#include "rules/text.hpp"
#include "script/evaluate.hpp"
#include "script/folders.hpp"
#include "script/source.hpp"
#include "tabletop/reading.hpp"

namespace wc::year {
namespace {

using script::Node;

constexpr std::size_t kMostScripts = 64;

template <typename Item>
int readId(const Node& node, const std::vector<Item>& items) {
    std::vector<std::string_view> ids;
    ids.reserve(items.size());
    for (const Item& item : items) ids.emplace_back(item.id);
    return readWord(node, ids);
}

template <typename Item>
std::vector<int> readIds(const Node& list, const std::vector<Item>& items, int least, int most) {
    std::vector<int> ids;
    for (const Node& node : list.items()) {
        const int id = readId(node, items);
        if (std::ranges::count(ids, id) > 0) node.fail(tr("'{}' is here twice", node.string()));
        ids.push_back(id);
    }
    if (count(ids) < least || count(ids) > most)
        list.fail(tr("expected {} to {} names, not {}", least, most, ids.size()));
    return ids;
}

template <typename Item>
void addUnique(std::vector<Item>& items, Item item, const Node& node, int most) {
    if (std::ranges::count(items, item.id, &Item::id) > 0)
        node.fail(tr("the id '{}' is taken", item.id));
    if (count(items) == most) node.fail(tr("the limit is {} of these", most));
    items.push_back(std::move(item));
}

void readPlace(const Node& node, Content& content) {
    node.allowOnly({"id", "name", "board", "kind", "tower", "lp", "subject", "draws", "neighbours",
                    "passage", "position"});
    Square square;
    square.id = node["id"].string();
    square.name = node["name"].string();
    square.region = static_cast<Region>(readWord(node["board"], {"castle", "alley", "far"}));
    square.kind = static_cast<Square::Kind>(
        readWord(node["kind"],
                 {"plain", "start", "inn", "draw", "action", "event", "duel", "rosette", "life",
                  "classroom", "common_room", "pitch", "site", "floo_place", "cemetery"}));
    if ((square.region == Region::Far) != (square.kind >= Square::Kind::FlooPlace))
        node.fail(tr("the far board holds the Floo places and the cemetery, and nothing else"));
    square.tower = node.booleanOr("tower", false);
    if (square.kind == Square::Kind::Life) square.life = readNumber(node["lp"], 1, 15);
    square.subject = node.stringOr("subject", "");
    if (const Node* draws = node.find("draws")) {
        for (const Node& deck : draws->items()) square.draws.push_back(readHandDeck(deck));
    }
    const std::vector<Node>& position = node["position"].items();
    if (position.size() != 2) node["position"].fail(tr("a position is two numbers"));
    square.x = static_cast<float>(std::clamp(position[0].number(), -100.0, 100.0));
    square.y = static_cast<float>(std::clamp(position[1].number(), -100.0, 100.0));
    addUnique(content.squares, std::move(square), node, kMostSquares - 1);
}

void linkPlace(const Node& node, Content& content) {
    Square& square = content.squares[readSquare(node["id"], content)];
    const bool far = square.region == Region::Far;
    square.neighbours = readIds(node["neighbours"], content.squares, far ? 0 : 2, far ? 0 : 4);
    if (const Node* passage = node.find("passage")) square.passage = readSquare(*passage, content);
}

void checkLinks(const Node& node, const Content& content) {
    const int here = readSquare(node["id"], content);
    for (const int next : content.squares[here].neighbours) {
        if (next == here || std::ranges::count(content.squares[next].neighbours, here) == 0)
            node.fail(tr("'{}' does not lead back here", content.squares[next].id));
    }
}

void readCharacter(const Node& node, Content& content) {
    node.allowOnly({"id", "name", "role", "house", "lp", "dice", "resistance", "spells", "potions",
                    "books", "ability"});
    Character character{node["id"].string(),
                        node["name"].string(),
                        static_cast<Character::Role>(readWord(
                            node["role"], {"student", "death_eater", "servant", "dark_lord"})),
                        static_cast<House>(readWord(
                            node["house"], {"gryffindor", "hufflepuff", "ravenclaw", "slytherin"})),
                        readNumber(node["lp"], 2, 15),
                        readNumber(node["dice"], 1, 4),
                        readNumber(node["resistance"], 1, 6)};
    for (int deck = 0; deck < kHandDecks; ++deck)
        character.cards[deck] = readNumber(node[kDeckKeys[deck]], 0, 3);
    character.ability = static_cast<Ability>(readWord(
        node["ability"],
        {"none", "stride", "reroll", "caster", "brewer", "healer", "tough", "scholar", "flyer"}));
    addUnique(content.characters, std::move(character), node, 64);
}

void readObject(const Node& node, Content& content) {
    node.allowOnly({"id", "name", "power", "proper"});
    Object object{node["id"].string(), node["name"].string()};
    object.proper = node.booleanOr("proper", false);
    if (const Node* power = node.find("power")) {
        object.power = static_cast<Power>(
            1 + readWord(*power, {"sword", "time_turner", "stone", "cloak", "wand", "map"}));
    }
    addUnique(content.objects, std::move(object), node, kMostObjects);
}

Need readNeed(const Node& node, const Content& content) {
    std::vector<std::string_view> words{"attack spell",   "attack potion", "defence spell",
                                        "defence potion", "any spell",     "any potion"};
    const int classes = count(words);
    for (const Card& card : content.cards) {
        if (card.use != Use::None) words.emplace_back(card.name);
    }
    const int word = readWord(node, words);
    if (word < classes) return {static_cast<Need::Kind>(1 + word / 2), static_cast<Deck>(word % 2)};
    const int design = content.cardNamed(node.string());
    return {Need::Kind::Named, content.cards[design].deck, design};
}

void readMission(const Node& node, Content& content) {
    node.allowOnly({"title", "at", "objects", "cards", "points", "foe"});
    node["foe"].allowOnly({"name", "figure", "lp", "resistance", "opening", "strike", "immune"});
    Mission mission{node["title"].string(),
                    readSquare(node["at"], content),
                    readIds(node["objects"], content.objects, 1, 3),
                    {},
                    readNumber(node["points"], 0, 1000),
                    readFoe(node["foe"])};
    for (const Node& need : node["cards"].items()) mission.needs.push_back(readNeed(need, content));
    std::ranges::stable_sort(mission.needs, {}, &Need::kind);
    if (count(content.missions) == kMostMissions)
        node.fail(tr("the limit is {} of these", kMostMissions));
    content.missions.push_back(std::move(mission));
}

void readDark(const Node& node, Content& content) {
    node.allowOnly({"horcruxes", "ritual", "weapons", "heroes", "servant", "lord"});
    DarkContent dark{{},
                     readIds(node["ritual"], content.objects, 1, 4),
                     readIds(node["weapons"], content.objects, 1, 2),
                     readIds(node["heroes"], content.characters, 3, 3),
                     readId(node["servant"], content.characters),
                     readId(node["lord"], content.characters)};
    for (const Node& horcrux : node["horcruxes"].items()) {
        dark.horcruxes.push_back(
            {readId(horcrux["object"], content.objects), readSquare(horcrux["at"], content)});
    }
    content.dark = std::move(dark);
}

/// The rules take these things for granted.
void checkWhole(Content& content) {
    const auto require = [&](bool holds, const char* what) {
        if (!holds) throw InputError(tr("the scripts of A Year at Hogwarts lack {}", what));
    };
    const auto only = [&](Square::Kind kind, Region region, const char* what) {
        const std::vector<int> found = content.squaresOf(kind, region);
        require(found.size() == 1, what);
        return found.front();
    };
    content.start = only(Square::Kind::Start, Region::Castle, tr("a single start"));
    content.inn = only(Square::Kind::Inn, Region::Alley, tr("a single inn in the alley"));
    content.pitch = only(Square::Kind::Pitch, Region::Castle, tr("a single pitch"));
    content.cemetery = only(Square::Kind::Cemetery, Region::Far, tr("a single cemetery"));
    require(content.squaresOf(Square::Kind::Rosette, Region::Castle).size() >= 6 &&
                !content.squaresOf(Square::Kind::Rosette, Region::Alley).empty(),
            tr("six rosettes in the castle and one in the alley"));
    require(std::ranges::count(content.squares, true, &Square::tower) >= 12, tr("twelve towers"));
    content.measureDistances();
    for (int square = 0; square < count(content.squares); ++square) {
        require(content.squares[square].region == Region::Far ||
                    content.distance(content.start, square) != Content::kUnreachable,
                tr("a way from the start to every square"));
    }
    const auto cast = [&](Character::Role role) {
        return std::ranges::count(content.characters, role, &Character::role);
    };
    require(cast(Character::Role::Student) >= 8, tr("eight students"));
    require(cast(Character::Role::DeathEater) >= kDeathEaters, tr("six Death Eaters"));
    require(content.objectWith(Power::Stone) != kNone && content.objectWith(Power::Wand) != kNone,
            tr("the Stone or the Wand"));
    require(content.missions.size() >= 30, tr("thirty missions"));
    require(content.dark.lord != kNone, tr("the set-up of Voldemort Returns"));
}

}  // namespace

std::vector<Script> findScripts(const Folders& folders) {
    std::vector<Script> scripts;
    for (const std::filesystem::path& file : script::scriptsOf(folders, "year"))
        scripts.push_back({file, script::readSource(file)});
    return scripts;
}

ContentPtr compileContent(std::vector<Script> scripts, const Folders& folders) {
    if (scripts.size() > kMostScripts)
        throw InputError(tr("A Year at Hogwarts takes at most {} scripts", kMostScripts));
    std::vector<std::string_view> keys{"squares", "characters", "objects", "missions", "voldemort"};
    keys.insert(keys.end(), kDeckKeys.begin(), kDeckKeys.end());
    std::vector<Node> roots;
    for (const Script& each : scripts) {
        // As with variants, only the API is in reach, so that a save needs no other file.
        roots.push_back(script::evaluateText(each.text, each.name, {folders.scripts() / "api"}));
        roots.back().allowOnly(keys);
    }

    auto content = std::make_shared<Content>();
    const auto readAll = [&](std::string_view key,
                             const std::function<void(const Node&, Content&)>& read) {
        for (const Node& root : roots) {
            if (const Node* list = root.find(key)) {
                for (const Node& item : list->items()) read(item, *content);
            }
        }
    };
    readAll("squares", readPlace);
    readAll("squares", linkPlace);
    readAll("squares", checkLinks);
    readAll("characters", readCharacter);
    readAll("objects", readObject);
    for (int deck = 0; deck < kDecks; ++deck) {
        readAll(kDeckKeys[deck], [deck](const Node& node, Content& into) {
            readCard(node, static_cast<Deck>(deck), into);
        });
    }
    readAll("missions", readMission);
    for (const Node& root : roots) {
        if (const Node* dark = root.find("voldemort")) readDark(*dark, *content);
    }
    checkWhole(*content);
    content->scripts = std::move(scripts);
    return content;
}

ContentPtr loadContent(const Folders& folders) {
    return compileContent(findScripts(folders), folders);
}

}  // namespace wc::year
