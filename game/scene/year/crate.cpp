#include "scene/year/crate.hpp"

#include <fstream>

#include "rules/error.hpp"
#include "rules/text.hpp"
#include "scene/motion.hpp"

namespace wc::scene {
namespace {

// Numbers are in the machine's own order: a crate is made by the build, and never travels alone.
constexpr std::uint32_t kCrateMark = 0x52434357;
constexpr std::uint32_t kCrateVersion = 1;

struct CratePacker {
    std::string bytes;

    template <typename Value>
    void one(const Value& value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof(Value));
    }
    void count(std::size_t size) { one(static_cast<std::uint32_t>(size)); }
    template <typename List>
    void list(const List& values) {
        count(values.size());
        bytes.append(reinterpret_cast<const char*>(values.data()),
                     values.size() * sizeof(values[0]));
    }
};

class CrateUnpacker {
public:
    explicit CrateUnpacker(const std::filesystem::path& file)
        : file_(file), stream_(file, std::ios::binary) {
        std::error_code missing;
        left_ = std::filesystem::file_size(file, missing);
        if (missing) throw InputError(tr("{} is missing: build the whole project", file.string()));
    }

    void require(bool holds) const {
        if (!holds) {
            throw InputError(tr("{} is damaged, or of another version: build the whole project",
                                file_.string()));
        }
    }
    template <typename Value = std::uint32_t>
    Value one() {
        Value value{};
        take(&value, sizeof(Value));
        return value;
    }
    template <typename List>
    List list() {
        const std::size_t size = one();
        require(size * sizeof(typename List::value_type) <= left_);
        List values(size, typename List::value_type{});
        take(values.data(), size * sizeof(values[0]));
        return values;
    }

private:
    void take(void* into, std::size_t size) {
        require(size <= left_ &&
                stream_.read(static_cast<char*>(into), static_cast<std::streamsize>(size)));
        left_ -= size;
    }

    std::filesystem::path file_;
    std::ifstream stream_;
    std::uintmax_t left_ = 0;
};

}  // namespace

Transform PropHinge::at(float swing, float time) const {
    const glm::quat turn = rotationBy(strike * swing + sway * std::sin(rate * time));
    return {pivot - turn * pivot, turn};
}

std::string encodeCrate(const Crate& crate) {
    CratePacker out;
    out.one(kCrateMark);
    out.one(kCrateVersion);
    out.count(crate.models.size());
    for (const auto& [name, model] : crate.models) {
        out.list(name);
        out.count(model.size());
        for (const PropPiece& piece : model) {
            out.one(piece.hinge);
            for (const PropMesh& mesh : piece.details) {
                out.list(mesh.vertices);
                out.list(mesh.indices);
            }
        }
    }
    out.count(crate.pictures.size());
    for (const auto& [name, picture] : crate.pictures) {
        out.list(name);
        out.list(picture);
    }
    return std::move(out.bytes);
}

Crate readCrate(const std::filesystem::path& file) {
    CrateUnpacker in(file);
    in.require(in.one() == kCrateMark && in.one() == kCrateVersion);
    Crate crate;
    for (std::uint32_t models = in.one(); models > 0; --models) {
        PropModel& model = crate.models[in.list<std::string>()];
        for (std::uint32_t pieces = in.one(); pieces > 0; --pieces) {
            PropPiece& piece = model.emplace_back();
            piece.hinge = in.one<PropHinge>();
            for (PropMesh& mesh : piece.details) {
                mesh.vertices = in.list<std::vector<PropVertex>>();
                mesh.indices = in.list<std::vector<std::uint32_t>>();
                in.require(mesh.indices.size() % 3 == 0 &&
                           (mesh.indices.empty() ||
                            std::ranges::max(mesh.indices) < mesh.vertices.size()));
            }
        }
    }
    for (std::uint32_t pictures = in.one(); pictures > 0; --pictures) {
        std::string& picture = crate.pictures[in.list<std::string>()];
        picture = in.list<std::string>();
    }
    return crate;
}

Crate readModels(const std::filesystem::path& folder) {
    Crate all;
    std::error_code missing;
    for (const auto& file : std::filesystem::directory_iterator(folder, missing)) {
        if (file.path().extension() == ".models") all.models.merge(readCrate(file).models);
    }
    if (all.models.empty()) {
        throw InputError(
            tr("the models are missing from {}: build the whole project", folder.string()));
    }
    return all;
}

}  // namespace wc::scene
