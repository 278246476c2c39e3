#pragma once

#include <filesystem>
#include <string_view>
#include <utility>

namespace wc::app {

/// Closes a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    ~Descriptor();
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    int get() const { return number_; }

private:
    int number_;
};

/// A film that is being written. It has no name until it is published, so whatever befalls the
/// program, no part of a film is left and an older one stays whole.
class FilmFile {
public:
    /// Throws InputError unless `target` ends in .mp4 and can be written.
    explicit FilmFile(const std::filesystem::path& target);
    ~FilmFile();
    FilmFile(const FilmFile&) = delete;
    FilmFile& operator=(const FilmFile&) = delete;

    int descriptor() const { return file_.get(); }
    /// Waits for the disk. This and publish() throw InputError.
    void sync() const;
    void publish();
    [[noreturn]] void fail(std::string_view cause) const;

private:
    [[noreturn]] void failWithErrno() const;

    std::filesystem::path given_;
    std::filesystem::path target_;
    std::filesystem::path hidden_;
    bool named_ = false;  ///< The file is at `hidden_`.
    Descriptor file_;
};

/// A path in `folder`, which is created, that no file has yet. Throws InputError.
std::filesystem::path unusedFilmPath(const std::filesystem::path& folder, std::string_view name);

}  // namespace wc::app
