#include "sculptor/contract.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "scene/sound.hpp"
#include "sculptor/raster.hpp"

namespace wc::sculptor {
namespace {

using scene::Clip;
using scene::ClipEvent;

const ClipEvent* findEvent(const Clip& clip, std::string_view name) {
    const auto found = std::ranges::find(clip.events, name, &ClipEvent::name);
    return found == clip.events.end() ? nullptr : &*found;
}

class Inspector {
public:
    explicit Inspector(const scene::Model& model) : model_(model) {}

    std::vector<std::string> run() {
        for (const char* bone : {"plinth", "head", "chest"}) {
            expect(scene::findBone(model_, bone).has_value(),
                   fmt::format("there is no bone '{}'", bone));
        }
        expect(model_.markers.contains("heart"), "there is no marker 'heart'");
        expect(model_.radius <= 0.4405F,
               fmt::format("at rest its radius is {:.3f}, over 0.44", model_.radius));
        const Clip* rest = require("rest");
        const bool standIn = model_.markers.contains("emblem");
        const Clip* ready = standIn ? nullptr : require("ready");
        if (rest == nullptr || ready == nullptr) return faults_;

        for (const char* name : {"wake", "walk", "strike", "strike2", "guard", "react", "victory"})
            require(name);
        for (const auto& [name, clip] : model_.clips) {
            const bool fromRest = name == "rest" || name == "wake" || name == "yield";
            if (name != "walk")
                expectPose(name, "start at", clip.frames.front(), fromRest ? "rest" : "ready");
            if (name == "wake" || name == "victory" || name == "leap" ||
                name.starts_with("strike")) {
                expectPose(name, "end at", clip.frames.back(), "ready");
            }
            if (name != "rest" && name != "yield") checkPlinthSunk(name, clip);
            if (name == "walk") checkWalk(clip);
            if (name.starts_with("strike")) checkStrike(name, clip);
            if (name == "react") checkReaction(clip);
            checkSounds(name, clip);
            if (name == "leap") expectEvents(name, clip, "takeoff", "land");
            if (name == "yield")
                expect(findEvent(clip, "drop") != nullptr, "yield: there is no 'drop' event");
        }
        return faults_;
    }

private:
    void expect(bool holds, std::string fault) {
        if (!holds) faults_.push_back(std::move(fault));
    }

    const Clip* require(const char* name) {
        const auto clip = model_.clips.find(name);
        expect(clip != model_.clips.end(), fmt::format("there is no clip '{}'", name));
        return clip == model_.clips.end() ? nullptr : &clip->second;
    }

    bool alike(const scene::Pose& first, const scene::Pose& second) const {
        return std::ranges::equal(
            scene::modelSpace(model_, first), scene::modelSpace(model_, second),
            [](const scene::Transform& one, const scene::Transform& other) {
                return glm::distance(one.apply(vec3{0.1F}), other.apply(vec3{0.1F})) < 0.01F;
            });
    }

    void expectPose(const std::string& name, const char* where, const scene::Pose& pose,
                    const char* other) {
        expect(alike(pose, model_.clips.at(other).frames.front()),
               fmt::format("{}: it does not {} '{}'", name, where, other));
    }

    void expectEvents(const std::string& name, const Clip& clip, const char* first,
                      const char* second) {
        const ClipEvent* earlier = findEvent(clip, first);
        const ClipEvent* later = findEvent(clip, second);
        expect(earlier != nullptr && later != nullptr && earlier->time < later->time,
               fmt::format("{}: it needs a '{}' event and then a '{}'", name, first, second));
    }

    void checkPlinthSunk(const std::string& name, const Clip& clip) {
        const std::optional<int> plinth = scene::findBone(model_, "plinth");
        if (!plinth) return;
        const scene::Transform sunk = scene::skinTransforms(model_, clip.frames.back())[*plinth];
        expect(std::ranges::none_of(model_.details.front().vertices,
                                    [&](const scene::Vertex& vertex) {
                                        return vertex.bones[0] == *plinth &&
                                               sunk.apply(vertex.position).y > 0.0F;
                                    }),
               name + ": the plinth shows above the floor");
    }

