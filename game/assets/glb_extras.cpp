#include "assets/glb_extras.hpp"

#include <cstring>
#include <nlohmann/json.hpp>

#include "assets/statue_format.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::assets {
namespace {

using nlohmann::json;

constexpr std::size_t kHeaderBytes = 20;
constexpr int kMaxNesting = 200;

std::size_t wordAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

const json& member(const json& object, const char* key) {
    static const json none = json::array();
    return object.contains(key) ? object.at(key) : none;
}

/// As a double, in which sums and products cannot wrap round.
double sizeOf(const json& object, const char* key) {
    const double size = object.value(key, 0.0);
    if (size < 0.0) throw InputError(tr("it has a negative size"));
    return size;
}

void checkBuffers(const json& document, std::size_t available) {
    for (const json& buffer : member(document, "buffers")) {
        if (buffer.contains("uri")) throw InputError(tr("its data is not inside the file"));
    }
    const auto require = [](bool fits) {
        if (!fits) throw InputError(tr("it points outside its own data"));
    };
    const json& views = member(document, "bufferViews");
    for (const json& view : views) {
        require(sizeOf(view, "byteOffset") + sizeOf(view, "byteLength") <=
                static_cast<double>(available));
    }
    const std::map<std::string, int> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                                            {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
    for (const json& accessor : member(document, "accessors")) {
        const auto width = widths.find(accessor.at("type").get<std::string>());
        const int component = accessor.at("componentType").get<int>();
        const double count = sizeOf(accessor, "count");
        require(width != widths.end() && count >= 1.0 && count <= static_cast<double>(available));
        if (accessor.contains("sparse") && !accessor.contains("bufferView")) continue;
        const json& view = views.at(accessor.at("bufferView").get<std::size_t>());
        const double item = width->second * (component >= 5125 ? 4 : component >= 5122 ? 2 : 1);
        require(sizeOf(accessor, "byteOffset") +
                    (count - 1.0) * std::max(sizeOf(view, "byteStride"), item) + item <=
                sizeOf(view, "byteLength"));
    }
}

/// Assimp parses by recursion.
void checkNesting(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\') {
            ++i;
        } else if (text[i] == '"') {
            quoted = !quoted;
        } else if (!quoted && (text[i] == ']' || text[i] == '}')) {
            --depth;
        } else if (!quoted && (text[i] == '[' || text[i] == '{') && ++depth > kMaxNesting) {
            throw InputError(tr("it nests deeper than the limit of {}", kMaxNesting));
        }
    }
}

/// The nodes must form shallow trees, since they are walked by recursion.
void checkNodes(const json& nodes) {
    std::vector<int> parents(nodes.size(), -1);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const json& child : member(nodes.at(i), "children")) {
            const auto index = child.get<std::size_t>();
            if (index >= parents.size() || parents[index] >= 0)
                throw InputError(tr("its nodes do not form a tree"));
            parents[index] = static_cast<int>(i);
        }
    }
    for (int above : parents) {
        for (int depth = 0; above >= 0; above = parents[above]) {
            if (++depth > kMaxNesting)
                throw InputError(tr("it nests deeper than the limit of {}", kMaxNesting));
        }
    }
}

float readFloat(const json& value) {
    if (std::abs(value.get<double>()) > 1e6) throw InputError(tr("it has a number out of range"));
    return value.get<float>();
}

glm::vec3 readPoint(const json& value) {
    return {readFloat(value.at(0)), readFloat(value.at(1)), readFloat(value.at(2))};
}

Extras::Marker readMarker(const json& value, const char* pointKey) {
    return {value.at("bone").get<std::string>(), readPoint(value.at(pointKey))};
}

Extras readExtras(const json& own) {
    if (own.at("version").get<int>() > kStatueFormatVersion) {
        throw InputError(tr("it was made for a newer version of the game"));
    }
    Extras extras;
    own.at("details").get_to(extras.details);
    if (member(own, "shards").size() > scene::kMaxShards) {
        throw InputError(tr("it has more than the limit of {} shards", scene::kMaxShards));
    }
    for (const json& value : member(own, "shards")) {
        Extras::Shard shard{readMarker(value, "centre"), readFloat(value.at("volume")), {}, {}};
        for (const json& point : value.at("hull")) shard.hull.push_back(readPoint(point));
        if (shard.volume <= 0.0F || shard.hull.empty() || shard.hull.size() > 24) {
            throw InputError(tr("a shard needs a volume, and a hull of 1 to 24 points"));
        }
        value.at("details").get_to(shard.details);
        extras.shards.push_back(std::move(shard));
    }
    for (const auto& item : member(own, "clips").items()) {
        Extras::Clip& clip = extras.clips[item.key()];
        clip.stride = readFloat(item.value().value("stride", json(0.0)));
        clip.blow = item.value().value("blow", "");
        for (const json& event : member(item.value(), "events")) {
            clip.events.push_back({readFloat(event.at("time")), event.at("name").get<std::string>(),
                                   readMarker(event, "position")});
        }
    }
    for (const auto& item : member(own, "markers").items()) {
        extras.markers[item.key()] = readMarker(item.value(), "position");
    }
    return extras;
}

}  // namespace

std::optional<Extras> inspectGlb(std::string_view bytes) {
    if (bytes.size() < kHeaderBytes || !bytes.starts_with("glTF") || wordAt(bytes, 4) != 2 ||
        bytes.substr(16, 4) != "JSON") {
        throw InputError(tr("it is not a glTF 2 binary (GLB) file"));
    }
    const std::size_t dataStart = kHeaderBytes + wordAt(bytes, 12) + 8;
    if (wordAt(bytes, 8) > bytes.size() || dataStart > bytes.size() ||
        wordAt(bytes, dataStart - 8) > bytes.size() - dataStart) {
        throw InputError(tr("it is cut short"));
    }
    try {
        const std::string_view text = bytes.substr(kHeaderBytes, wordAt(bytes, 12));
        checkNesting(text);
        const json document = json::parse(text);
        checkBuffers(document, wordAt(bytes, dataStart - 8));
        checkNodes(member(document, "nodes"));
        const json& extras = member(document, "extras");
        if (!extras.contains("wizardchess")) return std::nullopt;
        return readExtras(extras.at("wizardchess"));
    } catch (const json::exception& error) {
        throw InputError(tr("its description is broken: {}", error.what()));
    }
}

}  // namespace wc::assets
