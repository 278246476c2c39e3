#include <fmt/core.h>

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "assets/statue_loader.hpp"
#include "rules/random.hpp"
#include "script/evaluate.hpp"
#include "sculptor/bake.hpp"
#include "sculptor/contract.hpp"
#include "sculptor/glb_writer.hpp"
#include "sculptor/surface_tools.hpp"
#include "support/files.hpp"

namespace wc::sculptor {
namespace {

constexpr float kPi = glm::pi<float>();

Design designOf(const std::string& table) {
    const std::string text = "local S = require 'parts.shapes' return " + table;
    return readDesign(
        script::evaluateText(text, "trial.lua", {test::sourcePath("scripts/statues")}), "trial");
}

Design blockOf(const std::string& shape) {
    return designOf("{ bones = { { name = 'root', at = { 0, 0, 0 } } }, parts = { { " + shape +
                    ":bone('root'), cell = 0.01 } } }");
}

Surface surfaceOf(const std::string& shape) {
    return contour(*blockOf(shape).parts[0].shape, 0.008F);
}

Surface surfaceOf(const scene::Mesh& mesh) {
    Surface surface{{}, mesh.indices};
    for (const scene::Vertex& vertex : mesh.vertices) surface.points.push_back(vertex.position);
    return surface;
}

/// Every edge is run along as often one way as the other.
bool isClosed(const Surface& surface) {
    using Edge = std::array<float, 6>;
    std::vector<Edge> forward;
    std::vector<Edge> backward;
    for (std::size_t i = 0; i < surface.indices.size(); ++i) {
        const vec3 from = surface.points[surface.indices[i]];
        const vec3 to = surface.points[surface.indices[i - i % 3 + (i + 1) % 3]];
        forward.push_back({from.x, from.y, from.z, to.x, to.y, to.z});
        backward.push_back({to.x, to.y, to.z, from.x, from.y, from.z});
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    return !forward.empty() && forward == backward;
}

TEST(Mesher, GivesEachShapeItsVolume) {
    const std::vector<std::pair<std::string, float>> cases{
        {"S.ball(0.1, 0.15, 0.2)", 4 * kPi / 3 * 0.003F},
        {"S.box(0.1, 0.2, 0.3):turn(20, 30, 40):scale(1, 0.5, 1)", 0.003F},
        {"S.limb({ 0, 0, 0 }, { 0.3, 0, 0 }, 0.1)", kPi * 0.01F * (0.3F + 0.4F / 3)},
        {"S.torus(0.15, 0.05)", 2 * kPi * kPi * 0.15F * 0.0025F},
        {"S.lathe({ { 0, 0 }, { 0.15, 0 }, { 0, 0.3 } })", kPi * 0.0225F * 0.1F},
        {"S.extrude({ { 0, 0 }, { 0.3, 0 }, { 0, 0.2 } }, 0.1)", 0.003F},
        {"S.loft({ { 0, 0.1, 0.2 }, { 0.2, 0.1, 0.2, x = 0.1 } })", kPi * 0.004F},
        {"S.ball(0.15):shell(0.04):cut({ 0, 0, 0 }, { 0, 1, 0 })",
         2 * kPi / 3 * (0.004913F - 0.002197F)},
        {"S.box(0.2, 0.2, 0.2):carve(S.box(0.1, 0.1, 1))", 0.006F},
        {"S.box(0.2, 0.2, 0.2):emboss(S.box(0.1, 0.1, 1), -0.03)", 0.0074F},
        {"S.box(0.2, 0.2, 0.2):emboss(S.box(0.1, 0.1, 1), 0.03)", 0.0086F},
        {"S.box(0.1, 0.1, 0.1):at(0.1, 0, 0):row(2, { 0, 0.2, 0 }):mirror()", 0.004F},
        {"S.box(0.1, 0.1, 0.1):at(0, 0, 0.2):ring(5)", 0.005F},
        {"S.box(0.1, 0.4, 0.05):twist(200)", 0.002F},
        {"S.box(0.1, 0.4, 0.05):bend(-0.2)", 0.002F},
    };
    for (const auto& [shape, volume] : cases) {
        const Surface surface = surfaceOf(shape);
        EXPECT_TRUE(isClosed(surface)) << shape;
        EXPECT_NEAR(bulkOf(surface).volume, volume, volume * 0.01F) << shape;
    }
}

TEST(Mesher, StaysClosedUnderSteepPatterns) {
    const float plain = bulkOf(surfaceOf("S.ball(0.12)")).area;
    for (const char* pattern : {"rough", "folds", "hair", "flutes", "mail", "lames", "masonry"}) {
        const Surface surface = surfaceOf(
            fmt::format("S.ball(0.12):{} {{ depth = 0.03, size = 0.04, count = 15 }}", pattern));
        EXPECT_TRUE(isClosed(surface)) << pattern;
        EXPECT_GT(bulkOf(surface).area, plain * 1.1F) << pattern;
    }
}

TEST(Mesher, KeepsTheCornersAndEdgesOfATiltedCube) {
    const Surface surface = surfaceOf("S.box(0.2, 0.2, 0.2):turn(0, 45, 0)");
    const float reach = 0.1F * glm::root_two<float>();
    for (const vec3& sharp : {vec3{reach, 0.1F, 0}, vec3{0, -0.1F, -reach}}) {
        const auto gap = [&](const vec3& point) { return glm::distance(point, sharp); };
        EXPECT_LT(gap(*std::ranges::min_element(surface.points, {}, gap)), 0.0005F);
    }
    EXPECT_NEAR(bulkOf(simplify(surface, 24)).volume, 0.008F, 0.00008F);
}

TEST(Bake, SplitsNormalsAtCreasesAndDarkensHollows) {
    const scene::Model model =
        bake(blockOf("S.box(0.3, 0.3, 0.3):carve(S.box(0.1, 0.4, 0.1):at(0, 0.12, 0))"), {false});
    const scene::Mesh& mesh = model.details[0];
    int inPit = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const scene::Vertex& a = mesh.vertices[mesh.indices[i]];
        const vec3 cross = glm::cross(mesh.vertices[mesh.indices[i + 1]].position - a.position,
                                      mesh.vertices[mesh.indices[i + 2]].position - a.position);
        if (glm::length(cross) < 0.001F) continue;
        EXPECT_GT(glm::dot(a.normal, glm::normalize(cross)), 0.99F);
        if (a.normal.y < -0.9F) {
            EXPECT_GT(a.surface.x, 0.9F);
        }
        if (a.normal.y > 0.9F && a.position.y < 0.0F) {
            EXPECT_LT(a.surface.x, 0.25F);
            ++inPit;
        }
    }
    EXPECT_GT(inPit, 0);
}

TEST(Shards, AreClosedAndAddUpToTheWhole) {
    const scene::Model model = bake(blockOf("S.box(0.4, 0.6, 0.3)"));
    EXPECT_GE(model.shards.size(), 30U);
    float stated = 0.0F;
    float meshed = 0.0F;
    for (const scene::Shard& shard : model.shards) {
        stated += shard.volume;
        meshed += bulkOf(surfaceOf(shard.details[0])).volume;
        for (const scene::Mesh& mesh : shard.details) EXPECT_TRUE(isClosed(surfaceOf(mesh)));
        for (const scene::Vertex& vertex : shard.details[0].vertices) {
            const bool deep =
                glm::all(glm::lessThan(glm::abs(vertex.position), vec3{0.17F, 0.27F, 0.12F}));
            if (deep) {
                ASSERT_EQ(vertex.surface.w, 1.0F);
            }
        }
    }
    EXPECT_NEAR(stated, 0.072F, 0.072F * 0.03F);
    EXPECT_NEAR(meshed, 0.072F, 0.072F * 0.05F);
}

const std::string kLeg = R"({
    bones = {
        { name = 'hip', at = { 0, 0.6, 0 } },
        { name = 'knee', parent = 'hip', at = { 0, 0.3, 0 } },
        { name = 'foot', parent = 'knee', at = { 0, 0, 0 }, pole = { 0, 0, 1 } },
        { name = 'plate', at = { 0, 0.6, 0 }, follows = 'hip' },
    },
    parts = {
        { S.limb({ 0, 0.6, 0 }, { 0, 0, 0 }, 0.06):skin { { 'hip', { 0, 0.45, 0 } }, { 'knee', { 0, 0.15, 0 } } }, cell = 0.01 },
        { S.box(0.1, 0.05, 0.2):metal():bone('foot'), cell = 0.01, whole = true },
    },
    markers = { heart = { 'knee', { 0, 0.3, 0.1 } } },
    clips = {
        rest = { { 0, {} } },
        squat = {
            { 0, { foot = { at = { 0, 0.05, 0.1 } } } },
            { 0.5, { hip = { move = { 0.1, -0.3, 0 } }, foot = { at = { 0, 0.05, 0.1 } } }, ease = 'overshoot' },
            stride = 0.7, blow = 'crush', events = { { 0.25, 'hit', { 'foot', { 0, 0, 0.1 } } } },
        },
        kick = { { 0, { foot = { at = { 0, 0.6, 1 } } } } },
    },
})";

