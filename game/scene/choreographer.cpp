#include "scene/choreographer.hpp"

#include "scene/acting.hpp"
#include "scene/ceremonies.hpp"
#include "scene/duel.hpp"
#include "scene/footing.hpp"
#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using Fate = cue::Fall::Fate;

constexpr float kSlideSeconds = 0.28F;
constexpr float kMendSeconds = 0.85F;

Journey reversed(const Journey& journey) { return {journey.piece, journey.to, journey.from}; }

/// The one who makes a journey, brought on if the stage has lost track of it.
Performer performerAt(Draft& draft, const PlacedPiece& placed) {
    const Actor* actor = draft.cast.at(placed.square);
    return {draft, actor != nullptr ? *actor : draft.cast.recruit(placed)};
}

/// Puts a statue that has only been lifted back on its square.
void putDownIfNear(Performer& performer, const glm::vec3& home) {
    const glm::vec3 place = performer.stance().position;
    if (place != home && floorDistance(place, home) < 0.5F) performer.alight(home);
}

/// A quiet move, up to the arrival. The statue is awake afterwards unless it was carried there.
bool go(Draft& draft, Performer& performer, const Journey& journey, bool leaps, const Pace& pace) {
    const glm::vec3 goal = draft.cast.centre(journey.to);
    putDownIfNear(performer, draft.cast.centre(journey.from));
    if (performer.stance().position != draft.cast.centre(journey.from)) {
        performer.alight(goal);
        return false;
    }
    if (journey.from == journey.to) return false;
    const Route route = performer.routeTo(goal, leaps);
    const bool turns = performer.figure().clip("wake") != nullptr;
    const float home = performer.stance().heading;
    performer.wake(pace.wake, route.headingAt(0));
    performer.travel(route, pace,
                     turns ? mixHeading(route.headingAt(route.length()), home, 0.35F) : home);
    return true;
}

void finish(Performer& performer, Square square, bool awake, const Pace& pace) {
    if (awake) {
        performer.settle(pace.settle, square);
    } else {
        performer.standOn(square);
    }
}

/// The king walks while the rook vaults over it. Either may stay, and they may change places.
void castle(Draft& draft, Performer& king, const Journey& royal, Performer& rook,
            const Journey& tower, const Pace& pace) {
    const glm::vec3 home = draft.cast.centre(royal.from);
    const glm::vec3 goal = draft.cast.centre(royal.to);
    if (king.stance().position != home) {
        const bool free =
            royal.to != tower.from && floorDistance(king.stance().position, home) > 0.5F;
        king.alight(free ? goal : home);
    }
    const bool walks = glm::distance(king.stance().position, goal) > 0.01F;
    if (tower.from == tower.to) {
        rook.standOn(tower.to);
        if (walks) go(draft, king, royal, true, pace);
        finish(king, royal.to, walks, pace);
        return;
    }

    const glm::vec3 landing = draft.cast.centre(tower.to);
    const float heading = headingOf(landing - draft.cast.centre(tower.from));
    rook.waitUntil(king.now());
    rook.wake(pace.wake, heading);
    float flight = pace.flight * 1.3F;
    if (walks) {
        // The king is under way only while the rook is high.
        constexpr float kHeadStart = 0.3F;
        const float walk = walkSeconds(pace, glm::distance(home, goal));
        flight = walk + 0.25F;
        king.waitUntil(rook.now() + kHeadStart - pace.wake);
        king.wake(pace.wake, headingOf(goal - home));
        king.walk({{home, goal}}, walk, king.stance().heading);
    }
    finish(king, royal.to, walks, pace);
    rook.leap(landing, flight, rook.figure().clip("wake") ? heading : rook.stance().heading);
    rook.settle(pace.settle, tower.to);
}

void slide(Draft& draft, Performer& performer, Square to, float seconds) {
    const glm::vec3 goal = draft.cast.centre(to);
    if (seconds > 0.0F) {
        performer.act(seconds, [&](float share, Stance& key) {
            key.position = glm::mix(key.position, goal, ease(share));
        });
    }
    performer.standOn(to);
    performer.sound(Sound::Land, 0.45F);
}

