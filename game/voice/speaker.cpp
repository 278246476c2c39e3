#include "voice/speaker.hpp"

#include <libspeechd.h>

#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace wc::voice {

/// Shared with a thread that nobody joins, since a dispatcher that hangs must not hold the game.
struct Speaker::Line {
    using Clock = std::chrono::steady_clock;
    struct Utterance {
        std::string text;  ///< Empty to hush.
        std::string language;
    };

    void serve() {
        // A dispatcher that has gone is an error to report, not the end of the game.
        sigset_t brokenPipe;
        sigemptyset(&brokenPipe);
        sigaddset(&brokenPipe, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);
        while (const std::optional<Utterance> next = await()) {
            // The dispatcher closes down when it has been idle, so one more try is in order.
            if (!deliver(*next)) deliver(*next);
        }
        connection.reset();
    }

    std::optional<Utterance> await() {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return closing || !waiting.empty(); });
        if (closing) return std::nullopt;
        Utterance next = std::move(waiting.front());
        waiting.pop_front();
        return next;
    }

    bool deliver(const Utterance& it) {
        if (it.text.empty() ? !connection : !connect()) return true;
        const bool sent = it.text.empty()
                              ? spd_cancel(connection.get()) == 0
                              : (std::exchange(language, it.language) == it.language ||
                                 spd_set_language(connection.get(), it.language.c_str()) == 0) &&
                                    spd_say(connection.get(), SPD_MESSAGE, it.text.c_str()) >= 0;
        if (!sent) connection.reset();
        return sent;
    }

    bool connect() {
        constexpr std::chrono::seconds kBetweenTries{5};
        if (connection) return true;
        if (failedAt && Clock::now() < *failedAt + kBetweenTries) return false;
        char* error = nullptr;
        connection.reset(
            spd_open2("wizardchess", "main", nullptr, SPD_MODE_SINGLE, nullptr, 1, &error));
        language.clear();
        if (!connection && !failedAt) {
            const std::scoped_lock lock(mutex);
            trouble = error != nullptr ? error : "";
        }
        std::free(error);
        failedAt = connection ? std::nullopt : std::optional(Clock::now());
        return connection != nullptr;
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Utterance> waiting;
    std::optional<std::string> trouble;
    bool closing = false;

    // The thread's own.
    std::unique_ptr<SPDConnection, decltype(&spd_close)> connection{nullptr, spd_close};
    std::string language;
    std::optional<Clock::time_point> failedAt;
};

Speaker::Speaker() : line_(std::make_shared<Line>()) {
    std::thread([line = line_] { line->serve(); }).detach();
}

Speaker::~Speaker() {
    const std::scoped_lock lock(line_->mutex);
    line_->closing = true;
    line_->changed.notify_one();
}

void Speaker::say(std::string text, std::string language) {
    const std::scoped_lock lock(line_->mutex);
    line_->waiting.push_back({std::move(text), std::move(language)});
    line_->changed.notify_one();
}

void Speaker::hush() {
    const std::scoped_lock lock(line_->mutex);
    line_->waiting.assign(1, {});
    line_->changed.notify_one();
}

std::optional<std::string> Speaker::takeTrouble() {
    const std::scoped_lock lock(line_->mutex);
    return std::exchange(line_->trouble, std::nullopt);
}

}  // namespace wc::voice
