#include "sculptor/animation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "assets/statue_format.hpp"
#include "sculptor/poser.hpp"
#include "sculptor/values.hpp"

namespace wc::sculptor {
namespace {

using script::Node;
using Easing = float (*)(float);

Easing readEasing(const Node& key) {
    const std::string name = key.stringOr("ease", "smooth");
    if (name == "smooth") return [](float t) { return t * t * (3.0F - 2.0F * t); };
    if (name == "linear") return [](float t) { return t; };
    if (name == "in") return [](float t) { return t * t * (0.6F + 0.4F * t); };
    if (name == "out")
        return [](float t) { return 1.0F - (1.0F - t) * (1.0F - t) * (1.0F - 0.6F * t); };
    if (name == "overshoot") {
        return [](float t) {
            return t * t * (3.0F - 2.0F * t) + 9.0F * t * t * t * (1.0F - t) * (1.0F - t);
        };
    }
    key.fail("'ease' is one of smooth, linear, in, out and overshoot");
}

struct Key {
    float time;
    KeyPose pose;
    Easing easing;               ///< On the way here.
    std::optional<KeyPose> via;  ///< Passed halfway here, on a curve.
};

std::vector<Key> readKeys(const Node& clip, const Skeleton& skeleton) {
    std::vector<Key> keys;
    for (const Node& node : clip.items()) {
        node.allowOnly({"ease", "via"});
        if (node.items().size() != 2) node.fail("a key is { time, pose }");
        Key key{readNumber(node.items()[0]),
                readKeyPose(node.items()[1], skeleton),
                readEasing(node),
                {}};
        if (const Node* via = node.find("via")) key.via = readKeyPose(*via, skeleton);
        if (keys.empty() ? key.time != 0.0F : key.time <= keys.back().time) {
            node.fail("the times of keys must start at 0 and rise");
        }
        if (key.time > kMaxClipSeconds)
            node.fail(fmt::format("a clip lasts at most {} s", kMaxClipSeconds));
        keys.push_back(std::move(key));
    }
    if (keys.empty()) clip.fail("a clip needs at least one key");
    return keys;
}

std::vector<Ingredient> blendAt(const std::vector<Key>& keys, float time) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.end()) return {{&keys.back().pose, 1.0F}};
    const Key& from = *(next - 1);
    const Key& to = *next;
    const float t = to.easing((time - from.time) / (to.time - from.time));
    if (!to.via) return {{&from.pose, 1.0F - t}, {&to.pose, t}};
    return {{&from.pose, (1.0F - t) * (1.0F - 2.0F * t)},
            {&*to.via, 4.0F * t * (1.0F - t)},
            {&to.pose, t * (2.0F * t - 1.0F)}};
}

std::vector<scene::ClipEvent> readEvents(const Node& list, const Skeleton& skeleton,
                                         float duration) {
    std::vector<scene::ClipEvent> events;
    for (const Node& node : list.items()) {
        const auto& items = node.items();
        if (items.size() != 3)
            node.fail("an event is { time, \"name\", { \"bone\", { x, y, z } } }");
        events.push_back({readNumber(items[0]), items[1].string(), readMarker(items[2], skeleton)});
        if (events.back().time < 0.0F || events.back().time > duration) {
            node.fail("this event is outside its clip");
        }
    }
    std::ranges::stable_sort(events, {}, &scene::ClipEvent::time);
    return events;
}

}  // namespace

BakedClip bakeClip(const Node& node, const Skeleton& skeleton) {
    node.allowOnly({"events", "stride", "blow"});
    const std::vector<Key> keys = readKeys(node, skeleton);
    BakedClip baked;
    scene::Clip& clip = baked.clip;
    clip.duration = keys.back().time;
    clip.stride = readNumber(node, "stride", 0.0F);
    clip.blow = node.stringOr("blow", "");
    if (const Node* events = node.find("events"))
        clip.events = readEvents(*events, skeleton, clip.duration);

    struct Miss {
        float distance = 0.015F;
        float time = -1.0F;
    };
    std::vector<Miss> misses(skeleton.joints.size());
    for (const float time : frameTimes(clip.duration)) {
        SolvedPose solved = solvePose(skeleton, blendAt(keys, time));
        clip.frames.push_back(std::move(solved.pose));
        for (std::size_t bone = 0; bone < misses.size(); ++bone) {
            if (solved.shortfall[bone] > misses[bone].distance)
                misses[bone] = {solved.shortfall[bone], time};
        }
    }
    for (std::size_t bone = 0; bone < misses.size(); ++bone) {
        if (misses[bone].time < 0.0F) continue;
        baked.remarks.push_back(fmt::format("{} falls {:.3f} short at {:.2f} s",
                                            skeleton.joints[bone].name, misses[bone].distance,
                                            misses[bone].time));
    }
    return baked;
}

}  // namespace wc::sculptor
