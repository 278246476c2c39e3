#pragma once

#include "ui/kit.hpp"
#include "ui/year/view.hpp"

namespace wc::ui {

/// The board game's pictures, each unpacked when it is first shown, at about the size shown.
class Album {
public:
    Album(Textures textures, std::shared_ptr<const YearView::Pictures> pictures)
        : textures_(std::move(textures)), pictures_(std::move(pictures)) {}
    ~Album();
    Album(const Album&) = delete;
    Album& operator=(const Album&) = delete;

    bool has(const std::string& name) const { return pictures_ && pictures_->contains(name); }
    /// Fills the box from the middle of the picture; with a dark ground, if there is none.
    void draw(const std::string& name, const Box& box, float rounding);

private:
    void* textureOf(const std::string& name, int shrink);

    Textures textures_;
    std::shared_ptr<const YearView::Pictures> pictures_;
    std::map<std::pair<std::string, int>, void*> made_;
};

}  // namespace wc::ui
