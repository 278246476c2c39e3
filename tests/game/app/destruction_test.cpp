#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "notation/fen.hpp"
#include "render/hall.hpp"
#include "scene/fracture.hpp"
#include "scene/motion.hpp"
#include "sitting.hpp"

namespace wc::app {
namespace {

using scene::Blow;
using scene::Frame;

const StatueStore& statues() {
    static const StatueStore store(Folders::locate());
    return store;
}

Theatre theatreFor(const VariantPtr& variant) {
    return {variant, [](const std::string& name) { return statues().get(name); }, Folders::locate(),
            3};
}

scene::CameraRig seatOf(const Board& board, Side side) {
    Seat seat;
    seat.sit(side);
    return seat.rig(board, ui::Layout({1280, 720}, 1.0F));
}

/// The corners of every shard that is to be seen.
std::vector<glm::vec3> cornersOf(const scene::RubbleView& rubble) {
    std::vector<glm::vec3> corners;
    for (std::size_t i = 0; i < rubble.shards.size(); ++i) {
        if (rubble.shards[i].scale < 0.99F) continue;
        for (const glm::vec3& corner : rubble.model->shards[i].hull)
            corners.push_back(rubble.shards[i].apply(corner));
    }
    return corners;
}

struct Piecemeal {
    glm::vec3 offset;  ///< From the wound.
    glm::vec3 velocity;
    float delay;
};

/// A statue at the origin, struck from -Z at the middle of its stone.
std::vector<Piecemeal> strike(const std::string& name, Blow blow, const glm::vec3& sweep) {
    static const scene::Staging staging = scene::loadStaging(Folders::locate().scripts());
    const scene::Figure figure(statues().get(name), {});
    scene::Stance stance;
    stance.pose = figure.ready;
    const std::vector<scene::Transform> whole = wholeShards(figure, stance);
    const auto centreOf = [&](std::size_t i) {
        return whole[i].apply(figure.model->shards[i].centre);
    };
    std::vector<std::size_t> body;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        if (whole[i].scale > 0.0F && figure.isBody(figure.model->shards[i])) body.push_back(i);
    }
    glm::vec3 middle(0.0F);
    for (const std::size_t i : body) middle += centreOf(i) / static_cast<float>(body.size());
    Random random(5);
    const std::vector<scene::Fragment> fragments =
        fracture(figure, stance, {blow, middle, {0, 0, 1}, sweep}, staging.style(blow), random);
    std::vector<Piecemeal> pieces;
    for (const std::size_t i : body) {
        EXPECT_EQ(fragments[i].place.position, whole[i].position) << "it breaks in its pose";
        pieces.push_back({centreOf(i) - middle, fragments[i].velocity, fragments[i].delay});
    }
    return pieces;
}

template <typename Which, typename What>
float meanOf(const std::vector<Piecemeal>& pieces, Which which, What what) {
    float sum = 0.0F;
    for (const Piecemeal& piece : pieces) sum += which(piece) ? what(piece) : 0.0F;
    return sum / static_cast<float>(std::ranges::count_if(pieces, which));
}

TEST(Destruction, ACutPartsAMaulBurstsAndABoltDrillsEveryStatue) {
    ASSERT_GE(statues().names().size(), 19U);
    const auto all = [](const Piecemeal&) { return true; };
    const auto speed = [](const Piecemeal& piece) { return glm::length(piece.velocity); };
    const auto onward = [](const Piecemeal& piece) { return piece.velocity.z; };
    const auto delay = [](const Piecemeal& piece) { return piece.delay; };
    for (const std::string& name : statues().names()) {
        SCOPED_TRACE(name);
        const auto cut = strike(name, Blow::Cut, {1, 0, 0});
        const auto above = [](const Piecemeal& piece) { return piece.offset.y >= 0.0F; };
        EXPECT_GT(meanOf(cut, above, speed), 3.0F * meanOf(cut, std::not_fn(above), speed));
        EXPECT_GT(meanOf(cut, std::not_fn(above), delay), 0.1F) << "the stump stands a moment";

        const auto cleft = strike(name, Blow::Cut, {0, -1, 0});
        const auto right = [](const Piecemeal& piece) { return piece.offset.x > 0.0F; };
        const auto sideways = [](const Piecemeal& piece) { return piece.velocity.x; };
        EXPECT_GT(meanOf(cleft, right, sideways), 0.4F);
        EXPECT_LT(meanOf(cleft, std::not_fn(right), sideways), -0.4F);

        const auto burst = strike(name, Blow::Crush, {1, 0, 0});
        const auto outward = [](const Piecemeal& piece) {
            return piece.offset.x > 0.0F ? piece.velocity.x : -piece.velocity.x;
        };
        EXPECT_GT(meanOf(burst, all, outward), 0.4F);
        EXPECT_EQ(meanOf(burst, all, delay), 0.0F);

        auto drilled = strike(name, Blow::Bolt, {0, 0, 1});
        const auto aside = [](const Piecemeal& piece) {
            return glm::length(glm::vec2(piece.offset));
        };
        std::ranges::sort(drilled, {}, aside);
        const auto core = [&](const Piecemeal& piece) { return aside(piece) <= aside(drilled[2]); };
        const auto rim = [&](const Piecemeal& piece) {
            return aside(piece) >= aside(drilled[drilled.size() / 2]);
        };
        EXPECT_GT(meanOf(drilled, core, onward), 2.0F * meanOf(drilled, rim, onward));
    }
}

/// What a click would find, on rays from the seat to every square.
std::vector<std::optional<Square>> picksOf(const Theatre& theatre, const Board& board) {
    const glm::vec3 eye = seatOf(board, Side::White).head.position;
    std::vector<std::optional<Square>> picks;
    for (int square = 0; square < board.size(); ++square) {
        const glm::vec3 centre = scene::centreOf(board, static_cast<Square>(square));
        picks.push_back(theatre.pickStatue({eye, glm::normalize(centre - eye)}));
    }
    return picks;
}

/// At the board's edge, between neighbours, from the blow to the heap and back.
void expectFallAndMending(const VariantPtr& variant, Kind attacker, Kind victim) {
    const Board& board = variant->board;
    MoveEffect effect;
    effect.mover = {{Side::White, attacker}, board.square(2, 3), board.square(1, 4)};
    effect.victim = {{Side::Black, victim}, effect.mover.to};
    std::vector<PlacedPiece> pieces{{effect.victim->piece, board.square(0, 5)},
                                    {effect.victim->piece, board.square(1, 5)},
                                    {effect.mover.piece, effect.mover.to}};
    Theatre theatre = theatreFor(variant);
    theatre.setDuels(Duels::Quick);
    theatre.perform({happening::Placed{pieces, {}}});
    const auto picksWithoutRubble = picksOf(theatre, board);

    pieces.back().square = effect.mover.from;
    pieces.push_back(*effect.victim);
    theatre.perform({happening::Placed{pieces, {}}, happening::Moved{effect, "", ""}});
    theatre.skip();
    EXPECT_GT(theatre.liveBodies(), 10);
    EXPECT_EQ(picksOf(theatre, board), picksWithoutRubble);

    const scene::CameraRig seat = seatOf(board, Side::White);
    float lowest = 0.0F;
    const auto watch = [&](const std::function<bool()>& goesOn) {
        for (int step = 0; step < 900 && goesOn(); ++step) {
            theatre.step();
            if (step % 3 != 0) continue;
            for (const scene::RubbleView& rubble : theatre.frame(seat, 1.0F).rubble) {
                for (const glm::vec3& corner : cornersOf(rubble))
                    lowest = std::min(lowest, corner.y);
            }
        }
    };
    watch([&] { return !theatre.settled(); });
    EXPECT_GT(lowest, -0.02F);
    const Frame heaped = theatre.frame(seat, 1.0F);
    ASSERT_EQ(heaped.rubble.size(), 1U);
    EXPECT_TRUE(heaped.rubble[0].heaped);
    ASSERT_EQ(heaped.scars.size(), 1U);
    EXPECT_LT(
        scene::floorDistance(heaped.scars[0].position, scene::centreOf(board, effect.mover.to)),
        0.5F);
    EXPECT_EQ(heaped.scars[0].strength, 1.0F);

    // The last that is seen of the shards, they stand together on the square.
    theatre.perform({happening::TakenBack{effect, ""}});
    std::vector<glm::vec3> last;
    for (; !theatre.settled(); theatre.step()) {
        const Frame frame = theatre.frame(seat, 1.0F);
        if (!frame.rubble.empty()) last = cornersOf(frame.rubble[0]);
    }
    ASSERT_FALSE(last.empty());
    for (const glm::vec3& corner : last)
        ASSERT_LT(scene::floorDistance(corner, scene::centreOf(board, effect.mover.to)), 1.0F);
    EXPECT_EQ(theatre.frame(seat, 1.0F).statues.size(), 4U);
    EXPECT_TRUE(theatre.frame(seat, 1.0F).scars.empty());
}

TEST(Destruction, EveryStatueFallsOnTheFloorBlocksNoClickAndIsMended) {
    std::set<std::string> broken;
    for (const char* id : {"great", "xiangqi"}) {
        const VariantPtr variant = loadVariant(Folders::locate(), id);
        const std::size_t kinds = variant->kinds.size();
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            SCOPED_TRACE(variant->kinds[kind].name);
            broken.insert(variant->kinds[kind].statue);
            expectFallAndMending(variant, static_cast<Kind>((kind + 3) % kinds),
                                 static_cast<Kind>(kind));
        }
    }
    EXPECT_EQ(broken.size(), 19U);
}

