#pragma once

#include "ui/kit.hpp"
#include "ui/view.hpp"

namespace wc::ui {

/// The form for a film, and then its progress. It remembers the last choices.
class FilmScreen {
public:
    void draw(Kit& kit, const View& view);

private:
    int highlights_ = 0;
    int size_ = 1;
    int quality_ = 2;
};

}  // namespace wc::ui