/// Puts another piece in a performer's place, without ceremony.
Performer replace(Draft& draft, Performer& old, const PlacedPiece& placed) {
    Performer next = bringOn(draft, placed, old.now());
    old.fall(Fate::Vanish);
    return next;
}

void plantAllFeet(Draft& draft) {
    for (Track& track : draft.timeline.tracks) plantFeet(track);
    draft.planted = true;
}

/// Makes room for a duel and directs it. If the director cannot see, the ring is widened.
void film(Draft& draft, const Beats& beats) {
    constexpr int kTakes = 3;
    constexpr float kWidening = 0.4F;
    Timeline& timeline = draft.timeline;
    // The legs may stand before the wound.
    plantAllFeet(draft);
    const std::size_t tracks = timeline.tracks.size();
    const std::size_t cues = timeline.cues.size();
    for (int take = 1;; ++take) {
        makeRoom(draft.cast, timeline);
        Filming filming = directDuel(draft.cast, draft.staging, timeline, beats, draft.random);
        if (filming.clear || take == kTakes) {
            timeline.shots = std::move(filming.shots);
            return;
        }
        timeline.tracks.resize(tracks);
        timeline.cues.resize(cues);
        for (Track& track : timeline.tracks) {
            for (Stance& key : track.keys) key.elbowRoom += key.elbowRoom > 0.0F ? kWidening : 0.0F;
        }
    }
}

void movePlainly(Draft& draft, const MoveEffect& effect, float seconds) {
    Performer mover = performerAt(draft, {effect.mover.piece, effect.mover.from});
    slide(draft, mover, effect.mover.to, seconds);
    if (const auto& other = effect.companion) {
        Performer companion = performerAt(draft, {other->piece, other->from});
        slide(draft, companion, other->to, seconds);
    }
    if (effect.victim) {
        Performer victim = performerAt(draft, *effect.victim);
        victim.waitUntil(seconds * 0.7F);
        victim.sound(Sound::Shatter, 0.6F);
        victim.fall(Fate::Heap);
    }
    if (effect.promotion) {
        mover.sound(Sound::Promote, 0.7F);
        replace(draft, mover, {{effect.mover.piece.side, *effect.promotion}, effect.mover.to});
    }
}

void takeBack(Draft& draft, const MoveEffect& effect, Telling telling) {
    const bool acted = isActed(telling);
    const float seconds = telling == Telling::Flat ? kSlideSeconds : 0.0F;
    const Piece piece = effect.mover.piece;
    const Journey back = reversed(effect.mover);
    const Pace& usual = draft.staging.move;
    const Pace pace{usual.wake * 0.6F, usual.square * 0.7F, usual.longestWalk * 0.6F,
                    usual.flight * 0.8F, usual.settle * 0.6F};

    Performer mover =
        performerAt(draft, {{piece.side, effect.promotion.value_or(piece.kind)}, back.from});
    if (mover.track().actor.yielded) rise(mover, acted);
    if (effect.promotion) {
        mover = replace(draft, mover, {piece, back.from});
        if (acted) shimmer(draft, mover);
    }
    std::optional<Performer> companion;
    if (const auto& other = effect.companion)
        companion = performerAt(draft, {other->piece, other->to});

    if (!acted) {
        slide(draft, mover, back.to, seconds);
        if (companion) slide(draft, *companion, effect.companion->from, seconds);
    } else if (companion) {
        castle(draft, mover, back, *companion, reversed(*effect.companion), pace);
    } else {
        finish(mover, back.to, go(draft, mover, back, effect.leaps, pace), pace);
    }

    if (effect.victim) {
        const float flight = acted ? kMendSeconds : 0.0F;
        const float start = acted ? std::max(mover.now() - pace.settle - flight, 0.1F) : 0.0F;
        draft.timeline.add(start, cue::Mend{*effect.victim, flight});
        draft.timeline.add(start, SoundCue{Sound::Mend, draft.cast.centre(effect.victim->square)});
        Performer victim = bringOn(draft, *effect.victim, start + flight);
        if (acted) shimmer(draft, victim);
    }
    for (const Actor& actor : draft.cast.actors) {
        if (!actor.yielded || draft.timeline.trackOf(actor.id) != nullptr) continue;
        Performer loser(draft, actor);
        rise(loser, acted);
    }
}

}  // namespace

