#include "cli/crew.hpp"

#include <csignal>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "ai/uci/client.hpp"

namespace wc::cli {
namespace {

/// A handler takes no argument by which to reach the crew.
std::atomic<std::atomic<ai::Signal>*> signalToRaise = nullptr;

void interrupt(int /*number*/) {
    if (std::atomic<ai::Signal>* signal = signalToRaise) *signal = ai::Signal::Abandon;
}

}  // namespace

Crew::Crew() {
    signalToRaise = &signal_;
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, interrupt);
}

Crew::~Crew() {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, SIG_DFL);
    signalToRaise = nullptr;
}

bool Crew::run(int workers, int count, const Task& task) {
    std::atomic<int> taken = 0;
    std::mutex mutex;
    std::map<int, Report> waiting;
    int reported = 0;
    std::exception_ptr failure;

    const auto work = [&](int worker) {
        try {
            for (int number = taken++; number < count; number = taken++) {
                if (signal_ == ai::Signal::Abandon) return;
                Report report = task(worker, number);
                const std::lock_guard lock(mutex);
                waiting[number] = std::move(report);
                while (waiting.contains(reported)) waiting.extract(reported++).mapped()();
            }
        } catch (const uci::Abandoned&) {
            return;
        } catch (const std::exception&) {
            const std::lock_guard lock(mutex);
            if (!failure) failure = std::current_exception();
            signal_ = ai::Signal::Abandon;
        }
    };
    {
        std::vector<std::jthread> threads;
        threads.reserve(workers);
        for (int worker = 0; worker < workers; ++worker) threads.emplace_back(work, worker);
    }
    if (failure) std::rethrow_exception(failure);
    for (const auto& each : waiting) each.second();
    return reported == count;
}

}  // namespace wc::cli
