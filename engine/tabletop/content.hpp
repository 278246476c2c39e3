#pragma once

// What is in the box of A Year at Hogwarts, as the scripts declare it. It never changes during a
// game. Squares, characters, objects, missions and cards are known by their index here.

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace wc {
struct Folders;
}

namespace wc::year {

constexpr int kNone = -1;
constexpr int kMostSquares = 256;
constexpr int kMostObjects = 64;
constexpr int kMostMissions = 64;
constexpr int kMostCards = 1000;
constexpr int kDeathEaters = 6;

/// The first three are held in the hand.
enum class Deck { Spell, Potion, Book, Action, Event, Duel, Quidditch };
constexpr int kHandDecks = 3;
constexpr int kDecks = 7;
constexpr int index(Deck deck) { return static_cast<int>(deck); }

enum class Region { Castle, Alley, Far };

struct Square {
    enum class Kind {
        Plain,
        Start,
        Inn,   ///< The Leaky Cauldron.
        Draw,  ///< Gives its `draws`: a card square, or one of the rooms that give cards.
        Action,
        Event,
        Duel,
        Rosette,
        Life,
        Classroom,
        CommonRoom,
        Pitch,
        Site,
        FlooPlace,
        Cemetery,
    };
    std::string id;
    std::string name;
    Region region = Region::Castle;
    Kind kind = Kind::Plain;
    bool tower = false;
    int life = 0;
    std::string subject;
    std::vector<Deck> draws;
    std::vector<int> neighbours;
    int passage = kNone;  ///< The neighbour that a secret passage leads to.
    /// On the table: x to the right, y towards the players, about one unit a step.
    float x = 0.0F;
    float y = 0.0F;

    bool safe() const { return kind == Kind::Start || kind == Kind::Inn || region == Region::Far; }
};

enum class Ability { None, Stride, Reroll, Caster, Brewer, Healer, Tough, Scholar, Flyer };
enum class House { Gryffindor, Hufflepuff, Ravenclaw, Slytherin };
constexpr int kHouses = 4;

struct Character {
    enum class Role { Student, DeathEater, Servant, DarkLord };
    std::string id;
    std::string name;
    Role role = Role::Student;
    House house = House::Gryffindor;
    int life = 0;
    int dice = 0;
    int resistance = 0;
    std::array<int, kHandDecks> cards{};
    Ability ability = Ability::None;
};

enum class Power { None, Sword, TimeTurner, Stone, Cloak, Wand, Map };

struct Object {
    std::string id;
    std::string name;
    Power power = Power::None;
    bool proper = false;  ///< Its name takes no article.
};

struct Foe {
    std::string name;
    std::string figure;  ///< What stands for it on the table.
    int life = 0;
    int resistance = 0;
    int opening = 0;
    int strike = 0;
    std::array<bool, 2> immune{};  ///< To Spells; to Potions.
};

/// A number on the open table that a card may look at, about the player whom it befalls.
enum class Fact {
    None,
    Life,
    Objects,
    Spells,
    Potions,
    Books,
    Floo,
    Points,
    Missions,
    Ahead,
    Round
};

/// One thing that a card does. Its size is `amount`, the sum of `dice` dice, and `each` for every
/// one of `per`. It is left out unless `when` is from `least` to `most`.
struct Effect {
    enum class Kind {
        Damage,
        Heal,
        Shield,
        Search,
        Summon,
        Unlock,
        Forget,
        Points,
        Floo,
        Portkeys,
        Life,
        Teleport,
        Draw,
        Advance,
        PushBack,
    };
    Kind kind = Kind::Damage;
    int amount = 0;
    int dice = 0;
    int square = kNone;
    Deck deck = Deck::Spell;
    Fact per = Fact::None;
    int each = 0;
    Fact when = Fact::None;
    int least = 0;
    int most = kUnbounded;

    static constexpr int kUnbounded = 10'000;
    bool looksAtTable() const { return per != Fact::None || when != Fact::None; }
    /// The most that a script may ask for, or that counting may come to.
    int limit() const { return kind == Kind::Points ? 500 : 24; }
};

/// When a Spell or Potion may be played.
enum class Use { None, Attack, Heal, Shield, Search, Utility };

struct Card {
    std::string name;
    Deck deck = Deck::Spell;
    int design = 0;  ///< The first of its copies.
    Use use = Use::None;
    std::vector<Effect> effects;
    std::string subject;  ///< A Book's, like `points`.
    int points = 0;
    Foe foe;  ///< A Duel card's, whose `figure` is the student's id.

    /// The mean size of its effects of this kind, without a look at the table.
    double mean(Effect::Kind kind) const;
    bool has(Effect::Kind kind) const;
};

/// A card that a mission asks for.
struct Need {
    /// From the narrowest to the widest.
    enum class Kind { Named, Attack, Defence, Any };
    Kind kind = Kind::Any;
    Deck deck = Deck::Spell;
    int design = kNone;

    bool metBy(const Card& card) const;
};

struct Mission {
    std::string title;
    int square = kNone;
    std::vector<int> objects;
    std::vector<Need> needs;  ///< The narrowest first, so that matching them in order is best.
    int points = 0;
    Foe foe;  ///< Its Combat card: secret until the mission has been attempted.
};

/// What Voldemort Returns takes from the box.
struct DarkContent {
    struct Horcrux {
        int object = kNone;
        int square = kNone;
    };
    std::vector<Horcrux> horcruxes;
    std::vector<int> ritual;
    std::vector<int> weapons;
    std::vector<int> heroes;  ///< Harry first.
    int servant = kNone;
    int lord = kNone;
};

struct Script {
    std::string name;
    std::string text;
};

struct Content {
    std::vector<Square> squares;
    std::vector<Character> characters;
    std::vector<Object> objects;
    std::vector<Mission> missions;
    std::vector<Card> cards;  ///< One for each copy.
    DarkContent dark;
    int start = kNone;
    int inn = kNone;
    int pitch = kNone;
    int cemetery = kNone;
    std::vector<Script> scripts;

    static constexpr int kUnreachable = 255;
    /// In steps.
    int distance(int from, int to) const { return distances[from * squares.size() + to]; }
    std::vector<std::uint8_t> distances;
    void measureDistances();
    /// A shortest way, without `from`. Empty if there is none.
    std::vector<int> way(int from, int to) const;

    /// Each gives kNone if there is no such thing.
    int squareNamed(std::string_view id) const;
    int characterNamed(std::string_view id) const;
    int objectNamed(std::string_view id) const;
    int cardNamed(std::string_view name) const;
    int objectWith(Power power) const;
    std::vector<int> squaresOf(Square::Kind kind, Region region) const;
};

using ContentPtr = std::shared_ptr<const Content>;

/// The scripts of scripts/year, and then the player's own (userData/year/*.lua).
std::vector<Script> findScripts(const Folders& folders);
/// Throws an InputError: "file:line: what is wrong".
ContentPtr compileContent(std::vector<Script> scripts, const Folders& folders);
ContentPtr loadContent(const Folders& folders);

template <typename Range>
constexpr int count(const Range& range) {
    return static_cast<int>(range.size());
}

}  // namespace wc::year
