#include "scene/conjuring.hpp"

#include <map>
#include <span>

#include "scene/ceremonies.hpp"
#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using Fate = cue::Fall::Fate;
using Burst = cue::Burst::Type;

constexpr float kTravelSeconds = 1.0F;
constexpr float kGrowSeconds = 0.4F;
constexpr float kRebuildSeconds = 0.9F;
/// Over the tallest head.
constexpr float kFlightHeight = 2.0F;
constexpr float kSmallest = 0.02F;

class Conjurer {
public:
    Conjurer(Draft& draft, const Show& show, float start, Telling telling)
        : draft_(draft), show_(show), start_(start), acted_(isActed(telling)) {}

    /// Those of one verb, which happen at once.
    void work(std::span<const Wonder> wonders) {
        std::vector<std::pair<Square, Performer>> arrivals;
        for (const Wonder& wonder : wonders) {
            if (wonder.type == Wonder::Type::Removed) {
                smash(take(wonder));
            } else if (wonder.type == Wonder::Type::Moved) {
                arrivals.emplace_back(wonder.to, carry(take(wonder), wonder.to));
            } else if (wonder.type == Wonder::Type::Changed) {
                arrivals.emplace_back(wonder.to, transform(take(wonder), wonder));
            } else {
                arrivals.emplace_back(wonder.to, summon(wonder));
            }
        }
        for (const auto& [square, performer] : arrivals) {
            standing_.insert_or_assign(square, performer);
        }
    }

private:
    /// One that an earlier verb has touched goes on from there.
    Performer take(const Wonder& wonder) {
        if (auto earlier = standing_.extract(wonder.from)) return earlier.mapped();
        const Actor* actor = draft_.cast.at(wonder.from);
        Performer performer(
            draft_, actor != nullptr ? *actor : draft_.cast.recruit({wonder.piece, wonder.from}));
        performer.waitUntil(start_);
        return performer;
    }

    void glitter(const Performer& performer) {
        const glm::vec3 middle = performer.stance().position + kUp * 0.6F;
        draft_.timeline.add(performer.now(),
                            cue::Burst{Burst::Motes, middle, 0.4F, kUp, show_.colour});
    }

    void resize(Performer& performer, bool grows) {
        if (!acted_) return;
        if (grows) performer.track().keys.back().scale = kSmallest;
        glitter(performer);
        performer.act(kGrowSeconds, [&](float share, Stance& key) {
            key.scale = std::max(grows ? overshoot(share) : 1.0F - share * share, kSmallest);
            key.heading += 2.0F * kPi * ease(share);
        });
    }

    void smash(Performer victim) {
        victim.sound(Sound::Shatter, 0.8F);
        if (!acted_) return victim.fall(Fate::Heap);
        victim.burst(Burst::Chips, victim.heart(), 0.8F);
        victim.fall(Fate::Shatter, {Blow::Crush, victim.heart(), {-1.0F, 0.0F, 0.0F}, -kUp});
    }

    Performer carry(Performer mover, Square to) {
        const glm::vec3 goal = draft_.cast.centre(to);
        const float distance = floorDistance(mover.stance().position, goal);
        if (acted_ && show_.travel == Show::Travel::Fade) {
            resize(mover, false);
            mover.act(kStep, [&](float, Stance& key) { key.position = goal; });
            resize(mover, true);
        } else if (acted_) {
            // Only a step can be slid: anything further would pass through the others.
            const bool flies = show_.travel == Show::Travel::Fly || distance > 1.1F;
            const float height = !flies ? 0.0F : distance > 1.1F ? kFlightHeight : 0.5F;
            mover.act(kTravelSeconds, [&](float share, Stance& key) {
                const float along = flies ? ease(shareOf(share, 0.12F, 0.88F)) : ease(share);
                key.position =
                    glm::mix(key.position, goal, along) + kUp * height * std::sqrt(arc(share));
                if (flies) key.heading += 2.0F * kPi * ease(share);
            });
            mover.thud(flies ? 0.6F : 0.3F);
        }
        mover.standOn(to);
        return mover;
    }

    Performer transform(Performer old, const Wonder& wonder) {
        resize(old, false);
        Performer heir =
            bringOn(draft_, {{wonder.piece.side, wonder.becomes}, wonder.to}, old.now());
        old.fall(Fate::Vanish);
        resize(heir, true);
        heir.standOn(wonder.to);
        return heir;
    }

    Performer summon(const Wonder& wonder) {
        const PlacedPiece placed{wonder.piece, wonder.to};
        if (wonder.type == Wonder::Type::Added) {
            Performer newcomer = bringOn(draft_, placed, start_);
            resize(newcomer, true);
            newcomer.standOn(wonder.to);
            return newcomer;
        }
        const float flight = acted_ ? kRebuildSeconds : 0.0F;
        draft_.timeline.add(start_, cue::Mend{placed, flight});
        Performer risen = bringOn(draft_, placed, start_ + flight);
        if (acted_) shimmer(draft_, risen);
        return risen;
    }

    Draft& draft_;
    const Show& show_;
    float start_;
    bool acted_;
    std::map<Square, Performer> standing_;
};

}  // namespace

void workWonders(Draft& draft, const std::vector<Wonder>& wonders, const Show& show, float start,
                 Telling telling) {
    Conjurer conjurer(draft, show, start, telling);
    for (auto first = wonders.begin(); first != wonders.end();) {
        const auto last = std::find_if(
            first, wonders.end(), [&](const Wonder& wonder) { return wonder.verb != first->verb; });
        conjurer.work({first, last});
        first = last;
    }
    std::ranges::stable_sort(draft.timeline.cues, {}, &Cue::time);
}

}  // namespace wc::scene
