#include "scene/sketch.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "app/statue_store.hpp"
#include "duel_measures.hpp"
#include "notation/fen.hpp"
#include "rules/error.hpp"
#include "scene/choreographer.hpp"
#include "scene/motion.hpp"
#include "scene/playbill.hpp"
#include "script/variant_loader.hpp"
#include "support/files.hpp"

namespace wc::scene {
namespace {

const Staging& staging() {
    static const Staging loaded = loadStaging(Folders::locate().scripts());
    return loaded;
}

const std::vector<Sketch>& sketches() {
    static const std::vector<Sketch> loaded = loadSketches(Folders::locate().scripts(), staging());
    return loaded;
}

Cast castOf(const VariantPtr& variant) {
    static const app::StatueStore store(Folders::locate());
    std::vector<FigurePtr> figures;
    figures.reserve(variant->kinds.size());
    for (const PieceKind& kind : variant->kinds) {
        figures.push_back(
            std::make_shared<Figure>(store.get(kind.statue), staging().manners.at(kind.statue)));
    }
    return {variant, figures};
}

void place(Cast& cast, const std::vector<PlacedPiece>& pieces) {
    cast.actors.clear();
    for (const PlacedPiece& piece : pieces) cast.actors.push_back(cast.recruit(piece));
}

/// The timeline of an exhibit's scene, after its prelude.
Timeline stage(Cast& cast, const Exhibit& exhibit, std::vector<Sketch> repertoire) {
    Choreographer choreographer(staging(), std::move(repertoire), Random(1));
    place(cast, exhibit.board.pieces);
    for (const Happening& happening : exhibit.prelude) {
        for (const Track& track : choreographer.compose(happening, cast, Telling::Instant).tracks) {
            Actor& actor = *cast.find(track.actor.id);
            actor.square = track.actor.square;
            actor.stance = track.keys.back();
        }
    }
    choreographer.request(exhibit.duel);
    return choreographer.compose(exhibit.scene.front(), cast, Telling::Full);
}

void expectSmoothAndInPlace(const Cast& cast, const Timeline& timeline) {
    for (const Track& track : timeline.tracks) {
        float farthest = 0.0F;
        for (std::size_t i = 1; i < track.keys.size(); ++i) {
            farthest = std::max(farthest,
                                glm::distance(track.keys[i].position, track.keys[i - 1].position));
        }
        EXPECT_LT(farthest, 0.3F) << "a statue jumps";
        if (track.exits != kNever) {
            EXPECT_EQ(track.keyAt(track.exits).scale, 1.0F) << "its shards are of its own size";
            continue;
        }
        EXPECT_EQ(track.keys.back().position, cast.centre(track.actor.square));
        EXPECT_EQ(track.keys.back().scale, 1.0F);
    }
    ASSERT_GE(timeline.shots.size(), 3U);
    for (std::size_t i = 1; i < timeline.shots.size(); ++i) {
        EXPECT_EQ(timeline.shots[i].start, timeline.shots[i - 1].end);
        EXPECT_GT(timeline.shots[i].end, timeline.shots[i].start);
    }
    EXPECT_EQ(timeline.shots.back().type, Shot::Type::RegainSeat);
    EXPECT_LT(timeline.duration(), 10.0F);
}

TEST(Sketches, EachIsPlayedAndLeavesTheBoardAsTheRulesSay) {
    std::set<std::string> duels;
    std::set<std::string> mates;
    for (const char* id : {"great", "xiangqi"}) {
        const VariantPtr variant = loadVariant(Folders::locate(), id);
        Cast cast = castOf(variant);
        const std::vector<Billing> all = playbill(variant, Folders::locate().scripts());
        for (const Billing& billing : pickBillings(all, {"signatures", "mates"})) {
            SCOPED_TRACE(billing.id);
            const bool mate = billing.type == Billing::Type::Mate;
            (mate ? mates : duels).insert(billing.id);
            for (const std::uint64_t seed : {1, 2}) {
                const Exhibit exhibit = exhibitOf(variant, billing, seed);
                const float plain = stage(cast, exhibit, {}).duration();
                const Timeline timeline = stage(cast, exhibit, sketches());
                EXPECT_NE(timeline.duration(), plain) << "the ordinary scene was played";
                expectSmoothAndInPlace(cast, timeline);
                const test::Trespass overlaps = test::trespass(cast, timeline, {.stride = 4});
                for (const test::Finding& worst : {overlaps.fighters, overlaps.bystanders})
                    EXPECT_LT(worst.amount, test::kTrespass)
                        << billing.id << ": " << worst.what << " at " << worst.time;
                const auto beaten = [&](const Track& track) {
                    return mate ? track.actor.yielded : track.exits != kNever;
                };
                ASSERT_EQ(std::ranges::count_if(timeline.tracks, beaten), 1);
                EXPECT_EQ(std::ranges::find_if(timeline.tracks, beaten)->actor.piece,
                          (Piece{Side::Black, billing.victim}));
            }
        }
    }
    EXPECT_GE(duels.size(), 20U);
    EXPECT_EQ(mates.size(), 15U);
    EXPECT_EQ(duels.size() + mates.size(), sketches().size()) << "one can never be seen";
}

TEST(Sketches, ASignatureIsNeverPickedTwiceRunning) {
    Repertoire repertoire(sketches(), 1.0F);
    Random random(1);
    for (int duel = 0; duel < 6; ++duel) {
        EXPECT_EQ(repertoire.pickDuel("pawn", "pawn", random).sketch != nullptr, duel % 2 == 0);
        EXPECT_EQ(repertoire.pickDuel("pawn", "bishop", random).sketch, nullptr);
    }
    repertoire.request(std::string(kOrdinaryDuel));
    EXPECT_EQ(repertoire.pickDuel("pawn", "pawn", random).sketch, nullptr);
}

TEST(Sketches, OneThatNeedsRoomGivesWayToAnOrdinaryDuelInACrowd) {
    const VariantPtr variant = loadVariant(Folders::locate(), "chess");
    Staging always = staging();
    always.signatureChance = 1.0F;
    const auto vaults = [&](const char* fen) {
        Cast cast = castOf(variant);
        place(cast, parseFen(variant, fen).pieces());
        const Board& board = variant->board;
        MoveEffect effect;
        const Actor& knight = *cast.at(board.square(2, 2));
        effect.mover = {knight.piece, knight.square, board.square(3, 4)};
        effect.victim = {cast.at(effect.mover.to)->piece, effect.mover.to};
        effect.leaps = true;
        const Timeline timeline =
            Choreographer(always, sketches(), Random(1))
                .compose(happening::Moved{effect, "", ""}, cast, Telling::Full);
        const float rook = cast.centre(effect.mover.to).z;
        return std::ranges::any_of(timeline.tracks.front().keys,
                                   [&](const Stance& key) { return key.position.z < rook - 0.5F; });
    };
    EXPECT_TRUE(vaults("4k3/8/8/3r4/8/2N5/8/4K3 w - - 0 1"));
    EXPECT_FALSE(vaults("4k3/8/2ppp3/2prp3/8/2N5/8/4K3 w - - 0 1"));
}

std::string errorIn(const std::string& beats) {
    const test::TempFolder folder;
    folder.write("duels/repertoire.lua",
                 "return { mates = {}, signatures = { { {\n"
                 "id = 'x', title = 'X', attacker = 'pawn', victim = 'rook', beats = {\n" +
                     beats + " } } } } }");
    try {
        loadSketches(folder.path(), staging());
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

TEST(Sketches, AMistakeIsNamedWithItsLine) {
    EXPECT_EQ(errorIn("{ attacker = 'strike' }"), "");
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"{ attacker = 'strik' }", "did you mean \"strike\""},
        {"{ attacker = 'hop', heigth = 1 }", "height"},
        {"{ attacker = 'hop', height = 9 }", "from 0 to 3"},
        {"{ attacker = 'stomp', sound = 'moo' }", "moo"},
        {"{ attacker = 'smite', blow = 'cut' }", "lightning"},
        {"{ victim = 'strike' }", "the attacker must win"},
        {"{ attacker = 'crumble' }", "the attacker must win"},
        {"{ victim = 'yield' }", "only a checkmate"},
        {"{ attacker = 'stomp' }, { victim = 'wait' }", "already beaten"}};
    for (const auto& [beats, cause] : mistakes) {
        const std::string error = errorIn(beats);
        EXPECT_NE(error.find("repertoire.lua:3"), std::string::npos) << beats << ": " << error;
        EXPECT_NE(error.find(cause), std::string::npos) << error;
    }
    EXPECT_NE(errorIn("{ attacker = 'wait' }").find("never falls"), std::string::npos);
}

}  // namespace
}  // namespace wc::scene
