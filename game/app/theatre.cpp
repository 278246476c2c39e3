#include "app/theatre.hpp"

#include <algorithm>
#include <utility>

#include "physics/world.hpp"
#include "scene/stage.hpp"

namespace wc::app {

Theatre::Theatre(const VariantPtr& variant, const ModelSource& models, const Folders& folders,
                 std::uint64_t seed)
    : folders_(folders), world_(std::make_unique<physics::World>()) {
    const scene::Staging staging = scene::loadStaging(folders.scripts());
    stage_ = std::make_unique<scene::Stage>(variant, models, staging,
                                            scene::loadSketches(folders.scripts(), staging), seed);
    stage_->castle().furnish(*variant, folders);
}

Theatre::~Theatre() = default;
Theatre::Theatre(Theatre&&) noexcept = default;
Theatre& Theatre::operator=(Theatre&&) noexcept = default;

void Theatre::setDuels(Duels duels) {
    stage_->setTelling(duels == Duels::Full    ? scene::Telling::Full
                       : duels == Duels::Quick ? scene::Telling::Quick
                                               : scene::Telling::Instant);
}

void Theatre::request(std::string duel) { stage_->request(std::move(duel)); }
void Theatre::setComfort(const scene::Comfort& comfort) { stage_->setComfort(comfort); }

void Theatre::setAtmosphere(bool wanted, Side seat) {
    stage_->castle().setAtmosphere(wanted, folders_);
    stage_->castle().setViewer(seat);
}

void Theatre::stir(scene::Occasion occasion) {
    const scene::Cast& cast = stage_->cast();
    const glm::vec3 besideTheBoard(-cast.variant().board.files / 2.0F - 1.3F, 0.0F, 0.0F);
    stage_->castle().stir(occasion, cast, besideTheBoard);
}

void Theatre::seatRiders(const std::vector<Rider>& riders) {
    stage_->castle().riders().seat(riders, stage_->cast());
}

std::optional<scene::Transform> Theatre::saddle() const {
    return stage_->castle().riders().saddle();
}
std::vector<Happening> Theatre::takeMagic() { return stage_->castle().takeNews(); }

void Theatre::perform(const std::vector<Happening>& happenings) {
    stage_->perform(happenings);
    matchBodiesToWrecks();
}

void Theatre::matchBodiesToWrecks() {
    std::vector<int> stale = world_->groups();
    for (const scene::Wreck& wreck : stage_->wrecks()) {
        if (wreck.state != scene::Wreck::State::Loose) continue;
        if (std::erase(stale, wreck.id) == 0) {
            world_->add(wreck.id, *wreck.figure->model, wreck.fragments);
        }
    }
    for (const int group : stale) world_->remove(group);
}

void Theatre::step() {
    const float seconds = stage_->step();
    matchBodiesToWrecks();
    if (world_->bodies() == 0) return;

    std::vector<physics::Pillar> pillars;
    for (const scene::Actor& actor : stage_->cast().actors) {
        const scene::Figure& figure = *actor.figure;
        pillars.push_back({actor.id, actor.stance.position, figure.girth, figure.height * 0.8F});
    }
    const std::vector<physics::Impact> impacts = world_->step(seconds, pillars);
    for (scene::Wreck& wreck : stage_->wrecks()) {
        if (wreck.state != scene::Wreck::State::Loose) continue;
        world_->read(wreck.id, wreck.shards);
        wreck.resting = world_->resting(wreck.id);
        for (const physics::Impact& impact : impacts) {
            if (impact.group != wreck.id) continue;
            stage_->knock(impact.point, impact.speed, impact.volume, wreck.piece.side);
        }
    }
}

void Theatre::skip() {
    if (!busy()) return;
    std::vector<scene::SoundCue> earlier = takeSounds();
    while (busy()) step();
    stage_->sounds() = std::move(earlier);
    stage_->cut();
}

bool Theatre::busy() const { return stage_->busy(); }
bool Theatre::settled() const { return stage_->settled(); }

void Theatre::carry(Square square, const glm::vec3& point) { stage_->carry(square, point); }
void Theatre::release() { stage_->release(); }
void Theatre::setOverhead(bool overhead) { stage_->setOverhead(overhead); }
void Theatre::setGlowing(std::vector<Square> squares) { stage_->setGlowing(std::move(squares)); }

std::optional<Square> Theatre::pickStatue(const scene::Ray& ray) const { return stage_->pick(ray); }

scene::Frame Theatre::frame(const scene::CameraRig& seat, float blend) const {
    return stage_->frame(seat, blend);
}

std::vector<scene::SoundCue> Theatre::takeSounds() { return std::exchange(stage_->sounds(), {}); }
int Theatre::liveBodies() const { return world_->bodies(); }

}  // namespace wc::app
