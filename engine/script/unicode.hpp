#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace wc {

/// The length of the UTF-8 character that starts `text`; 0 if none does.
std::size_t utf8Length(std::string_view text);
bool isUtf8(std::string_view text);

/// iconv's name for UTF-16 or UTF-32, if that is what a file starting with these bytes is in.
const char* wideEncodingOf(std::string_view start);

/// Turns one encoding into UTF-8.
class Transcoder {
public:
    static bool knows(const char* encoding);

    explicit Transcoder(const char* encoding);
    ~Transcoder();
    Transcoder(const Transcoder&) = delete;
    Transcoder& operator=(const Transcoder&) = delete;

    /// Appends to `out` until the end, or a broken or unfinished character; returns the bytes used.
    std::size_t convert(std::string_view bytes, std::string& out);
    /// Nothing, unless all of it is valid.
    std::optional<std::string> convertAll(std::string_view bytes);

private:
    void* handle_;
};

/// Keeps what is valid UTF-8, and reads every other byte as Windows-1252, which includes Latin-1.
std::string fromUtf8OrLatin(std::string_view bytes);

}  // namespace wc
