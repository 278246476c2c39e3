#include <algorithm>

#include "modeller/exposure.hpp"
#include "modeller/workbench.hpp"
#include "script/evaluate.hpp"
#include "script/folders.hpp"
#include "support/files.hpp"

namespace wc::modeller {
namespace {

using scene::PropVertex;

scene::PropModel modelOf(const std::string& text) {
    const std::string script =
        "local S, kit, craft = require 'statues.parts.shapes', require 'year.props.parts.kit', "
        "require 'year.props.parts.craft'; local red = { colour = { 0.5, 0, 0 } }\nreturn " +
        text;
    return makeModel(script::evaluateText(script, "mine.lua", {Folders::locate().scripts()}));
}

std::string refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

TEST(Modeller, ASolidKeepsItsShapeItsPaintAndItsBudget) {
    const scene::PropModel model = modelOf(
        "kit.model(kit.part(S.ball(0.2), red, 0.01):stain(S.band(0.1, 1), { colour = { 0, 0, 0.5 } "
        "}, 0.01), { size = 2, triangles = 700 })");
    ASSERT_EQ(model.size(), 1);
    EXPECT_NEAR(model[0].details[0].indices.size() / 3.0, 700, 20);
    EXPECT_NEAR(model[0].details[1].indices.size() / 3.0, 100, 10);
    for (const PropVertex& vertex : model[0].details[0].vertices) {
        EXPECT_NEAR(glm::length(vertex.position), 0.4F, 0.005F);
        if (std::abs(vertex.position.y - 0.2F) < 0.03F) continue;
        EXPECT_NEAR(vertex.albedo()[vertex.position.y > 0.2F ? 2 : 0], 0.5F, 0.05F);
    }
}

TEST(Modeller, WhatIsBuriedIsLeftOutUnlessItsLimbCanUncoverIt) {
    const std::string outer = "kit.part(S.ball(0.2), red, 0.02)";
    const std::string inner = "kit.part(S.ball(0.1), red, 0.02)";
    const scene::PropModel buried = modelOf("kit.group(" + outer + ", " + inner + ")");
    for (const PropVertex& vertex : buried[0].details[0].vertices)
        EXPECT_GT(glm::length(vertex.position), 0.19F);
    const scene::PropModel jointed = modelOf("kit.model(" + outer + ", { limbs = { " + inner +
                                             ":hinged({ 0, 1, 0 }, { 0, 0, 90 }) } })");
    ASSERT_EQ(jointed.size(), 2);
    EXPECT_FALSE(jointed[1].details[0].indices.empty());
    EXPECT_LT(glm::distance(jointed[1].hinge.at(1.0F, 0.0F).apply({0, 0, 0}), {1, 1, 0}), 1e-4F);
}

TEST(Modeller, ARoofShadesWhatIsUnderItAndFineShapesAreLeftOutOfTheCoarseDetail) {
    const scene::PropModel model = modelOf(
        "craft.model(craft.box(red, { 0, 0, 0 }, { 0.2, 0.1, 0.2 }), craft.fine(craft.box(red, { "
        "0, 0.2, 0 }, { 1.5, 0.1, 1.5 })))");
    for (int detail = 0; detail < 2; ++detail) {
        int tops = 0;
        for (const PropVertex& vertex : model[0].details[detail].vertices) {
            if (vertex.direction().y < 0.9F || vertex.position.y > 0.15F) continue;
            ++tops;
            EXPECT_EQ(vertex.openness > 200, detail == 1);
            EXPECT_EQ(vertex.sun > 200, detail == 1);
        }
        EXPECT_GT(tops, 0);
    }
}

TEST(Modeller, AMistakeIsToldWithItsLine) {
    const auto refusal = [](const char* text) { return refusalOf([&] { modelOf(text); }); };
    EXPECT_TRUE(refusal("kit.part(S.ball(1), { colour = { 1, 1, 1 }, grain = 'silk' })")
                    .starts_with("mine.lua:2: expected masonry"));
    EXPECT_NE(refusal("kit.part(S.ball(9), red)").find("1000 cells"), std::string::npos);
    EXPECT_NE(refusal("{ { ground = { { { 0 }, { 1 } }, { { 0 }, { 1 } } }, paint = red } }")
                  .find("six numbers"),
              std::string::npos);
}

TEST(Studio, ADyedModelStandsBeforeItsBackdrop) {
    Tableau tableau{.horizon = {0.0F, 0.0F, 0.5F}};
    tableau.add(modelOf("kit.part(S.ball(0.2), { colour = { 1, 1, 1 }, dyed = true }, 0.02)"), {},
                0.0F, {0.0F, 1.0F, 0.0F});
    const std::vector<glm::u8vec3> pixels = expose(tableau, {32, 32});
    const glm::ivec3 middle = pixels[16 * 32 + 16];
    const glm::ivec3 corner = pixels.back();
    EXPECT_GT(middle.y, 2 * std::max(middle.x, middle.z));
    EXPECT_GT(corner.z, 2 * std::max(corner.x, corner.y));
}

TEST(Crate, VersionOneIsReadAndWrittenAlike) {
    const auto sample = test::sourcePath("tests/tools/modeller/version-1.models");
    const scene::Crate crate = scene::readCrate(sample);
    const scene::PropMesh& mesh = crate.models.at("tent").at(0).details[0];
    EXPECT_NEAR(std::ranges::max(mesh.vertices, {}, [](const auto& it) { return it.position.y; })
                    .position.y,
                2.0F, 1e-5F);
    EXPECT_EQ(mesh.vertices[0].grain, scene::Grain::Slates);
    EXPECT_EQ(encodeCrate(crate), test::readFile(sample));
}

TEST(Crate, OneThatIsMissingCutShortOrNewerIsNamed) {
    const test::TempFolder folder;
    const auto refusal = [&] { return refusalOf([&] { scene::readModels(folder.path()); }); };
    EXPECT_NE(refusal().find("are missing"), std::string::npos);
    std::string bytes = test::readFile(test::sourcePath("tests/tools/modeller/version-1.models"));
    for (std::size_t length = 0; length < bytes.size(); length += 7) {
        folder.write("a.models", bytes.substr(0, length));
        EXPECT_NE(refusal().find("a.models is damaged"), std::string::npos) << length;
    }
    ++bytes[4];
    folder.write("a.models", bytes);
    EXPECT_NE(refusal().find("another version"), std::string::npos);
}

}  // namespace
}  // namespace wc::modeller