TEST(Animation, KeepsAPlantedFootStillAndBendsTheKneeToItsPole) {
    const Design design = designOf(kLeg);
    const scene::Clip& squat = design.model.clips.at("squat");
    for (int i = 0; i <= 100; ++i) {
        const float time = 0.005F * static_cast<float>(i);
        EXPECT_LT(glm::distance(markerAt(design.model, squat, time, {2, {0, 0, 0.1F}}),
                                vec3{0, 0.05F, 0.2F}),
                  0.002F);
    }
    EXPECT_GT(markerAt(design.model, squat, 0.5F, {1, {0, 0.3F, 0}}).z, 0.2F);
    EXPECT_EQ(design.remarks, std::vector<std::string>{"kick: foot falls 0.400 short at 0.00 s"});
}

TEST(Animation, SwingsAPlateHalfAsFarAsItsLimb) {
    const scene::Pose kick = designOf(kLeg).model.clips.at("kick").frames.front();
    EXPECT_NEAR(glm::degrees(glm::angle(kick[0].rotation)), 90.0F, 0.1F);
    EXPECT_NEAR(glm::degrees(glm::angle(kick[3].rotation)), 45.0F, 0.1F);
}

void expectSameMesh(const scene::Mesh& loaded, const scene::Mesh& baked) {
    ASSERT_EQ(loaded.indices, baked.indices);
    ASSERT_EQ(loaded.vertices.size(), baked.vertices.size());
    for (std::size_t i = 0; i < baked.vertices.size(); ++i) {
        const scene::Vertex& one = loaded.vertices[i];
        const scene::Vertex& other = baked.vertices[i];
        ASSERT_LT(glm::distance(one.position, other.position) +
                      glm::distance(one.normal, other.normal) +
                      glm::distance(one.weights, other.weights),
                  1e-4F);
        ASSERT_EQ(one.surface, other.surface);
        ASSERT_EQ(one.bones, other.bones);
    }
}

