#include "scene/staging.hpp"

#include <fmt/core.h>

#include <glm/trigonometric.hpp>

#include "script/evaluate.hpp"

namespace wc::scene {
namespace {

using script::Node;

float within(const Node& node, double low, double high) {
    const double value = node.number();
    if (!(value >= low && value <= high)) {
        node.fail(fmt::format("expected a number from {} to {}", low, high));
    }
    return static_cast<float>(value);
}

float seconds(const Node& node) { return within(node, 0.02, 10); }

Pace readPace(const Node& node) {
    node.allowOnly({"wake", "square", "longest_walk", "flight", "settle"});
    return {seconds(node["wake"]), seconds(node["square"]), seconds(node["longest_walk"]),
            seconds(node["flight"]), seconds(node["settle"])};
}

glm::vec3 readColour(const Node& node) {
    const std::vector<Node>& parts = node.items();
    if (parts.size() != 3) node.fail("a colour is { red, green, blue }");
    return {within(parts[0], 0, 100), within(parts[1], 0, 100), within(parts[2], 0, 100)};
}

BlowStyle readBlow(const Node& node) {
    node.allowOnly({"hold", "push", "burst", "lift", "focus", "crumble", "shake", "colour"});
    return {seconds(node["hold"]),           within(node["push"], 0, 10),
            within(node["burst"], 0, 10),    within(node["lift"], 0, 10),
            within(node["focus"], 0.01, 10), within(node["crumble"], 0, 1),
            within(node["shake"], 0, 2),     readColour(node["colour"])};
}

Framing readFraming(const Node& node) {
    node.allowOnly({"angle", "distance", "height", "drift", "margin"});
    return {glm::radians(within(node["angle"], 0, 180)), within(node["distance"], 1, 10),
            within(node["height"], 0.3, 5), glm::radians(within(node["drift"], -45, 45)),
            within(node["margin"], 0.5, 3)};
}

Manner readManner(const Node& node) {
    node.allowOnly({"weight", "hooves", "wheels"});
    return {within(node["weight"], 0, 1),
            node.booleanOr("hooves", false) ? Sound::Hoof : Sound::Step,
            node.booleanOr("wheels", false)};
}

}  // namespace

Staging loadStaging(const std::filesystem::path& scripts) {
    const Node root = script::evaluateFile(scripts / "duels" / "staging.lua", {scripts});
    root.allowOnly({"paces", "fastest_cadence", "longest_duel", "exchange_chance", "range",
                    "big_capture", "slow_motion", "rubble_lies", "blows", "shots", "statues"});
    Staging staging;
    staging.move = readPace(root["paces"]["move"]);
    staging.full = readPace(root["paces"]["full"]);
    staging.quick = readPace(root["paces"]["quick"]);
    staging.fastestCadence = within(root["fastest_cadence"], 0.1, 30);
    staging.longestDuel = seconds(root["longest_duel"]);
    staging.exchangeChance = within(root["exchange_chance"], 0, 1);
    staging.range = within(root["range"], 1.4, 10);
    staging.bigCapture = root["big_capture"].integer();
    staging.slowMotion = within(root["slow_motion"], 0.05, 1);
    staging.rubbleLies = seconds(root["rubble_lies"]);
    for (std::size_t i = 0; i < kBlowNames.size(); ++i) {
        staging.blows[i] = readBlow(root["blows"][kBlowNames[i]]);
    }
    staging.wide = readFraming(root["shots"]["wide"]);
    staging.shoulder = readFraming(root["shots"]["shoulder"]);
    staging.close = readFraming(root["shots"]["close"]);
    staging.victor = readFraming(root["shots"]["victor"]);
    for (const auto& [name, manner] : root["statues"].fields()) {
        staging.manners[name] = readManner(manner);
    }
    return staging;
}

}  // namespace wc::scene
