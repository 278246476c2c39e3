#include "trainer/openings.hpp"

#include <cstdlib>
#include <span>

#include "notation/fen.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::trainer {
namespace {

/// In centipawns: the most by which a side leads in a position that counts as even.
constexpr int kEvenLead = 150;

void playAtRandom(Position& position, int plies, Random& random) {
    for (; plies > 0 && !position.outcome(); --plies) {
        const std::vector<Move> moves = position.legalMoves();
        position.make(moves[random.below(static_cast<int>(moves.size()))]);
    }
}

void playCarelessly(Position& position, int plies, ai::Searcher& searcher, Random& random) {
    for (; plies > 0 && !position.outcome(); --plies) {
        ai::Request request = lessonFor(position, 2);
        request.level.noise = 60;
        request.seed = random.next();
        position.make(searcher.search(position, request).move);
    }
}

bool isOpen(const Position& position, ai::Searcher& searcher, int mostLead) {
    return !position.outcome() &&
           std::abs(searcher.search(position, lessonFor(position, 4)).score) <= mostLead;
}

std::string drawOpening(const VariantPtr& variant, ai::Searcher& searcher, Random& random,
                        int mostLead, const auto& play) {
    for (int attempt = 0; attempt < 1000; ++attempt) {
        Position position = parseFen(variant, variant->startFen(random.next()));
        play(position);
        if (isOpen(position, searcher, mostLead)) return toFen(position);
    }
    throw InputError(tr("no even opening of '{}' was found", variant->id));
}

}  // namespace

bool isEnding(const Position& position) {
    constexpr int kEndingPieces = 14;
    return position.visit([](const auto& core) { return count(core.occupied()) <= kEndingPieces; });
}

ai::Request lessonFor(const Position& position, int depth) {
    ai::Request request;
    request.techniques.switchOff(ai::Technique::Correction);
    request.level.depth = isEnding(position) ? depth + 2 : depth;
    return request;
}

std::string wildOpening(const VariantPtr& variant, ai::Searcher& searcher, Random random,
                        int mostLead) {
    return drawOpening(variant, searcher, random, mostLead, [&](Position& position) {
        playAtRandom(position, 4 + random.below(6), random);
    });
}

std::string soberOpening(const VariantPtr& variant, ai::Searcher& searcher, Random random) {
    return drawOpening(variant, searcher, random, 2 * kEvenLead, [&](Position& position) {
        playCarelessly(position, 8 + random.below(4), searcher, random);
    });
}

std::optional<std::string> secondChance(const VariantPtr& variant, const Game& game,
                                        ai::Searcher& searcher, Random random) {
    auto plies = std::ssize(game.plies);
    while (plies > 0 && std::abs(game.plies[plies - 1].score) > kEvenLead) --plies;
    plies -= 4 + random.below(4);
    if (!game.winner || plies < 4) return std::nullopt;

    Position position = parseFen(variant, game.startFen);
    for (const Game::Ply& ply : std::span(game.plies).first(plies)) position.make(ply.move);
    playCarelessly(position, 2, searcher, random);
    if (!isOpen(position, searcher, 2 * kEvenLead)) return std::nullopt;
    return toFen(position);
}

}  // namespace wc::trainer
