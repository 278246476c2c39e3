// Every attacker and victim that can meet, through the real choreographer with the baked statues.
//
// WIZARDCHESS_PAIRINGS=REGEX keeps to the pairings whose "attacker-victim" matches.
// With --gtest_random_seed=N the positions are others, and every step of each duel is
// looked at.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <regex>
#include <set>

#include "app/statue_store.hpp"
#include "duel_measures.hpp"
#include "encounters.hpp"
#include "scene/choreographer.hpp"
#include "scene/motion.hpp"
#include "script/variant_loader.hpp"

namespace wc::test {
namespace {

using scene::Telling;
using scene::Timeline;

const std::string kStandIn = "plinth";

const scene::Staging& staging() {
    static const scene::Staging loaded = scene::loadStaging(Folders::locate().scripts());
    return loaded;
}

scene::ModelPtr modelOf(const std::string& statue) {
    static const app::StatueStore store(Folders::locate());
    return store.get(statue);
}

std::string statueOf(const PieceKind& kind) { return modelOf(kind.statue)->name; }

scene::FigurePtr figureOf(const std::string& statue) {
    static std::map<std::string, scene::FigurePtr> figures;
    scene::FigurePtr& figure = figures[statue];
    if (!figure) {
        const auto manner = staging().manners.find(statue);
        figure = std::make_shared<scene::Figure>(
            modelOf(statue), manner == staging().manners.end() ? scene::Manner{} : manner->second);
    }
    return figure;
}

/// One choreographer's ordinary duels in one variant.
class Rehearsal {
public:
    /// The kind `bare` has no statue.
    explicit Rehearsal(const VariantPtr& variant, std::uint64_t seed = 1, Kind bare = kNoKind)
        : cast(variant, figuresOf(*variant, bare)), choreographer_(staging(), {}, Random(seed)) {}

    Timeline stage(const Encounter& encounter, Telling telling = Telling::Full) {
        cast.actors.clear();
        for (const PlacedPiece& placed : encounter.pieces) {
            cast.actors.push_back(cast.recruit(placed));
        }
        const happening::Moved moved{encounter.capture, "", ""};
        return choreographer_.compose(moved, cast, telling);
    }

    scene::Cast cast;

private:
    static std::vector<scene::FigurePtr> figuresOf(const Variant& variant, Kind bare) {
        std::vector<scene::FigurePtr> figures;
        figures.reserve(variant.kinds.size());
        for (const PieceKind& kind : variant.kinds) {
            figures.push_back(figureOf(figures.size() == bare ? kStandIn : statueOf(kind)));
        }
        return figures;
    }