TEST(Glb, CarriesTheWholeStatue) {
    const scene::Model baked = bake(designOf(kLeg));
    const test::TempFolder folder;
    const scene::ModelPtr loaded = loadStatue(folder.write("trial.glb", encodeGlb(baked)));
    ASSERT_EQ(loaded->bones.size(), 4U);
    EXPECT_EQ(loaded->bones[2].name, "foot");
    EXPECT_EQ(loaded->bones[2].parent, 1);
    EXPECT_NEAR(loaded->height, 0.66F, 0.002F);
    for (int i = 0; i < 3; ++i) expectSameMesh(loaded->details[i], baked.details[i]);
    ASSERT_EQ(loaded->shards.size(), baked.shards.size());
    EXPECT_EQ(std::ranges::count(loaded->shards, 2, &scene::Shard::bone), 1);
    for (std::size_t i = 0; i < baked.shards.size(); ++i) {
        EXPECT_EQ(loaded->shards[i].hull, baked.shards[i].hull);
        EXPECT_EQ(loaded->shards[i].centre, baked.shards[i].centre);
        EXPECT_EQ(loaded->shards[i].volume, baked.shards[i].volume);
        for (int j = 0; j < 2; ++j)
            expectSameMesh(loaded->shards[i].details[j], baked.shards[i].details[j]);
    }
    EXPECT_EQ(loaded->clips.at("rest").frames.size(), 1U);
    const scene::Clip& squat = loaded->clips.at("squat");
    EXPECT_EQ(squat.stride, 0.7F);
    EXPECT_EQ(squat.blow, "crush");
    ASSERT_EQ(squat.events.size(), 1U);
    EXPECT_EQ(squat.events[0].time, 0.25F);
    EXPECT_EQ(squat.events[0].at.bone, 2);
    for (const float time : {0.0F, 0.21F, 0.5F}) {
        EXPECT_LT(glm::distance(
                      markerAt(*loaded, squat, time, loaded->markers.at("heart")),
                      markerAt(baked, baked.clips.at("squat"), time, baked.markers.at("heart"))),
                  1e-4F);
    }
}

