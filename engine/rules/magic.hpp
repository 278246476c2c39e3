#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rules/rules.hpp"

/// Magic as plain data. A card's script runs once, when the card is foretold, and leaves a Spell;
/// so the move generator and the search obey it without calling Lua.
namespace wc {

/// A card is turned after every fifth full move, and takes effect two full moves later.
constexpr int kMovesBetweenCards = 5;
constexpr int kMovesOfWarning = 2;
constexpr int kLongestCharm = 100;  ///< In full moves.

/// A lasting effect. Unless it closes a square, it goes where its piece goes.
struct Charm {
    enum class Type : std::uint8_t { Frozen, Shielded, Closed, Changed };
    Type type = Type::Frozen;
    Square square = kNoSquare;
    int pliesLeft = 0;
    Kind trueKind = kNoKind;  ///< What a changed piece will be again.
    bool operator==(const Charm&) const = default;
};

struct Verb {
    enum class Type : std::uint8_t {
        Move,  ///< From the first square to the second, if that is free.
        Swap,  ///< What is on each square goes to the next, and from the last to the first.
        Add,
        Revive,  ///< As Add, but the piece is one of the fallen.
        Remove,
        Change,
        Freeze,
        Shield,
        Close,
    };
    Type type = Type::Move;
    std::vector<Square> squares;
    KindSet among = ~KindSet();  ///< The pieces that it touches. A royal piece is never one.
    std::optional<Side> side{};  ///< Only this side's; or whose the new piece is.
    Kind kind = kNoKind;         ///< What is added, or changed into.
    int moves = 0;               ///< How long it lasts. A change of 0 is for good.
    bool operator==(const Verb&) const = default;
};

struct Card {
    std::string id;
    std::string name;
    std::string text;
    std::string file;    ///< For errors.
    std::string source;  ///< For saves, and for its scene.
};
using CardPtr = std::shared_ptr<const Card>;

/// A card that has been turned.
struct Spell {
    CardPtr card;
    std::vector<Verb> verbs;
    int dueAtMove = 0;  ///< It takes effect just before White's move of this number.
    std::uint64_t key = 0;
};
using SpellPtr = std::shared_ptr<const Spell>;

/// Why a card did nothing.
enum class Fizzle : std::uint8_t {
    Royal,      ///< It would have moved a royal piece.
    Check,      ///< It would have left the side not to move in check.
    Misplaced,  ///< It would have put a piece where it may not stand.
    NoMove,     ///< It would have left the side to move without a move.
    Decides,    ///< It would have won the game by one of the variant's own endings.
};

/// What magic did to one piece. All the moves of one swap are made at once.
struct Wonder {
    enum class Type : std::uint8_t { Moved, Added, Revived, Removed, Changed };
    Type type = Type::Moved;
    Piece piece;  ///< As it was.
    Square from = kNoSquare;
    Square to = kNoSquare;  ///< As `from`, unless it moved.
    Kind becomes = kNoKind;
    int verb = 0;  ///< Its place in the spell.
    bool operator==(const Wonder&) const = default;
};

/// All that magic did after one move, in this order.
struct Omens {
    std::vector<Charm> ended;
    std::vector<Charm> lingering;  ///< Their time is up, but ending now would break the position.
    std::vector<Wonder> reverted;
    std::vector<Charm> remaining;  ///< After the endings, and before the card.

    SpellPtr cast;
    std::optional<Fizzle> fizzle;
    std::vector<Wonder> wonders;

    std::vector<std::string> faults;  ///< Of cards that failed as they were turned.
    SpellPtr foretold;
};

/// A piece that has left the board.
struct Fallen {
    Piece piece;
    Square square = kNoSquare;
    Square home = kNoSquare;  ///< Where it first stood.
    bool operator==(const Fallen&) const = default;
};

}  // namespace wc
