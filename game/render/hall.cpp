#include "render/hall.hpp"

#include <fmt/core.h>
#include <meshoptimizer.h>

#include <algorithm>

#include "render/hall_shapes.hpp"
#include "scene/staging.hpp"
#include "script/evaluate.hpp"

namespace wc::render {
namespace {

using script::Node;

constexpr float kLargestFloor = 200.0F;
constexpr std::size_t kMostLamps = 256;
constexpr std::size_t kMostFloating = 10'000;
constexpr std::size_t kMostPools = 16;
/// What is no higher than this lies on the floor, and does not shade it.
constexpr float kFlat = 0.03F;

const std::vector<Node>& listOf(const Node& owner, std::string_view key) {
    static const std::vector<Node> kNone;
    const Node* list = owner.find(key);
    return list != nullptr ? list->items() : kNone;
}

void readAtmosphere(Hall& hall, const Node& root) {
    const Node& floor = root["floor"];
    floor.allowOnly({"width", "depth", "colour", "water"});
    hall.floorReach = 0.5F * glm::vec2(readSize(floor["width"]), readSize(floor["depth"]));
    if (std::max(hall.floorReach.x, hall.floorReach.y) > 0.5F * kLargestFloor) {
        floor.fail(fmt::format("a floor may be at most {} units across", kLargestFloor));
    }
    hall.flagstone = readVector(floor["colour"]);
    for (const Node& pool : listOf(floor, "water")) {
        pool.allowOnly({"at", "width", "depth"});
        if (hall.pools.size() == kMostPools)
            pool.fail(fmt::format("a floor may have at most {} stretches of water", kMostPools));
        const glm::vec3 at = readVector(pool["at"]);
        const glm::vec2 size(readSize(pool["width"]), readSize(pool["depth"]));
        hall.pools.push_back({{at.x, at.z}, glm::min(0.5F * size, hall.floorReach)});
    }

    const Node& moon = root["moon"];
    moon.allowOnly({"towards", "colour", "shafts"});
    hall.toMoon = readDirection(moon["towards"]);
    if (hall.toMoon.y < 0.1F) moon["towards"].fail("the moon must stand above the horizon");
    hall.moonColour = readVector(moon["colour"]);
    for (const Node& shaft : listOf(moon, "shafts")) {
        shaft.allowOnly({"from", "width", "strength"});
        hall.shafts.push_back({readVector(shaft["from"]), readSize(shaft["width"]),
                               static_cast<float>(shaft.numberOr("strength", 1.0))});
    }

    const Node& haze = root["haze"];
    haze.allowOnly({"colour", "density"});
    hall.haze = readVector(haze["colour"]);
    hall.hazeDensity = readSize(haze["density"]);
    hall.ambient = readVector(root["ambient"]);
}

Sky readSky(const Node& sky) {
    sky.allowOnly({"colour", "moon", "stars", "clouds", "hills"});
    const auto share = [&](std::string_view key) {
        const double value = sky.numberOr(key, 0.0);
        if (!(value >= 0.0 && value <= 1.0)) sky[key].fail("expected a number from 0 to 1");
        return static_cast<float>(value);
    };
    return {readVector(sky["colour"]), readDirection(sky["moon"]), share("stars"), share("clouds"),
            share("hills")};
}

void readFloating(Hall& hall, const Node& root) {
    constexpr std::array<std::string_view, 4> kKinds{"candle", "lantern", "blossom", "petal"};
    for (const Node& thing : listOf(root, "floating")) {
        thing.allowOnly({"kind", "at", "size", "colour"});
        if (hall.floating.size() == kMostFloating)
            thing.fail(fmt::format("a hall may have at most {} floating things", kMostFloating));
        const auto* kind = std::ranges::find(kKinds, thing["kind"].string());
        if (kind == kKinds.end()) thing["kind"].fail("expected candle, lantern, blossom or petal");
        const glm::vec3 at = readVector(thing["at"]);
        if (at.y <= 0.0F) thing["at"].fail("it must be above the floor");
        hall.floating.push_back({static_cast<Floating::Kind>(kind - kKinds.begin()), at,
                                 readSize(thing["size"]), readVector(thing["colour"])});
    }
}

void readSoundscape(Hall& hall, const Node& root, const Board& board) {
    scene::Soundscape& heard = hall.soundscape;
    for (const Lamp& lamp : hall.liveLamps) heard.fires.push_back(lamp.position);
    for (const Pool& pool : hall.pools)
        heard.waters.emplace_back(pool.centre.x, 0.0F, pool.centre.y);
    // The music goes with the armies, and not with the hall.
    if (board.look.style == BoardLook::Style::Points) heard.ensemble = scene::Ensemble::Plucked;
    const Node* sound = root.find("sound");
    if (sound == nullptr) return;
    sound->allowOnly({"decay", "level", "brightness", "diffusion", "delay", "wind", "crickets"});
    const auto read = [&](std::string_view key, float& value, double low, double high) {
        if (const Node* node = sound->find(key)) value = scene::numberWithin(*node, low, high);
    };
    read("decay", heard.reverb.decay, 0.1, 8.0);
    read("level", heard.reverb.level, 0.0, 1.0);
    read("brightness", heard.reverb.brightness, 0.1, 1.0);
    read("diffusion", heard.reverb.diffusion, 0.0, 1.0);
    read("delay", heard.reverb.delay, 0.0, 0.25);
    read("wind", heard.wind, 0.0, 1.0);
    read("crickets", heard.crickets, 0.0, 1.0);
}

void readLamps(Hall& hall, const Node& root) {
    std::vector<Lamp> lamps;
    for (const Node& part : root["parts"].items()) {
        const Placement place = readPlacement(part);
        for (const Node& lamp : listOf(part, "lights")) {
            lamp.allowOnly({"at", "colour", "reach"});
            if (lamps.size() == kMostLamps) {
                lamp.fail(fmt::format("a hall may have at most {} lights", kMostLamps));
            }
            lamps.push_back({place.apply(readVector(lamp["at"])), readVector(lamp["colour"]),
                             readSize(lamp["reach"])});
        }
    }
    std::ranges::stable_sort(lamps, std::greater{},
                             [](const Lamp& lamp) { return glm::length(lamp.colour); });
    for (const Lamp& lamp : lamps) {
        (hall.liveLamps.size() < Hall::kLiveLamps ? hall.liveLamps : hall.bakedLamps)
            .push_back(lamp);
    }
}

/// Reorders the triangles from index `first` on.
std::vector<Storey> sortIntoStoreys(Geometry& geometry, std::size_t first) {
    constexpr std::array kCeilings{1.0F, 3.0F, 7.0F};
    std::array<std::vector<std::uint32_t>, kCeilings.size() + 1> sorted;
    const auto pointOf = [&](std::uint32_t vertex) {
        return glm::vec3(geometry.attributes[vertex * Hall::kAttributes]);
    };
    for (std::size_t i = first; i < geometry.indices.size(); i += 3) {
        const std::uint32_t* corners = &geometry.indices[i];
        const float lowest =
            std::min({pointOf(corners[0]).y, pointOf(corners[1]).y, pointOf(corners[2]).y});
        auto& storey = sorted[std::ranges::upper_bound(kCeilings, lowest) - kCeilings.begin()];
        storey.insert(storey.end(), corners, corners + 3);
    }
    geometry.indices.resize(first);
    std::vector<Storey> storeys;
    for (const std::vector<std::uint32_t>& indices : sorted) {
        if (indices.empty()) continue;
        Storey& storey =
            storeys.emplace_back(Storey{{geometry.indices.size(), indices.size()}, {}});
        for (const std::uint32_t vertex : indices) storey.box.include(pointOf(vertex));
        geometry.indices.insert(geometry.indices.end(), indices.begin(), indices.end());
    }
    return storeys;
}

void readPart(Hall& hall, const Node& node) {
    node.allowOnly({"at", "turn", "facing", "slender", "shapes", "fires", "lights"});
    const Placement place = readPlacement(node);
    HallPart part;
    part.slender = node.booleanOr("slender", false);
    if (const Node* facing = node.find("facing"))
        part.facing = place.linear * readDirection(*facing);

    const std::size_t first = hall.geometry.indices.size();
    for (const Node& shape : listOf(node, "shapes")) {
        const Box box = addShape(hall, shape, place);
        part.box.include(box.low);
        part.box.include(box.high);
        if (box.low.y < 0.05F && box.high.y > kFlat) hall.footprints.push_back(box);
    }
    part.storeys = sortIntoStoreys(hall.geometry, first);

    for (const Node& fire : listOf(node, "fires")) {
        fire.allowOnly({"at", "size"});
        part.fires.push_back({place.apply(readVector(fire["at"])), readSize(fire["size"])});
        part.box.include(part.fires.back().position);
    }
    if (!part.storeys.empty() || !part.fires.empty()) hall.parts.push_back(std::move(part));
}

}  // namespace

void weld(Geometry& geometry) {
    if (geometry.indices.empty()) return;
    constexpr std::size_t kBytes = Hall::kAttributes * sizeof(glm::vec4);
    constexpr float kFineness = 1024.0F;
    std::vector<glm::ivec4> rounded;
    rounded.reserve(geometry.attributes.size());
    for (const glm::vec4& value : geometry.attributes)
        rounded.emplace_back(value * kFineness + 0.37F);
    std::vector<std::uint32_t>& indices = geometry.indices;
    std::vector<unsigned> remap(geometry.vertexCount);
    const std::size_t kept = meshopt_generateVertexRemap(
        remap.data(), indices.data(), indices.size(), rounded.data(), remap.size(), kBytes);
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remap.data());
    meshopt_remapVertexBuffer(geometry.attributes.data(), geometry.attributes.data(), remap.size(),
                              kBytes, remap.data());
    geometry.vertexCount = kept;
    geometry.attributes.resize(kept * Hall::kAttributes);
}

