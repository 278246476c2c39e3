#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/bits.hpp"
#include "rules/rules.hpp"

/// What a variant's atoms compile to.
///
/// Every atom comes down to routes: a start, a target, the path between them, and what may stand
/// on that path. The commonest routes have quick forms: a leap has no path, and slides and jumps
/// along ranks, files and diagonals are found a line at a time. Any other is kept as a gate.
namespace wc {

/// What a route needs of the pieces on its path.
enum class Passage : std::uint8_t { Clear, OneScreen, AtMostOneFriend };

template <typename Bits>
struct Targets {
    Bits quiet = 0;
    Bits capture = 0;

    void add(const Targets& more, Bits within) {
        quiet |= more.quiet & within;
        capture |= more.capture & within;
    }
};

/// Routes that share a path.
template <typename Bits>
struct Gate {
    Bits path = 0;
    Targets<Bits> targets;
    Passage passage = Passage::Clear;
    std::uint8_t beyond = 0;  ///< So many of the next gates are shut whenever this one is.
};

/// One piece's routes from one square.
template <typename Bits>
struct Pattern {
    Targets<Bits> leap;
    Targets<Bits> slide;  ///< Along a line, up to the first piece.
    Targets<Bits> jump;   ///< Along a line, past the first piece and up to the second.
    std::uint32_t firstGate = 0;
    std::uint32_t endGate = 0;
};

/// One piece's routes to one square, by their starts, whatever is in the way.
template <typename Bits>
struct Approach {
    Bits threats = 0;
    Bits leapThreats = 0;
    Bits movesOrThreats = 0;
    /// Threats to the square, or to any that an enemy royal piece could reach, or castle over, from
    /// it.
    Bits royalThreats = 0;
};

/// One step that all the pawns of a side take at once, by a shift of their bitboard.
template <typename Bits>
struct March {
    Bits quietTo = 0;
    Bits captureTo = 0;
    int shift = 0;
    int blockShift = 0;  ///< To the square that must be empty; 0 for none.
    bool doubleStep = false;
};

template <typename Bits>
struct PieceTables {
    bool straight = false;
    bool diagonal = false;
    bool jumps = false;
    bool gated = false;
    bool plain = false;  ///< It only leaps and slides, captures as it moves, and never changes.
    bool takesEnPassant = false;
    bool resetsQuietMoves = false;
    bool onlyAdvances = false;
    bool movesAsRook = false;  ///< At least, and captures so too.
    bool movesAsBishop = false;
    Passage jumpPassage = Passage::OneScreen;
    /// The most moves that it can have, or anything that it promotes to.
    int mostMoves = 0;
    Bits promotes = 0;
    Bits mayStay = 0;
    Bits doubleStep = 0;
    std::vector<March<Bits>> marches;  ///< All its routes again, or none.
    std::vector<March<Bits>> strikes;  ///< Those of the marches that capture.
    std::vector<Gate<Bits>> gates;
    std::array<Pattern<Bits>, kWidth<Bits>> from{};
    std::array<Approach<Bits>, kWidth<Bits>> to{};
    std::array<std::uint64_t, kWidth<Bits>> keys{};
};

/// The highest bit, and every place above it.
constexpr Bits64 fromHighest(Bits64 bits) { return INT64_MIN >> __builtin_clzll(bits); }
constexpr Bits128 fromHighest(Bits128 bits) { return -highestBit(bits); }

/// The squares of a line through a square, as far as the board goes.
template <typename Bits>
struct Rail {
    Bits squares = 0;
    Bits below = 0;  ///< With square 0, which ends a slide that nothing else does.
    Bits above = 0;

    Rail() = default;
    Rail(Bits lower, Bits higher) : squares(lower | higher), below(lower | 1), above(higher) {}

    /// Up to and including the nearest piece each way.
    Bits slide(Bits occupied) const {
        const Bits blockers = occupied & above;
        return squares & (blockers ^ (blockers - 1)) & fromHighest((occupied | 1) & below);
    }
};

template <typename Bits>
struct Lines {
    Rail<Bits> file;
    Rail<Bits> rank;
    Rail<Bits> rising;
    Rail<Bits> falling;

    Bits straight(Bits occupied) const { return file.slide(occupied) | rank.slide(occupied); }
    Bits diagonal(Bits occupied) const { return rising.slide(occupied) | falling.slide(occupied); }
};

/// The squares on the paths of all one side's threats to one square.
template <typename Bits>
struct Paths {
    Bits all = 0;
    Bits needingScreen = 0;
};

template <typename Bits>
struct GoalTables {
    std::vector<Kind> kinds;
    std::array<Bits, 2> zone{};
};

template <typename Bits>
struct Tables {
    Kind kinds = 0;
    Kind royal = kNoKind;
    bool royalsMayFace = true;
    bool capturesPlainly = true;  ///< Every piece does so only by leaps and slides.
    bool countsChecks = false;
    bool hasOwnEndings = false;
    bool bitInstructions = false;
    std::array<int, 2> forward{};
    Bits darkSquares = 0;
    std::array<std::vector<PieceTables<Bits>>, 2> pieces;
    std::vector<GoalTables<Bits>> goals;
    std::array<Lines<Bits>, kWidth<Bits>> lines{};
    std::array<std::array<Paths<Bits>, kWidth<Bits>>, 2> threatPaths{};
    /// Empty unless the two share a line.
    std::array<std::array<Bits, kWidth<Bits>>, kWidth<Bits>> between{};

    std::uint64_t sideKey = 0;
    std::array<std::uint64_t, 16> castlingKeys{};
    std::array<std::uint64_t, kWidth<Bits>> enPassantKeys{};
    std::array<std::uint64_t, 2> checkKeys{};  ///< Multiplied by the checks given.

    Bits span(Square one, Square other) const {
        return between[one][other] | bit<Bits>(one) | bit<Bits>(other);
    }
    const PieceTables<Bits>& of(Side side, Kind kind) const { return pieces[index(side)][kind]; }
};

template <typename Bits>
Bits toBits(const SquareSet& squares) {
    const Bits64 low = (squares & SquareSet(~0ULL)).to_ullong();
    return static_cast<Bits>(Bits128{(squares >> 64).to_ullong()} << 64 | low);
}

inline SquareSet toSquares(Bits128 bits) {
    return SquareSet(static_cast<Bits64>(bits >> 64)) << 64 | SquareSet(static_cast<Bits64>(bits));
}

}  // namespace wc
