#include "render/hall.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "render/floor_plan.hpp"
#include "render/runes.hpp"
#include "rules/random.hpp"
#include "script/node.hpp"
#include "script/variant_loader.hpp"
#include "support/files.hpp"

namespace wc::render {
namespace {

using Triangle = std::array<glm::vec3, 3>;

constexpr std::array kHalls{"chamber", "courtyard", "great_hall"};

Board boardOf(int files, int ranks) {
    Board board{files, ranks, {}, {}};
    for (int square = 0; square < board.size(); ++square) board.cells.set(square);
    return board;
}

Hall shippedHall(const Board& board) { return loadHall(test::sourcePath("scripts"), board); }

std::vector<Triangle> trianglesOf(const Hall& hall, const HallPart& part) {
    std::vector<Triangle> triangles;
    for (const Storey& storey : part.storeys) {
        for (std::size_t i = 0; i < storey.indices.count; ++i) {
            if (i % 3 == 0) triangles.emplace_back();
            const std::uint32_t vertex = hall.geometry.indices.at(storey.indices.first + i);
            triangles.back()[i % 3] = hall.geometry.attributes.at(vertex * Hall::kAttributes);
        }
    }
    return triangles;
}

bool crosses(const Triangle& triangle, const glm::vec3& from, const glm::vec3& to) {
    const auto above = [](glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 point) {
        return glm::dot(glm::cross(b - a, c - a), point - a) > 0.0F;
    };
    const auto& [a, b, c] = triangle;
    if (above(a, b, c, from) == above(a, b, c, to)) return false;
    const bool turn = above(from, to, a, b);
    return turn == above(from, to, b, c) && turn == above(from, to, c, a);
}

/// A hall of one part, which stands on line 3 of its script.
Hall hallWith(const std::string& part, const std::string& more = "") {
    const test::TempFolder folder;
    folder.write("halls/chamber.lua",
                 "local grey = { 0.5, 0.5, 0.5 }\n"
                 "local stone = { colour = grey }\n"
                 "local part = " +
                     part + " local more = { " + more + " }" +
                     "\n"
                     "return { floor = { width = 20, depth = 20, colour = grey }, ambient = grey,\n"
                     "  moon = { towards = { 0, 1, 0 }, colour = grey },\n"
                     "  haze = { colour = grey, density = 0.1 }, parts = { part },\n"
                     "  sky = more.sky, floating = more.floating }\n");
    return loadHall(folder.path(), boardOf(8, 8));
}

class EveryBoard : public testing::TestWithParam<std::pair<int, int>> {
protected:
    Board board_ = boardOf(GetParam().first, GetParam().second);
};

INSTANTIATE_TEST_SUITE_P(Sizes, EveryBoard,
                         testing::Values(std::pair(8, 8), std::pair(9, 10), std::pair(26, 4),
                                         std::pair(2, 64), std::pair(1, 128), std::pair(1, 1)));

void expectClearFloorButForFourLamps(const Board& board) {
    const Hall hall = shippedHall(board);
    const glm::vec2 clear = reachOf(board) + scene::kClearFloor;
    const glm::vec2 border = reachOf(board) + scene::kBorderWidth;
    int intruders = 0;
    for (const HallPart& part : hall.parts) {
        const std::vector<Triangle> triangles = trianglesOf(hall, part);
        // A carpet is in nobody's way.
        if (part.box.high.y < 0.03F) continue;
        const auto within = [&](glm::vec2 reach) {
            return std::ranges::any_of(triangles, [&](const Triangle& triangle) {
                return std::ranges::any_of(triangle, [&](const glm::vec3& point) {
                    return point.y < 2.5F && std::abs(point.x) < reach.x &&
                           std::abs(point.z) < reach.y;
                });
            });
        };
        EXPECT_FALSE(within(border));
        if (!within(clear)) continue;
        ++intruders;
        EXPECT_LT(part.box.high.x - part.box.low.x, 1.3F)
            << "at " << part.box.centre().x << ", " << part.box.centre().z;
    }
    EXPECT_EQ(intruders, 4);
    EXPECT_GT(hall.floorReach.x, clear.x);
    EXPECT_GT(hall.floorReach.y, clear.y);
    ASSERT_EQ(hall.liveLamps.size(), 4U);
    for (const Lamp& lamp : hall.liveLamps) {
        EXPECT_LT(glm::distance(glm::abs(glm::vec2(lamp.position.x, lamp.position.z)), border),
                  2.0F);
    }
}

TEST_P(EveryBoard, EveryHallLeavesTheFloorClearButForFourLamps) {
    board_.look.riverAfterRank = board_.ranks / 2 - 1;
    for (const char* name : kHalls) {
        SCOPED_TRACE(name);
        board_.look.hall = name;
        expectClearFloorButForFourLamps(board_);
    }
}

TEST_P(EveryBoard, SlabsCoverTheFloorOnce) {
    board_.cells.reset(0);
    board_.look.style = BoardLook::Style::Points;
    board_.look.riverAfterRank = 1;
    const glm::vec2 reach = reachOf(board_) + 5.0F;
    const FloorPlan plan = planFloor(board_, reach);
    Random random(1);
    for (int i = 0; i < 500; ++i) {
        const glm::vec2 point = reach * glm::vec2{random.between(-1, 1), random.between(-1, 1)};
        const auto under = std::ranges::count_if(plan.slabs, [&](const Slab& slab) {
            return glm::all(glm::lessThan(glm::abs(point - slab.centre), slab.reach));
        });
        ASSERT_EQ(under, 1) << point.x << ", " << point.y;
    }
    EXPECT_EQ(std::ranges::count(plan.slabs, Slab::Stone::Missing, &Slab::stone), 1);
    EXPECT_EQ(std::ranges::count(plan.slabs, Slab::Stone::Water, &Slab::stone), board_.ranks > 2);
    EXPECT_EQ(static_cast<int>(plan.labels.size()), 2 * (board_.files + board_.ranks));
}

TEST(Floor, HasADarkSquareAtWhitesLeftHand) {
    const FloorPlan plan = planFloor(boardOf(8, 8), {10.0F, 10.0F});
    const auto a1 = std::ranges::find(plan.slabs, glm::vec2(-3.5F, 3.5F), &Slab::centre);
    ASSERT_NE(a1, plan.slabs.end());
    EXPECT_EQ(a1->stone, Slab::Stone::Dark);
    EXPECT_EQ(std::ranges::count(plan.slabs, Slab::Stone::Dark, &Slab::stone), 32);
}

class EveryHall : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Shipped, EveryHall, testing::ValuesIn(kHalls));

TEST_P(EveryHall, NeverHidesTheBoardFromAnyOrbit) {
    Board board = boardOf(8, 8);
    board.look.hall = GetParam();
    const Hall hall = shippedHall(board);
    Random random(2);
    int dissolvedInTheWay = 0;
    for (const HallPart& part : hall.parts) {
        if (part.slender) continue;
        const std::vector<Triangle> triangles = trianglesOf(hall, part);
        for (int i = 0; i < 150; ++i) {
            const glm::vec3 eye{random.between(-24, 24), random.between(1, 30),
                                random.between(-24, 24)};
            const glm::vec3 square = scene::centreOf(board, static_cast<Square>(random.below(64)));
            if (std::ranges::none_of(triangles, [&](const Triangle& triangle) {
                    return crosses(triangle, eye, square);
                })) {
                continue;
            }
            ++dissolvedInTheWay;
            ASSERT_EQ(part.presence(eye, board), 0.0F);
        }
    }
    EXPECT_GT(dissolvedInTheWay, 20);
}

TEST_P(EveryHall, IsWholeFromTheBoard) {
    Board board = boardOf(8, 8);
    board.look.hall = GetParam();
    const Hall hall = shippedHall(board);
    for (const HallPart& part : hall.parts)
        EXPECT_EQ(part.presence({2.0F, 1.2F, 3.0F}, board), 1.0F);
}

TEST(Hall, XiangqiHasTheCourtyardAndItsRiverRunsOnToThePonds) {
    const Board board = loadVariant(Folders::locate(), "xiangqi")->board;
    const Hall hall = shippedHall(board);
    EXPECT_TRUE(hall.sky);
    const auto isRiver = [](const Pool& pool) {
        return pool.centre.y == 0.0F && pool.reach.y < 0.5F;
    };
    EXPECT_EQ(std::ranges::count_if(hall.pools, isRiver), 2);
}

TEST(Hall, FallsBackToTheChamber) {
    Board board = boardOf(8, 8);
    const std::size_t chamber = shippedHall(board).geometry.indices.size();
    for (const char* name : {"no-such-hall", "../variants/chess"}) {
        board.look.hall = name;
        EXPECT_EQ(shippedHall(board).geometry.indices.size(), chamber) << name;
    }
}

TEST(HallScript, MakesABoxThatFacesOutwards) {
    const Hall hall = hallWith(
        "{ at = { 5, 0, 0 }, turn = 90, shapes = { { lathe = { { 0.5, 0 }, { 0.5, 1 } }, sides = "
        "4, "
        "scale = { 1, 1, 0.5 }, material = stone } } }");
    const HallPart& part = hall.parts.at(0);
    EXPECT_LT(glm::distance(part.box.low, glm::vec3(4.75F, 0.0F, -0.5F)), 1e-4F);
    EXPECT_LT(glm::distance(part.box.high, glm::vec3(5.25F, 1.0F, 0.5F)), 1e-4F);
    const std::vector<Triangle> triangles = trianglesOf(hall, part);
    EXPECT_EQ(triangles.size(), 8U);
    for (const auto& [a, b, c] : triangles) {
        EXPECT_GT(glm::dot(glm::cross(b - a, c - a), a - part.box.centre()), 0.0F);
    }
}

TEST(HallScript, NamesTheLineAndCauseOfAMistake) {
    const auto shape = [](const std::string& fields) {
        return "{ shapes = { { material = stone, " + fields + " } } }";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{ shaps = {} }", "shapes"},
        {"{ at = { 1, 2 } }", "three numbers"},
        {"{ at = { 1, 2, 1e9 } }", "from -1000 to 1000"},
        {"{ facing = { 0, 0, 0 } }", "cannot be zero"},
        {"{ fires = { { at = { 0, 0, 0 }, size = 0 } } }", "above zero"},
        {shape(""), "needs a lathe"},
        {shape("lathe = { { 1, 0 } }"), "at least two"},
        {shape("lathe = { { 1, 0 }, { 1, 1 } }, sides = 2"), "from 3 to 128 sides"},
        {shape("sheet = { { grey, grey }, { grey, grey, grey } }"), "as many points"},
        {shape("lathe = { { 1, 0 }, { 1, 900 } }, scale = { 900, 900, 900 }"), "at most 400000"}};
    for (const auto& [part, cause] : cases) {
        try {
            hallWith(part);
            ADD_FAILURE() << "accepted " << part;
        } catch (const script::ScriptError& error) {
            const std::string message = error.what();
            EXPECT_NE(message.find("chamber.lua:3:"), std::string::npos) << message;
            EXPECT_NE(message.find(cause), std::string::npos) << message;
        }
    }
}

TEST(HallScript, NamesAMistakeInTheSky) {
    const auto floating = [](const std::string& fields) {
        return "floating = { { size = 1, colour = grey, " + fields + " } }";
    };
    EXPECT_EQ(hallWith("{}", floating("kind = 'petal', at = grey")).floating.at(0).kind,
              Floating::Kind::Petal);
    for (const auto& [more, cause] : std::vector<std::pair<std::string, std::string>>{
             {"sky = { colour = grey, moon = grey, stars = 2 }", "from 0 to 1"},
             {floating("kind = 'owl', at = grey"), "candle, lantern"},
             {floating("kind = 'petal', at = { 1, 0, 1 }"), "above the floor"}}) {
        try {
            hallWith("{}", more);
            ADD_FAILURE() << "accepted " << more;
        } catch (const script::ScriptError& error) {
            EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
        }
    }
}

TEST(Runes, DifferInShapeAndShowRoundAPlinth) {
    using Type = scene::Mark::Type;
    constexpr int kSteps = 100;
    std::vector<std::vector<bool>> inked(kRuneCount);
    for (int type = 0; type < kRuneCount; ++type) {
        int beyondPlinth = 0;
        for (int i = 0; i < kSteps * kSteps; ++i) {
            const glm::vec2 point =
                (glm::vec2(glm::ivec2(i % kSteps, i / kSteps)) + 0.5F) / 100.0F - 0.5F;
            inked[type].push_back(runeDistance(static_cast<Type>(type), point) < 0.0F);
            beyondPlinth += inked[type].back() && glm::length(point) > 0.42F;
        }
        const auto rune = static_cast<Type>(type);
        const bool onEmptySquares =
            rune == Type::Move || rune == Type::Reach || rune == Type::LastFrom;
        EXPECT_TRUE(onEmptySquares || beyondPlinth > 150) << type;
        for (int other = 0; other < type; ++other) {
            int shared = 0;
            int either = 0;
            for (int i = 0; i < kSteps * kSteps; ++i) {
                shared += inked[type][i] && inked[other][i];
                either += inked[type][i] || inked[other][i];
            }
            EXPECT_LT(2 * shared, either) << type << " and " << other;
        }
    }
}

TEST(View, MirrorClipsWhatIsBelowTheFloor) {
    const scene::CameraRig rig = scene::lookAt({1.0F, 3.0F, 6.0F}, {0.0F, 0.0F, 0.0F}, 0.8F, 1.5F);
    const View view = View::through(rig, rig.eyes.front(), 600);
    const glm::mat4 mirror = view.mirrored().viewProjection();
    const glm::vec4 above = mirror * glm::vec4(0.3F, 0.05F, 0.0F, 1.0F);
    const glm::vec4 below = mirror * glm::vec4(0.3F, -0.05F, 0.0F, 1.0F);
    EXPECT_LT(std::abs(above.z), above.w);
    EXPECT_LT(below.z, -below.w);
    const glm::vec2 image = scene::project(rig, {0.3F, -0.05F, 0.0F});
    EXPECT_NEAR(0.5F + 0.5F * above.x / above.w, image.x, 1e-4F);
    EXPECT_NEAR(0.5F - 0.5F * above.y / above.w, image.y, 1e-4F);
}

}  // namespace
}  // namespace wc::render
