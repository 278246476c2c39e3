#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "rules/whole_file.hpp"

namespace wc {

/// Creates the folders, and replaces the file all at once: whatever befalls the program or the
/// disk, the file holds either its old content or the new. Throws InputError.
void writeFileAtomically(const std::filesystem::path& path, std::string_view content);

/// A name for a file, without extension, as near as may be to what a player typed. Never empty,
/// hidden, or a path.
std::string safeFileName(std::string_view playersText);

/// Writes and removes files on its own thread, in the order asked.
class BackgroundWriter {
public:
    BackgroundWriter();
    /// Finishes all that was asked.
    ~BackgroundWriter();
    BackgroundWriter(const BackgroundWriter&) = delete;
    BackgroundWriter& operator=(const BackgroundWriter&) = delete;

    /// Atomically.
    void write(std::filesystem::path path, std::string content);
    /// A file that is not there is no error.
    void remove(std::filesystem::path path);

    /// Whether all that was asked is done, so that takeErrors() tells how it went.
    bool idle() const;
    /// Messages for the player, each given once.
    std::vector<std::string> takeErrors();

private:
    struct Job {
        std::filesystem::path path;
        std::optional<std::string> content;  ///< None to remove.
    };

    void enqueue(Job job);
    void work();

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Job> jobs_;
    std::vector<std::string> errors_;
    bool busy_ = false;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace wc