    /// A foot is watched for the quarter of a cycle after it lands.
    void checkWalk(const Clip& clip) {
        if (clip.stride <= 0.0F || clip.duration <= 0.0F || findEvent(clip, "step") == nullptr) {
            faults_.emplace_back("walk: it needs a stride and 'step' events");
            return;
        }
        expect(alike(clip.frames.front(), clip.frames.back()), "walk: it does not loop");
        for (const ClipEvent& step : clip.events) {
            if (step.name != "step") continue;
            const vec3 landed = markerAt(model_, clip, step.time, step.at);
            float slide = 0.0F;
            for (int i = 1; i <= 10; ++i) {
                const float share = 0.025F * static_cast<float>(i);
                const float time = std::fmod(step.time + share * clip.duration, clip.duration);
                const vec3 now =
                    markerAt(model_, clip, time, step.at) + vec3{0, 0, clip.stride * share};
                slide = std::max(slide, glm::distance(now, landed));
            }
            expect(slide < 0.02F, fmt::format("walk: the foot that lands at {:.2f} s slides {:.3f}",
                                              step.time, slide));
        }
    }

    void checkReaction(const Clip& clip) {
        expect(clip.duration >= 0.35F && clip.duration <= 0.8F, "react: it must last about 0.5 s");
        if (const auto heart = model_.markers.find("heart"); heart != model_.markers.end()) {
            const float given = markerAt(model_, clip, 0.0F, heart->second).z -
                                markerAt(model_, clip, clip.duration, heart->second).z;
            expect(given >= 0.05F,
                   fmt::format("react: the heart ends {:.3f} back, under 0.05", given));
        }
        const auto walk = model_.clips.find("walk");
        if (walk == model_.clips.end()) return;
        for (const ClipEvent& step : walk->second.events) {
            if (step.name != "step") continue;
            const float slide = slideOf(clip, step.at);
            expect(slide < 0.02F,
                   fmt::format("react: {} slides {:.3f}", model_.bones[step.at.bone].name, slide));
        }
    }

    /// How far a foot travels while it is on the floor.
    float slideOf(const Clip& clip, const scene::Marker& foot) const {
        constexpr float kFloor = 0.008F;
        float slide = 0.0F;
        vec3 before = markerAt(model_, clip, 0.0F, foot);
        for (const scene::Pose& pose : clip.frames) {
            const vec3 now = scene::skinTransforms(model_, pose)[foot.bone].apply(foot.position);
            if (std::max(before.y, now.y) < kFloor) slide += glm::distance(before, now);
            before = now;
        }
        return slide;
    }

    void checkSounds(const std::string& name, const Clip& clip) {
        for (const ClipEvent& event : clip.events) {
            expect(!event.name.starts_with("sound:") || scene::soundOfEvent(event.name).has_value(),
                   fmt::format("{}: the event '{}' names no sound", name, event.name));
        }
    }

    void checkStrike(const std::string& name, const Clip& clip) {
        const bool close = clip.blow == "cut" || clip.blow == "thrust" || clip.blow == "crush";
        const bool ranged =
            clip.blow == "bolt" || clip.blow == "lightning" || clip.blow == "missile";
        expect(close || ranged,
               name + ": its blow is not cut, thrust, crush, bolt, lightning or missile");
        expectEvents(name, clip, ranged ? "cast" : "swing", "hit");
        const ClipEvent* hit = findEvent(clip, "hit");
        if (!close || hit == nullptr) return;
        const vec3 point = markerAt(model_, clip, hit->time, hit->at);
        expect(point.z >= 0.6F && point.z <= 1.15F && std::abs(point.x) <= 0.15F &&
                   std::abs(point.y - 0.7F) <= 0.2F,
               fmt::format("{}: it hits at {:.2f}, {:.2f}, {:.2f}, not near 0, 0.7, 0.6 to 1.15",
                           name, point.x, point.y, point.z));
    }

    const scene::Model& model_;
    std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> contractFaults(const scene::Model& model) {
    return Inspector(model).run();
}

vec3 markerAt(const scene::Model& model, const Clip& clip, float time,
              const scene::Marker& marker) {
    return scene::skinTransforms(model, scene::sample(clip, time))[marker.bone].apply(
        marker.position);
}

}  // namespace wc::sculptor
