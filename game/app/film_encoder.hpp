#pragma once

#include <sys/types.h>

#include <condition_variable>
#include <deque>
#include <future>
#include <glm/vec2.hpp>
#include <mutex>
#include <span>
#include <string>

#include "app/film_file.hpp"

namespace wc::app {

/// Throws InputError, saying what to install, when the PATH has none.
std::filesystem::path findFfmpeg();

/// Makes an MP4 through ffmpeg, which a thread of its own feeds: no call waits for it. Destroying
/// it before finished() has been true leaves no file.
class FilmEncoder {
public:
    /// Throws InputError.
    FilmEncoder(const std::filesystem::path& target, glm::ivec2 size);
    ~FilmEncoder();
    FilmEncoder(const FilmEncoder&) = delete;
    FilmEncoder& operator=(const FilmEncoder&) = delete;

    /// Whether ffmpeg keeps up, so that another frame would not pile up in memory.
    bool wantsFrame() const;
    void addFrame(std::span<const std::uint8_t> pixels, std::span<const float> sound);
    /// After the last frame.
    void close();
    /// True once the film is in its place. Throws InputError as soon as it has failed. Not to be
    /// asked again after either.
    bool finished();

private:
    void enqueue(std::string bytes);
    /// True if ffmpeg took everything, up to close().
    bool feed();
    void awaitFfmpeg(bool fed) const;

    FilmFile file_;
    Descriptor input_;
    Descriptor complaints_;
    pid_t ffmpeg_ = 0;
    std::int64_t frames_ = 0;

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::string> queue_;
    bool closed_ = false;
    std::future<void> feeding_;
};

}  // namespace wc::app
