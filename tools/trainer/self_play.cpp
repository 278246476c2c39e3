#include "trainer/self_play.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <span>

#include "ai/search.hpp"
#include "notation/fen.hpp"
#include "rules/error.hpp"
#include "rules/random.hpp"
#include "rules/text.hpp"

namespace wc::trainer {
namespace {

/// A search whose score is to be learnt. The correction is left out: so short a search only makes
/// noise of it. An ending has few moves, and needs them seen further.
ai::Request lessonFor(const Position& position, int depth) {
    ai::Request request;
    request.techniques.switchOff(ai::Technique::Correction);
    constexpr int kEndingPieces = 14;
    const bool ending =
        position.visit([](const auto& core) { return count(core.occupied()) <= kEndingPieces; });
    request.level.depth = ending ? depth + 2 : depth;
    return request;
}

ai::Request requestFor(const Position& position, const Series& series) {
    if (series.depth) return lessonFor(position, *series.depth);
    ai::Request request;
    request.level.nodes = series.nodes;
    return request;
}

/// A few moves at random, which leave neither side lost.
std::string drawOpening(const VariantPtr& variant, ai::Searcher& searcher, Random random,
                        int mostLead) {
    for (int attempt = 0; attempt < 1000; ++attempt) {
        Position position = parseFen(variant, variant->startFen(random.next()));
        for (int plies = 4 + random.below(6); plies > 0 && !position.outcome(); --plies) {
            const std::vector<Move> moves = position.legalMoves();
            position.make(moves[random.below(static_cast<int>(moves.size()))]);
        }
        if (position.outcome()) continue;
        if (std::abs(searcher.search(position, lessonFor(position, 4)).score) <= mostLead)
            return toFen(position);
    }
    throw InputError(tr("no even opening of '{}' was found", variant->id));
}

/// Whether the scores have settled the game; sets the winner if so.
bool adjudicate(Game& game) {
    const auto lastAll = [&](std::size_t plies, auto holds) {
        return game.plies.size() >= plies &&
               std::ranges::all_of(std::span(game.plies).last(plies), holds, &Game::Ply::score);
    };
    constexpr int kWon = 900;
    if (lastAll(4, [](int score) { return score >= kWon; })) game.winner = Side::White;
    if (lastAll(4, [](int score) { return score <= -kWon; })) game.winner = Side::Black;
    const bool dead =
        game.plies.size() >= 70 && lastAll(16, [](int score) { return std::abs(score) <= 15; });
    return game.winner || dead || game.plies.size() >= 400;
}

struct Seat {
    Position position;
    ai::Searcher& searcher;
};

Game playGame(std::array<Seat, 2> seats, const Series& series) {
    const Position& board = seats[0].position;
    Game game{toFen(board), {}, {}};
    while (!board.outcome() && !board.claimableDraw()) {
        const Side side = board.sideToMove();
        Seat& seat = seats[index(side)];
        const ai::Choice choice = seat.searcher.search(seat.position, requestFor(board, series));
        game.plies.push_back({choice.move, side == Side::White ? choice.score : -choice.score});
        for (Seat& each : seats) each.position.make(choice.move);
        if (adjudicate(game)) return game;
    }
    game.winner = board.outcome().value_or(Outcome{}).winner;
    return game;
}

}  // namespace

void playSeries(const Series& series, const std::function<void(const Game&, Side)>& onGame) {
    std::atomic<int> next = 0;
    std::mutex reporting;
    const auto work = [&] {
        const int tableMegabytes = series.depth ? 1 : 2;
        std::array searchers{ai::Searcher(tableMegabytes), ai::Searcher(tableMegabytes)};
        for (int number = next++; number < series.games; number = next++) {
            for (ai::Searcher& searcher : searchers) searcher.forget();
            // Training gains from uneven games, and a comparison from even ones.
            const std::string fen =
                drawOpening(series.contenders[0], searchers[0],
                            Random(series.seed).stream(series.paired ? number / 2 : number),
                            series.paired ? 120 : 400);
            if (series.paired) searchers[0].forget();
            // In training, each side gains from what the other has searched.
            const auto seat = [&](int which) {
                return Seat{parseFen(series.contenders.at(which), fen),
                            searchers.at(series.paired ? which : 0)};
            };
            const Game game = playGame({seat(number % 2), seat(1 - number % 2)}, series);
            const std::lock_guard lock(reporting);
            onGame(game, number % 2 == 0 ? Side::White : Side::Black);
        }
    };
    std::vector<std::future<void>> jobs(series.jobs);
    for (auto& job : jobs) job = std::async(std::launch::async, work);
    for (auto& job : jobs) job.get();
}

}  // namespace wc::trainer
