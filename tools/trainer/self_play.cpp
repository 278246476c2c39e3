#include "trainer/self_play.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <span>

#include "notation/fen.hpp"
#include "trainer/openings.hpp"

namespace wc::trainer {
namespace {

/// In centipawns. A game is over once both players have seen such a lead for two moves.
constexpr int kWon = 900;
constexpr int kAsGoodAsWon = 500;

ai::Request requestFor(const Position& position, const Series& series) {
    if (series.depth) return lessonFor(position, *series.depth);
    ai::Request request;
    request.level.nodes = series.nodes;
    return request;
}

/// Whether the scores have settled the game; sets the winner if so.
bool adjudicate(Game& game, int winningLead) {
    const auto lastAll = [&](std::size_t plies, auto holds) {
        return game.plies.size() >= plies &&
               std::ranges::all_of(std::span(game.plies).last(plies), holds, &Game::Ply::score);
    };
    if (lastAll(4, [&](int score) { return score >= winningLead; })) game.winner = Side::White;
    if (lastAll(4, [&](int score) { return score <= -winningLead; })) game.winner = Side::Black;
    const bool dead =
        game.plies.size() >= 70 && lastAll(16, [](int score) { return std::abs(score) <= 15; });
    return game.winner || dead || game.plies.size() >= 400;
}

struct Seat {
    Position position;
    ai::Searcher& searcher;
};

/// Before the ending, where a lead may be worth nothing, `earlyLead` wins.
Game playGame(std::array<Seat, 2> seats, const Series& series, int earlyLead = kWon) {
    const Position& board = seats[0].position;
    Game game{toFen(board), {}, {}};
    while (!board.outcome() && !board.claimableDraw()) {
        const Side side = board.sideToMove();
        Seat& seat = seats[index(side)];
        const ai::Choice choice = seat.searcher.search(seat.position, requestFor(board, series));
        game.plies.push_back({choice.move, side == Side::White ? choice.score : -choice.score});
        for (Seat& each : seats) each.position.make(choice.move);
        if (adjudicate(game, isEnding(board) ? kWon : earlyLead)) return game;
    }
    game.winner = board.outcome().value_or(Outcome{}).winner;
    return game;
}

/// Plays the games of one job. They come in rounds, which depend on nothing but their numbers.
class Table {
public:
    Table(const Series& series, const std::function<void(const Game&, Side)>& onGame)
        : series_(series),
          onGame_(onGame),
          searchers_{ai::Searcher(series.depth ? 1 : 2), ai::Searcher(series.depth ? 1 : 2)} {}

    static int gamesInRound(const Series& series) { return series.paired ? 2 : 6; }

    void playRound(int round) {
        const int first = round * gamesInRound(series_);
        const int games = std::min(gamesInRound(series_), series_.games - first);
        Random random = Random(series_.seed).stream(round);
        if (series_.paired) {
            playPair(games, random);
        } else {
            playLessons(games, random);
        }
    }

private:
    void playPair(int games, Random random) {
        searchers_[0].forget();
        const std::string fen = wildOpening(series_.contenders[0], searchers_[0], random, 120);
        for (int white = 0; white < games; ++white) {
            const auto seat = [&](int which) {
                searchers_.at(which).forget();
                return Seat{parseFen(series_.contenders.at(which), fen), searchers_.at(which)};
            };
            onGame_(playGame({seat(white), seat(1 - white)}, series_),
                    white == 0 ? Side::White : Side::Black);
        }
    }

    /// Each side gains from what the other has searched. Little is learnt from a lopsided game, so
    /// only the first is played out.
    void playLessons(int games, Random random) {
        const VariantPtr& variant = series_.contenders[0];
        ai::Searcher& searcher = searchers_[0];
        searcher.forget();
        std::optional<std::string> fen = wildOpening(variant, searcher, random, 400);
        for (int number = 0; number < games; ++number) {
            if (!fen) fen = soberOpening(variant, searcher, Random(random.next()));
            const Seat seat{parseFen(variant, *fen), searcher};
            const Game game = playGame({seat, seat}, series_, number == 0 ? kWon : kAsGoodAsWon);
            onGame_(game, Side::White);
            fen = number % 3 == 2 ? std::nullopt
                                  : secondChance(variant, game, searcher, Random(random.next()));
        }
    }

    const Series& series_;
    const std::function<void(const Game&, Side)>& onGame_;
    std::array<ai::Searcher, 2> searchers_;
};

}  // namespace

void playSeries(const Series& series, const std::function<void(const Game&, Side)>& onGame) {
    std::mutex reporting;
    const std::function report = [&](const Game& game, Side side) {
        const std::lock_guard lock(reporting);
        onGame(game, side);
    };
    std::atomic<int> next = 0;
    const auto work = [&] {
        Table table(series, report);
        for (int round = next++; round * Table::gamesInRound(series) < series.games; round = next++)
            table.playRound(round);
    };
    std::vector<std::future<void>> jobs(series.jobs);
    for (auto& job : jobs) job = std::async(std::launch::async, work);
    for (auto& job : jobs) job.get();
}

}  // namespace wc::trainer
