#include "match/storage.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "rules/descriptor.hpp"
#include "rules/error.hpp"
#include "rules/system_reason.hpp"
#include "rules/text.hpp"
#include "script/unicode.hpp"

namespace wc {
namespace fs = std::filesystem;
namespace {

using posix::Descriptor;
using posix::throwErrno;

/// Writing past the user's limit on file size would raise a signal that ends the program.
void checkSizeLimit(std::size_t bytes) {
    rlimit limit{};
    if (::getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes > limit.rlim_cur) {
        throw std::system_error(EFBIG, std::generic_category());
    }
}

void writeAndSync(const Descriptor& file, std::string_view content) {
    checkSizeLimit(content.size());
    while (!content.empty()) {
        const ssize_t written = ::write(file.get(), content.data(), content.size());
        if (written < 0 && errno != EINTR) throwErrno();
        if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
    }
    if (::fsync(file.get()) != 0) throwErrno();
}

/// Makes a rename last through a power cut. Not every file system can, and by now the file is
/// whole either way, so a failure is no error.
void syncFolder(const fs::path& folder) {
    const int number = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (number < 0) return;
    ::fsync(number);
    ::close(number);
}

void replaceFile(const fs::path& path, std::string_view content) {
    // Through any link, so that a file which the player keeps elsewhere stays linked.
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    const fs::path folder = target.parent_path();
    fs::create_directories(folder);

    // Each thread has its own name, so that two programs saving at once cannot mix their bytes.
    const fs::path temporary = folder / fmt::format(".wizardchess-{}.tmp", ::gettid());
    ::unlink(temporary.c_str());
    const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    try {
        if (struct stat old{}; ::stat(target.c_str(), &old) == 0) {
            ::fchmod(file.get(), old.st_mode & 0777);
        }
        writeAndSync(file, content);
        fs::rename(temporary, target);
    } catch (const std::system_error&) {
        ::unlink(temporary.c_str());
        throw;
    }
    syncFolder(folder);
}

void removeFile(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    if (error) throw InputError(tr("cannot remove {}: {}", path.string(), systemReason(error)));
}

}  // namespace

void writeFileAtomically(const fs::path& path, std::string_view content) {
    try {
        replaceFile(path, content);
    } catch (const std::system_error& error) {
        throw InputError(tr("cannot write {}: {}", path.string(), systemReason(error.code())));
    }
}

std::string safeFileName(std::string_view playersText) {
    constexpr std::size_t kMaxBytes = 200;  // Leaves room for an extension within NAME_MAX.
    constexpr std::string_view kReserved = "/\\:*?\"<>|\x7f";  // Here, or on a memory stick.

    std::string_view rest = playersText;
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" .-")));
    std::string name;
    while (!rest.empty() && name.size() < kMaxBytes) {
        const std::size_t length = utf8Length(rest);
        const bool usable = length > 0 && static_cast<unsigned char>(rest[0]) >= ' ' &&
                            kReserved.find(rest[0]) == std::string_view::npos;
        name += usable ? rest.substr(0, length) : "_";
        rest.remove_prefix(usable ? length : 1);
    }
    name.erase(name.find_last_not_of(" .") + 1);
    return name.empty() ? "game" : name;
}

BackgroundWriter::BackgroundWriter() : thread_([this] { work(); }) {}

BackgroundWriter::~BackgroundWriter() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void BackgroundWriter::write(fs::path path, std::string content) {
    enqueue({std::move(path), std::move(content)});
}

void BackgroundWriter::remove(fs::path path) { enqueue({std::move(path), std::nullopt}); }

bool BackgroundWriter::idle() const {
    const std::lock_guard lock(mutex_);
    return jobs_.empty() && !busy_;
}

std::vector<std::string> BackgroundWriter::takeErrors() {
    const std::lock_guard lock(mutex_);
    return std::exchange(errors_, {});
}

void BackgroundWriter::enqueue(Job job) {
    {
        const std::lock_guard lock(mutex_);
        // On a slow disk, autosaves must not queue up behind each other.
        if (!jobs_.empty() && jobs_.back().path == job.path) jobs_.pop_back();
        jobs_.push_back(std::move(job));
    }
    wake_.notify_one();
}

void BackgroundWriter::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        busy_ = true;
        lock.unlock();

        std::optional<std::string> failure;
        try {
            if (job.content) {
                writeFileAtomically(job.path, *job.content);
            } else {
                removeFile(job.path);
            }
        } catch (const InputError& error) {
            failure = error.what();
        }

        lock.lock();
        if (failure) errors_.push_back(std::move(*failure));
        busy_ = false;
    }
}

}  // namespace wc
