#include "app/film_file.hpp"

#include <fcntl.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "match/storage.hpp"
#include "rules/error.hpp"
#include "rules/system_reason.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace fs = std::filesystem;

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

FilmFile::FilmFile(const fs::path& target) : given_(target) {
    // Or `--film game.pgn` would put a film in the place of the record.
    if (::strcasecmp(target.extension().c_str(), ".mp4") != 0)
        fail(tr("its name must end in .mp4"));
    std::error_code error;
    // Through any link, so that a film which the player keeps elsewhere stays linked.
    target_ = fs::weakly_canonical(fs::absolute(target), error);
    if (error) fail(systemReason(error));
    struct stat old {};
    const bool replaces = ::stat(target_.c_str(), &old) == 0;
    if (replaces && !S_ISREG(old.st_mode)) fail(tr("it is not a file"));
    if (replaces ? ::access(target_.c_str(), W_OK) != 0 : errno != ENOENT) failWithErrno();

    const fs::path folder = target_.parent_path();
    hidden_ = folder / fmt::format(".wizardchess-film-{}.tmp", ::getpid());
    int number = ::open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
    if (number < 0) {
        // A memory stick or a network share has no nameless files.
        number = ::open(hidden_.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666);
        if (number < 0) failWithErrno();
        named_ = true;
    }
    file_ = Descriptor(number);
    if (replaces) ::fchmod(number, (old.st_mode & 0777) | S_IRUSR | S_IWUSR);
}

FilmFile::~FilmFile() {
    if (named_) ::unlink(hidden_.c_str());
}

void FilmFile::sync() const {
    if (::fsync(file_.get()) != 0) failWithErrno();
}

void FilmFile::publish() {
    if (!named_) {
        // A link cannot replace a file, so it takes two steps.
        const std::string self = fmt::format("/proc/self/fd/{}", file_.get());
        ::unlink(hidden_.c_str());
        if (::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, hidden_.c_str(), AT_SYMLINK_FOLLOW) != 0)
            failWithErrno();
        named_ = true;
    }
    if (::rename(hidden_.c_str(), target_.c_str()) != 0) failWithErrno();
    named_ = false;
}

void FilmFile::fail(std::string_view cause) const {
    throw InputError(tr("cannot write the film {}: {}", given_.string(), cause));
}

void FilmFile::failWithErrno() const { fail(std::generic_category().message(errno)); }

fs::path unusedFilmPath(const fs::path& folder, std::string_view name) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw InputError(tr("cannot write {}: {}", folder.string(), systemReason(error)));
    const std::string stem = safeFileName(name);
    fs::path path = folder / (stem + ".mp4");
    for (int copy = 2; fs::exists(fs::symlink_status(path, error)); ++copy)
        path = folder / fmt::format("{} ({}).mp4", stem, copy);
    return path;
}

}  // namespace wc::app