render::Box boxOf(const scene::RubbleView& rubble) {
    render::Box box;
    for (const glm::vec3& corner : cornersOf(rubble)) box.include(corner);
    return box;
}

void expectHeapsOutOfTheWay(const Board& board, const Frame& frame) {
    const glm::vec2 reach = render::reachOf(board);
    for (std::size_t i = 0; i < frame.rubble.size(); ++i) {
        const render::Box box = boxOf(frame.rubble[i]);
        EXPECT_GT(box.low.y, -0.02F);
        EXPECT_LT(std::max(-box.low.x, box.high.x), reach.x + scene::kClearFloor);
        for (const Side side : {Side::White, Side::Black}) {
            const render::Box squares{{-reach.x + 0.1F, 0, -reach.y}, {reach.x - 0.1F, 0, reach.y}};
            EXPECT_GT(clearance(seatOf(board, side).head.position, squares, box), 0.0F);
        }
        for (std::size_t other = 0; other < i; ++other) {
            EXPECT_GT(scene::floorDistance(box.centre(), boxOf(frame.rubble[other]).centre()), 0.3F)
                << "heaps " << other << " and " << i << " cannot be told apart";
        }
    }
}

void expectHallToFit(Board board, const char* name, const Frame& frame) {
    SCOPED_TRACE(name);
    board.look.hall = name;
    const render::Hall hall = render::loadHall(Folders::locate().scripts(), board);
    EXPECT_GT(hall.floorReach.x, render::reachOf(board).x + scene::kClearFloor);
    EXPECT_GT(hall.floorReach.y, render::reachOf(board).y + scene::kClearFloor);
    std::vector<glm::vec3> used;
    for (const scene::RubbleView& rubble : frame.rubble) used.push_back(boxOf(rubble).centre());
    for (int square = 0; square < board.size(); ++square)
        used.push_back(scene::centreOf(board, static_cast<Square>(square)));
    for (const render::Box& foot : hall.footprints) {
        if (foot.high.y < 0.03F) continue;
        for (const glm::vec3& point : used) {
            ASSERT_GT(scene::floorDistance(point, glm::clamp(point, foot.low, foot.high)), 0.25F)
                << "at " << point.x << ", " << point.z;
        }
    }
}

