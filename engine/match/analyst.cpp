#include "match/analyst.hpp"

#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "ai/search.hpp"

namespace wc {
namespace {

constexpr int kTableMegabytes = 4;

Appraisal ended(const Outcome& outcome) {
    if (!outcome.winner) return {};
    return {*outcome.winner == Side::White ? ai::kWin : -ai::kWin,
            ForcedWin{*outcome.winner, 0, outcome.reason == "checkmate"}};
}

Appraisal appraise(Position position, const ai::Choice& choice) {
    const Side toMove = position.sideToMove();
    Appraisal appraisal{toMove == Side::White ? choice.score : -choice.score};
    appraisal.line = choice.lines.empty() ? std::vector{choice.move} : choice.lines.front().moves;
    if (!ai::isDecisive(choice.score)) return appraisal;

    for (const Move move : appraisal.line) position.make(move);
    const std::optional<Outcome> end = position.outcome();
    const int plies = ai::kWin - std::abs(choice.score);
    appraisal.win = {choice.score > 0 ? toMove : opponent(toMove), std::max((plies + 1) / 2, 1),
                     end && end->reason == "checkmate"};
    return appraisal;
}

}  // namespace

std::uint64_t nodesToJudge(std::span<const Player> players) {
    constexpr std::uint64_t kFewest = 20'000;
    constexpr std::uint64_t kMost = 1'000'000;
    std::uint64_t nodes = kFewest;
    for (const Player& player : players) {
        if (player.type != Player::Type::Computer || player.level > kMaxLevel) return kMost;
        nodes = std::max(nodes, 3 * ai::level(player.level).nodes);
    }
    return std::min(nodes, kMost);
}

/// All that the two threads share, under `mutex`.
struct Analyst::Desk {
    std::optional<int> nextPly() const {
        const auto open = [&](int ply) { return ply < std::ssize(done) && !done[ply]; };
        if (first && open(*first)) return first;
        for (int ply = allFrom.value_or(done.size()); ply < std::ssize(done); ++ply) {
            if (open(ply)) return ply;
        }
        return std::nullopt;
    }

    void work() {
        // When cores are short, frames and the players come first.
        [[maybe_unused]] const int priority = ::nice(4);
        ai::Searcher searcher(kTableMegabytes);
        ai::Request request;
        request.level.nodes = nodes;

        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return closing || nextPly(); });
            if (closing) return;
            const int ply = searching = nextPly().value_or(0);
            signal = ai::Signal::Continue;
            Position position = *start;
            const std::vector<Move> played(moves.begin(), moves.begin() + ply);
            lock.unlock();

            for (const Move move : played) position.make(move);
            const std::optional<Outcome> outcome = position.outcome();
            searcher.forget();
            const ai::Choice choice =
                outcome ? ai::Choice{} : searcher.search(position, request, signal);

            lock.lock();
            if (signal == ai::Signal::Abandon) continue;
            done[ply] = true;
            finished.emplace_back(ply, outcome ? ended(*outcome) : appraise(position, choice));
            changed.notify_all();
        }
    }

    std::uint64_t nodes = 0;
    std::unique_ptr<Position> start;
    std::vector<Move> moves;
    std::vector<bool> done;
    std::optional<int> first;
    std::optional<int> allFrom;
    int searching = 0;
    std::vector<std::pair<int, Appraisal>> finished;
    bool closing = false;

    std::atomic<ai::Signal> signal = ai::Signal::Continue;
    std::mutex mutex;
    std::condition_variable changed;
    std::thread thread;
};

Analyst::Analyst(std::uint64_t nodes) : desk_(std::make_unique<Desk>()) { desk_->nodes = nodes; }

Analyst::~Analyst() {
    {
        const std::lock_guard lock(desk_->mutex);
        desk_->closing = true;
        desk_->signal = ai::Signal::Abandon;
    }
    desk_->changed.notify_all();
    if (desk_->thread.joinable()) desk_->thread.join();
}

void Analyst::follow(const Position& start, const std::vector<Move>& moves) {
    const std::lock_guard lock(desk_->mutex);
    const Position* old = desk_->start.get();
    const bool sameStart =
        old != nullptr && &old->variant() == &start.variant() && old->hash() == start.hash();
    const auto kept = static_cast<int>(
        sameStart ? std::ranges::mismatch(moves, desk_->moves).in1 - moves.begin() + 1 : 0);
    if (desk_->searching >= kept) desk_->signal = ai::Signal::Abandon;
    std::erase_if(desk_->finished, [&](const auto& each) { return each.first >= kept; });
    for (const std::size_t size : {static_cast<std::size_t>(kept), moves.size() + 1}) {
        appraisals_.resize(size);
        desk_->done.resize(size);
    }
    desk_->start = std::make_unique<Position>(start);
    desk_->moves = moves;
    desk_->changed.notify_all();
}

void Analyst::adopt(const Appraisals& known) {
    const std::lock_guard lock(desk_->mutex);
    for (std::size_t ply = 0; ply < std::min(known.size(), appraisals_.size()); ++ply) {
        if (!known[ply]) continue;
        appraisals_[ply] = known[ply];
        desk_->done[ply] = true;
    }
}

void Analyst::want(std::optional<int> ply, std::optional<int> allFrom) {
    const std::lock_guard lock(desk_->mutex);
    if (ply == desk_->first && allFrom == desk_->allFrom) return;
    desk_->first = ply;
    desk_->allFrom = allFrom;
    const bool stillWanted = desk_->searching == ply || (allFrom && desk_->searching >= *allFrom);
    if (!stillWanted) desk_->signal = ai::Signal::Abandon;
    if (!desk_->thread.joinable()) desk_->thread = std::thread(&Desk::work, desk_.get());
    desk_->changed.notify_all();
}

bool Analyst::collect() {
    const std::lock_guard lock(desk_->mutex);
    for (auto& [ply, appraisal] : desk_->finished) appraisals_[ply] = std::move(appraisal);
    return !std::exchange(desk_->finished, {}).empty();
}

void Analyst::finish() {
    std::unique_lock lock(desk_->mutex);
    desk_->changed.wait(lock, [this] { return !desk_->nextPly(); });
}

}  // namespace wc
