#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/network.hpp"
#include "ai/signs.hpp"
#include "ai/stage.hpp"
#include "ai/terms.hpp"
#include "rules/variant.hpp"

namespace wc::ai {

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

/// An officer worth this much can lead an attack on the royal piece.
constexpr int kHeavyValue = 750;
/// Pieces that differ by no more than this are peers.
constexpr int kClearly = 100;

struct KindWeights {
    Role role = Role::Officer;
    int value = 0;  ///< In an exchange.
    KindTerms terms;
    KindSigns signs;
    BySide<int> startingCount{};
    BySide<BySquare<Tapered>> goal{};      ///< For being near a zone in which it wins.
    BySide<BySquare<Packed>> placement{};  ///< Its value, its square and its goal together.
    BySide<BySquare<int>> appeal{};        ///< Of that placement, in the order of moves.

    // Of an officer.
    BySide<Bits128> home{};  ///< Where it counts as undeveloped.
    bool minor = false;
    bool heavy = false;  ///< Too dear to bring out before the minor officers.
    bool runsOnFiles = false;
    bool hops = false;
    bool colourBound = false;

    // Of a pawn or a soldier.
    BySide<BySquare<Bits128>> attacks{};
    BySide<BySquare<int>> stepsToPromote{};
    int promotionGain = 0;
};

/// What the evaluation knows of a variant: derived from its rules, and then replaced by its tuned
/// weights, if it has any that fit.
struct Weights {
    explicit Weights(const VariantPtr& variant);

    /// In the form that Variant::weights has.
    TunedWeights toTuned() const;

    /// There must be a network.
    const Network& networkFor(GameStage stage) const {
        return networks[networks.size() == kStages ? static_cast<std::size_t>(stage) : 0];
    }

    int distance(Square one, Square other) const { return distances[other][one]; }

    std::vector<Tapered> terms;
    std::vector<Packed> packedTerms;
    std::vector<TermTable> tables;
    GeneralTerms general;
    GeneralSigns signs;
    /// Of the board and the pieces. Tuned weights fit only a variant with the same one.
    int fingerprint = 0;
    bool tuned = false;
    Network::Layout networkLayout;
    /// None until tuning gives them: one for every stage, or one for each.
    std::vector<Network> networks;

    std::vector<KindWeights> kinds;
    std::vector<Kind> cheapestFirst;
    std::vector<Kind> officers;
    std::vector<Kind> guards;
    std::vector<Kind> mobile;    ///< Officers and guards, the cheapest first.
    std::vector<Kind> infantry;  ///< Pawns and soldiers.
    int startingOfficers = 0;    ///< The value of both sides' officers.
    bool hasPawns = false;
    bool royalRoams = false;    ///< It is not kept to a palace.
    bool onlyMateWins = false;  ///< So a small edge will not do.

    Bits128 darkSquares = 0;
    BySquare<int> file{};
    BySquare<int> rank{};
    BySquare<int> centrality{};            ///< 0 in a corner, up to 100.
    BySide<BySquare<int>> placeInTable{};  ///< Within KindTerms::squares.
    /// Each square as seen from a side's own end: as it is, and mirrored.
    BySide<std::array<BySquare<Square>, 2>> outlooks{};
    BySquare<BySquare<std::uint8_t>> distances{};  ///< In a king's steps.
    BySide<Bits128> camp{};  ///< The middle files of its own half, apart from the first rank.
    BySquare<Bits128> sameFile{};
    BySquare<Bits128> nextFiles{};
    BySquare<Bits128> beside{};
    BySquare<Bits128> surroundings{};   ///< Of a royal piece.
    BySide<BySquare<Bits128>> ahead{};  ///< Every rank further on.
};

}  // namespace wc::ai
