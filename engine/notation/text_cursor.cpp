#include "notation/text_cursor.hpp"

#include <algorithm>
#include <array>

#include "notation/encoding.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

constexpr std::size_t kChunkBytes = 1 << 16;

bool isCompressed(std::string_view start) {
    constexpr std::array<std::string_view, 7> kSignatures{
        "PK\x03\x04",       "\x1F\x8B",   "BZh9",       "\x28\xB5\x2F\xFD",
        "\x50\x2A\x4D\x18", "7z\xBC\xAF", "\xFD\x37zXZ"};
    return std::ranges::any_of(kSignatures, [&](auto mark) { return start.starts_with(mark); });
}

bool isBinary(std::string_view start) {
    start = start.substr(0, 512);
    // A crash can leave zeros at the end of a good file.
    start = start.substr(0, start.find_last_not_of('\0') + 1);
    const auto controls = std::ranges::count_if(start, [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && (byte < '\t' || byte > '\r');
    });
    return controls > 2 + std::ssize(start) / 32;
}

}  // namespace

TextCursor::TextCursor(std::unique_ptr<std::istream> stream, std::string name)
    : stream_(std::move(stream)), name_(std::move(name)) {
    readBytes();
    if (isCompressed(bytes_)) {
        throw InputError(tr("{}: the file is compressed; unpack it first", name_));
    }
    std::string start = bytes_.substr(0, 1024);
    if (const char* encoding = wideEncodingOf(bytes_)) {
        start.clear();
        wide_.emplace(encoding).convert(std::string_view(bytes_).substr(0, 1024), start);
    }
    if (isBinary(start)) throw InputError(tr("{}: the file is not PGN or WXF text", name_));
}

void TextCursor::advance(std::size_t bytes) {
    const char* from = text_.data() + at_;
    line_ += std::count(from, from + bytes, '\n');
    at_ += bytes;
}

GamePlace TextCursor::place() {
    ahead();
    const auto chunk = std::find_if(chunks_.rbegin(), chunks_.rend(),
                                    [&](const Chunk& each) { return each.start <= passed(); });
    return {chunk->offset, passed() - chunk->start, line_};
}

void TextCursor::seek(const GamePlace& place) {
    stream_->clear();
    if (!stream_->seekg(static_cast<std::streamoff>(place.chunk))) {
        throw InputError(tr("{}: the file can only be read from start to end", name_));
    }
    bytes_.clear();
    offset_ = place.chunk;
    chunks_.clear();
    text_.clear();
    at_ = dropped_ = 0;
    ended_ = false;
    at_ = std::min<std::size_t>(place.skip, ahead(place.skip + 1).size());
    line_ = place.line;
}

void TextCursor::readBytes() {
    const std::size_t held = bytes_.size();
    bytes_.resize(kChunkBytes);
    stream_->read(bytes_.data() + held, static_cast<std::streamsize>(kChunkBytes - held));
    if (stream_->bad()) throw InputError(tr("{}: reading the file failed", name_));
    bytes_.resize(held + static_cast<std::size_t>(stream_->gcount()));
}

// A chunk depends on nothing but the bytes from its offset on, so that seek finds the same text.
void TextCursor::fill(std::size_t least) {
    const std::size_t spent = at_ > 0 ? at_ - 1 : 0;  // The last byte tells where a line starts.
    text_.erase(0, spent);
    dropped_ += spent;
    at_ -= spent;
    while (chunks_.size() > 1 && chunks_[1].start <= passed()) chunks_.pop_front();

    while (text_.size() - at_ < least && !ended_) {
        readBytes();
        ended_ = bytes_.empty();
        chunks_.push_back({offset_, dropped_ + text_.size()});
        std::string decoded;
        const std::size_t used = wide_ ? decodeWide(decoded) : decodeNarrow(decoded);
        bytes_.erase(0, used);
        offset_ += used;
        appendWithLineFeeds(decoded);
    }
}

std::size_t TextCursor::decodeNarrow(std::string& text) const {
    std::string_view bytes = bytes_;
    if (bytes.size() == kChunkBytes) {
        // End between games if possible; if not, between lines, words or at least characters.
        std::size_t end = lastGameStart(bytes);
        bytes.remove_suffix(1);
        if (end == std::string_view::npos) end = bytes.find_last_of("\r\n") + 1;
        if (end == 0) end = bytes.rfind(' ') + 1;
        if (end == 0) {
            end = bytes.size();
            for (int back = 0; back < 3 && (bytes_[end] & 0xC0) == 0x80; ++back) --end;
        }
        if (bytes_[end - 1] == '\r' && bytes_[end] == '\n') ++end;
        bytes = std::string_view(bytes_).substr(0, end);
    }
    text = decodeRecordText(bytes);
    return bytes.size();
}

std::size_t TextCursor::decodeWide(std::string& text) {
    constexpr std::size_t kLongestCharacter = 4;
    const std::string_view bytes = bytes_;
    const bool more = bytes.size() == kChunkBytes;
    const std::string_view most = bytes.substr(0, bytes.size() - (more ? kLongestCharacter : 0));
    std::size_t used = wide_->convert(most, text);
    while (used + kLongestCharacter <= most.size()) {
        text += "�";
        used += 2;
        used += wide_->convert(most.substr(used), text);
    }
    if (!more) return bytes.size();
    for (std::size_t unit = 2; unit <= kLongestCharacter && text.ends_with('\r'); unit += 2) {
        std::string following;
        const std::size_t length = wide_->convert(bytes.substr(used, unit), following);
        if (following == "\n") return used + length;
    }
    return used;
}

void TextCursor::appendWithLineFeeds(std::string_view text) {
    for (std::size_t end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
        text_.append(text.substr(0, end)).push_back('\n');
        // A file converted twice ends its lines with two returns and a line feed.
        const std::size_t length = text.substr(end).starts_with("\r\r\n") ? 3
                                   : text.substr(end).starts_with("\r\n") ? 2
                                                                          : 1;
        text.remove_prefix(end + length);
    }
    text_ += text;
}

}  // namespace wc