    scene::Choreographer choreographer_;
};

template <typename What>
std::vector<std::pair<float, What>> cuesOf(const Timeline& timeline) {
    std::vector<std::pair<float, What>> found;
    for (const scene::Cue& cue : timeline.cues) {
        if (const auto* what = std::get_if<What>(&cue.effect)) found.emplace_back(cue.time, *what);
    }
    return found;
}

/// Which of its attacks the attacker kills with, told by the blow and by its pose. -1 for none.
int attackIn(const Timeline& timeline) {
    const auto [time, fall] = cuesOf<scene::cue::Fall>(timeline).front();
    const scene::Track& attacker = timeline.tracks.front();
    const std::vector<scene::Strike>& strikes = attacker.actor.figure->strikes;
    int best = -1;
    float least = scene::kNever;
    for (int i = 0; i < std::ssize(strikes); ++i) {
        if (strikes[i].blow != fall.wound.blow) continue;
        const scene::Pose striking = sample(*strikes[i].clip, strikes[i].release);
        for (float when = time; when > 0.0F; when -= scene::kStep) {
            const scene::Pose& pose = attacker.keyAt(when).pose;
            float unlike = 0.0F;
            for (std::size_t bone = 0; bone < pose.size(); ++bone) {
                unlike += 1.0F - std::abs(glm::dot(pose[bone].rotation, striking[bone].rotation));
            }
            if (unlike >= least) continue;
            least = unlike;
            best = i;
        }
    }
    return best;
}

/// How far apart the cameras of two duels get.
float cameraChange(const Timeline& first, const Timeline& second) {
    float change = 0.0F;
    for (const scene::Shot& shot : first.shots) {
        float nearest = scene::kNever;
        for (const scene::Shot& other : second.shots) {
            nearest = std::min(nearest, glm::distance(shot.from.eye, other.from.eye));
        }
        change = std::max(change, nearest);
    }
    return change;
}

float clockSeconds(const Timeline& timeline) {
    int steps = 0;
    for (float time = 0.0F; time < timeline.duration(); ++steps) {
        time += scene::kStep * timeline.speedAt(time);
    }
    return static_cast<float>(steps) * scene::kStep;
}

struct Pairing {
    std::string name;
    VariantPtr variant;
    Kind bare = kNoKind;
    std::vector<Encounter> encounters;
    std::uint64_t seed = 0;  ///< Its own, so that it is staged the same when it is tested alone.
};

/// Each distinct pair of statues, in the first variant where the two can meet; and the stand-in
/// against each, both ways.
std::vector<Pairing> allPairings(std::uint64_t seed, const std::regex& wanted) {
    constexpr int kEncounters = 3;
    std::vector<Pairing> pairings;
    std::set<std::string> known;
    for (const VariantEntry& entry : listVariants(Folders::locate())) {
        if (!entry.builtIn) continue;
        const Encounters encounters(entry.variant);
        const std::vector<PieceKind>& kinds = entry.variant->kinds;
        const auto add = [&](Kind attacker, Kind victim, Kind bare) {
            const auto statue = [&](Kind kind) {
                return kind == bare ? kStandIn : statueOf(kinds[kind]);
            };
            const std::string name = statue(attacker) + "-" + statue(victim);
            if (known.contains(name) || !std::regex_search(name, wanted)) return;
            Random random(seed);
            for (const char letter : name) random = random.stream(letter);
            std::vector<Encounter> found =
                encounters.between(attacker, victim, kEncounters, random);
            if (found.empty()) return;
            known.insert(name);
            pairings.push_back({name, entry.variant, bare, std::move(found), random.next()});
        };
        const auto count = static_cast<Kind>(kinds.size());
        for (Kind attacker = 0; attacker < count; ++attacker) {
            for (Kind victim = 0; victim < count; ++victim) {
                for (const Kind bare : {kNoKind, attacker, victim}) add(attacker, victim, bare);
            }
        }
    }
    return pairings;
}

const Furniture& furnitureOf(const Board& board) {
    static std::map<std::pair<int, int>, Furniture> known;
    return known.try_emplace({board.files, board.ranks}, Folders::locate().scripts(), board)
        .first->second;
}

class Pairings : public testing::Test {
protected:
    void judge(const Pairing& pairing, const Encounter& encounter, const scene::Cast& cast,
               const Timeline& timeline) {
        const Scrutiny scrutiny{.stride = seed_ == 0 ? 4 : 1,
                                .furniture = &furnitureOf(pairing.variant->board)};
        const Board& board = pairing.variant->board;
        const MoveEffect& effect = encounter.capture;
        const bool full = !timeline.shots.empty();
        std::vector<std::string> faults = faultsOf(cast, timeline, scrutiny);
        const float seconds = clockSeconds(timeline);
        if (!effect.promotion && seconds > (full ? 6.5F : 2.0F)) {
            faults.push_back(fmt::format("it lasts {:.2f} s", seconds));
        }
        for (const std::string& fault : faults) {
            ADD_FAILURE() << fmt::format(
                "{} ({}, attack {}): {}; --variant {} --fen '{}' {}{}", pairing.name,
                full ? "full" : "quick", attackIn(timeline) + 1, fault, pairing.variant->id,
                encounter.fen, board.name(effect.mover.from), board.name(effect.mover.to));
        }
        ++duels_;
    }

    void rehearse(const Pairing& pairing) {
        Rehearsal rehearsal(pairing.variant, pairing.seed, pairing.bare);
        std::set<int> attacks;
        std::size_t known = 0;
        for (const Encounter& encounter : pairing.encounters) {
            const Timeline first = rehearsal.stage(encounter);
            judge(pairing, encounter, rehearsal.cast, first);
            const Timeline second = rehearsal.stage(encounter);
            judge(pairing, encounter, rehearsal.cast, second);
            attacks.insert({attackIn(first), attackIn(second)});
            known = first.tracks.front().actor.figure->strikes.size();
            EXPECT_GT(cameraChange(first, second), 0.3F)
                << pairing.name << " is shot the same twice";
        }
        EXPECT_GE(attacks.size(), known) << pairing.name << " leaves an attack out";
        const Encounter& encounter = pairing.encounters[pairing.seed % pairing.encounters.size()];
        const Timeline quick = rehearsal.stage(encounter, Telling::Quick);
        judge(pairing, encounter, rehearsal.cast, quick);
    }

    std::uint64_t seed_ = GTEST_FLAG_GET(random_seed);
    const char* only_ = std::getenv("WIZARDCHESS_PAIRINGS");
    int duels_ = 0;
};

TEST_F(Pairings, AreAllStagedInACrowd) {
    const std::vector<Pairing> pairings = allPairings(seed_, std::regex(only_ ? only_ : ""));
    for (const Pairing& pairing : pairings) rehearse(pairing);
    EXPECT_GT(pairings.size(), only_ ? 0U : 240U);
    fmt::print("{} duels of {} pairings\n", duels_, pairings.size());
}

}  // namespace
}  // namespace wc::test
