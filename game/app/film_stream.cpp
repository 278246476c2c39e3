#include "app/film_stream.hpp"

#include <bit>
#include <string_view>

#include "audio/audio.hpp"

namespace wc::app {
namespace {

enum Element : std::uint32_t {
    kEbml = 0x1a45dfa3,
    kDocType = 0x4282,
    kSegment = 0x18538067,
    kInfo = 0x1549a966,
    kTimestampScale = 0x2ad7b1,
    kTracks = 0x1654ae6b,
    kTrackEntry = 0xae,
    kTrackNumber = 0xd7,
    kTrackType = 0x83,
    kCodec = 0x86,
    kDefaultDuration = 0x23e383,
    kVideo = 0xe0,
    kPixelWidth = 0xb0,
    kPixelHeight = 0xba,
    kPixelFormat = 0x2eb524,
    kAudio = 0xe1,
    kSamplingFrequency = 0xb5,
    kChannels = 0x9f,
    kBitDepth = 0x6264,
    kCluster = 0x1f43b675,
    kTimestamp = 0xe7,
    kSimpleBlock = 0xa3,
};

/// Each is the track's number, and Matroska's code for its type.
enum Track : std::uint8_t { kPictureTrack = 1, kSoundTrack = 2 };

constexpr std::uint64_t kUnknownSize = (std::uint64_t{1} << 56) - 1;
constexpr std::int64_t kNanosecondsPerSecond = 1'000'000'000;
constexpr std::int64_t kTicksPerSecond = 1'000'000;

std::string bigEndian(std::uint64_t value, int bytes) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(value >> (8 * bytes));
    return text;
}

std::string opening(Element id, std::uint64_t size) {
    const int bytes = (static_cast<int>(std::bit_width<std::uint32_t>(id)) + 7) / 8;
    return bigEndian(id, bytes) + '\x01' + bigEndian(size, 7);
}

std::string element(Element id, const std::string& content) {
    return opening(id, content.size()) + content;
}

std::string number(Element id, std::uint64_t value) { return element(id, bigEndian(value, 8)); }

std::string track(Track which, const std::string& codec, const std::string& details) {
    return element(kTrackEntry, number(kTrackNumber, which) + number(kTrackType, which) +
                                    element(kCodec, codec) + details);
}

/// Of a key frame at its cluster's own time.
std::string blockOpening(Track which, std::size_t bytes) {
    return opening(kSimpleBlock, bytes + 4) + bigEndian(0x80 | which, 1) + bigEndian(0x80, 3);
}

template <typename Value>
std::string_view bytesOf(std::span<const Value> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

}  // namespace

std::string filmStreamHeader(glm::ivec2 size) {
    static_assert(std::endian::native == std::endian::little, "samples are sent as they lie");
    const std::string picture =
        number(kDefaultDuration, kNanosecondsPerSecond / kFilmFramesPerSecond) +
        element(kVideo, number(kPixelWidth, size.x) + number(kPixelHeight, size.y) +
                            element(kPixelFormat, "RGBA"));
    const auto rate = std::bit_cast<std::uint64_t>(double{audio::kSampleRate});
    const std::string sound = element(
        kAudio, number(kSamplingFrequency, rate) + number(kChannels, 2) + number(kBitDepth, 32));
    return element(kEbml, element(kDocType, "matroska")) + opening(kSegment, kUnknownSize) +
           element(kInfo, number(kTimestampScale, kNanosecondsPerSecond / kTicksPerSecond)) +
           element(kTracks, track(kPictureTrack, "V_UNCOMPRESSED", picture) +
                                track(kSoundTrack, "A_PCM/FLOAT/IEEE", sound));
}

std::string filmStreamFrame(std::int64_t frame, std::span<const std::uint8_t> pixels,
                            std::span<const float> sound) {
    const std::string before =
        number(kTimestamp, frame * kTicksPerSecond / kFilmFramesPerSecond) +
        blockOpening(kSoundTrack, sound.size_bytes()).append(bytesOf(sound)) +
        blockOpening(kPictureTrack, pixels.size());
    std::string cluster = opening(kCluster, before.size() + pixels.size()) + before;
    cluster.append(bytesOf(pixels));
    return cluster;
}

}  // namespace wc::app
