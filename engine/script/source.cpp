#include "script/source.hpp"

#include <algorithm>
#include <fstream>

#include "rules/system_reason.hpp"
#include "rules/text.hpp"
#include "script/node.hpp"
#include "script/unicode.hpp"

namespace wc::script {
namespace {

constexpr std::size_t kMaxSourceBytes = 1 << 20;

std::string withLineFeeds(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i, 2) != "\r\n") plain += text[i] == '\r' ? '\n' : text[i];
    }
    return plain;
}

}  // namespace

std::string decodeSource(std::string_view bytes, const std::string& name) {
    if (bytes.size() > kMaxSourceBytes) {
        throw ScriptError(name, 1, tr("the script is longer than the limit of 1 MB"));
    }
    if (bytes.starts_with("\x1BLua")) {
        throw ScriptError(name, 1, tr("scripts may not be compiled bytecode"));
    }
    const char* wide = wideEncodingOf(bytes);
    auto text = wide ? Transcoder(wide).convertAll(bytes) : fromUtf8OrLatin(bytes);
    if (!text) throw ScriptError(name, 1, tr("the script is not valid {} text", wide));
    if (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
    if (text->starts_with("#!")) text->replace(0, 2, "--");
    return withLineFeeds(*text);
}

std::string readSource(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    std::ifstream in;
    if (!error) in.open(file, std::ios::binary);
    if (!in.is_open()) {
        if (!error) error.assign(errno, std::generic_category());
        throw ScriptError(tr("{}: cannot read the script: {}", file.string(), systemReason(error)));
    }
    std::string bytes(std::min<std::uintmax_t>(size, kMaxSourceBytes + 1), '\0');
    in.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(in.gcount()));
    return decodeSource(bytes, file.string());
}

std::vector<std::filesystem::path> scriptsIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder, error), end; !error && file != end;
         file.increment(error)) {
        // Editors keep their lock files beside a script, under hidden names.
        if (file->path().extension() == ".lua" && !file->path().stem().string().starts_with('.'))
            files.push_back(file->path());
    }
    std::ranges::sort(files);
    return files;
}

std::vector<std::filesystem::path> scriptsOf(const Folders& folders, std::string_view folder) {
    std::vector<std::filesystem::path> files = scriptsIn(folders.scripts() / folder);
    if (!folders.userData.empty())
        std::ranges::copy(scriptsIn(folders.userData / folder), std::back_inserter(files));
    return files;
}

}  // namespace wc::script
