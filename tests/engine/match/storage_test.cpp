#include "match/storage.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "games.hpp"
#include "support/files.hpp"

namespace wc::test {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t countFiles(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

/// Makes writes past a size fail, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

TEST(Storage, WritesIntoNewFoldersAndReplaces) {
    const TempFolder folder;
    const fs::path file = folder.path() / "a/b/game.json";
    writeFileAtomically(file, "the longer first text");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    writeFileAtomically(file, "second");
    EXPECT_EQ(readWholeFile(file, 6), "second");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(countFiles(file.parent_path()), 1);
}

TEST(Storage, ALinkStaysALink) {
    const TempFolder folder;
    const fs::path real = folder.write("elsewhere/real", "old");
    fs::create_symlink(real, folder.path() / "link");
    writeFileAtomically(folder.path() / "link", "new");
    EXPECT_EQ(readFile(real), "new");
}

TEST(Storage, ErrorsNameTheFileAndTheCause) {
    const TempFolder folder;
    const fs::path file = folder.write("file", "12345");
    EXPECT_ERROR(readWholeFile(file, 4), "file: it is longer than the limit of 4 bytes");
    EXPECT_ERROR(readWholeFile(folder.path() / "absent", 9), "absent: No such file");
    EXPECT_ERROR(readWholeFile(folder.path(), 9), "Is a directory");
    EXPECT_ERROR(writeFileAtomically(file / "below", "text"), "below: Not a directory");
}

TEST(Storage, AFullDiskLeavesTheOldFileWhole) {
    const TempFolder folder;
    const fs::path file = folder.write("game.json", "old");
    const std::string error = errorOf([&] {
        const FileSizeLimit limit(1000);
        writeFileAtomically(file, std::string(5000, 'x'));
    });
    EXPECT_EQ(error, "cannot write " + file.string() + ": File too large");
    EXPECT_EQ(readFile(file), "old");
    EXPECT_EQ(countFiles(folder.path()), 1);
}

TEST(Storage, AKillMidWriteLeavesOneWholeVersion) {
    const TempFolder folder;
    const std::array<std::string, 2> versions{std::string(1 << 20, 'a'), std::string(1 << 21, 'b')};
    const fs::path file = folder.write("game.json", versions[0]);
    for (int round = 1; round <= 12; ++round) {
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            for (int turn = 1; turn < 10'000; ++turn) writeFileAtomically(file, versions[turn % 2]);
            _exit(0);
        }
        std::this_thread::sleep_for(std::chrono::microseconds(round * 900));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));
        const std::string found = readFile(file);
        EXPECT_TRUE(found == versions[0] || found == versions[1]) << found.size() << " bytes";
    }
}

TEST(Storage, AnyTextGivesASafeFileName) {
    EXPECT_EQ(safeFileName("Zoë v 炮 2"), "Zoë v 炮 2");
    EXPECT_EQ(safeFileName("../../a/b"), "_.._a_b");
    EXPECT_EQ(safeFileName("\"O'Hara\" %s ##\nII"), "_O'Hara_ %s ##_II");
    EXPECT_EQ(safeFileName(" .hidden. "), "hidden");
    EXPECT_EQ(safeFileName(std::string("a\0b\n:\xE9\xED\xA0\x80", 9)), "a_b______");
    EXPECT_EQ(safeFileName(""), "game");
    EXPECT_EQ(safeFileName(".."), "game");
    std::string many;
    for (int times = 0; times < 200; ++times) many += "炮";
    EXPECT_EQ(safeFileName(many), many.substr(0, 201));
}

TEST(BackgroundWriter, KeepsTheOrderAndFinishesBeforeItGoes) {
    const TempFolder folder;
    {
        BackgroundWriter writer;
        for (int turn = 0; turn < 10; ++turn) {
            writer.write(folder.path() / "removed", "text");
            writer.remove(folder.path() / "kept");
            writer.remove(folder.path() / "removed");
            writer.write(folder.path() / "kept", std::to_string(turn));
        }
    }
    EXPECT_EQ(readFile(folder.path() / "kept"), "9");
    EXPECT_EQ(countFiles(folder.path()), 1);
}

TEST(BackgroundWriter, ReportsAnErrorOnceAndGoesOn) {
    const TempFolder folder;
    BackgroundWriter writer;
    writer.write(folder.write("file", "") / "below", "text");
    writer.remove(folder.path() / "absent");
    writer.write(folder.path() / "next", "text");
    while (!writer.idle()) std::this_thread::sleep_for(Millis(1));

    const Lines errors = writer.takeErrors();
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "below", errors[0]);
    EXPECT_TRUE(writer.takeErrors().empty());
    EXPECT_EQ(readFile(folder.path() / "next"), "text");
}

}  // namespace
}  // namespace wc::test
