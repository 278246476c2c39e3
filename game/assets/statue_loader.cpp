#include "assets/statue_loader.hpp"

#include <assimp/postprocess.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <cmath>
#include <fstream>
#include <span>

#include "assets/fitting.hpp"
#include "assets/glb_extras.hpp"
#include "assets/rig.hpp"
#include "assets/statue_format.hpp"
#include "rules/error.hpp"
#include "rules/system_reason.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

using assets::Extras;
using assets::Rig;

constexpr std::uintmax_t kMaxMegabytes = 200;
constexpr std::size_t kMaxTriangles = 2'000'000;
constexpr std::size_t kMaxClips = 64;
constexpr float kMaxCoordinate = 1000.0F;

std::string readBytes(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) throw InputError(systemReason(error));
    if (size > kMaxMegabytes << 20)
        throw InputError(tr("it is larger than the limit of {} MB", kMaxMegabytes));
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary)
             .read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw InputError(tr("it cannot be read"));
    }
    return bytes;
}

aiMatrix4x4 worldOf(const aiNode* node) {
    return node == nullptr ? aiMatrix4x4{} : worldOf(node->mParent) * node->mTransformation;
}

/// Keeps the four heaviest, heaviest first.
void addWeight(scene::Vertex& vertex, std::uint8_t bone, float weight) {
    for (int slot = 0; slot < 4; ++slot) {
        if (weight <= vertex.weights[slot]) continue;
        std::swap(weight, vertex.weights[slot]);
        std::swap(bone, vertex.bones[slot]);
    }
}

class MeshReader {
public:
    MeshReader(const aiScene& imported, const Rig& rig, bool sculpted)
        : imported_(imported), rig_(rig), sculpted_(sculpted) {}

    scene::Mesh named(const std::string& name) {
        const aiNode* node = imported_.mRootNode->FindNode(name.c_str());
        if (node == nullptr) throw InputError(tr("it has no mesh '{}'", name));
        return below(*node);
    }

    /// All that hangs from a node, as one mesh, posed as the file's nodes stand.
    scene::Mesh below(const aiNode& node) {
        scene::Mesh mesh;
        gather(node, mesh);
        if (mesh.indices.empty()) throw InputError(tr("it has no triangles"));
        return mesh;
    }

private:
    void gather(const aiNode& node, scene::Mesh& mesh) {
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& source = *imported_.mMeshes[index];
            if (!source.HasNormals()) continue;  // Points and lines.
            triangles_ += std::max(source.mNumFaces, source.mNumVertices / 3);
            if (triangles_ > kMaxTriangles) {
                throw InputError(tr("it has more than the limit of {} triangles", kMaxTriangles));
            }
            const std::size_t first = mesh.vertices.size();
            mesh.vertices.resize(first + source.mNumVertices);
            readVertices(source, node, std::span(mesh.vertices).subspan(first));
            const bool mirrored = !source.HasBones() && worldOf(&node).Determinant() < 0.0F;
            for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
                if (face.mNumIndices != 3) continue;
                for (const int corner : {0, mirrored ? 2 : 1, mirrored ? 1 : 2}) {
                    mesh.indices.push_back(
                        static_cast<std::uint32_t>(first + face.mIndices[corner]));
                }
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            gather(*child, mesh);
    }

    void readVertices(const aiMesh& source, const aiNode& node,
                      std::span<scene::Vertex> vertices) const {
        for (scene::Vertex& vertex : vertices) vertex.weights = glm::vec4{0.0F};
        std::vector<aiMatrix4x4> skin(rig_.bones().size());
        for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
            const int number = rig_.boneNamed(bone->mName.C_Str());
            skin[number] =
                worldOf(imported_.mRootNode->FindNode(bone->mName)) * bone->mOffsetMatrix;
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                if (!(weight.mWeight > 0.0F && weight.mWeight < 2.0F)) continue;
                addWeight(vertices[weight.mVertexId], static_cast<std::uint8_t>(number),
                          weight.mWeight);
            }
        }
        const aiMatrix4x4 world = worldOf(&node);
        const auto carrier = static_cast<std::uint8_t>(rig_.boneAbove(&node));
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            scene::Vertex& vertex = vertices[i];
            const bool skinned = vertex.weights.x > 0.0F;
            if (!skinned) addWeight(vertex, carrier, 1.0F);
            vertex.weights /= glm::dot(vertex.weights, glm::vec4{1.0F});
            aiVector3D position;
            aiVector3D normal;
            for (int slot = 0; slot < 4 && vertex.weights[slot] > 0.0F; ++slot) {
                const aiMatrix4x4& matrix = skinned ? skin[vertex.bones[slot]] : world;
                position += matrix * source.mVertices[i] * vertex.weights[slot];
                normal += aiMatrix3x3(matrix) * source.mNormals[i] * vertex.weights[slot];
            }
            if (!(position.Length() < kMaxCoordinate))
                throw InputError(tr("it has a number out of range"));
            vertex.position = {position.x, position.y, position.z};
            if (std::isnormal(normal.Length()))
                vertex.normal = glm::vec3{normal.x, normal.y, normal.z} / normal.Length();
            if (sculpted_ && source.HasVertexColors(0)) {
                const aiColor4D& colour = source.mColors[0][i];
                vertex.surface = {colour.r, colour.g, colour.b, colour.a};
            }
        }
    }

    const aiScene& imported_;
    const Rig& rig_;
    bool sculpted_;
    std::size_t triangles_ = 0;
};

