#include "scene/ceremonies.hpp"

#include "scene/acting.hpp"
#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using Burst = cue::Burst::Type;

constexpr glm::vec3 kGold{4.5F, 3.0F, 1.0F};
constexpr glm::vec3 kMenace{4.0F, 0.45F, 0.2F};
/// What shows defeat in a statue that cannot kneel.
constexpr float kDefeatCracks = 0.45F;

glm::vec3 heartOf(const Actor& actor) {
    return actor.stance.place().apply(actor.figure->locate(actor.figure->heart, actor.stance.pose));
}

/// A performer for one who does not leave its square, even if the player has hold of it.
Performer inPlace(Draft& draft, const Actor& actor) {
    Performer performer(draft, actor);
    performer.standOn(actor.square);
    return performer;
}

void salute(Draft& draft, const Actor& actor, float start, bool triumphant) {
    const Pace& pace = draft.staging.full;
    Performer performer = inPlace(draft, actor);
    performer.waitUntil(start);
    performer.wake(pace.wake, actor.stance.heading);
    if (triumphant) {
        performer.celebrate(1.3F);
    } else {
        const Figure& figure = performer.figure();
        performer.act(1.1F, [&](float share, Stance& key) {
            const float bow = ease(arc(share));
            figure.turn(key.pose, figure.chest, glm::angleAxis(0.35F * bow, glm::vec3(1, 0, 0)));
            figure.turn(key.pose, figure.head, glm::angleAxis(0.3F * bow, glm::vec3(1, 0, 0)));
            if (figure.chest) return;
            key.lean = ahead(key.heading) * (0.2F * bow);
            key.position.y = 0.2F * bow * figure.girth;
        });
    }
    performer.settle(pace.settle, actor.square);
}

/// The least turn of its plinth that lets a king's weapon fall clear of its neighbours.
float turnToYield(const Performer& king, const Clip& clip) {
    const Figure& figure = king.figure();
    const glm::vec3 home = king.cast().centre(king.track().actor.square);
    std::vector<glm::vec3> fallen = figure.surface(clip.frames.back());
    std::erase_if(fallen, [](const glm::vec3& point) { return glm::length(flat(point)) < 0.5F; });
    const auto intrusion = [&](int notch) {
        const glm::quat back = glm::angleAxis(-king.stance().heading - notch * kPi / 8, kUp);
        std::ptrdiff_t inside = 0;
        for (const Actor& other : king.cast().actors) {
            if (other.id == king.id()) continue;
            const glm::vec3 centre = back * (king.cast().centre(other.square) - home);
            inside += std::ranges::count_if(fallen, [&](const glm::vec3& point) {
                return floorDistance(point, centre) < other.figure->radiusAbove(0) + 0.03F;
            });
        }
        return inside;
    };
    constexpr std::array kNotches{0, 1, -1, 2, -2, 3, -3, 4, -4};
    return static_cast<float>(*std::ranges::min_element(kNotches, {}, intrusion)) * kPi / 8;
}

}  // namespace

Performer bringOn(Draft& draft, const PlacedPiece& placed, float time) {
    Performer performer(draft, draft.cast.recruit(placed));
    performer.waitUntil(time);
    performer.track().enters = performer.now();
    return performer;
}

void shimmer(Draft& draft, Performer& performer) {
    const glm::vec3 middle = performer.stance().position + kUp * performer.figure().height * 0.5F;
    draft.timeline.add(performer.now(), cue::Burst{Burst::Motes, middle, 0.7F, {}, kGold});
    draft.timeline.add(performer.now(), cue::Glare{{middle + kUp, kGold * 0.3F, 2.5F}, 0.3F});
    performer.act(0.25F, [](float share, Stance& key) { key.cracks = 1.0F - share; });
}

