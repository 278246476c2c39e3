#include "scene/stage.hpp"

#include "scene/director.hpp"
#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kCarryHeight = 0.22F;
constexpr float kEmblemWidth = 0.86F;
constexpr float kPlinthEmblemWidth = 0.62F;
constexpr float kSealWidth = 0.225F;
constexpr float kSealSlope = glm::radians(40.0F);
/// A cue is due half a step early, since its time and the clock are rounded differently.
constexpr float kSlack = kStep / 2;

enum Stream : std::uint64_t { kChoreography = 0xc4e0, kFracture, kParticles, kCastle };

std::vector<FigurePtr> figuresOf(const Variant& variant, const Staging& staging,
                                 const std::function<ModelPtr(const std::string&)>& models) {
    std::vector<FigurePtr> figures;
    for (const PieceKind& kind : variant.kinds) {
        const auto manner = staging.manners.find(kind.statue);
        figures.push_back(std::make_shared<Figure>(
            models(kind.statue), manner == staging.manners.end() ? Manner{} : manner->second));
    }
    return figures;
}

std::vector<int> duellistsOf(const Happening& happening, const Cast& cast) {
    const auto* moved = std::get_if<happening::Moved>(&happening);
    if (moved == nullptr || !moved->effect.victim) return {};
    std::vector<int> ids;
    for (const Square square : {moved->effect.mover.from, moved->effect.victim->square}) {
        if (const Actor* actor = cast.at(square)) ids.push_back(actor->id);
    }
    return ids;
}

/// The turn about Y that makes an emblem read upright.
glm::quat uprightFor(const CameraRig& camera) {
    const glm::vec3 right = camera.head.rotation * glm::vec3(1, 0, 0);
    return glm::angleAxis(std::atan2(-right.z, right.x), kUp);
}

/// Where a statue's plinth bears its emblem: at the marker `seal`, and opposite, unless it has
/// sunk.
std::vector<Transform> sealsOf(const Figure& figure, const Stance& stance) {
    const auto seal = figure.model->markers.find("seal");
    if (seal == figure.model->markers.end()) return {};
    const Transform front{figure.locate(seal->second, stance.pose),
                          glm::angleAxis(kSealSlope, glm::vec3(1, 0, 0)), kSealWidth};
    if (front.position.y < 0.0F) return {};
    const Transform about{.rotation = glm::angleAxis(kPi, kUp)};
    return {stance.place() * front, stance.place() * about * front};
}

}  // namespace

Stage::Stage(const VariantPtr& variant, const std::function<ModelPtr(const std::string&)>& models,
             Staging staging, std::vector<Sketch> sketches, std::uint64_t seed)
    : staging_(std::move(staging)),
      cast_(variant, figuresOf(*variant, staging_, models)),
      choreographer_(staging_, std::move(sketches), Random(seed).stream(kChoreography)),
      wreckage_(cast_, staging_, Random(seed).stream(kFracture)),
      effects_(Random(seed).stream(kParticles)),
      castle_(models, Random(seed).stream(kCastle)) {}

void Stage::setComfort(const Comfort& comfort) {
    comfort_ = comfort;
    effects_.flashes().setWanted(comfort.flashes);
}

void Stage::perform(const std::vector<Happening>& happenings) {
    queue_.insert(queue_.end(), happenings.begin(), happenings.end());
    beginNext();
}

void Stage::beginNext() {
    while (!timeline_ && !queue_.empty()) {
        const Happening happening = std::move(queue_.front());
        queue_.pop_front();
        if (const auto* placed = std::get_if<happening::Placed>(&happening)) {
            place(*placed);
            continue;
        }
        duellists_ = duellistsOf(happening, cast_);
        const bool flat = overhead_ && telling_ != Telling::Instant;
        const Telling telling = flat ? Telling::Flat : telling_;
        timeline_ = castle_.compose(happening, cast_, staging_, telling);
        if (!timeline_) timeline_ = choreographer_.compose(happening, cast_, telling);
        clock_ = 0.0F;
        nextCue_ = 0;
        for (const Track& track : timeline_->tracks) {
            Actor* actor = cast_.find(track.actor.id);
            if (actor == nullptr) continue;
            actor->square = track.actor.square;
            actor->yielded = track.actor.yielded;
            actor->before = track.keys.front();
            if (carried_ && carried_->actor == actor->id) release();
        }
        castle_.witness(happening, cast_, *timeline_, wreckage_.latestHeap());
        advance();
    }
}

void Stage::place(const happening::Placed& placed) {
    release();
    cast_.actors.clear();
    for (const PlacedPiece& piece : placed.pieces) cast_.actors.push_back(cast_.recruit(piece));
    wreckage_.reset(placed.fallen, placed.falls);
    effects_.clear();
    castle_.place(placed, cast_);
}

