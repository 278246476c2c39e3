#include "render/signs.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <bit>
#include <fstream>
#include <glm/geometric.hpp>

#include "render/runes.hpp"

namespace wc::render {
namespace {

constexpr int kTile = 128;
constexpr int kTilesAcross = 16;
constexpr int kAtlas = kTile * kTilesAcross;
/// The distances that a byte spans, in tile widths. The shaders' `signDistance` undoes it.
constexpr float kRange = 0.25F;
constexpr int kOversampling = 3;
constexpr int kCanvas = kTile * kOversampling;

/// In order of preference. Garamond is not among them, because its figure 1 reads as a letter I.
constexpr std::array kFontFiles{"/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf",
                                "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                "/usr/share/fonts/truetype/arphic/ukai.ttc"};

Signs::Tile tileAt(int index) {
    const glm::vec2 cell(index % kTilesAcross, index / kTilesAcross);
    return {(cell + 0.5F) / static_cast<float>(kTilesAcross), (0.5F * kTile - 0.5F) / kAtlas};
}

template <typename Distance>
std::vector<float> sampleTile(const Distance& distance) {
    std::vector<float> distances;
    for (int y = 0; y < kTile; ++y) {
        for (int x = 0; x < kTile; ++x) {
            distances.push_back(distance(glm::vec2(x, y) / (kTile - 1.0F) - 0.5F));
        }
    }
    return distances;
}

std::vector<int> decodeUtf8(const std::string& text) {
    std::vector<int> codes;
    for (const unsigned char byte : text) {
        const int ones = std::countl_one(byte);
        if (ones == 1 && !codes.empty()) {
            codes.back() = (codes.back() << 6 | (byte & 0x3F)) & 0x1FFFFF;
        } else {
            codes.push_back(byte & (0x7F >> ones));
        }
    }
    return codes;
}

/// For each pixel of the canvas, how far it is to the nearest one that is, or is not, inked.
std::vector<float> distancesTo(const std::vector<std::uint8_t>& canvas, bool inked) {
    std::vector<glm::ivec2> offsets(canvas.size());
    for (std::size_t i = 0; i < canvas.size(); ++i) {
        offsets[i] = glm::ivec2((canvas[i] >= 128) == inked ? 0 : kCanvas);
    }
    const auto squared = [](glm::ivec2 v) { return v.x * v.x + v.y * v.y; };
    for (const int way : {1, -1}) {
        const int start = way > 0 ? 1 : kCanvas - 2;
        for (int y = start; y > 0 && y < kCanvas - 1; y += way) {
            for (int x = start; x > 0 && x < kCanvas - 1; x += way) {
                glm::ivec2& best = offsets[y * kCanvas + x];
                for (const glm::ivec2 step :
                     {glm::ivec2(-way, 0), {-1, -way}, {0, -way}, {1, -way}}) {
                    const glm::ivec2 offer = offsets[(y + step.y) * kCanvas + x + step.x] + step;
                    if (squared(offer) < squared(best)) best = offer;
                }
            }
        }
    }
    std::vector<float> distances(canvas.size());
    std::ranges::transform(offsets, distances.begin(),
                           [](glm::ivec2 offset) { return glm::length(glm::vec2(offset)); });
    return distances;
}

std::vector<float> distanceField(const std::vector<std::uint8_t>& canvas) {
    const std::vector<float> outside = distancesTo(canvas, true);
    const std::vector<float> inside = distancesTo(canvas, false);
    std::vector<float> distances(std::size_t{kTile} * kTile);
    for (int y = 0; y < kCanvas; ++y) {
        for (int x = 0; x < kCanvas; ++x) {
            const int i = y * kCanvas + x;
            const float pixels = outside[i] + inside[i] <= 1.0F ? 0.5F - canvas[i] / 255.0F
                                 : outside[i] > 0.0F            ? outside[i] - 0.5F
                                                                : 0.5F - inside[i];
            distances[y / kOversampling * kTile + x / kOversampling] +=
                pixels / (kCanvas * kOversampling * kOversampling);
        }
    }
    return distances;
}

}  // namespace

class Signs::Fonts {
public:
    /// The text, inked in the middle of a square canvas, and shrunk if it would not fit.
    std::vector<std::uint8_t> rasterise(const std::string& text) {
        constexpr float kEm = 0.86F * kCanvas;
        constexpr float kRoom = 0.84F * kCanvas;
        const std::vector<int> codes = decodeUtf8(text);
        std::vector<Glyph> glyphs = layOut(codes, kEm);
        glm::ivec4 box = boundsOf(glyphs);
        if (const int extent = std::max(box.z - box.x, box.w - box.y); extent > kRoom) {
            glyphs = layOut(codes, kEm * kRoom / extent);
            box = boundsOf(glyphs);
        }
        const glm::ivec2 shift =
            (glm::ivec2(kCanvas) - glm::ivec2(box.x + box.z, box.y + box.w)) / 2;
        std::vector<std::uint8_t> canvas(std::size_t{kCanvas} * kCanvas);
        for (const Glyph& glyph : glyphs) {
            const glm::ivec4 place = glyph.box + glm::ivec4(shift, shift);
            if (std::min(place.x, place.y) < 0 || std::max(place.z, place.w) >= kCanvas) continue;
            stbtt_MakeCodepointBitmap(glyph.font, &canvas[place.y * kCanvas + place.x],
                                      place.z - place.x, place.w - place.y, kCanvas, glyph.scale,
                                      glyph.scale, glyph.code);
        }
        return canvas;
    }

private:
    struct Font {
        bool tried = false;
        std::vector<unsigned char> bytes;
        stbtt_fontinfo info{};
    };
    struct Glyph {
        const stbtt_fontinfo* font = nullptr;
        int code = 0;
        float scale = 1.0F;
        glm::ivec4 box{0};
    };

