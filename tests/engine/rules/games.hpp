#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "rules/position.hpp"
#include "rules/random.hpp"

namespace wc::test {

VariantPtr builtIn(const std::string& id);
std::vector<std::string> builtInIds();
VariantPtr scripted(const std::string& text);

/// With a deck of one card, "trial", whose `foretell` has this body on its second line.
VariantPtr withCard(const VariantPtr& variant, const std::string& body);

/// After `moves`, from `fen`, or from the start if that is empty.
Position play(const VariantPtr& variant, const std::string& fen, const std::string& moves = "");
Position play(const std::string& id, const std::string& fen, const std::string& moves = "");

/// "1-0 checkmate", "claim threefold" or "ongoing".
std::string standing(const Position& position);
std::set<std::string> uciMoves(const Position& position);
/// The message of the InputError that `action` throws.
std::string errorOf(const std::function<void()>& action);

/// Visits the positions of random games: from the start, and from pieces scattered at random,
/// which are rich in checks, pins and promotions.
void forRandomPositions(const VariantPtr& variant, Random random, int positions,
                        const std::function<void(Position&)>& visit);

/// A script whose board and pieces are drawn by lot from all that the atoms can say.
std::string randomScript(Random& random);

}  // namespace wc::test
