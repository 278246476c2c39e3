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

std::string glbOf(std::string text, std::size_t spareBytes = 0) {
    const auto bytesOf = [](const auto& value) {
        return std::string(reinterpret_cast<const char*>(&value), sizeof value);
    };
    const auto word = [&](std::size_t value) { return bytesOf(static_cast<std::uint32_t>(value)); };
    const std::string data =
        bytesOf(std::array<float, 9>{0, 0, 0, 0.5F, 0, 0, 0, 1, 0}) + std::string(spareBytes, 0);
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

TEST(StatueLoader, EachLimitIsNamedWhenItIsPassed) {
    const test::TempFolder folder;
    const std::filesystem::path huge = folder.write("huge.glb", "");
    std::filesystem::resize_file(huge, (200 << 20) + 1);
    try {
        loadStatue(huge);
        ADD_FAILURE();
    } catch (const InputError& error) {
        EXPECT_NE(std::string(error.what()).find("limit of 200 MB"), std::string::npos);
    }

    const auto listOf = [](int count, const auto& item) {
        std::string list = item(0);
        for (int i = 1; i < count; ++i) list += "," + item(i);
        return list;
    };
    const auto fileOf = [&](int nodes, int triangles, const std::string& more) {
        const std::string bytes = std::to_string(triangles * 36);
        const auto node = [](int i) {
            return R"({"mesh":0,"name":"n)" + std::to_string(i) + "\"}";
        };
        return glbOf(R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[)" +
                         listOf(nodes, [](int i) { return std::to_string(i); }) +
                         R"(]}],"nodes":[)" + listOf(nodes, node) + "]," + more +
                         R"("meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
            "accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":)" +
                         std::to_string(triangles * 3) + R"(},
                {"bufferView":0,"componentType":5126,"type":"SCALAR","count":1},
                {"bufferView":0,"componentType":5126,"type":"VEC3","count":1}],
            "bufferViews":[{"buffer":0,"byteLength":)" +
                         bytes + R"(}],"buffers":[{"byteLength":)" + bytes + "}]}",
                     (triangles - 1) * 36UL);
    };
    const auto withBones = [&](int bones) {
        const auto channel = [](int i) {
            return R"({"sampler":0,"target":{"path":"translation","node":)" + std::to_string(i) +
                   "}}";
        };
        return fileOf(bones, 1,
                      R"("animations":[{"samplers":[{"input":1,"output":2}],"channels":[)" +
                          listOf(bones, channel) + "]}],");
    };
    EXPECT_EQ(complaintAbout(withBones(128)), "");
    EXPECT_NE(complaintAbout(withBones(129)).find("limit of 128 bones"), std::string::npos);
    EXPECT_NE(complaintAbout(fileOf(1001, 2000, "")).find("limit of 2000000 triangles"),
              std::string::npos);
}

TEST(StatueLoader, APlayersModelStandsOnItsSquareAndCanShatter) {
    const test::TempFolder folder;
    const std::filesystem::path file =
        folder.write("mine.glb", triangleWith("[0,2,0]", R"([70,-20,5],"scale":[50,50,50])"));
    const scene::ModelPtr model = loadOwnStatue(file, 1.2F);
    EXPECT_FLOAT_EQ(model->height, 1.2F);
    EXPECT_FLOAT_EQ(model->radius, 0.3F);
    EXPECT_EQ(model->details[2].vertices[0].position.y, 0.0F);
    ASSERT_EQ(model->shards.size(), 1U);
    EXPECT_GT(model->shards[0].volume, 0.0F);
    EXPECT_FLOAT_EQ(loadOwnStatue(file, 5.0F)->radius, 0.44F);
    folder.write("mine.glb", triangleWith("[0,2,0]", R"([0,0,0],"scale":[1,1e-6,1])"));
    EXPECT_THROW(loadOwnStatue(file, 1.2F), InputError);
}

TEST(StatueLoader, RefusesAFileCutShortAnywhere) {
    const std::string whole = glbOf(std::string(kTriangle));
    for (std::size_t length = 0; length < whole.size(); length += 7) {
        EXPECT_NE(complaintAbout(whole.substr(0, length)), "") << length;
    }
}

}  // namespace
}  // namespace wc
