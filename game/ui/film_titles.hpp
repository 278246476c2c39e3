#pragma once

#include <memory>
#include <string>

#include "ui/layout.hpp"
#include "ui/textures.hpp"

struct ImDrawData;
struct ImGuiContext;

namespace wc::ui {

class Kit;

/// The words on one frame of a film. The numbers run from 0 to 1.
struct FilmWords {
    std::string headline;  ///< With `byline`, the card that opens or closes the film.
    std::string byline;
    float card = 0.0F;
    std::string caption;  ///< The move being played.
    float darkness = 0.0F;
};

/// Draws them, apart from the window's own interface and at a size of their own.
class FilmTitles {
public:
    FilmTitles(const Textures& textures, glm::ivec2 size);
    ~FilmTitles();
    FilmTitles(const FilmTitles&) = delete;
    FilmTitles& operator=(const FilmTitles&) = delete;

    /// Valid until the next call.
    const ImDrawData* build(const FilmWords& words);

private:
    Layout layout_;
    ImGuiContext* context_;
    std::unique_ptr<Kit> kit_;
};

}  // namespace wc::ui