TEST(Destruction, OnEveryBoardInEveryHallTheFullestHeapsHideNoSquare) {
    int boards = 0;
    std::set<std::pair<int, int>> housed;
    for (const auto& file :
         std::filesystem::directory_iterator(Folders::locate().scripts() / "variants")) {
        if (file.path().extension() != ".lua") continue;
        SCOPED_TRACE(file.path().stem().string());
        const VariantPtr variant = loadVariant(Folders::locate(), file.path().stem().string());
        happening::Placed placed;
        for (const PlacedPiece& each : parseFen(variant, variant->startFens.front()).pieces()) {
            if (!variant->kinds[each.piece.kind].royal) placed.fallen.push_back(each.piece);
        }
        Theatre theatre = theatreFor(variant);
        theatre.perform({placed});
        const Board& board = variant->board;
        const Frame frame = theatre.frame(seatOf(board, Side::White), 1.0F);
        ASSERT_EQ(frame.rubble.size(), placed.fallen.size());
        expectHeapsOutOfTheWay(board, frame);
        ++boards;
        if (!housed.emplace(board.size(), placed.fallen.size()).second) continue;
        for (const char* hall : kHalls) expectHallToFit(board, hall, frame);
    }
    EXPECT_GE(boards, 16);
}

TEST_F(Sitting, TheFloorKeepsItsScarsWhenAGameIsResumedOrReviewed) {
    launch();
    begin();
    type({"e4", "a6", "e5", "d5", "exd6", "cxd6"});
    const auto scarred = [&] {
        std::string squares;
        const Board& board = session->activity().variant()->board;
        for (const scene::Scar& scar : session->frame().scars)
            squares += board.name(scene::squareAt(board, scar.position).value_or(0));
        return squares;
    };
    EXPECT_EQ(scarred(), "d5d6");
    launch();
    EXPECT_EQ(scarred(), "");
    tell({input::Command::Continue});
    EXPECT_EQ(scarred(), "d5d6");
    tell({input::JumpTo{5}});
    EXPECT_EQ(scarred(), "d5");
}

}  // namespace
}  // namespace wc::app