void yield(Performer& king, bool acted) {
    const Clip* clip = king.figure().clip("yield");
    if (!acted) {
        Stance& key = king.track().keys.back();
        if (clip != nullptr) {
            key.pose = clip->frames.back();
            key.heading += turnToYield(king, *clip);
        } else {
            key.cracks = kDefeatCracks;
        }
    } else if (clip != nullptr) {
        king.waitUntil(0.35F);
        king.sound(Sound::Wake, 0.7F);
        const float turn = turnToYield(king, *clip);
        king.play(*clip, 0.0F, clip->duration, clip->duration, [&](float share, Stance& key) {
            key.heading += turn * ease(shareOf(share, 0.0F, 0.3F));
        });
    } else {
        king.sound(Sound::Wake, 1.0F);
        king.shudder(1.1F, kDefeatCracks);
        king.sound(Sound::Shatter, 0.5F);
        king.burst(Burst::Chips, king.stance().position + kUp * king.figure().height, 0.6F);
        king.burst(Burst::Ring, king.stance().position, 0.9F);
    }
    if (acted) king.waitUntil(king.now() + 0.4F);
    king.track().actor.yielded = true;
}

void rise(Performer& loser, bool acted) {
    const Clip* clip = loser.figure().clip("yield");
    const float home =
        loser.cast().restingAt({loser.track().actor.piece, loser.track().actor.square}).heading;
    if (acted && clip != nullptr) {
        loser.play(*clip, clip->duration, 0.0F, 0.6F, [&](float share, Stance& key) {
            key.heading = mixHeading(key.heading, home, ease(share));
        });
    }
    loser.standOn(loser.track().actor.square);
}

void promote(Draft& draft, Performer& pawn, Kind kind, bool full) {
    const PlacedPiece placed{{pawn.track().actor.piece.side, kind}, pawn.track().actor.square};
    const glm::vec3 foot = pawn.stance().position;
    const glm::vec3 middle = foot + kUp * pawn.figure().height * 0.55F;
    Timeline& timeline = draft.timeline;
    const float strain = full ? 0.7F : 0.25F;

    pawn.sound(Sound::Promote, 1.0F);
    for (int i = 0; i < 4; ++i) {
        timeline.add(pawn.now() + strain * i / 5,
                     cue::Burst{Burst::Gather, middle, 1.5F, {}, kGold});
    }
    pawn.shudder(strain, 1.0F);
    pawn.sound(Sound::Shatter, 0.6F);
    pawn.burst(Burst::Chips, middle, 0.7F, kUp * 0.5F);
    pawn.burst(Burst::Ring, foot, 1.0F);
    timeline.add(pawn.now(), cue::Burst{Burst::Motes, middle, 1.4F, kUp, kGold});
    timeline.add(pawn.now(), cue::Glare{{middle + kUp, kGold, 4.0F}, 0.7F});
    timeline.add(pawn.now(),
                 cue::Discharge{foot, foot + kUp * 5.0F, 0.45F, 0.3F, false, kGold * 0.4F});

    Performer heir = bringOn(draft, placed, pawn.now());
    const float small = std::min(pawn.figure().height / heir.figure().height, 1.0F) * 0.8F;
    pawn.fall(cue::Fall::Fate::Shed, {Blow::Crush, middle - kUp * 0.15F, glm::vec3(0.0F), kUp});
    heir.track().keys.back().scale = small;
    heir.track().keys.back().cracks = 1.0F;
    heir.act(full ? 0.7F : 0.35F, [&](float share, Stance& key) {
        key.scale = std::lerp(small, 1.0F, overshoot(shareOf(share, 0.0F, 0.7F)));
        key.cracks = 1.0F - share * share;
    });
    heir.standOn(placed.square);
}

