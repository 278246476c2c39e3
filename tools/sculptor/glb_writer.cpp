#include "sculptor/glb_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "assets/statue_format.hpp"
#include "sculptor/shape.hpp"

namespace wc::sculptor {
namespace {

using nlohmann::json;

constexpr int kByte = 5121;
constexpr int kUnsigned = 5125;
constexpr int kFloat = 5126;

json toJson(const vec3& vector) { return {vector.x, vector.y, vector.z}; }

/// glTF has the scalar part last.
glm::vec4 packed(const glm::quat& turn) { return {turn.x, turn.y, turn.z, turn.w}; }

template <typename Item, typename Get>
auto column(const std::vector<Item>& items, Get get) {
    std::vector<std::decay_t<std::invoke_result_t<Get, const Item&>>> values;
    values.reserve(items.size());
    for (const Item& item : items) values.push_back(std::invoke(get, item));
    return values;
}

class Writer {
public:
    explicit Writer(const scene::Model& model) : model_(model) {}

    std::string run() {
        document_["asset"] = {{"version", "2.0"}, {"generator", "wizardchess-sculptor"}};
        addSkeleton();
        json own{{"version", kStatueFormatVersion}};
        for (std::size_t i = 0; i < model_.details.size(); ++i) {
            own["details"].push_back(addMesh(fmt::format("detail {}", i), model_.details[i], true));
        }
        for (std::size_t i = 0; i < model_.shards.size(); ++i) own["shards"].push_back(addShard(i));
        for (const auto& [name, clip] : model_.clips) own["clips"][name] = addClip(name, clip);
        for (const auto& [name, marker] : model_.markers) own["markers"][name] = describe(marker);
        document_["extras"]["wizardchess"] = own;
        document_["scene"] = 0;
        document_["scenes"][0]["nodes"] = roots_;
        document_["buffers"][0]["byteLength"] = data_.size();

        std::string text = document_.dump(-1, ' ', false, json::error_handler_t::replace);
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t value) {
            const auto narrow = static_cast<std::uint32_t>(value);
            return std::string(reinterpret_cast<const char*>(&narrow), sizeof narrow);
        };
        return "glTF" + word(2) + word(28 + text.size() + data_.size()) + word(text.size()) +
               "JSON" + text + word(data_.size()) + "BIN" + '\0' + data_;
    }

private:
    std::size_t push(const char* list, json item) {
        document_[list].push_back(std::move(item));
        return document_[list].size() - 1;
    }

