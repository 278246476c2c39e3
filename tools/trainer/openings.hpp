#pragma once

#include <optional>
#include <string>

#include "ai/search.hpp"
#include "rules/random.hpp"
#include "trainer/game.hpp"

/// Where the trainer's games start. Each gives a FEN.
namespace wc::trainer {

/// A search whose score is to be learnt. The correction is left out: so short a search only makes
/// noise of it. An ending has few moves, and needs them seen further.
ai::Request lessonFor(const Position& position, int depth);

bool isEnding(const Position& position);

/// A few moves at random, which leave neither side more than `mostLead` ahead.
std::string wildOpening(const VariantPtr& variant, ai::Searcher& searcher, Random random,
                        int mostLead);

/// Careless but sensible moves, so that the positions are like those of real games.
std::string soberOpening(const VariantPtr& variant, ai::Searcher& searcher, Random random);

/// Another way on from shortly before a game was lost, if it had been even for a while. The games
/// of a shallow search are soon decided, and too few would otherwise reach an even ending.
std::optional<std::string> secondChance(const VariantPtr& variant, const Game& game,
                                        ai::Searcher& searcher, Random random);

}  // namespace wc::trainer