float HallPart::presence(const glm::vec3& eye, const Board& board) const {
    constexpr float kStatueHeight = 1.6F;
    constexpr float kDissolvesOver = 0.25F;
    const glm::vec2 reach = reachOf(board) + scene::kBorderWidth;
    const Box subject = slender
                            ? Box{eye, eye}
                            : Box{{-reach.x, 0.0F, -reach.y}, {reach.x, kStatueHeight, reach.y}};
    float room = clearance(eye, subject, box);
    if (facing) room = std::min(room, glm::dot(eye - box.centre(), *facing));
    return std::clamp(room / kDissolvesOver, 0.0F, 1.0F);
}

glm::vec3 Hall::bakedLight(const glm::vec3& point, const glm::vec3& normal) const {
    glm::vec3 light(0.0F);
    for (const Lamp& lamp : bakedLamps) {
        const glm::vec3 toLamp = lamp.position - point;
        const float squared = glm::dot(toLamp, toLamp) + 1e-4F;
        // The same falloff as the shaders give a live lamp.
        const float window = 1.0F - squared / (lamp.reach * lamp.reach);
        if (window <= 0.0F) continue;
        const float facing = std::max(glm::dot(normal, toLamp) / std::sqrt(squared), 0.0F);
        light += lamp.colour * ((0.08F + facing) * window * window / (1.0F + squared));
    }
    return light;
}

