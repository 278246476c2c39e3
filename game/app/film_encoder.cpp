#include "app/film_encoder.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <sstream>
#include <vector>

#include "app/film_stream.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMostQueuedFrames = 2;
/// ffmpeg is handed the open file, and never sees a name that it might take for an option or a URL.
constexpr int kOutputDescriptor = 3;

std::vector<std::string> argumentsFor(glm::ivec2 size) {
    // Colour at half the resolution plays everywhere, but only fits an even size.
    const char* format = size.x % 2 == 0 && size.y % 2 == 0 ? "yuv420p" : "yuv444p";
    std::istringstream line(fmt::format(
        "ffmpeg -nostdin -loglevel error -xerror -f matroska -i pipe:0 -r {} "
        "-vf scale=out_color_matrix=bt709:out_range=tv,format={} "
        "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "
        "-c:v libx264 -preset faster -crf 18 -aq-mode 3 "
        // The game leaves room above its mix; a film is expected to be as loud as others.
        "-af volume=6dB,alimiter=limit=0.85:level=0 -c:a aac -b:a 192k "
        "-movflags +faststart -f mp4 -y /proc/self/fd/{}",
        kFilmFramesPerSecond, format, kOutputDescriptor));
    std::vector<std::string> words;
    for (std::string word; line >> word;) words.push_back(word);
    return words;
}

[[noreturn]] void refuseToRun(int error) {
    throw InputError(tr("cannot run ffmpeg: {}", std::generic_category().message(error)));
}

pid_t spawn(const fs::path& program, std::vector<std::string> words, int input, int errors,
            int output) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, kOutputDescriptor);
    // In a group of its own, so that Ctrl-C comes to the game alone and counts as cancelling.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    const int error =
        posix_spawn(&child, program.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) refuseToRun(error);
    return child;
}

bool sendAll(int socket, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
    return true;
}

std::string firstLineOf(int file) {
    std::string text(400, '\0');
    text.resize(std::max<ssize_t>(::pread(file, text.data(), text.size(), 0), 0));
    return text.substr(0, text.find('\n'));
}

}  // namespace

fs::path findFfmpeg() {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path != nullptr ? path : "/usr/local/bin:/usr/bin");
    for (std::string folder; std::getline(folders, folder, ':');) {
        fs::path program = fs::path(folder) / "ffmpeg";
        std::error_code absent;
        if (fs::is_regular_file(program, absent) && ::access(program.c_str(), X_OK) == 0)
            return program;
    }
    throw InputError(tr("a film needs the program ffmpeg, which was not found: install ffmpeg"));
}

FilmEncoder::FilmEncoder(const fs::path& target, glm::ivec2 size) : file_(target) {
    // A socket, since writing to a pipe that ffmpeg has left would raise SIGPIPE.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) refuseToRun(errno);
    input_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    complaints_ = Descriptor(::memfd_create("ffmpeg", MFD_CLOEXEC));
    if (complaints_.get() < 0) refuseToRun(errno);

    ffmpeg_ = spawn(findFfmpeg(), argumentsFor(size), theirs.get(), complaints_.get(),
                    file_.descriptor());
    enqueue(filmStreamHeader(size));
    feeding_ = std::async(std::launch::async, [this] {
        awaitFfmpeg(feed());
        file_.sync();
    });
}

FilmEncoder::~FilmEncoder() {
    ::kill(-ffmpeg_, SIGKILL);
    close();
    if (feeding_.valid()) feeding_.wait();
    ::waitpid(ffmpeg_, nullptr, 0);
}

bool FilmEncoder::wantsFrame() const {
    const std::lock_guard lock(mutex_);
    return queue_.size() < kMostQueuedFrames;
}

void FilmEncoder::addFrame(std::span<const std::uint8_t> pixels, std::span<const float> sound) {
    enqueue(filmStreamFrame(frames_++, pixels, sound));
}

void FilmEncoder::enqueue(std::string bytes) {
    const std::lock_guard lock(mutex_);
    queue_.push_back(std::move(bytes));
    wake_.notify_one();
}

void FilmEncoder::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    wake_.notify_one();
}

bool FilmEncoder::finished() {
    if (feeding_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    feeding_.get();
    file_.publish();
    return true;
}

bool FilmEncoder::feed() {
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return closed_ || !queue_.empty(); });
        if (queue_.empty()) return true;
        const std::string bytes = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        if (!sendAll(input_.get(), bytes)) return false;
    }
}

void FilmEncoder::awaitFfmpeg(bool fed) const {
    ::shutdown(input_.get(), SHUT_WR);
    // It is reaped only by the destructor, so that until then its id can be no other process's.
    siginfo_t end{};
    while (::waitid(P_PID, ffmpeg_, &end, WEXITED | WNOWAIT) != 0 && errno == EINTR) continue;

    // It can complain of a disk that fills at the last moment, and still exit with 0.
    if (const std::string complaint = firstLineOf(complaints_.get()); !complaint.empty())
        file_.fail(tr("ffmpeg says: {}", complaint));
    if (end.si_code == CLD_KILLED || end.si_code == CLD_DUMPED)
        file_.fail(tr("ffmpeg was stopped: {}", ::strsignal(end.si_status)));
    if (!fed || end.si_status != 0 || ::lseek(file_.descriptor(), 0, SEEK_END) <= 0)
        file_.fail(tr("ffmpeg gave up, with exit code {}", end.si_status));
}

}  // namespace wc::app
