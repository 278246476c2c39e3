#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "rules/board.hpp"

/// The rules as a script declares them: plain data, from which the lookup tables are compiled.
namespace wc {

using KindSet = std::bitset<kMaxKinds>;
/// Squares, for each side.
using Zone = std::array<SquareSet, 2>;

/// How something turns out for the side to move.
enum class Verdict : std::uint8_t { None, Win, Draw, Loss };

struct Offset {
    int files = 0;
    int ranks = 0;
    bool operator==(const Offset&) const = default;
};

/// One way in which a piece moves.
struct Atom {
    enum class Type : std::uint8_t {
        Leap,           ///< Straight to the target.
        BlockableLeap,  ///< Along the longer axis first, then diagonally, over empty squares.
        Slide,          ///< Step by step, over empty squares.
        Hop,            ///< As a slide, but over exactly one piece of either side.
        Pass,           ///< As a slide, which may pass one piece of its own side.
        Flank,          ///< To the squares beside each empty square that a slide would reach.
    };
    Type type = Type::Leap;
    std::vector<Offset> steps;  ///< For White; Black's are mirrored by rank.
    int range = kMaxCells;      ///< The most steps that it repeats, unless it is a leap.
    bool moves = true;
    bool captures = true;
    Zone from;
    Zone to;
};

struct Promotion {
    std::vector<Kind> choices;  ///< Empty for a piece that never promotes.
    Zone zone;
    Zone optional;  ///< The part of the zone where it may stay as it is.
    /// By side and choice: it may not give the side more pieces of that kind than this.
    std::optional<std::array<std::array<int, kMaxKinds>, 2>> limits;
};

struct KindRules {
    std::vector<Atom> atoms;
    Zone stands;      ///< Where a set-up may put it.
    Zone doubleStep;  ///< From here it may go two squares forward, and be taken en passant.
    bool takesEnPassant = false;
    Promotion promotion;
};

/// Short is toward the last file.
enum class Wing : std::uint8_t { Short, Long };
constexpr std::size_t index(Wing wing) { return static_cast<std::size_t>(wing); }

struct Castling {
    struct Files {
        int king = 0;
        int rook = 0;
    };
    Kind rook = 0;
    std::array<std::optional<Files>, 2> ends;  ///< Where the two end, by wing.
    /// As in Chess960: the two may start on any file, and a move is written king takes rook.
    bool shuffled = false;
    std::array<int, 2> rank{};  ///< By side.
    std::array<Square, 2> kingStart{};
    std::array<std::array<Square, 2>, 2> rookStart{};  ///< By side and wing; or kNoSquare.
};

/// A side wins by moving one of `kinds` into the zone.
struct Goal {
    KindSet kinds;
    Zone zone;
    std::string reason;
};

/// Which threats count as chasing, where a perpetual chase loses.
struct Chase {
    KindSet neverBy;
    std::array<Zone, kMaxKinds> spared{};  ///< By victim: where it cannot be chased.
    /// By attacker: the victims that it chases even when they are protected.
    std::array<KindSet, kMaxKinds> evenProtected{};
};

/// Material with which no game can be won.
struct Insufficient {
    KindSet harmless;   ///< In any number.
    KindSet alone;      ///< As the only piece.
    KindSet oneColour;  ///< In any number, while all stand on one colour.
};

/// A count of 0 switches its rule off.
struct Endings {
    Verdict stalemate = Verdict::Draw;
    std::vector<Goal> goals;
    int checksToWin = 0;
    bool bareKing = false;  ///< A lone royal loses, unless it bares the other at once.
    KindSet extinction;     ///< A side loses with the last piece of any of these kinds.

    int repetitionsToClaim = 0;
    int repetitionsToEnd = 0;
    bool perpetualCheckLoses = false;
    std::optional<Chase> chase;

    int quietMovesToClaim = 0;
    int quietMovesToEnd = 0;
    KindSet resetsQuietMoves;  ///< Besides any capture.

    std::optional<Insufficient> insufficient;
};

struct Rules {
    std::vector<KindRules> kinds;  ///< In step with Variant::kinds.
    std::optional<Kind> royal;
    bool royalsMayFace = true;  ///< On an open file.
    std::optional<Castling> castling;
    Endings endings;
};

}  // namespace wc