TEST(Glb, WithoutItsExtrasIsStillASkinnedAndAnimatedModel) {
    std::string bytes = encodeGlb(bake(designOf(kLeg), {false}));
    bytes[bytes.find("\"wizardchess\"") + 1] = 'l';
    const test::TempFolder folder;
    const scene::ModelPtr loaded = loadStatue(folder.write("trial.glb", bytes));
    EXPECT_EQ(loaded->bones.size(), 4U);
    EXPECT_FLOAT_EQ(loaded->clips.at("squat").duration, 0.5F);
    EXPECT_TRUE(loaded->markers.empty());
    EXPECT_LT(loaded->details[2].indices.size(), loaded->details[0].indices.size());
}

TEST(Glb, WithAWrongNumberAnywhereIsRefusedOrSafeToDraw) {
    scene::Model small = bake(designOf(kLeg));
    small.details.fill(small.shards.back().details[1]);
    small.shards.resize(1);
    const std::string whole = encodeGlb(small);
    const test::TempFolder folder;
    Random random(7);
    int refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        std::string bytes = whole;
        if (trial % 4 == 0) {
            bytes[random.below(static_cast<int>(bytes.size()))] =
                static_cast<char>(random.below(256));
        } else {
            const std::size_t place = random.below(static_cast<int>(bytes.find("BIN")));
            bytes[bytes.find_first_of("0123456789", place)] =
                static_cast<char>('0' + random.below(10));
        }
        try {
            const scene::ModelPtr model = loadStatue(folder.write("trial.glb", bytes));
            for (const scene::Mesh& mesh : model->details) {
                ASSERT_LT(std::ranges::max(mesh.indices), mesh.vertices.size());
                for (const scene::Vertex& vertex : mesh.vertices) {
                    ASSERT_LT(std::ranges::max(vertex.bones), model->bones.size());
                }
            }
        } catch (const InputError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
}

TEST(Design, BlamesTheScriptForItsMistakes) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"S.ball(0.1):bone('tail')", "no bone 'tail'"},
        {"S.ball(-1)", "above zero"},
        {"S.ball(0 / 0)", "number"},
        {"S.ball(40)", "at most 1000 cells"},
        {"S.half({ 0, 0, 0 }, { 0, 1, 0 })", "at most 1000 cells"},
        {"S.ball(0.1):clip(S.ball(0.1):at(1, 0, 0))", "nothing is left"},
        {"S.loft({ { 1, 1, 1 }, { 0, 1, 1 } })", "must rise"},
        {"S.ball(0.1):folds { cuont = 3, count = 3, depth = 0.1 }", "cuont"},
        {"S.union({})", "no shape"},
    };
    for (const auto& [shape, cause] : cases) {
        try {
            blockOf(shape);
            ADD_FAILURE() << shape;
        } catch (const script::ScriptError& error) {
            EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
        }
    }
}

scene::ModelPtr shipped(const std::string& name) {
    return loadStatue(test::builtProgram("..") / "share/wizardchess/statues" / (name + ".glb"));
}