void Choreographer::move(Draft& draft, const MoveEffect& effect, Telling telling) {
    if (telling == Telling::Flat || telling == Telling::Instant) {
        movePlainly(draft, effect, telling == Telling::Flat ? kSlideSeconds : 0.0F);
        return;
    }
    const bool full = telling == Telling::Full;
    const Journey& journey = effect.mover;
    Performer mover = performerAt(draft, {journey.piece, journey.from});
    if (const auto& other = effect.companion) {
        Performer rook = performerAt(draft, {other->piece, other->from});
        castle(draft, mover, journey, rook, *other, staging_.move);
        return;
    }

    std::optional<Cuts> cuts;
    std::optional<Beats> beats;
    if (effect.victim) {
        Performer victim = performerAt(draft, *effect.victim);
        putDownIfNear(mover, draft.cast.centre(journey.from));
        if (full) cuts = signature(draft, mover, victim, effect);
        if (!cuts) {
            int& fought = duelsFought_[index(journey.piece.side)][journey.piece.kind];
            const DuelTerms terms{full, fought++ + static_cast<int>(index(journey.piece.side)),
                                  effect.promotion ? 1.0F : 0.0F};
            beats = writeDuel(draft, mover, victim, effect, terms);
        }
        mover.settle((full ? staging_.full : staging_.quick).settle, journey.to);
    } else {
        const bool awake = go(draft, mover, journey, effect.leaps, staging_.move);
        finish(mover, journey.to, awake, staging_.move);
    }
    const float arrived = mover.now();
    if (effect.promotion) promote(draft, mover, *effect.promotion, full);
    if (beats && full) {
        beats->over = arrived;
        return film(draft, *beats);
    }
    makeRoom(draft.cast, draft.timeline);
    if (cuts) draft.timeline.shots = directCuts(draft.cast, draft.timeline, *cuts);
}

std::optional<Cuts> Choreographer::signature(Draft& draft, Performer& mover, Performer& victim,
                                             const MoveEffect& effect) {
    const std::vector<PieceKind>& kinds = draft.cast.variant().kinds;
    const Journey& journey = effect.mover;
    const auto [sketch, requested] = repertoire_.pickDuel(
        kinds[journey.piece.kind].statue, kinds[victim.track().actor.piece.kind].statue, random_);
    // A promotion is scene enough.
    if (sketch == nullptr || (effect.promotion && !requested)) return std::nullopt;
    return enact(draft,
                 {*sketch, mover, victim, {journey.piece, journey.to}, effect.leaps, requested});
}

void Choreographer::end(Draft& draft, const Outcome& outcome, Telling telling) {
    const bool mated = telling == Telling::Full && outcome.reason == "checkmate";
    const Actor* checker = mated && !checkers_.empty() ? draft.cast.at(checkers_.front()) : nullptr;
    if (checker != nullptr && checker->piece.side == outcome.winner) {
        const Sketch* sketch =
            repertoire_.mateBy(draft.cast.variant().kinds[checker->piece.kind].statue);
        if (sketch != nullptr && mate(draft, *sketch, *checker)) return;
    }
    conclude(draft, outcome, checkers_, telling);
}

Timeline Choreographer::compose(const Happening& happening, Cast& cast, Telling telling) {
    Draft draft{cast, staging_, random_};
    if (const auto* moved = std::get_if<happening::Moved>(&happening)) {
        checkers_.clear();
        move(draft, moved->effect, telling);
    } else if (const auto* taken = std::get_if<happening::TakenBack>(&happening)) {
        checkers_.clear();
        takeBack(draft, taken->effect, telling);
        if (isActed(telling)) makeRoom(cast, draft.timeline);
    } else if (const auto* checked = std::get_if<happening::Checked>(&happening)) {
        checkers_ = checked->checkers;
        threaten(draft, *checked, telling);
    } else if (const auto* ended = std::get_if<happening::Ended>(&happening)) {
        end(draft, ended->outcome, telling);
    }
    if (!draft.planted) plantAllFeet(draft);
    std::ranges::stable_sort(draft.timeline.cues, {}, &Cue::time);
    return std::move(draft.timeline);
}

}  // namespace wc::scene
