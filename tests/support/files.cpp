#include "support/files.hpp"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

namespace wc::test {
namespace fs = std::filesystem;
namespace {

fs::path buildFolder() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

}  // namespace

fs::path sourcePath(std::string_view relative) {
    return fs::canonical(buildFolder() / "source") / relative;
}

fs::path publicData(std::string_view relative) { return buildFolder() / "public-data" / relative; }

fs::path builtProgram(std::string_view name) { return buildFolder() / "bin" / name; }

std::string readFile(const fs::path& path) {
    std::ifstream in(path, std::ios::binary);
    if (!in) throw std::system_error(errno, std::generic_category(), path.string());
    std::ostringstream text;
    text << in.rdbuf();
    return text.str();
}

TempFolder::TempFolder() {
    std::string pattern = fs::temp_directory_path() / "wizardchess-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), pattern);
    }
    path_ = pattern;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(std::string_view relative, std::string_view content) const {
    fs::path file = path_ / relative;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

}  // namespace wc::test