TEST(ShippedStatues, KeepTheContractAndTheBudgets) {
    const std::map<std::string, float> heights{
        {"pawn", 0.95F}, {"rook", 1.25F}, {"knight", 1.45F}, {"bishop", 1.55F},
        {"queen", 1.6F}, {"king", 1.75F}, {"plinth", 0.6F}};
    for (const auto& entry :
         std::filesystem::directory_iterator(test::sourcePath("scripts/statues"))) {
        if (entry.path().extension() != ".lua" ||
            entry.path().stem().string().starts_with(scene::kFigurePrefix))
            continue;
        const scene::ModelPtr model = shipped(entry.path().stem().string());
        SCOPED_TRACE(model->name);
        EXPECT_EQ(contractFaults(*model), std::vector<std::string>{});
        if (heights.contains(model->name)) {
            EXPECT_NEAR(model->height, heights.at(model->name), 0.1F);
        }
        EXPECT_TRUE(model->name != "knight" || model->clips.contains("leap"));
        EXPECT_LE(model->details[0].indices.size() / 3, 16000U);
        EXPECT_LE(model->details[2].indices.size() / 3, 1300U);
        EXPECT_GE(model->shards.size(), 30U);
        EXPECT_LE(model->shards.size(), 48U);
        for (const scene::Shard& shard : model->shards) {
            EXPECT_NE(model->bones[shard.bone].name, "plinth");
            for (const scene::Mesh& mesh : shard.details) {
                EXPECT_TRUE(isClosed(surfaceOf(mesh)));
                EXPECT_GT(bulkOf(surfaceOf(mesh)).volume, 0.0F);
            }
        }
    }
    EXPECT_TRUE(shipped("king")->clips.contains("yield"));
}

TEST(ShippedStatues, LeapersLeapAndTheArcherHasOneWholeArrowToShoot) {
    for (const char* name : {"unicorn", "eagle"})
        EXPECT_TRUE(shipped(name)->clips.contains("leap")) << name;
    const scene::ModelPtr archer = shipped("arrow");
    const int missile = scene::findBone(*archer, "missile").value_or(-1);
    EXPECT_EQ(std::ranges::count(archer->shards, missile, &scene::Shard::bone), 1);
}

TEST(ShippedStatues, TheXiangqiArmyHasWhatItsScenesNeed) {
    for (const char* name :
         {"soldier", "advisor", "general", "horse", "chariot", "cannon", "elephant"}) {
        EXPECT_TRUE(shipped(name)->markers.contains("seal")) << name;
    }
    EXPECT_TRUE(shipped("general")->clips.contains("yield"));
    const scene::ModelPtr cannon = shipped("cannon");
    const int missile = scene::findBone(*cannon, "missile").value_or(-1);
    EXPECT_EQ(std::ranges::count(cannon->shards, missile, &scene::Shard::bone), 1);
}

TEST(Contract, NoticesSlidingFeetAndABlowThatFallsShort) {
    scene::Model pawn = *shipped("pawn");
    pawn.clips.at("walk").stride *= 1.2F;
    for (scene::ClipEvent& event : pawn.clips.at("strike").events)
        event.at = pawn.markers.at("heart");
    const std::vector<std::string> faults = contractFaults(pawn);
    ASSERT_EQ(faults.size(), 3U);
    EXPECT_TRUE(faults[0].starts_with("strike: it hits at")) << faults[0];
    EXPECT_NE(faults[1].find("slides 0.040"), std::string::npos) << faults[1];
}

TEST(Contract, NoticesAReactionThatIsMissingStandsFirmOrSkates) {
    using Faults = std::vector<std::string>;
    scene::Model pawn = *shipped("pawn");
    scene::Clip& react = pawn.clips.at("react");
    std::ranges::fill(react.frames, scene::Pose(react.frames.front()));
    EXPECT_EQ(contractFaults(pawn), Faults{"react: the heart ends 0.000 back, under 0.05"});

    react.frames.back()[scene::findBone(pawn, "hips").value_or(0)].position.z -= 0.1F;
    EXPECT_EQ(contractFaults(pawn),
              (Faults{"react: foot.L slides 0.100", "react: foot.R slides 0.100"}));

    pawn.clips.erase("react");
    EXPECT_EQ(contractFaults(pawn), Faults{"there is no clip 'react'"});
}

TEST(Contract, NoticesASoundThatDoesNotExist) {
    scene::Model pawn = *shipped("pawn");
    pawn.clips.at("guard").events = {{0.1F, "sound:chain", {}}, {0.2F, "sound:chian", {}}};
    EXPECT_EQ(contractFaults(pawn),
              std::vector<std::string>{"guard: the event 'sound:chian' names no sound"});
}

}  // namespace
}  // namespace wc::sculptor
