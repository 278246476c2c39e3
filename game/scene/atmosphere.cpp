#include "scene/atmosphere.hpp"

#include "script/evaluate.hpp"
#include "script/source.hpp"
#include "script/variant_terms.hpp"

namespace wc::scene {
namespace {

/// It stays behind the game's own sounds.
constexpr float kDecibels = -13.0F;

}  // namespace

Atmosphere::Atmosphere(const Folders& folders, Random random)
    : api_(folders.scripts() / "api"), random_(random) {
    for (const std::filesystem::path& file : script::scriptsOf(folders, "events/atmosphere")) {
        try {
            Event event{file.string(), script::readSource(file)};
            const script::Node node = run(event, {});
            event.occasion = static_cast<Occasion>(
                script::choiceOf(node["on"], {kOccasions.begin(), kOccasions.end()}));
            event.chance = static_cast<float>(node.numberOr("chance", 1.0));
            event.rest = node.numberOr("rest", 0.0);
            readShow(node["scene"]);
            events_.push_back(std::move(event));
        } catch (const InputError& error) {
            faults_.emplace_back(error.what());
        }
    }
}

script::Node Atmosphere::run(const Event& event, const Moment& moment) {
    script::Node node = script::evaluateText(event.source, event.file,
                                             {api_,
                                              {{"files", moment.files},
                                               {"ranks", moment.ranks},
                                               {"x", moment.place.x},
                                               {"z", moment.place.z},
                                               {"seed", random_.below(1 << 30)}}});
    node.allowOnly({"on", "chance", "rest", "scene"});
    return node;
}

ShowPtr Atmosphere::answer(const Moment& moment) {
    // From one drawn by lot, so that events for the same occasion take turns.
    const int count = static_cast<int>(events_.size());
    const int first = random_.below(count);
    for (int tried = 0; tried < count; ++tried) {
        Event& event = events_[(first + tried) % count];
        if (event.occasion != moment.occasion || moment.time < event.restsUntil ||
            random_.unit() >= event.chance) {
            continue;
        }
        try {
            auto show = std::make_shared<Show>(*readShow(run(event, moment)["scene"]));
            if (show->tune) show->tune = std::make_shared<Tune>(Tune{show->tune->parts, kDecibels});
            event.restsUntil = moment.time + show->seconds() + event.rest;
            return show;
        } catch (const InputError& error) {
            faults_.emplace_back(error.what());
            event.chance = 0.0F;
        }
    }
    return nullptr;
}

}  // namespace wc::scene