void threaten(Draft& draft, const happening::Checked& check, Telling telling) {
    const Actor* king = draft.cast.at(check.king.square);
    if (king == nullptr) return;
    const glm::vec3 heart = heartOf(*king);
    draft.timeline.add(0.0F, SoundCue{Sound::Check, heart});
    if (!isActed(telling)) return;

    glm::vec3 danger = heart + ahead(king->stance.heading);
    for (const Square square : check.checkers) {
        const Actor* checker = draft.cast.at(square);
        if (checker == nullptr) continue;
        danger = heartOf(*checker);
        constexpr int kSteps = 12;
        cue::Streak streak{{}, 0.3F, 0.05F, kMenace};
        for (int step = 0; step <= kSteps; ++step) {
            const float share = static_cast<float>(step) / kSteps;
            streak.points.push_back(glm::mix(danger, heart, share) + kUp * (0.5F * arc(share)));
        }
        draft.timeline.add(0.0F, std::move(streak));
    }
    const glm::vec3 away = unitOr(flat(heart - danger), {0, 0, 1});
    Performer performer = inPlace(draft, *king);
    performer.waitUntil(0.2F);
    draft.timeline.add(0.2F, cue::Glare{{heart - away * 0.6F, kMenace * 0.7F, 2.5F}, 0.6F});
    draft.timeline.add(0.2F, cue::Burst{Burst::Motes, heart - away * 0.2F, 0.5F, -away, kMenace});
    performer.burst(Burst::Ring, performer.stance().position, 0.4F);
    performer.reel(away * 0.06F, telling == Telling::Full ? 0.5F : 0.25F);
    performer.glance(danger, 0.0F, performer.now());
}

bool mate(Draft& draft, const Sketch& sketch, const Actor& checker) {
    const Actor* loser = draft.cast.royal(opponent(checker.piece.side));
    if (loser == nullptr) return false;
    Performer victor = inPlace(draft, checker);
    Performer king = inPlace(draft, *loser);
    const std::optional<Cuts> cuts =
        enact(draft, {sketch, victor, king, {checker.piece, checker.square}, false, true});
    if (!cuts) {
        draft.timeline.tracks.clear();
        return false;
    }
    victor.settle(draft.staging.full.settle, checker.square);
    const float fallen = king.now() - 0.9F;
    draft.timeline.add(fallen, SoundCue{Sound::Victory, kUp});
    makeRoom(draft.cast, draft.timeline);
    const Actor* winner = draft.cast.royal(checker.piece.side);
    if (winner != nullptr && draft.timeline.trackOf(winner->id) == nullptr)
        salute(draft, *winner, fallen, true);
    draft.timeline.shots = directCuts(draft.cast, draft.timeline, *cuts);
    return true;
}

void conclude(Draft& draft, const Outcome& outcome, const std::vector<Square>& checkers,
              Telling telling) {
    const bool acted = isActed(telling);
    if (!outcome.winner) {
        draft.timeline.add(acted ? 0.4F : 0.0F, SoundCue{Sound::Draw, kUp});
        for (const Side side : {Side::White, Side::Black}) {
            const Actor* king = draft.cast.royal(side);
            if (king != nullptr && acted) salute(draft, *king, 0.15F * index(side), false);
        }
        return;
    }

    const Actor* loser = draft.cast.royal(opponent(*outcome.winner));
    float fallen = 0.0F;
    if (loser != nullptr) {
        Performer king = inPlace(draft, *loser);
        yield(king, acted);
        fallen = king.now() * 0.6F;
    }
    draft.timeline.add(fallen, SoundCue{Sound::Victory, kUp});
    if (!acted) return;

    std::vector<const Actor*> victors{draft.cast.royal(*outcome.winner)};
    for (const Square square : checkers) victors.push_back(draft.cast.at(square));
    for (const Actor* victor : victors) {
        if (victor == nullptr || victor->piece.side != outcome.winner) continue;
        if (draft.timeline.trackOf(victor->id) == nullptr) salute(draft, *victor, fallen, true);
    }
    if (loser != nullptr && telling == Telling::Full) {
        draft.timeline.shots = directPortrait(draft.cast, draft.staging, draft.timeline, loser->id);
    }
}

}  // namespace wc::scene
