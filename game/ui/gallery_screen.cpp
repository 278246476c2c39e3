#include "ui/gallery_screen.hpp"

#include <algorithm>

#include "rules/text.hpp"
#include "ui/commentary.hpp"
#include "ui/pickers.hpp"

namespace wc::ui {
namespace {

using input::Command;
using Shelf = GalleryScene::Shelf;

std::string nameOf(const Variant& variant, Kind kind) {
    return tr(variant.kinds.at(kind).name.c_str());
}

std::string nameOf(Shelf shelf) {
    switch (shelf) {
        case Shelf::Pairings:
            return tr("Any pairing");
        case Shelf::Signatures:
            return tr("Signature duels");
        case Shelf::Mates:
            return tr("Checkmates");
        case Shelf::Others:
            break;
    }
    return tr("Other scenes");
}

/// Who meets whom, where the title does not tell.
std::string castOf(const Variant& variant, const GalleryScene& scene) {
    if (scene.shelf != Shelf::Signatures) return "";
    return tr("{} takes {}", nameOf(variant, scene.attacker), nameOf(variant, scene.victim));
}

/// A row of choices, each of which leads to a scene.
class Row {
public:
    void add(std::string label, std::size_t scene, bool chosen) {
        if (chosen) value_ = static_cast<int>(labels_.size());
        labels_.push_back(std::move(label));
        scenes_.push_back(scene);
    }
    void draw(Kit& kit, const char* id, std::string_view name, std::size_t& chosen) {
        if (kit.choice(id, name, labels_, value_)) chosen = scenes_.at(value_);
    }

private:
    std::vector<std::string> labels_;
    std::vector<std::size_t> scenes_;
    int value_ = 0;
};

/// The first on the shelf, or the count of scenes.
std::size_t firstOn(const std::vector<GalleryScene>& scenes, Shelf shelf) {
    return std::ranges::find(scenes, shelf, &GalleryScene::shelf) - scenes.begin();
}

}  // namespace

void GalleryScreen::enter(const View& view) {
    if (view.gallery.scenes == listed_) chosen_ = view.gallery.shown.value_or(chosen_);
}

void GalleryScreen::chooseShelf(Kit& kit, const Scenes& scenes) {
    Row shelves;
    for (const Shelf shelf : {Shelf::Pairings, Shelf::Signatures, Shelf::Mates, Shelf::Others}) {
        if (const std::size_t first = firstOn(scenes, shelf); first < scenes.size())
            shelves.add(nameOf(shelf), first, shelf == scenes[chosen_].shelf);
    }
    shelves.draw(kit, "shelf", tr("Show"), chosen_);
}

void GalleryScreen::choosePairing(Kit& kit, const Variant& variant, const Scenes& scenes) {
    const GalleryScene& present = scenes[chosen_];
    // Another attacker keeps the victim, if the two can meet.
    std::map<Kind, std::size_t> byAttacker;
    Row victims;
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        const GalleryScene& scene = scenes[i];
        if (scene.shelf != Shelf::Pairings) continue;
        if (!byAttacker.contains(scene.attacker) || scene.victim == present.victim)
            byAttacker[scene.attacker] = i;
        if (scene.attacker == present.attacker)
            victims.add(nameOf(variant, scene.victim), i, i == chosen_);
    }
    Row attackers;
    for (const auto& [kind, scene] : byAttacker)
        attackers.add(nameOf(variant, kind), scene, kind == present.attacker);
    attackers.draw(kit, "attacker", tr("Attacker"), chosen_);
    victims.draw(kit, "victim", tr("Victim"), chosen_);
}

void GalleryScreen::chooseByTitle(Kit& kit, const Variant& variant, const Scenes& scenes) {
    const GalleryScene& present = scenes[chosen_];
    const bool mates = present.shelf == Shelf::Mates;
    Row titles;
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        if (scenes[i].shelf != present.shelf) continue;
        titles.add(mates ? nameOf(variant, scenes[i].attacker) : scenes[i].title, i, i == chosen_);
    }
    titles.draw(kit, "scene", mates ? tr("Given by") : tr("Scene"), chosen_);
    if (const std::string cast = castOf(variant, present); !cast.empty()) kit.footnote(cast);
}

void GalleryScreen::draw(Kit& kit, const View& view) {
    const Scenes& scenes = *view.gallery.scenes;
    if (listed_ != view.gallery.scenes) {
        // Another variant opens at the same shelf, if it has one.
        const bool hadChoice = listed_ && chosen_ < listed_->size();
        chosen_ = firstOn(scenes, hadChoice ? (*listed_)[chosen_].shelf : Shelf::Pairings);
        if (chosen_ == scenes.size()) chosen_ = firstOn(scenes, Shelf::Pairings);
        if (chosen_ == scenes.size()) chosen_ = 0;
        listed_ = view.gallery.scenes;
    }
    const std::size_t before = chosen_;
    const auto content = [&] {
        variantPicker(kit, view);
        if (scenes.empty()) return kit.paragraph(tr("No two of its pieces can meet."));
        chooseShelf(kit, scenes);
        if (scenes[chosen_].shelf == Shelf::Pairings) {
            choosePairing(kit, *view.variant, scenes);
        } else {
            chooseByTitle(kit, *view.variant, scenes);
        }
    };
    kit.sheet("gallery", tr("The gallery"), 780.0F, content,
              {kit.action("back", tr("Back"), Command::Back),
               {"play", tr("Play"), [&] { kit.send(input::ShowScene{chosen_}); }, true,
                !scenes.empty()}});
    if (chosen_ != before) kit.rebuild();
}

void exhibitControls(Kit& kit, const View& view) {
    const std::size_t shown = view.gallery.shown.value_or(0);
    const GalleryScene& scene = view.gallery.scenes->at(shown);
    const Layout layout = kit.layout().clearOf(Dock::Exhibit);
    const Box row = kit.layout().exhibitRow();
    if (!view.cinematic) {
        const std::string cast = castOf(*view.variant, scene);
        captionPlaque(kit, {scene.title, cast.empty() ? tr(view.variant->name.c_str()) : cast},
                      row.min.y - kit.px(8.0F), layout.board);
    }
    kit.panel("exhibit", row, true, [&] {
        kit.buttonRow(row, {kit.action("back", tr("Gallery"), Command::Back),
                            kit.action("previous", tr("Previous"), Command::Previous),
                            kit.action("again", tr("Again"), Command::AutoPlay),
                            kit.action("next", tr("Next"), Command::Next, true)});
    });
}

}  // namespace wc::ui