void Stage::advance() {
    const bool over = clock_ + kSlack >= timeline_->duration();
    const float time = over ? kNever : clock_;
    for (const Track& track : timeline_->tracks) {
        Actor* actor = cast_.find(track.actor.id);
        if (actor == nullptr) {
            const bool due = time + kSlack >= track.enters;
            if (!due || (track.exits != kNever && time + kSlack >= track.exits)) continue;
            actor = &cast_.actors.emplace_back(track.actor);
            actor->before = track.sample(std::max(time, track.enters));
        }
        actor->stance = track.sample(std::max(time, track.enters));
    }
    const std::vector<Cue>& cues = timeline_->cues;
    while (nextCue_ < cues.size() && cues[nextCue_].time <= time + kSlack) {
        fire(cues[nextCue_++].effect);
    }
    if (over) timeline_.reset();
}

void Stage::fire(const Effect& effect) {
    const auto start = [this]<typename What>(const What& what) {
        if constexpr (std::is_same_v<What, SoundCue>) {
            sounds_.push_back(what);
        } else if constexpr (std::is_same_v<What, cue::Shake>) {
            if (comfort_.shake) shake_ = std::max(shake_, what.strength);
        } else if constexpr (std::is_same_v<What, cue::Mend>) {
            wreckage_.mend(what);
        } else if constexpr (std::is_same_v<What, cue::Fall>) {
            if (const Actor* actor = cast_.find(what.actor)) wreckage_.add(*actor, what);
            std::erase_if(cast_.actors, [&](const Actor& actor) { return actor.id == what.actor; });
        } else {
            effects_.start(what);
        }
    };
    std::visit(start, effect);
}

float Stage::step() {
    ++steps_;
    const bool maySlow = timeline_ && !overhead_ && comfort_.slowMotion;
    lastStep_ = kStep * (maySlow ? timeline_->speedAt(clock_) : 1.0F);
    shake_ *= 0.9F;
    for (Actor& actor : cast_.actors) {
        actor.before = actor.stance;
        actor.glow += std::clamp(glowWanted(actor) - actor.glow, -0.12F, 0.2F);
        if (isAdrift(actor)) drift(actor);
    }
    for (const Effect& effect : castle_.step(lastStep_, cast_)) fire(effect);
    effects_.step(lastStep_);
    wreckage_.step(lastStep_, sounds_);
    if (timeline_) {
        clock_ += lastStep_;
        advance();
        beginNext();
    }
    return lastStep_;
}

void Stage::cut() {
    for (Actor& actor : cast_.actors) actor.before = actor.stance;
    // Or each skip, however fast they came, would be a flash.
    effects_.flashes().clear();
}

bool Stage::settled() const {
    return !busy() && effects_.idle() && wreckage_.still() && castle_.settled() &&
           std::ranges::none_of(cast_.actors, [this](const Actor& actor) {
               return isAdrift(actor) || actor.glow != glowWanted(actor);
           });
}

float Stage::glowWanted(const Actor& actor) const {
    return std::ranges::find(glowing_, actor.square) != glowing_.end() ? 1.0F : 0.0F;
}

void Stage::carry(Square square, const glm::vec3& point) {
    const Actor* actor = cast_.at(square);
    if (actor == nullptr || !std::isfinite(point.x + point.z)) return;
    const Board& board = cast_.variant().board;
    const glm::vec3 edge =
        glm::vec3(board.files, 0.0F, board.ranks) * 0.5F + flat(glm::vec3(kBorderWidth));
    carried_ = Carried{actor->id, glm::clamp(flat(point), -edge, edge)};
}

bool Stage::isAdrift(const Actor& actor) const {
    if (timeline_ && timeline_->trackOf(actor.id) != nullptr) return false;
    return (carried_ && carried_->actor == actor.id) ||
           actor.stance.position != cast_.centre(actor.square);
}

