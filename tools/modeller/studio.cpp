#include "modeller/studio.hpp"

#include <stb_image_write.h>

#include <algorithm>

#include "modeller/exposure.hpp"
#include "sculptor/values.hpp"

namespace wc::modeller {
namespace {

using script::Node;
using sculptor::readNumber;
using sculptor::readVector;

Tableau readTableau(const Node& node, const scene::Crate& stock) {
    node.allowOnly({"centre", "height", "pitch", "sky", "horizon", "floor", "props", "glows"});
    Tableau tableau{readVector(node["centre"]), sculptor::readPositive(node["height"]),
                    readNumber(node, "pitch", 8.0F), readVector(node["sky"]),
                    readVector(node["horizon"])};
    if (const Node* floor = node.find("floor")) tableau.floor = readVector(*floor);
    for (const Node& prop : node["props"].items()) {
        prop.allowOnly({"name", "at", "turn", "size", "swing", "dye"});
        const auto model = stock.models.find(prop["name"].string());
        if (model == stock.models.end())
            prop["name"].fail("there is no model '" + prop["name"].string() + "'");
        tableau.add(model->second,
                    {readVector(prop, "at", glm::vec3(0.0F)),
                     sculptor::rotationOf(readVector(prop, "turn", glm::vec3(0.0F))),
                     readNumber(prop, "size", 1.0F)},
                    readNumber(prop, "swing", 0.0F), readVector(prop, "dye", glm::vec3(1.0F)));
    }
    for (const Node& glow : node["glows"].items()) {
        glow.allowOnly({"at", "radius", "colour", "lamp"});
        tableau.glows.push_back({readVector(glow["at"]), sculptor::readPositive(glow["radius"]),
                                 readVector(glow["colour"]), glow.booleanOr("lamp", false)});
    }
    return tableau;
}

}  // namespace

std::string takePicture(const Node& node, const scene::Crate& stock) {
    constexpr int kQuality = 90;
    const glm::ivec2 size = scene::kPictureSize;
    std::string jpeg;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
    };
    stbi_write_jpg_to_func(append, &jpeg, size.x, size.y, 3,
                           expose(readTableau(node, stock), size).data(), kQuality);
    return jpeg;
}

void writePreview(const scene::Crate& crate, const std::filesystem::path& file) {
    constexpr int kWidth = 1500;
    const std::vector<float> yaws =
        crate.models.size() <= 2 ? std::vector{-15.0F, 60.0F, 170.0F} : std::vector{-25.0F};
    const int count = static_cast<int>(crate.models.size() * yaws.size());
    const int columns = std::max(static_cast<int>(std::ceil(std::sqrt(1.7 * count))), 1);
    const glm::ivec2 tile(kWidth / columns, 6 * kWidth / (5 * columns));
    const int height = tile.y * ((count + columns - 1) / columns);
    std::vector<glm::u8vec3> sheet(static_cast<std::size_t>(kWidth) * height, glm::u8vec3(0));
    int next = 0;
    for (const auto& [name, model] : crate.models) {
        for (const float yaw : yaws) {
            Tableau tableau;
            tableau.add(model, {.rotation = sculptor::rotationOf({0.0F, yaw, 0.0F})}, 0.0F,
                        {0.6F, 0.03F, 0.03F});
            sculptor::Box box;
            for (const scene::Vertex& vertex : tableau.mesh.vertices)
                box = box.with(vertex.position);
            tableau.centre = box.centre();
            tableau.height = 1.08F * std::max(box.size().y, 1.2F * box.size().x);
            const std::vector<glm::u8vec3> pixels = expose(tableau, tile);
            const glm::ivec2 corner = tile * glm::ivec2(next % columns, next / columns);
            for (int y = 0; y < tile.y; ++y)
                std::copy_n(&pixels[y * tile.x], tile.x,
                            &sheet[(corner.y + y) * kWidth + corner.x]);
            ++next;
        }
    }
    if (stbi_write_png(file.c_str(), kWidth, height, 3, sheet.data(), 3 * kWidth) == 0)
        throw InputError("cannot write " + file.string());
}

}  // namespace wc::modeller
