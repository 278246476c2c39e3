#include "app/gallery.hpp"

#include "rules/random.hpp"

namespace wc::app {
namespace {

/// Time to see who stands where.
constexpr float kSecondsBeforeScene = 0.7F;

ui::GalleryScene::Shelf shelfOf(scene::Billing::Type type) {
    using Shelf = ui::GalleryScene::Shelf;
    switch (type) {
        case scene::Billing::Type::Signature:
            return Shelf::Signatures;
        case scene::Billing::Type::Mate:
            return Shelf::Mates;
        case scene::Billing::Type::Special:
            return Shelf::Others;
        case scene::Billing::Type::Pairing:
            break;
    }
    return Shelf::Pairings;
}

}  // namespace

Gallery::Gallery(VariantPtr variant, const Folders& folders, std::uint64_t seed)
    : variant_(std::move(variant)),
      bill_(scene::playbill(variant_, folders.scripts())),
      seed_(seed) {
    auto listing = std::make_shared<std::vector<ui::GalleryScene>>();
    for (const scene::Billing& billing : bill_)
        listing->push_back(
            {shelfOf(billing.type), billing.title, billing.attacker, billing.victim});
    listing_ = std::move(listing);
}

void Gallery::show(std::size_t scene, Theatre& theatre) {
    // First, so that Next goes on past a scene that cannot be staged.
    shown_ = scene;
    waiting_.reset();
    seed_ = Random(seed_).next();
    waiting_ = scene::exhibitOf(variant_, bill_.at(scene), seed_);
    waited_ = 0.0F;
    theatre.skip();
    theatre.perform({waiting_->board});
}

void Gallery::update(float seconds, Theatre& theatre) {
    waited_ += seconds;
    if (!waiting_ || waited_ < kSecondsBeforeScene) return;
    theatre.request(waiting_->duel);
    theatre.perform(waiting_->prelude);
    theatre.perform(waiting_->scene);
    waiting_.reset();
}

}  // namespace wc::app
