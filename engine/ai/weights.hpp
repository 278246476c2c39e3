#pragma once

#include <array>
#include <vector>

#include "rules/variant.hpp"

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
};

template <typename T>
using BySquare = std::array<T, kMaxCells>;
template <typename T>
using BySide = std::array<T, 2>;

enum class Role {
    Royal,
    Pawn,     ///< Never goes back, and promotes.
    Soldier,  ///< Never goes back, nor promotes.
    Guard,    ///< Never leaves its own half.
    Officer
};

struct KindWeights {
    Role role = Role::Officer;
    int value = 0;                          ///< In an exchange.
    BySide<BySquare<Tapered>> placement{};  ///< Material included.

    // Of an officer.
    BySquare<Tapered> mobility{};  ///< By the number of safe squares that it reaches.
    BySide<Bits128> home{};        ///< Where it counts as undeveloped.
    int menace = 0;                ///< For each square that it attacks near the enemy royal.
    bool minor = false;
    bool heavy = false;  ///< Too dear to bring out before the minor officers.
    bool capturesAsItMoves = true;
    bool runsOnFiles = false;
    bool hops = false;
    bool colourBound = false;

    // Of a pawn or a soldier.
    BySide<BySquare<Bits128>> attacks{};
    BySide<BySquare<Tapered>> passed{};
    BySide<BySquare<int>> stepsToPromote{};
    int promotionGain = 0;
};

/// What the evaluation knows of a variant. All of it is derived from the rules.
struct Weights {
    explicit Weights(const VariantPtr& variant);

    std::vector<KindWeights> kinds;
    int startingOfficers = 0;  ///< The value of both sides' officers.
    bool hasPawns = false;
    bool royalRoams = false;      ///< It is not kept to a palace.
    bool minorCannotWin = false;  ///< Mate is the only way to win, and a small edge will not do.

    Bits128 darkSquares = 0;
    BySquare<int> file{};
    BySquare<int> rank{};
    BySquare<int> centrality{};  ///< 0 in a corner, up to 100.
    BySquare<Bits128> sameFile{};
    BySquare<Bits128> nextFiles{};
    BySquare<Bits128> ring{};           ///< The square and its neighbours.
    BySide<BySquare<Bits128>> ahead{};  ///< Every rank further on.
};

}  // namespace wc::ai