scene::Mesh simplified(scene::Mesh mesh, std::size_t triangles) {
    auto& [vertices, indices] = mesh;
    if (indices.size() <= triangles * 3) return mesh;
    const float* points = &vertices.front().position.x;
    std::vector<std::uint32_t> fewer(indices.size());
    std::size_t count =
        meshopt_simplify(fewer.data(), indices.data(), indices.size(), points, vertices.size(),
                         sizeof(scene::Vertex), triangles * 3, 0.05F, 0, nullptr);
    // Seams and hard edges can hold the careful simplifier back.
    if (count > triangles * 6) {
        count = meshopt_simplifySloppy(fewer.data(), indices.data(), indices.size(), points,
                                       vertices.size(), sizeof(scene::Vertex), triangles * 3, 0.05F,
                                       nullptr);
    }
    if (count == 0) return mesh;
    indices.assign(fewer.begin(), fewer.begin() + static_cast<std::ptrdiff_t>(count));
    vertices.resize(meshopt_optimizeVertexFetch(vertices.data(), indices.data(), count,
                                                vertices.data(), vertices.size(),
                                                sizeof(scene::Vertex)));
    return mesh;
}

void applyExtras(const Extras& extras, const Rig& rig, MeshReader& meshes, scene::Model& model) {
    const auto resolve = [&](const Extras::Marker& marker) {
        return scene::Marker{rig.boneNamed(marker.bone), marker.position};
    };
    for (std::size_t i = 0; i < model.details.size(); ++i)
        model.details[i] = meshes.named(extras.details[i]);
    for (const Extras::Shard& shard : extras.shards) {
        const int bone = rig.boneNamed(shard.centre.bone);
        model.shards.push_back({bone,
                                shard.centre.position,
                                shard.volume,
                                shard.hull,
                                {meshes.named(shard.details[0]), meshes.named(shard.details[1])}});
        for (scene::Mesh& mesh : model.shards.back().details) {
            for (scene::Vertex& vertex : mesh.vertices)
                vertex.bones[0] = static_cast<std::uint8_t>(bone);
        }
    }
    for (const auto& [name, marker] : extras.markers) model.markers[name] = resolve(marker);
    for (const auto& [name, given] : extras.clips) {
        const auto clip = model.clips.find(name);
        if (clip == model.clips.end()) continue;
        clip->second.stride = given.stride;
        clip->second.blow = given.blow;
        for (const Extras::Event& event : given.events) {
            clip->second.events.push_back({event.time, event.name, resolve(event.at)});
        }
    }
}

scene::Model readModel(const std::filesystem::path& file) {
    const std::string bytes = readBytes(file);
    const std::optional<Extras> extras = assets::inspectGlb(bytes);
    Assimp::Importer importer;
    const aiScene* imported = importer.ReadFileFromMemory(
        bytes.data(), bytes.size(),
        aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenSmoothNormals,
        "glb");
    if (imported == nullptr || imported->mRootNode == nullptr)
        throw InputError(importer.GetErrorString());
    if (imported->mNumAnimations > kMaxClips)
        throw InputError(tr("it has more than the limit of {} clips", kMaxClips));

    const Rig rig(*imported);
    scene::Model model;
    model.name = file.stem().string();
    model.bones = rig.bones();
    for (const aiAnimation* animation :
         std::span(imported->mAnimations, imported->mNumAnimations)) {
        model.clips[animation->mName.C_Str()] = rig.resample(*animation);
    }
    MeshReader meshes(*imported, rig, extras.has_value());
    if (extras) {
        applyExtras(*extras, rig, meshes, model);
    } else {
        model.details[0] = meshes.below(*imported->mRootNode);
        for (std::size_t i = 1; i < model.details.size(); ++i) {
            model.details[i] = simplified(model.details[i - 1], kDetailTriangles[i]);
        }
    }
    measureAtRest(model);
    return model;
}

scene::ModelPtr loadNamingFaults(const std::filesystem::path& file, std::optional<float> height) {
    try {
        scene::Model model = readModel(file);
        if (height) assets::fitToSquare(model, *height);
        return std::make_shared<const scene::Model>(std::move(model));
    } catch (const InputError& error) {
        throw InputError(tr("Cannot load the statue {}: {}", file.string(), error.what()));
    }
}

}  // namespace

scene::ModelPtr loadStatue(const std::filesystem::path& file) {
    return loadNamingFaults(file, std::nullopt);
}

scene::ModelPtr loadOwnStatue(const std::filesystem::path& file, float height) {
    return loadNamingFaults(file, height);
}

}  // namespace wc
