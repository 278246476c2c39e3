#include "ui/fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>
#include <filesystem>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::ui {
namespace {

constexpr const char* kRegular = "/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Regular.otf";
constexpr const char* kItalic = "/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Italic.otf";
constexpr const char* kSturdy = "/usr/share/fonts/opentype/ebgaramond/EBGaramond08-Regular.otf";
/// Garamond's own figures hang low: its "a1" looks like "aI", and its "1-0" like "I-o".
constexpr const char* kFigures = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf";
constexpr const char* kSymbols = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
constexpr const char* kChinese = "/usr/share/fonts/truetype/arphic/ukai.ttc";
constexpr ImWchar kFirstChinese = 0x2e80;

struct Cut {
    const char* file;
    float size;
};
// In the order of Face.
constexpr Cut kCuts[] = {{kSturdy, 19.0F},  {kSturdy, 23.0F},  {kItalic, 23.0F},
                         {kRegular, 34.0F}, {kRegular, 44.0F}, {kRegular, 112.0F}};

std::vector<ImWchar> rangesOf(const std::set<ImWchar>& characters) {
    std::vector<ImWchar> ranges{0x20, '0' - 1, '9' + 1, 0x7e};
    for (const ImWchar character : characters) ranges.insert(ranges.end(), 2, character);
    ranges.push_back(0);
    return ranges;
}

ImFont* addFont(const char* file, float size, const std::vector<ImWchar>& ranges, bool merge) {
    if (!std::filesystem::exists(file)) {
        if (merge) return nullptr;
        throw InputError(tr("the font {} is missing: install fonts-ebgaramond", file));
    }
    ImFontConfig config;
    config.MergeMode = merge;
    config.OversampleH = size < 40.0F ? 2 : 1;
    // Garamond's hairlines fade at small sizes.
    config.RasterizerMultiply = size < 30.0F ? 1.25F : 1.0F;
    return ImGui::GetIO().Fonts->AddFontFromFileTTF(file, std::round(size), &config, ranges.data());
}

}  // namespace

Fonts::Fonts(Textures textures) : textures_(std::move(textures)) {
    // Common enough to have ready, so that they cause no rebuild in the middle of a game.
    for (const Face face : {Face::Small, Face::Body, Face::Italic, Face::Large}) {
        forText(face, "…·–½’×♚♛♜♝♞♟");
    }
}

Fonts::~Fonts() {
    if (texture_ != nullptr) textures_.destroy(texture_);
}

void Fonts::refresh(float scale) {
    if (scale == scale_ && !stale_) return;
    scale_ = scale;
    stale_ = false;

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    const std::vector<ImWchar> figures{'0', '9', 0};
    std::array<std::vector<ImWchar>, kFaces> ranges;
    for (std::size_t face = 0; face < kFaces; ++face) {
        const std::set<ImWchar>& extra = beyondAscii_[face];
        const float size = kCuts[face].size * scale;
        ranges[face] = rangesOf(extra);
        fonts_[face] = addFont(kCuts[face].file, size, ranges[face], false);
        if (addFont(kFigures, size * 0.79F, figures, true) == nullptr)
            addFont(kCuts[face].file, size, figures, true);
        if (extra.empty()) continue;
        addFont(kSymbols, size * 0.86F, ranges[face], true);
        if (*extra.rbegin() >= kFirstChinese) addFont(kChinese, size * 0.95F, ranges[face], true);
    }

    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    if (texture_ != nullptr) textures_.destroy(texture_);
    texture_ = textures_.create(width, height, {pixels, pixels + width * height * 4});
    atlas.SetTexID(texture_);
    atlas.ClearTexData();
    atlas.ClearInputData();
}

ImFont* Fonts::forText(Face face, std::string_view text) {
    const auto slot = static_cast<std::size_t>(face);
    const char* end = text.data() + text.size();
    for (const char* next = text.data(); next < end;) {
        if (static_cast<unsigned char>(*next) < 0x80) {
            ++next;
            continue;
        }
        unsigned int character = 0;
        next += ImTextCharFromUtf8(&character, next, end);
        stale_ |= beyondAscii_[slot].insert(static_cast<ImWchar>(character)).second;
    }
    return fonts_[slot];
}

}  // namespace wc::ui