    template <typename Value>
    std::size_t addData(const std::vector<Value>& values, const char* type,
                        int component = kFloat) {
        const std::size_t offset = data_.size();
        data_.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
        const std::size_t view =
            push("bufferViews",
                 {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", data_.size() - offset}});
        return push("accessors", {{"bufferView", view},
                                  {"componentType", component},
                                  {"count", values.size()},
                                  {"type", type}});
    }

    void setRange(std::size_t accessor, json low, json high) {
        document_["accessors"][accessor]["min"] = std::move(low);
        document_["accessors"][accessor]["max"] = std::move(high);
    }

    json describe(const scene::Marker& marker) const {
        return {{"bone", model_.bones[marker.bone].name}, {"position", toJson(marker.position)}};
    }

    void addSkeleton() {
        json skin;
        for (const scene::Bone& bone : model_.bones) {
            const std::size_t node =
                push("nodes", {{"name", bone.name}, {"translation", toJson(bone.bind.position)}});
            (bone.parent < 0 ? roots_ : document_["nodes"][bone.parent]["children"])
                .push_back(node);
            skin["joints"].push_back(node);
        }
        // The joints of a skin must share a root.
        roots_ = json::array({push("nodes", {{"name", "the statue"}, {"children", roots_}})});
        const auto unbind = [](const scene::Transform& bound) { return bound.inverse().matrix(); };
        skin["inverseBindMatrices"] =
            addData(column(scene::modelSpace(model_, scene::bindPose(model_)), unbind), "MAT4");
        push("skins", skin);
    }

    std::string addMesh(const std::string& name, const scene::Mesh& mesh, bool skinned) {
        const std::size_t positions =
            addData(column(mesh.vertices, &scene::Vertex::position), "VEC3");
        Box bounds;
        for (const scene::Vertex& vertex : mesh.vertices) bounds = bounds.with(vertex.position);
        setRange(positions, toJson(bounds.low), toJson(bounds.high));
        json primitive;
        json& attributes = primitive["attributes"];
        attributes["POSITION"] = positions;
        attributes["NORMAL"] = addData(column(mesh.vertices, &scene::Vertex::normal), "VEC3");
        attributes["COLOR_0"] = addData(column(mesh.vertices, &scene::Vertex::surface), "VEC4");
        json node{{"name", name}};
        if (skinned) {
            attributes["JOINTS_0"] =
                addData(column(mesh.vertices, &scene::Vertex::bones), "VEC4", kByte);
            attributes["WEIGHTS_0"] =
                addData(column(mesh.vertices, &scene::Vertex::weights), "VEC4");
            node["skin"] = 0;
        }
        primitive["indices"] = addData(mesh.indices, "SCALAR", kUnsigned);
        node["mesh"] = push("meshes", {{"name", name}, {"primitives", json::array({primitive})}});
        const std::size_t index = push("nodes", node);
        document_["nodes"][model_.bones.size()]["children"].push_back(index);
        return name;
    }

    json addShard(std::size_t index) {
        const scene::Shard& shard = model_.shards[index];
        json entry{{"bone", model_.bones[shard.bone].name},
                   {"centre", toJson(shard.centre)},
                   {"volume", shard.volume}};
        for (const vec3& point : shard.hull) entry["hull"].push_back(toJson(point));
        for (std::size_t i = 0; i < shard.details.size(); ++i) {
            entry["details"].push_back(
                addMesh(fmt::format("shard {} detail {}", index, i), shard.details[i], false));
        }
        return entry;
    }

    json addClip(const std::string& name, const scene::Clip& clip) {
        const std::size_t times = addData(frameTimes(clip.duration), "SCALAR");
        setRange(times, json::array({0.0F}), json::array({clip.duration}));
        json animation{{"name", name}};
        for (std::size_t bone = 0; bone < model_.bones.size(); ++bone) {
            const auto addTrack = [&](const char* path, const char* type, bool always, auto get) {
                const auto values =
                    column(clip.frames, [&](const scene::Pose& pose) { return get(pose[bone]); });
                const auto bound = get(model_.bones[bone].bind);
                if (!always &&
                    std::ranges::all_of(values, [&](const auto& value) { return value == bound; }))
                    return;
                json channel{{"sampler", animation["samplers"].size()}};
                channel["target"] = {{"node", bone}, {"path", path}};
                animation["channels"].push_back(channel);
                animation["samplers"].push_back(
                    {{"input", times}, {"output", addData(values, type)}});
            };
            // A clip must have a track, even if nothing moves.
            addTrack("translation", "VEC3", bone == 0,
                     [](const scene::Transform& local) { return local.position; });
            addTrack("rotation", "VEC4", false,
                     [](const scene::Transform& local) { return packed(local.rotation); });
            addTrack("scale", "VEC3", false,
                     [](const scene::Transform& local) { return vec3{local.scale}; });
        }
        push("animations", animation);
        json entry{{"stride", clip.stride}, {"blow", clip.blow}};
        for (const scene::ClipEvent& event : clip.events) {
            json described = describe(event.at);
            described["time"] = event.time;
            described["name"] = event.name;
            entry["events"].push_back(described);
        }
        return entry;
    }

    const scene::Model& model_;
    json document_;
    json roots_;
    std::string data_;
};

}  // namespace

std::string encodeGlb(const scene::Model& model) { return Writer(model).run(); }

}  // namespace wc::sculptor
