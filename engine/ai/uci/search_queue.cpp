#include "ai/uci/search_queue.hpp"

#include <algorithm>

#include "ai/uci/warm_up.hpp"
#include "rules/text.hpp"

namespace wc::uci {
namespace {

std::string infoLines(const Position& position, const Dialect& dialect, const ai::Choice& choice,
                      Millis time) {
    const std::uint64_t speed = choice.nodes * 1000 / std::max<std::int64_t>(time.count(), 1);
    std::string text;
    int rank = 0;
    for (const ai::Line& line : choice.lines) {
        text += fmt::format(
            "info depth {} seldepth {} multipv {} score {} nodes {} nps {} hashfull {} time {} "
            "pv{}\n",
            choice.depth, std::max(choice.selectiveDepth, choice.depth), ++rank,
            writeScore(line.score), choice.nodes, speed, choice.tableFill, time.count(),
            dialect.write(position, line.moves));
    }
    return text;
}

std::string bestMoveLine(Position position, const Dialect& dialect, const ai::Choice& choice) {
    std::string text = "bestmove " + dialect.write(position, choice.move);
    position.make(choice.move);
    for (const ai::Line& line : choice.lines) {
        if (line.moves.size() < 2 || line.moves.front() != choice.move) continue;
        return fmt::format("{} ponder {}\n", text, dialect.write(position, line.moves[1]));
    }
    return text + '\n';
}

}  // namespace

SearchQueue::SearchQueue(std::function<void(const std::string&)> say)
    : say_(std::move(say)), thread_([this] { work(); }) {}

SearchQueue::~SearchQueue() {
    {
        const std::lock_guard lock(mutex_);
        stopTheEndless();
        closing_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void SearchQueue::add(Order order) {
    const std::lock_guard lock(mutex_);
    stopTheEndless();
    jobs_.emplace_back(std::move(order));
    wake_.notify_one();
}

void SearchQueue::stopTheEndless() {
    for (Job& job : jobs_) {
        if (!job.order.limited || job.order.infinite || job.pondering)
            job.signal = ai::Signal::Hurry;
    }
}

void SearchQueue::stop() {
    const std::lock_guard lock(mutex_);
    for (Job& job : jobs_) job.signal = ai::Signal::Hurry;
    wake_.notify_one();
}

void SearchQueue::ponderHit() {
    const std::lock_guard lock(mutex_);
    if (jobs_.empty() || !jobs_.back().pondering) return;
    jobs_.back().clockStart = WallClock::now();
    jobs_.back().pondering = false;
    wake_.notify_one();
}

void SearchQueue::prepare(const SearcherSetup& setup) {
    const std::lock_guard lock(mutex_);
    if (jobs_.empty()) makeReady(setup);
}

void SearchQueue::makeReady(const SearcherSetup& setup) {
    if (setup == setup_) return;
    setup_ = setup;
    try {
        searcher_ = std::make_unique<ai::Searcher>(setup.megabytes, setup.threads);
        warmUp(*searcher_, setup.variant);
    } catch (const std::exception&) {
        say_(fmt::format("info string {}\n",
                         tr("there is no room for {} MB and {} threads; the defaults are used",
                            setup.megabytes, setup.threads)));
        searcher_ = std::make_unique<ai::Searcher>();
    }
}

void SearchQueue::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;
        Job& job = jobs_.front();
        job.clockStart = WallClock::now();
        lock.unlock();
        const std::string answer = search(job);
        lock.lock();
        wake_.wait(lock, [&] {
            return job.signal != ai::Signal::Continue || (!job.order.infinite && !job.pondering);
        });
        say_(answer);
        jobs_.pop_front();
    }
}

std::string SearchQueue::search(Job& job) {
    const Order& order = job.order;
    if (!order.position) return "bestmove 0000\n";
    const Position& position = *order.position;
    if (!position.hasLegalMove() || position.isDecided()) {
        const std::optional<Outcome> outcome = position.outcome();
        const bool lost = outcome && outcome->winner == opponent(position.sideToMove());
        return fmt::format("info depth 0 score {} 0\nbestmove 0000\n", lost ? "mate" : "cp");
    }

    const WallClock::time_point began = WallClock::now();
    makeReady(order.setup);
    ai::Request request = order.request;
    // Below zero, so that not even an empty budget is spent while it ponders.
    request.elapsed = [&] { return job.pondering ? Millis(-1) : since(job.clockStart); };
    request.onProgress = [&](const ai::Choice& choice) {
        say_(infoLines(position, order.dialect, choice, since(began)));
    };
    const ai::Choice choice = searcher_->search(position, request, job.signal);
    return infoLines(position, order.dialect, choice, since(began)) +
           bestMoveLine(position, order.dialect, choice);
}

}  // namespace wc::uci
