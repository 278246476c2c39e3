#include "scene/staging.hpp"

#include <fmt/core.h>

#include <glm/trigonometric.hpp>

#include "script/evaluate.hpp"

namespace wc::scene {
namespace {

using script::Node;

float seconds(const Node& node) { return numberWithin(node, 0.02, 10); }

Pace readPace(const Node& node) {
    node.allowOnly({"wake", "square", "longest_walk", "flight", "settle"});
    return {seconds(node["wake"]), seconds(node["square"]), seconds(node["longest_walk"]),
            seconds(node["flight"]), seconds(node["settle"])};
}

glm::vec3 readColour(const Node& node) {
    const std::vector<Node>& parts = node.items();
    if (parts.size() != 3) node.fail("a colour is { red, green, blue }");
    return {numberWithin(parts[0], 0, 100), numberWithin(parts[1], 0, 100),
            numberWithin(parts[2], 0, 100)};
}

BlowStyle readBlow(const Node& node) {
    node.allowOnly({"hold", "push", "burst", "lift", "focus", "crumble", "shake", "colour"});
    return {seconds(node["hold"]),
            numberWithin(node["push"], 0, 10),
            numberWithin(node["burst"], 0, 10),
            numberWithin(node["lift"], 0, 10),
            numberWithin(node["focus"], 0.01, 10),
            numberWithin(node["crumble"], 0, 1),
            numberWithin(node["shake"], 0, 2),
            readColour(node["colour"])};
}

Framing readFraming(const Node& node) {
    node.allowOnly({"angle", "distance", "height", "drift", "margin"});
    return {glm::radians(numberWithin(node["angle"], 0, 180)),
            numberWithin(node["distance"], 1, 10), numberWithin(node["height"], 0.3, 5),
            glm::radians(numberWithin(node["drift"], -45, 45)),
            numberWithin(node["margin"], 0.5, 3)};
}

Manner readManner(const Node& node) {
    node.allowOnly({"weight", "hooves", "wheels"});
    return {numberWithin(node["weight"], 0, 1),
            node.booleanOr("hooves", false) ? Sound::Hoof : Sound::Step,
            node.booleanOr("wheels", false)};
}

}  // namespace

float numberWithin(const Node& node, double low, double high) {
    const double value = node.number();
    // The limits may have been rounded to floats.
    constexpr double kSlack = 1e-6;
    if (!(value >= low - kSlack && value <= high + kSlack))
        node.fail(fmt::format("expected a number from {:g} to {:g}", low, high));
    return static_cast<float>(value);
}

Staging loadStaging(const std::filesystem::path& scripts) {
    const Node root = script::evaluateFile(scripts / "duels" / "staging.lua", {scripts});
    root.allowOnly({"paces", "fastest_cadence", "longest_duel", "exchange_chance",
                    "signature_chance", "range", "big_capture", "slow_motion", "rubble_lies",
                    "blows", "shots", "statues"});
    Staging staging;
    staging.move = readPace(root["paces"]["move"]);
    staging.full = readPace(root["paces"]["full"]);
    staging.quick = readPace(root["paces"]["quick"]);
    staging.fastestCadence = numberWithin(root["fastest_cadence"], 0.1, 30);
    staging.longestDuel = seconds(root["longest_duel"]);
    staging.exchangeChance = numberWithin(root["exchange_chance"], 0, 1);
    staging.signatureChance = numberWithin(root["signature_chance"], 0, 1);
    staging.range = numberWithin(root["range"], 1.4, 10);
    staging.bigCapture = root["big_capture"].integer();
    staging.slowMotion = numberWithin(root["slow_motion"], 0.05, 1);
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
