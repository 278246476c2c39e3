#pragma once

#include <cstdint>
#include <deque>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "notation/pgn_reader.hpp"
#include "script/unicode.hpp"

namespace wc {

/// A moving window on a stream of any length, decoded to UTF-8 with plain line feeds.
class TextCursor {
public:
    static constexpr std::size_t kWindow = 1 << 16;

    /// Throws an InputError, which starts with `name`, if the stream is not text.
    TextCursor(std::unique_ptr<std::istream> stream, std::string name);

    /// What lies ahead: `least` bytes or more, unless the text ends sooner. Good until next called.
    std::string_view ahead(std::size_t least = kWindow) {
        if (text_.size() - at_ < least && !ended_) fill(least);
        return {text_.data() + at_, text_.size() - at_};
    }
    void advance(std::size_t bytes);
    /// For bytes known to hold no line feed.
    void advanceInLine(std::size_t bytes) { at_ += bytes; }

    std::int64_t line() const { return line_; }
    bool inFirstColumn() const { return at_ == 0 || text_[at_ - 1] == '\n'; }
    /// How much decoded text has been passed.
    std::uint64_t passed() const { return dropped_ + at_; }

    GamePlace place();
    void seek(const GamePlace& place);

private:
    struct Chunk {
        std::uint64_t offset;  ///< In the stream.
        std::uint64_t start;   ///< In the decoded text.
    };

    void fill(std::size_t least);
    void readBytes();
    std::size_t decodeNarrow(std::string& text) const;
    std::size_t decodeWide(std::string& text);
    void appendWithLineFeeds(std::string_view text);

    std::unique_ptr<std::istream> stream_;
    std::string name_;
    std::optional<Transcoder> wide_;
    std::string bytes_;  ///< Read, but not yet decoded.
    std::uint64_t offset_ = 0;
    std::deque<Chunk> chunks_;

    std::string text_;
    std::size_t at_ = 0;
    std::uint64_t dropped_ = 0;
    std::int64_t line_ = 1;
    bool ended_ = false;
};

}  // namespace wc
