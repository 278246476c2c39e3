#include "assets/statue_loader.hpp"

#include "rules/error.hpp"
#include "support/files.hpp"

namespace wc {
namespace {

/// One triangle, as another program might write it: lifted by its node, with no skin or normals.
constexpr std::string_view kTriangle =
    R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
    "nodes":[{"name":"body","mesh":0,"translation":[0,2,0]}],
    "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
    "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
    "bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"byteLength":36}]})";

std::string glbOf(std::string text) {
    const auto bytesOf = [](const auto& value) {
        return std::string(reinterpret_cast<const char*>(&value), sizeof value);
    };
    const auto word = [&](std::size_t value) { return bytesOf(static_cast<std::uint32_t>(value)); };
    const std::string data = bytesOf(std::array<float, 9>{0, 0, 0, 0.5F, 0, 0, 0, 1, 0});
    text.resize((text.size() + 3) / 4 * 4, ' ');
    return "glTF" + word(2) + word(28 + text.size() + data.size()) + word(text.size()) + "JSON" +
           text + word(data.size()) + "BIN" + '\0' + data;
}

std::string triangleWith(std::string_view old, std::string_view replacement) {
    std::string text(kTriangle);
    return glbOf(text.replace(text.find(old), old.size(), replacement));
}

std::string complaintAbout(const std::string& bytes) {
    const test::TempFolder folder;
    try {
        loadStatue(folder.write("odd.glb", bytes));
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

TEST(StatueLoader, TakesAPlainModelFromElsewhere) {
    const test::TempFolder folder;
    const scene::ModelPtr model =
        loadStatue(folder.write("mine.glb", glbOf(std::string(kTriangle))));
    EXPECT_EQ(model->name, "mine");
    EXPECT_EQ(model->bones.size(), 1U);
    EXPECT_TRUE(model->clips.empty());
    EXPECT_TRUE(model->shards.empty());
    EXPECT_FLOAT_EQ(model->height, 3.0F);
    EXPECT_FLOAT_EQ(model->radius, 0.5F);
    for (const scene::Mesh& mesh : model->details) {
        ASSERT_EQ(mesh.indices.size(), 3U);
        EXPECT_EQ(mesh.vertices[0].normal, glm::vec3(0, 0, 1));
        EXPECT_EQ(mesh.vertices[0].weights, glm::vec4(1, 0, 0, 0));
    }
}

TEST(StatueLoader, NamesTheFileAndWhatIsWrongWithIt) {
    const auto withExtras = [](const std::string& own) {
        return triangleWith(R"("scene":0)", R"("scene":0,"extras":{"wizardchess":)" + own + "}");
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not a glTF 2 binary"},
        {std::string(100, 'x'), "not a glTF 2 binary"},
        {glbOf("{"), "description is broken"},
        {glbOf(std::string(100000, '[') + std::string(100000, ']')), "nests deeper"},
        {triangleWith(R"("count":3)", R"("count":4)"), "outside its own data"},
        {triangleWith(R"("buffer":0)", R"("buffer":0,"byteOffset":8)"), "outside its own data"},
        {triangleWith(R"("buffers":[{)", R"("buffers":[{"uri":"other.bin",)"),
         "not inside the file"},
        {triangleWith(R"("mesh":0)", R"("children":[0])"), "nests deeper"},
        {triangleWith(R"("mesh":0)", R"("children":[7])"), "do not form a tree"},
        {triangleWith("[0,2,0]", "[0,2e30,0]"), "out of range"},
        {withExtras(R"({"version":2})"), "newer version"},
        {withExtras(R"({"version":1,"details":["body","body","legs"]})"), "no mesh 'legs'"},
        {withExtras(R"({"version":1,"details":["body","body","body"],
                        "markers":{"heart":{"bone":"rib","position":[0,0,0]}}})"),
         "no bone 'rib'"},
    };
    for (const auto& [bytes, cause] : cases) {
        const std::string complaint = complaintAbout(bytes);
        EXPECT_NE(complaint.find(cause), std::string::npos) << cause << ": " << complaint;
        EXPECT_NE(complaint.find("odd.glb"), std::string::npos) << complaint;
    }
    EXPECT_THROW(loadStatue(test::TempFolder().path() / "absent.glb"), InputError);
}

TEST(StatueLoader, RefusesAFileCutShortAnywhere) {
    const std::string whole = glbOf(std::string(kTriangle));
    for (std::size_t length = 0; length < whole.size(); length += 7) {
        EXPECT_NE(complaintAbout(whole.substr(0, length)), "") << length;
    }
}

}  // namespace
}  // namespace wc
