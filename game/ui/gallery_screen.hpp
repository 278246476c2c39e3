#pragma once

#include "ui/kit.hpp"
#include "ui/view.hpp"

namespace wc::ui {

/// The form that chooses a scene. It remembers the last choices.
class GalleryScreen {
public:
    /// Takes up the scene that was shown last.
    void enter(const View& view);
    void draw(Kit& kit, const View& view);

private:
    using Scenes = std::vector<GalleryScene>;

    void chooseShelf(Kit& kit, const Scenes& scenes);
    void choosePairing(Kit& kit, const Variant& variant, const Scenes& scenes);
    void chooseByTitle(Kit& kit, const Variant& variant, const Scenes& scenes);

    std::shared_ptr<const Scenes> listed_;
    std::size_t chosen_ = 0;
};

/// The scene's title, and the ways on, while it plays.
void exhibitControls(Kit& kit, const View& view);

}  // namespace wc::ui
