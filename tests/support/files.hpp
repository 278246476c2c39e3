#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace wc::test {

/// A path in the source tree, such as a sample file.
std::filesystem::path sourcePath(std::string_view relative);
/// A path in the public test data, which may be absent: see SKIP_WITHOUT_PUBLIC_DATA.
std::filesystem::path publicData(std::string_view relative = "");
/// One of the programs that this build made.
std::filesystem::path builtProgram(std::string_view name);

std::string readFile(const std::filesystem::path& path);

/// An empty folder that is removed with this object.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path write(std::string_view relative, std::string_view content) const;

private:
    std::filesystem::path path_;
};

}  // namespace wc::test

#define SKIP_WITHOUT_PUBLIC_DATA()                          \
    if (!std::filesystem::exists(::wc::test::publicData())) \
    GTEST_SKIP() << "skipped: the public test data is absent"
