#include "script/unicode.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {

std::size_t utf8Length(std::string_view text) {
    if (text.empty()) return 0;
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return 1;
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
    char32_t code = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    return overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0 : length;
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        // Nearly all text is ASCII: pass over it eight bytes at a time.
        std::uint64_t word = 0x80;
        if (text.size() >= sizeof word) std::memcpy(&word, text.data(), sizeof word);
        const std::size_t length =
            (word & 0x8080808080808080) == 0 ? sizeof word : utf8Length(text);
        if (length == 0) return false;
        text.remove_prefix(length);
    }
    return true;
}

const char* wideEncodingOf(std::string_view start) {
    using namespace std::string_view_literals;
    if (start.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (start.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (start.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (start.starts_with("\xFE\xFF")) return "UTF-16BE";

    // With no mark, the zero halves of ASCII characters give it away.
    start = start.substr(0, 1024);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0';
    if (zeros[1] > start.size() / 16 && zeros[1] > zeros[0] * 2) return "UTF-16LE";
    if (zeros[0] > start.size() / 16 && zeros[0] > zeros[1] * 2) return "UTF-16BE";
    return nullptr;
}

bool Transcoder::knows(const char* encoding) {
    void* handle = iconv_open("UTF-8", encoding);
    return reinterpret_cast<std::intptr_t>(handle) != -1 && iconv_close(handle) == 0;
}

Transcoder::Transcoder(const char* encoding) : handle_(iconv_open("UTF-8", encoding)) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
        throw InputError(tr("this system cannot read text in {}", encoding));
    }
}

Transcoder::~Transcoder() { iconv_close(handle_); }

std::size_t Transcoder::convert(std::string_view bytes, std::string& out) {
    char* in = const_cast<char*>(bytes.data());
    std::size_t inLeft = bytes.size();
    std::array<char, 4096> chunk;
    for (bool more = !bytes.empty(); more;) {
        char* end = chunk.data();
        std::size_t room = chunk.size();
        more = iconv(handle_, &in, &inLeft, &end, &room) == SIZE_MAX && errno == E2BIG;
        out.append(chunk.data(), end);
    }
    return bytes.size() - inLeft;
}

std::optional<std::string> Transcoder::convertAll(std::string_view bytes) {
    std::string text;
    if (convert(bytes, text) != bytes.size()) return std::nullopt;
    return text;
}

std::string fromUtf8OrLatin(std::string_view bytes) {
    // Where Windows-1252 differs from Latin-1: the bytes 80 to 9F.
    static constexpr std::array<std::string_view, 32> kWindows{
        "€", "�", "‚", "ƒ", "„", "…", "†", "‡", "ˆ", "‰", "Š", "‹", "Œ", "�", "Ž", "�",
        "�", "‘", "’", "“", "”", "•", "–", "—", "˜", "™", "š", "›", "œ", "�", "ž", "Ÿ"};
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::size_t length = utf8Length(bytes);
        const auto byte = static_cast<unsigned char>(bytes[0]);
        if (length > 0) {
            text += bytes.substr(0, length);
        } else if (byte < 0xA0) {
            text += kWindows[byte - 0x80];
        } else {
            text += static_cast<char>(0xC0 | byte >> 6);
            text += static_cast<char>(0x80 | (byte & 0x3F));
        }
        bytes.remove_prefix(length > 0 ? length : 1);
    }
    return text;
}

}  // namespace wc
