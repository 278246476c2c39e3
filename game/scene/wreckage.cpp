#include "scene/wreckage.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using State = Wreck::State;
using Bound = Wreck::Bound;

constexpr float kSweepSeconds = 1.5F;
constexpr float kCrumbleSeconds = 0.6F;
constexpr float kHuskLies = 1.2F;
/// Rubble that still rolls is given this much longer.
constexpr float kPatience = 0.8F;
/// The share of a flight by which the last shard sets off after the first.
constexpr float kStagger = 0.4F;
/// Over the tallest head.
constexpr float kFlightHeight = 2.1F;

/// As `mix`, but about the shard's own centre, which is far from the origin of its transform.
Transform mixShard(const Shard& shard, Transform from, Transform to, float share) {
    if (share <= 0.0F) return from;
    if (share >= 1.0F) return to;
    // One that appears or disappears does so where it is seen.
    if (from.scale == 0.0F) from = {to.apply(shard.centre), to.rotation, 0.0F};
    if (to.scale == 0.0F) to = {from.apply(shard.centre), from.rotation, 0.0F};
    Transform place = mix(from, to, share);
    place.position = glm::mix(from.apply(shard.centre), to.apply(shard.centre), share) -
                     place.rotation * (shard.centre * place.scale);
    return place;
}

void takeOff(Wreck& wreck, std::vector<Transform> to, float seconds) {
    wreck.state = State::Flying;
    wreck.age = 0.0F;
    wreck.flightSeconds = seconds;
    wreck.from = wreck.shards;
    wreck.to = std::move(to);
}

void fly(Wreck& wreck) {
    const std::vector<Shard>& shards = wreck.figure->model->shards;
    const float whole = shareOf(wreck.age, 0.0F, wreck.flightSeconds);
    for (std::size_t i = 0; i < shards.size(); ++i) {
        // What ends lowest goes first, so that heap and statue alike are built from the floor up.
        const glm::vec3 end = wreck.to[i].apply(shards[i].centre);
        const float top = wreck.bound == Bound::Home ? wreck.figure->height : 0.3F;
        const float late = kStagger * (0.7F * shareOf(end.y, 0.0F, top) + 0.3F * Random(i).unit());
        const float share = shareOf(whole, late, late + 1.0F - kStagger);
        wreck.shards[i] = mixShard(shards[i], wreck.from[i], wreck.to[i], ease(share));
        if (wreck.from[i].scale == 0.0F || wreck.to[i].scale == 0.0F) continue;
        const float distance = floorDistance(wreck.from[i].apply(shards[i].centre), end);
        wreck.shards[i].position.y += std::min(0.3F + distance * 0.6F, kFlightHeight) * arc(share);
    }
}

glm::vec3 middleOf(const Wreck& wreck) {
    glm::vec3 sum(0.0F);
    for (std::size_t i = 0; i < wreck.shards.size(); ++i) {
        sum += wreck.shards[i].apply(wreck.figure->model->shards[i].centre);
    }
    return sum / std::max(static_cast<float>(wreck.shards.size()), 1.0F);
}

}  // namespace

Wreck& Wreckage::open(const Piece& piece, float grain, Bound bound) {
    Wreck wreck;
    wreck.id = ++opened_;
    wreck.piece = piece;
    wreck.figure = cast_.figureOf(piece.kind);
    wreck.grain = grain;
    wreck.bound = bound;
    for (const Wreck& other : wrecks_) {
        if (other.bound != Bound::Heap || other.piece.side != piece.side) continue;
        wreck.count = std::max(wreck.count, other.count + 1);
    }
    return wrecks_.emplace_back(std::move(wreck));
}

std::vector<Transform> Wreckage::heapOf(const Wreck& wreck) const {
    return heap(cast_.variant().board, *wreck.figure, wreck.piece.side, wreck.count);
}

void Wreckage::reset(const std::vector<Piece>& fallen, const std::vector<Square>& falls) {
    wrecks_.clear();
    for (const Piece& piece : fallen) {
        Wreck& wreck = open(piece, Random(wrecks_.size()).unit(), Bound::Heap);
        wreck.state = State::Heaped;
        wreck.shards = heapOf(wreck);
        if (falls.size() != fallen.size()) continue;
        wreck.scar = Scar{cast_.centre(falls[wrecks_.size() - 1]), 2.0F * kPi * wreck.grain};
    }
}

