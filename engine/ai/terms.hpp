#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// The evaluation is a sum of weights, each counted as often as its feature occurs. They are kept
/// in one list, so that they can be tuned together, and are divided into named tables.
namespace wc::ai {

/// Centipawns with all the officers on the board, and with none; a position lies between.
struct Tapered {
    int early = 0;
    int late = 0;

    constexpr Tapered& operator+=(Tapered other) { return *this = *this + other; }
    constexpr Tapered operator+(Tapered other) const {
        return {early + other.early, late + other.late};
    }
    constexpr Tapered operator-(Tapered other) const {
        return {early - other.early, late - other.late};
    }
    constexpr Tapered operator*(int times) const { return {early * times, late * times}; }
    bool operator==(const Tapered&) const = default;
};

/// Both halves in one number, so that one addition or product does for the two.
using Packed = std::int64_t;
constexpr Packed packed(Tapered value) { return value.late * (Packed{1} << 32) + value.early; }
constexpr Tapered unpacked(Packed value) {
    return {static_cast<std::int32_t>(value),
            static_cast<std::int32_t>((value + 0x8000'0000) >> 32)};
}

/// An index into the list of weights.
using Term = int;

struct TermTable {
    enum class Sort : std::uint8_t {
        Material,
        Separate,
        Smooth,  ///< Neighbours weigh similar things.
        Danger   ///< The early weights are summed and then squared.
    };
    std::string name;
    Sort sort = Sort::Separate;
    Term first = 0;
    int size = 0;
    int columns = 0;
};

/// Tables by steps to promotion, by distance and by squares reached end with these.
constexpr int kMostSteps = 6;
constexpr int kFarthest = 7;
constexpr int kMostMobility = 27;
/// Shelters are by file, from the edge inward, and then by ranks ahead of the royal; 0 for no pawn.
constexpr int kShelterFiles = 4;
constexpr int kShelterRanks = 5;
/// Line-ups are on a file and then on any other line, each by the pieces between.
constexpr int kLineUps = 4;

/// The first term of each table of one kind of piece. It has only those of its role.
struct KindTerms {
    Term value = 0;
    Term squares = 0;  ///< By rank from its own side, and by file from the nearer edge.
    Term hanging = 0;
    Term nearEnemyRoyal = 0;

    // Of an officer or a guard.
    Term mobility = 0;
    Term threats = 0;  ///< By the victim's kind.
    Term harried = 0;  ///< By a pawn or a soldier.
    Term defended = 0;
    Term linked = 0;  ///< It defends one of its own kind.
    Term pair = 0;
    Term missing = 0;  ///< A danger, for each guard that has fallen.

    // Of an officer.
    Term fromOwnRoyal = 0;
    Term lineUps = 0;   ///< With the enemy royal.
    Term openFile = 0;  ///< Half open, then open.
    Term outpost = 0;
    Term behindPawn = 0;
    Term pawnsOnColour = 0;
    Term withPawns = 0;
    Term againstGuards = 0;  ///< By the kind of guard, for each that has fallen.
    Term outTooSoon = 0;     ///< For each minor officer still at home.
    Term besieger = 0;  ///< Dangers: it attacks the royal's surroundings, and each square of them.
    Term checks = 0;    ///< Dangers: it can check from an attacked square, and from a safe one.

    // Of a pawn or a soldier. All but the first three are by its steps to promotion.
    Term doubled = 0;
    Term isolated = 0;
    Term backward = 0;
    Term supported = 0;
    Term abreast = 0;
    Term passed = 0;
    Term blocked = 0;
    Term safeStep = 0;
    Term freePath = 0;
    Term escort = 0;  ///< For each square between it and its own royal.
    Term keeper = 0;  ///< Likewise, the enemy's.
};

struct GeneralTerms {
    Term tempo = 0;
    Term mayCastle = 0;  ///< By wing.
    Term shelter = 0;
    Term storm = 0;
    Term unstoppable = 0;
    Term space = 0;
    Term pushThreats = 0;
    Term contested = 0;  ///< Squares that the enemy attacks but does not hold.

    // Dangers.
    Term calm = 0;
    Term weakSquares = 0;
    Term bareFiles = 0;
    Term noHeavyOfficer = 0;
};

}  // namespace wc::ai
