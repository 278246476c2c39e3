#pragma once

#include <array>
#include <set>
#include <string_view>
#include <vector>

#include "ui/textures.hpp"

struct ImFont;

namespace wc::ui {

enum class Face { Small, Body, Italic, Large, Heading, Title };

/// The font atlas. It is rasterised for the present scale, and grows to hold whatever text is
/// shown.
class Fonts {
public:
    explicit Fonts(Textures textures);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// Between frames only.
    void refresh(float scale);
    /// Some text was shown that the atlas lacks.
    bool stale() const { return stale_; }
    /// The font, which after the next refresh will have every character of `text`.
    ImFont* forText(Face face, std::string_view text);

private:
    static constexpr std::size_t kFaces = 6;

    Textures textures_;
    void* texture_ = nullptr;
    float scale_ = 0.0F;
    bool stale_ = false;
    std::array<ImFont*, kFaces> fonts_{};
    std::array<std::set<unsigned short>, kFaces> beyondAscii_;
};

}  // namespace wc::ui