void Stage::drift(Actor& actor) {
    const bool held = carried_ && carried_->actor == actor.id;
    const glm::vec3 goal = held ? carried_->point : cast_.centre(actor.square);
    Stance& stance = actor.stance;
    const glm::vec3 pull = flat(goal - stance.position) * (held ? 0.35F : 0.22F);
    stance.position += pull;
    stance.lean = glm::mix(stance.lean, glm::clamp(pull * 1.5F, -0.2F, 0.2F), 0.25F);

    // It floats over the heads of those in its way.
    float level = held || floorDistance(goal, stance.position) > 0.1F ? kCarryHeight : 0.0F;
    for (const Actor& other : cast_.actors) {
        if (other.id == actor.id || overhead_) continue;
        const float gap = distanceToSegment(flat(other.stance.position), flat(stance.position),
                                            flat(stance.position) + pull * 2.0F);
        level = std::max(level,
                         (other.figure->height + 0.05F) * ease(1.0F - shareOf(gap, 0.55F, 0.9F)));
    }
    stance.position.y =
        std::lerp(stance.position.y, level, level > stance.position.y ? 0.5F : 0.25F);
    if (!held && glm::distance(stance.position, goal) < 0.01F) {
        stance.position = goal;
        stance.lean = glm::vec3(0.0F);
        sounds_.push_back({Sound::Land, goal, 0.3F, actor.figure->manner.weight});
    }
}

std::optional<Square> Stage::pick(const Ray& ray) const {
    std::optional<Square> square;
    float nearest = kNever;
    for (const Actor& actor : cast_.actors) {
        const bool held = carried_ && carried_->actor == actor.id;
        if (overhead_ || held || actor.square == kNoSquare) continue;
        const Transform back = actor.stance.place().inverse();
        const auto met =
            actor.figure->meet({back.apply(ray.origin), back.rotation * ray.direction});
        if (met && *met < nearest) {
            nearest = *met;
            square = actor.square;
        }
    }
    return square;
}

void Stage::knock(const glm::vec3& point, float speed, float volume, Side stone) {
    const float weight = shareOf(std::cbrt(volume), 0.03F, 0.3F);
    const float strength = shareOf(speed, 0.0F, 4.0F);
    sounds_.push_back({Sound::Rubble, point, strength, weight});
    if (strength * weight > 0.2F) {
        effects_.start(
            cue::Burst{.position = point, .size = 0.5F + strength * weight, .stone = stone});
    }
}

void Stage::drawActor(const Actor& actor, float blend, Frame& frame) const {
    const Stance stance = mix(actor.before, actor.stance, blend);
    const Figure& figure = *actor.figure;
    const Side side = actor.piece.side;
    const std::string& emblem = cast_.variant().kinds[actor.piece.kind].emblem[index(side)];
    const glm::quat upright = uprightFor(frame.camera);
    if (overhead_) {
        // One that is under way slides over those that are not.
        const bool away =
            actor.square != kNoSquare && stance.position != cast_.centre(actor.square);
        const glm::vec3 place = flat(stance.position) + kUp * (away ? 0.1F : 0.02F);
        frame.emblems.push_back(
            {emblem, side, {place, upright, kEmblemWidth * (1.0F + 0.07F * actor.glow)}});
        return;
    }
    const Transform place = stance.place();
    frame.statues.push_back({figure.model, side, place, figure.skin(stance.pose), actor.grain,
                             actor.glow, stance.cracks});
    frame.statues.back().duelling = timeline_ && std::ranges::count(duellists_, actor.id) > 0;
    castle_.tint(actor.id, frame.statues.back());
    for (const Transform& seal : sealsOf(figure, stance))
        frame.emblems.push_back({emblem, side, seal});
    const auto top = figure.model->markers.find("emblem");
    if (top == figure.model->markers.end()) return;
    const glm::vec3 middle = place.apply(figure.locate(top->second, stance.pose) + kUp * 0.004F);
    const glm::quat tilt = rotationBy(glm::cross(kUp, stance.lean));
    frame.emblems.push_back(
        {emblem, side, {middle, tilt * upright, kPlinthEmblemWidth * stance.scale}});
}

Frame Stage::frame(const CameraRig& seat, float blend) const {
    const float lag = lastStep_ * (1.0F - blend);
    Frame frame;
    frame.time = (static_cast<double>(steps_) + blend) * kStep;
    frame.camera = seat;
    if (timeline_ && !overhead_ && comfort_.director) {
        const auto wave = [&](double rate) {
            return static_cast<float>(std::sin(frame.time * rate));
        };
        const glm::vec3 jolt =
            glm::vec3(wave(61), 0.6F * wave(47), 0.5F * wave(37)) * (shake_ * 0.014F);
        const float time = std::max(clock_ - lag, 0.0F);
        frame.camera = cameraAt(timeline_->shots, time, seat, jolt);
        const std::optional<Flash> lamp = lampAt(timeline_->shots, time);
        if (lamp && frame.camera.head.position != seat.head.position)
            frame.flashes.push_back(*lamp);
    }
    for (const Actor& actor : cast_.actors) drawActor(actor, blend, frame);
    if (!overhead_) castle_.draw(cast_, blend, lag, frame);
    wreckage_.draw(blend, frame);
    effects_.draw(lag, frame);
    return frame;
}

}  // namespace wc::scene
