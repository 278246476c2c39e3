#include "app/theatre.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "assets/statue_loader.hpp"
#include "baked_model.hpp"
#include "match/match.hpp"
#include "notation/uci.hpp"
#include "rules/error.hpp"
#include "scene/motion.hpp"
#include "script/variant_loader.hpp"
#include "support/files.hpp"

namespace wc::app {
namespace {

using scene::Frame;
using scene::Sound;

const scene::CameraRig kSeat = scene::lookAt({0, 7, 9}, {}, 0.7F, 1.6F);

/// A match between two people, on stage.
struct Show {
    explicit Show(const std::string& id = "chess", const std::string& fen = "",
                  std::uint64_t seed = 1, Theatre::ModelSource source = bakedModel)
        : models(std::move(source)),
          variant(loadVariant(Folders::locate(), id)),
          match({.variant = variant, .fen = fen, .seed = seed}),
          theatre(variant, models, Folders::locate(), seed) {
        perform();
    }

    void perform() { theatre.perform(match.takeHappenings()); }
    void play(const std::string& uci) {
        match.play(parseUci(match.position(), uci));
        perform();
    }
    void watch() {
        while (theatre.busy()) theatre.step();
    }
    void settle() {
        for (int step = 0; step < 1200 && !theatre.settled(); ++step) theatre.step();
        ASSERT_TRUE(theatre.settled());
    }
    Frame frame() const { return theatre.frame(kSeat, 1.0F); }
    Square square(const char* name) const { return variant->board.parse(name).value_or(kNoSquare); }
    glm::vec3 centre(const char* name) const {
        return scene::centreOf(variant->board, square(name));
    }
    int heard(Sound sound) {
        return static_cast<int>(
            std::ranges::count(theatre.takeSounds(), sound, &scene::SoundCue::sound));
    }