void Wreckage::add(const Actor& actor, const cue::Fall& fall) {
    using Fate = cue::Fall::Fate;
    if (fall.fate == Fate::Vanish) return;
    const bool husk = fall.fate == Fate::Shed;
    Wreck& wreck = open(actor.piece, actor.grain, husk ? Bound::Nowhere : Bound::Heap);
    if (!husk)
        wreck.scar = Scar{flat(actor.stance.position), random_.between(0.0F, 2.0F * kPi), 0.0F};
    if (fall.fate == Fate::Heap) {
        wreck.state = State::Heaped;
        wreck.shards = heapOf(wreck);
        wreck.scar->strength = 1.0F;
        return;
    }
    wreck.fragments =
        fracture(*actor.figure, actor.stance, fall.wound, staging_.style(fall.wound.blow), random_);
    for (const Fragment& fragment : wreck.fragments) wreck.shards.push_back(fragment.place);
    wreck.before = wreck.shards;
}

void Wreckage::mend(const cue::Mend& mend) {
    const auto found = std::find_if(wrecks_.rbegin(), wrecks_.rend(), [&](const Wreck& wreck) {
        return wreck.bound == Bound::Heap && wreck.piece == mend.piece.piece;
    });
    if (found == wrecks_.rend()) return;
    if (mend.seconds <= 0.0F) {
        wrecks_.erase(std::next(found).base());
        return;
    }
    found->bound = Bound::Home;
    found->grain = grainAt(mend.piece.square);
    found->before = found->shards;
    takeOff(*found, wholeShards(*found->figure, cast_.restingAt(mend.piece)), mend.seconds);
}

void Wreckage::step(float seconds, std::vector<SoundCue>& sounds) {
    for (Wreck& wreck : wrecks_) {
        if (wreck.state == State::Heaped) continue;
        wreck.before = wreck.shards;
        wreck.age += seconds;
        if (wreck.scar) {
            const float change = seconds * (wreck.bound == Bound::Home ? -1.3F : 4.0F);
            wreck.scar->strength = std::clamp(wreck.scar->strength + change, 0.0F, 1.0F);
        }
        if (wreck.state == State::Flying) {
            fly(wreck);
            if (wreck.age < wreck.flightSeconds || wreck.bound != Bound::Heap) continue;
            wreck.state = State::Heaped;
            wreck.shards = wreck.to;
            sounds.push_back({Sound::Rubble, middleOf(wreck), 0.4F, 0.6F});
        } else if (wreck.bound == Bound::Nowhere) {
            if (wreck.age < kHuskLies) continue;
            takeOff(wreck, std::vector(wreck.shards.size(), Transform{.scale = 0}),
                    kCrumbleSeconds);
        } else if (wreck.age > staging_.rubbleLies + (wreck.resting ? 0.0F : kPatience)) {
            sounds.push_back({Sound::Sweep, middleOf(wreck), 0.6F, wreck.figure->manner.weight});
            takeOff(wreck, heapOf(wreck), kSweepSeconds);
        }
    }
    std::erase_if(wrecks_, [](const Wreck& wreck) {
        return wreck.state == State::Flying && wreck.age > wreck.flightSeconds + kStep;
    });
}

bool Wreckage::still() const {
    return std::ranges::all_of(wrecks_, [](const Wreck& w) { return w.state == State::Heaped; });
}

std::optional<glm::vec3> Wreckage::latestHeap() const {
    const auto last = std::find_if(wrecks_.rbegin(), wrecks_.rend(),
                                   [](const Wreck& wreck) { return wreck.state == State::Heaped; });
    return last == wrecks_.rend() ? std::nullopt : std::optional(middleOf(*last));
}

void Wreckage::draw(float blend, Frame& frame) const {
    for (const Wreck& wreck : wrecks_) {
        const bool heaped = wreck.state == State::Heaped;
        RubbleView view{wreck.figure->model, wreck.piece.side, wreck.shards, wreck.grain, heaped};
        for (std::size_t i = 0; i < view.shards.size() && !heaped; ++i) {
            view.shards[i] =
                mixShard(view.model->shards[i], wreck.before[i], wreck.shards[i], blend);
        }
        frame.rubble.push_back(std::move(view));
        if (wreck.scar) frame.scars.push_back(*wreck.scar);
    }
}

}  // namespace wc::scene