    static glm::ivec4 boundsOf(const std::vector<Glyph>& glyphs) {
        glm::ivec4 box = glyphs.empty() ? glm::ivec4(0) : glyphs.front().box;
        for (const Glyph& glyph : glyphs) {
            box = {std::min(box.x, glyph.box.x), std::min(box.y, glyph.box.y),
                   std::max(box.z, glyph.box.z), std::max(box.w, glyph.box.w)};
        }
        return box;
    }

    static void load(Font& font, const std::filesystem::path& file) {
        font.tried = true;
        std::error_code absent;
        const std::uintmax_t size = std::filesystem::file_size(file, absent);
        if (absent || size == 0) return;
        font.bytes.resize(size);
        std::ifstream(file, std::ios::binary)
            .read(reinterpret_cast<char*>(font.bytes.data()), static_cast<std::streamsize>(size));
        const int offset = stbtt_GetFontOffsetForIndex(font.bytes.data(), 0);
        if (offset < 0 || stbtt_InitFont(&font.info, font.bytes.data(), offset) == 0) {
            font.bytes.clear();
        }
    }

    const stbtt_fontinfo* fontWith(int code) {
        // The serif is for letters; its few symbols would not match their fellows.
        constexpr int kFirstSymbol = 0x2000;
        for (std::size_t i = code < kFirstSymbol ? 0 : 1; i < fonts_.size(); ++i) {
            Font& font = fonts_[i];
            if (!font.tried) load(font, kFontFiles[i]);
            if (!font.bytes.empty() && stbtt_FindGlyphIndex(&font.info, code) != 0)
                return &font.info;
        }
        return nullptr;
    }

    std::vector<Glyph> layOut(const std::vector<int>& codes, float em) {
        std::vector<Glyph> glyphs;
        int pen = 0;
        for (const int code : codes) {
            Glyph glyph{fontWith(code), code};
            if (glyph.font == nullptr) continue;
            glyph.scale = stbtt_ScaleForMappingEmToPixels(glyph.font, em);
            stbtt_GetCodepointBitmapBox(glyph.font, code, glyph.scale, glyph.scale, &glyph.box.x,
                                        &glyph.box.y, &glyph.box.z, &glyph.box.w);
            glyph.box += glm::ivec4(pen, 0, pen, 0);
            int advance = 0;
            stbtt_GetCodepointHMetrics(glyph.font, code, &advance, nullptr);
            pen += static_cast<int>(advance * glyph.scale);
            glyphs.push_back(glyph);
        }
        return glyphs;
    }

    std::array<Font, kFontFiles.size()> fonts_;
};

Signs::Signs(Device& device) : device_(device), fonts_(std::make_unique<Fonts>()) {
    texture_ = device.createTexture({Format::Grey,
                                     {kAtlas, kAtlas, 1},
                                     std::vector<std::uint8_t>(std::size_t{kAtlas} * kAtlas, 255)},
                                    Sampling::Clamped);
    for (int type = 0; type < kRuneCount; ++type) {
        store(sampleTile([type](glm::vec2 point) {
            return runeDistance(static_cast<scene::Mark::Type>(type), point * kRuneSpan) /
                   kRuneSpan;
        }));
    }
}

Signs::~Signs() = default;

Signs::Tile Signs::rune(scene::Mark::Type type) const { return tileAt(static_cast<int>(type)); }

Signs::Tile Signs::text(const std::string& characters) {
    if (const auto known = texts_.find(characters); known != texts_.end()) return known->second;
    // No one game fills the atlas, but many games of different variants might.
    if (tilesUsed_ == kTilesAcross * kTilesAcross) return rune(scene::Mark::Type::Reach);
    return texts_[characters] = store(distanceField(fonts_->rasterise(characters)));
}

Signs::Tile Signs::store(const std::vector<float>& distances) {
    Pixels pixels{Format::Grey, {kTile, kTile, 1}, {}};
    for (const float distance : distances) {
        pixels.bytes.push_back(std::lround(255 * std::clamp(0.5F + distance / kRange, 0.0F, 1.0F)));
    }
    const int index = tilesUsed_++;
    device_.updateTexture(texture_, glm::ivec2(index % kTilesAcross, index / kTilesAcross) * kTile,
                          pixels);
    return tileAt(index);
}

}  // namespace wc::render