    Theatre::ModelSource models;
    VariantPtr variant;
    Match match;
    Theatre theatre;
};

bool isAtRest(const scene::StatueView& statue) {
    const scene::Model& model = *statue.model;
    const auto clip = model.clips.find("rest");
    const auto rest = scene::skinTransforms(
        model, clip == model.clips.end() ? scene::bindPose(model) : clip->second.frames.front());
    return statue.cracks == 0.0F &&
           std::ranges::equal(statue.skin, rest, [](const auto& a, const auto& b) {
               return a.position == b.position && a.rotation == b.rotation && a.scale == b.scale;
           });
}

testing::AssertionResult standsAsThePositionSays(const Show& show) {
    Frame frame = show.frame();
    std::erase_if(frame.statues, [](const scene::StatueView& statue) {
        return statue.model->name.starts_with(scene::kFigurePrefix);
    });
    const std::vector<PlacedPiece> pieces = show.match.position().pieces();
    if (frame.statues.size() != pieces.size()) {
        return testing::AssertionFailure()
               << frame.statues.size() << " statues for " << pieces.size();
    }
    if (frame.camera.head.position != kSeat.head.position ||
        frame.camera.head.rotation != kSeat.head.rotation) {
        return testing::AssertionFailure() << "the camera has not come back";
    }
    for (const PlacedPiece& placed : pieces) {
        const PieceKind& kind = show.variant->kinds[placed.piece.kind];
        const auto& outcome = show.match.outcome();
        const bool defeated =
            kind.royal && outcome && outcome->winner == opponent(placed.piece.side);
        const glm::vec3 facing(0, 0, placed.piece.side == Side::White ? -1 : 1);
        // A beaten king turns by up to a right angle, for his sword to fall clear.
        const float aside = defeated ? 1.415F : 1e-5F;
        const bool found = std::ranges::any_of(frame.statues, [&](const scene::StatueView& statue) {
            return statue.place.position == scene::centreOf(show.variant->board, placed.square) &&
                   glm::distance(statue.place.rotation * glm::vec3(0, 0, 1), facing) < aside &&
                   statue.place.scale == 1.0F && statue.side == placed.piece.side &&
                   statue.model == show.models(kind.statue) && isAtRest(statue) != defeated;
        });
        if (!found) {
            return testing::AssertionFailure() << "no " << kind.name << " stands on "
                                               << show.variant->board.name(placed.square);
        }
    }
    return testing::AssertionSuccess();
}

float lowestShard(const Frame& frame) {
    float lowest = 1.0F;
    for (const scene::RubbleView& rubble : frame.rubble) {
        for (std::size_t i = 0; i < rubble.shards.size(); ++i) {
            if (rubble.shards[i].scale < 0.99F) continue;
            lowest = std::min(lowest, rubble.shards[i].apply(rubble.model->shards[i].centre).y);
        }
    }
    return lowest;
}

/// Random moves and take-backs, some dragged, some watched and some skipped.
void playAtRandom(Show& show, int plies, Random& random) {
    const std::size_t army = show.match.position().pieces().size();
    for (int ply = 0; ply < plies; ++ply) {
        SCOPED_TRACE("ply " + std::to_string(ply));
        if (show.match.canTakeBack() && (show.match.outcome() || random.below(7) == 0)) {
            show.match.takeBack();
        } else {
            const std::vector<Move> moves = show.match.position().legalMoves();
            const Move move = moves[random.below(static_cast<int>(moves.size()))];
            const Journey journey = show.match.position().effectOf(move).mover;
            if (random.below(4) == 0) {
                show.theatre.carry(journey.from, scene::centreOf(show.variant->board, journey.to) +
                                                     scene::scatter(random) * 0.4F);
                for (int step = random.below(20); step > 0; --step) show.theatre.step();
            }
            show.match.play(move);
        }
        show.perform();
        for (int step = random.below(2) * random.below(200); step > 0; --step) show.theatre.step();
        random.below(2) == 0 ? show.watch() : show.theatre.skip();
        ASSERT_TRUE(standsAsThePositionSays(show));
        ASSERT_GE(lowestShard(show.frame()), 0.0F);
    }
    show.settle();
    EXPECT_EQ(show.theatre.liveBodies(), 0);
    EXPECT_EQ(show.frame().rubble.size(), show.variant->deck
                                              ? show.match.position().fallen().size()
                                              : army - show.match.position().pieces().size());
}

class RandomGames : public testing::TestWithParam<const char*> {};

TEST_P(RandomGames, LeaveTheStatuesAsThePositionSays) {
    Random random(17);
    for (const Duels duels : {Duels::Full, Duels::Quick, Duels::Off}) {
        Show show(GetParam(), "", random.next());
        show.theatre.setDuels(duels);
        playAtRandom(show, 80, random);
    }
}

INSTANTIATE_TEST_SUITE_P(Theatre, RandomGames,
                         testing::Values("chess", "chess960", "xiangqi", "great", "hogwarts"));

TEST(Theatre, MakesDoWithAModelThatIsOnlyAMesh) {
    auto bare = std::make_shared<scene::Model>();
    bare->details[0] = bakedModel("plinth")->details[2];
    Show show("chess", "", 1, [bare](const std::string&) { return bare; });
    Random random(2);
    playAtRandom(show, 70, random);
}

TEST(Theatre, SpecialMovesAndTheirTakeBacksEndInPlace) {
    const std::vector<std::array<const char*, 3>> cases{
        {"chess", "r3k3/8/8/8/8/8/8/4K2R w Kq", "e1g1"},
        {"chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6"},
        {"chess", "1r2k3/P7/8/8/8/8/8/4K3 w", "a7b8q"},
        {"chess", "4k3/P6p/8/8/8/8/8/4K3 w", "a7a8n"},
        {"chess", "6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8"},
        {"chess", "7k/8/5K2/8/8/8/8/6Q1 w", "g1g6"},
        {"chess960", "4k3/8/8/8/8/8/8/5KR1 w K", "f1g1"},
        {"chess960", "4k3/8/8/8/8/8/8/6KR w K", "g1h1"},
        {"chess960", "4k3/8/8/8/8/8/8/4KR2 w K", "e1f1"},
    };
    for (const auto& [id, fen, move] : cases) {
        for (int mode = 0; mode < 4; ++mode) {
            SCOPED_TRACE(std::string(fen) + " in mode " + std::to_string(mode));
            Show show(id, fen);
            show.theatre.setDuels(static_cast<Duels>(mode % 3));
            const auto watch = [&] {
                show.theatre.setOverhead(mode == 3);
                show.perform();
                show.watch();
                show.theatre.setOverhead(false);
            };
            show.match.play(parseUci(show.match.position(), move));
            watch();
            EXPECT_TRUE(standsAsThePositionSays(show));
            show.match.takeBack();
            watch();
            EXPECT_TRUE(standsAsThePositionSays(show));
            show.settle();
            EXPECT_TRUE(show.frame().rubble.empty());
            EXPECT_TRUE(show.frame().scars.empty());
        }
    }
}

TEST(Theatre, AKingWhoResignsDropsHisSword) {
    Show show;
    show.match.resign(Side::Black);
    show.perform();
    show.watch();
    EXPECT_TRUE(standsAsThePositionSays(show));
    EXPECT_EQ(show.heard(Sound::SwordDrop), 1);
}

constexpr const char* kRookTakesKnight = "4k3/8/2p1p3/3n4/8/8/8/3RK3 w";

TEST(Theatre, RubbleIsHeardStaysAboveTheFloorAndEndsInAHeap) {
    Show show("chess", kRookTakesKnight);
    const Piece knight = show.match.position().pieceAt(show.square("d5")).value_or(Piece{});
    show.play("d1d5");
    int mostBodies = 0;
    for (int step = 0; step < 900 && !show.theatre.settled(); ++step) {
        show.theatre.step();
        mostBodies = std::max(mostBodies, show.theatre.liveBodies());
        ASSERT_GE(lowestShard(show.frame()), 0.0F);
    }
    EXPECT_GT(mostBodies, 10);
    EXPECT_GT(show.heard(Sound::Rubble), 10);

    const Frame frame = show.frame();
    ASSERT_EQ(frame.rubble.size(), 1U);
    ASSERT_EQ(frame.scars.size(), 1U);
    EXPECT_EQ(frame.scars[0].position, show.centre("d5"));
    const scene::RubbleView& heap = frame.rubble[0];
    EXPECT_TRUE(heap.heaped);
    for (std::size_t i = 0; i < heap.shards.size(); ++i) {
        const float out = heap.shards[i].apply(heap.model->shards[i].centre).x - 4.0F;
        EXPECT_GT(out, scene::kBorderWidth);
        EXPECT_LT(out, scene::kBorderWidth + 1.6F);
    }

    show.theatre.perform({happening::Placed{show.match.position().pieces(), {knight}}});
    const Frame placed = show.frame();
    ASSERT_EQ(placed.rubble.size(), 1U);
    EXPECT_EQ(placed.rubble[0].shards.back().position, heap.shards.back().position);
}

TEST(Theatre, TheSameSeedGivesTheSameFallWatchedOrSkipped) {
    const auto fall = [](std::uint64_t seed, bool skipped) {
        Show show("chess", kRookTakesKnight, seed);
        show.play("d1d5");
        skipped ? show.theatre.skip() : show.watch();
        EXPECT_EQ(show.theatre.takeSounds().size() < 3, skipped);
        const Frame frame = show.frame();
        std::vector<glm::vec3> places;
        for (const auto& shard : frame.rubble.at(0).shards) places.push_back(shard.position);
        return places;
    };
    EXPECT_TRUE(fall(4, false) == fall(4, true));
    EXPECT_FALSE(fall(4, false) == fall(5, false));
}

TEST(Theatre, OnlyAFullDuelSeenFromTheSeatMovesTheCamera) {
    const auto movesCamera = [](Duels duels, bool overhead) {
        Show show("chess", kRookTakesKnight);
        show.theatre.setDuels(duels);
        show.theatre.setOverhead(overhead);
        show.play("d1d5");
        bool moved = false;
        for (; show.theatre.busy(); show.theatre.step()) {
            moved |= show.frame().camera.head.position != kSeat.head.position;
        }
        return moved;
    };
    EXPECT_TRUE(movesCamera(Duels::Full, false));
    EXPECT_FALSE(movesCamera(Duels::Full, true));
    EXPECT_FALSE(movesCamera(Duels::Quick, false));
}

TEST(Theatre, EmblemsReadUprightFromAnySeat) {
    Show show("xiangqi", "", 1, [](const std::string&) { return bakedModel("plinth"); });
    for (const bool overhead : {false, true}) {
        show.theatre.setOverhead(overhead);
        const scene::CameraRig seat = scene::lookAt({-5, 12, -3}, {}, 0.7F, 1.0F);
        const Frame frame = show.theatre.frame(seat, 1.0F);
        EXPECT_EQ(frame.statues.size(), overhead ? 0U : 32U);
        ASSERT_EQ(frame.emblems.size(), 32U);
        const glm::vec3 top = frame.emblems[0].place.rotation * glm::vec3(0, 0, -1);
        EXPECT_GT(glm::dot(top, glm::normalize(glm::vec3(5, 0, 3))), 0.999F);
    }
}

TEST(Theatre, AXiangqiPlinthShowsItsCharacterToBothPlayersUntilItSinks) {
    Show show("xiangqi", "3k5/9/9/9/9/9/9/9/9/R3K4 w");
    const Frame frame = show.frame();
    ASSERT_EQ(frame.emblems.size(), 6U);
    for (const scene::EmblemView& emblem : frame.emblems) {
        if (emblem.character == "俥") continue;
        const bool red = emblem.side == Side::White;
        EXPECT_EQ(emblem.character, red ? "帥" : "將");
        const glm::vec3 outward = emblem.place.position - show.centre(red ? "e1" : "d10");
        EXPECT_GT((emblem.place.rotation * scene::kUp).z * outward.z, 0.2F);
        EXPECT_GT((emblem.place.rotation * glm::vec3(0, 0, -1)).y, 0.5F) << "it is upside down";
    }
    show.play("e1e2");
    std::size_t fewest = 6;
    for (; show.theatre.busy(); show.theatre.step()) {
        fewest = std::min(fewest, show.frame().emblems.size());
    }
    EXPECT_EQ(fewest, 4U);
    EXPECT_EQ(show.frame().emblems.size(), 6U);
}

TEST(Theatre, AChariotGallopsTheWholeLengthOfTheBoard) {
    Show show("xiangqi", "9/3k5/9/9/9/9/9/9/9/R3K4 w");
    show.play("a1a10");
    show.watch();
    EXPECT_GE(show.heard(Sound::Hoof), 12);
}

TEST(Theatre, ACarriedStatueGoesHomeOrGoesOn) {
    Show show;
    const auto carry = [&] {
        show.theatre.carry(show.square("e2"), show.centre("e4"));
        for (int step = 0; step < 30; ++step) show.theatre.step();
    };
    carry();
    EXPECT_FALSE(standsAsThePositionSays(show));
    show.theatre.release();
    show.settle();
    EXPECT_TRUE(standsAsThePositionSays(show));

    carry();
    show.play("e2e4");
    for (; show.theatre.busy(); show.theatre.step()) {
        EXPECT_TRUE(std::ranges::any_of(show.frame().statues, [&](const auto& statue) {
            return scene::floorDistance(statue.place.position, show.centre("e4")) < 0.05F;
        }));
    }
    EXPECT_TRUE(standsAsThePositionSays(show));
}

TEST(Theatre, PicksTheNearestBody) {
    const Show show;
    const glm::vec3 behindKing = show.centre("e1") + glm::vec3(0, 0.5F, 3);
    EXPECT_EQ(show.theatre.pickStatue({behindKing, {0, 0, -1}}), show.square("e1"));
    EXPECT_EQ(show.theatre.pickStatue({show.centre("e4") + scene::kUp * 0.5F, {0, 0, -1}}),
              show.square("e7"));
    EXPECT_EQ(show.theatre.pickStatue({behindKing + scene::kUp * 2.0F, {0, 0, -1}}), std::nullopt);
    EXPECT_EQ(show.theatre.pickStatue({show.centre("e4") + scene::kUp, -scene::kUp}), std::nullopt);
}

TEST(Theatre, AMistakeInTheStagingIsNamed) {
    std::string text = test::readFile(test::sourcePath("scripts/duels/staging.lua"));
    const std::string setting = "slow_motion = ";
    text.insert(text.find(setting) + setting.size(), "-");
    const test::TempFolder folder;
    folder.write("scripts/duels/staging.lua", text);
    try {
        const Theatre theatre(Show().variant, bakedModel, {folder.path(), {}, {}}, 1);
        FAIL() << "time runs backwards";
    } catch (const InputError& error) {
        const std::string message = error.what();
        EXPECT_NE(message.find("staging.lua:"), std::string::npos) << message;
        EXPECT_NE(message.find("from 0.05 to 1"), std::string::npos) << message;
    }
}

}  // namespace
}  // namespace wc::app
