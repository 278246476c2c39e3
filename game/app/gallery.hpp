#pragma once

#include <optional>

#include "app/theatre.hpp"
#include "scene/playbill.hpp"
#include "ui/view.hpp"

namespace wc::app {

/// The scenes of one variant, played on demand. It uses the stage and no match, so no game of the
/// player's knows of it.
class Gallery {
public:
    /// Throws InputError for a mistake in a script.
    Gallery(VariantPtr variant, const Folders& folders, std::uint64_t seed);

    const VariantPtr& variant() const { return variant_; }
    std::size_t size() const { return bill_.size(); }
    std::size_t shown() const { return shown_.value_or(0); }

    /// Sets the stage; the scene begins after a moment. Each showing is a new take. Throws
    /// InputError if it cannot be staged.
    void show(std::size_t scene, Theatre& theatre);
    void update(float seconds, Theatre& theatre);
    ui::GalleryView view() const { return {listing_, shown_}; }

private:
    VariantPtr variant_;
    std::vector<scene::Billing> bill_;
    std::shared_ptr<const std::vector<ui::GalleryScene>> listing_;
    std::optional<std::size_t> shown_;
    std::uint64_t seed_;
    std::optional<scene::Exhibit> waiting_;
    float waited_ = 0.0F;
};

}  // namespace wc::app
