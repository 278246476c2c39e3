#pragma once

#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "ai/search.hpp"
#include "ai/weights.hpp"
#include "notation/fen.hpp"
#include "notation/uci.hpp"
#include "script/variant_loader.hpp"

namespace wc::ai {

inline VariantPtr variant(const std::string& id) {
    static std::map<std::string, VariantPtr> loaded;
    if (!loaded.contains(id)) loaded[id] = loadVariant(Folders::locate(), id);
    return loaded[id];
}

inline Position at(const std::string& fen, const std::string& id = "chess",
                   const std::string& moves = "") {
    Position position = parseFen(variant(id), fen.empty() ? variant(id)->startFens.front() : fen);
    std::istringstream in(moves);
    for (std::string move; in >> move;) position.make(parseUci(position, move));
    return position;
}

inline std::string choose(const Position& position, int number, std::uint64_t seed = 0) {
    return toUci(position, search(position, level(number), seed).move);
}

/// Plays on, and claims any draw. None if the game outlasts `plies`.
inline std::optional<Outcome> playOut(Position& position, const BySide<Level>& levels,
                                      std::uint64_t seed, int plies) {
    for (; plies > 0 && !position.outcome(); --plies) {
        if (const auto claim = position.claimableDraw()) return Outcome{std::nullopt, *claim};
        const Move move = search(position, levels[index(position.sideToMove())], seed).move;
        if (!position.isLegal(move)) {
            ADD_FAILURE() << "an illegal move in " << toFen(position);
            break;
        }
        position.make(move);
    }
    return position.outcome();
}

inline Request byNodes(std::uint64_t nodes) {
    Request request;
    request.level.nodes = nodes;
    return request;
}

}  // namespace wc::ai