std::optional<int> riverOf(const Board& board) {
    const std::optional<int> rank = board.look.riverAfterRank;
    return rank && *rank >= 0 && *rank < board.ranks - 1 ? rank : std::nullopt;
}

Hall loadHall(const std::filesystem::path& scripts, const Board& board) {
    const std::string& name = board.look.hall;
    std::filesystem::path file = scripts / "halls" / (name + ".lua");
    std::error_code absent;
    if (name.find('/') != std::string::npos || !std::filesystem::is_regular_file(file, absent)) {
        file = scripts / "halls" / "chamber.lua";
    }
    script::Options options{scripts,
                            {{"files", board.files},
                             {"ranks", board.ranks},
                             {"border", scene::kBorderWidth},
                             {"clear", scene::kClearFloor}}};
    if (const std::optional<int> rank = riverOf(board))
        options.arguments["river"] = reachOf(board).y - static_cast<float>(*rank + 1);
    const Node root = script::evaluateFile(file, options);
    root.allowOnly({"floor", "moon", "haze", "ambient", "sky", "floating", "sound", "parts"});
    Hall hall;
    readAtmosphere(hall, root);
    if (const Node* sky = root.find("sky")) hall.sky = readSky(*sky);
    readFloating(hall, root);
    readLamps(hall, root);
    readSoundscape(hall, root, board);
    for (const Node& part : root["parts"].items()) readPart(hall, part);
    weld(hall.geometry);
    return hall;
}

}  // namespace wc::render
