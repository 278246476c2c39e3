#include "scene/show.hpp"

#include "rules/text.hpp"
#include "scene/motion.hpp"
#include "script/variant_terms.hpp"

namespace wc::scene {
namespace {

using script::Node;

constexpr float kLongestShow = 30.0F;
constexpr std::size_t kMostParts = 64;
/// In step with Act::Type.
constexpr std::array<std::string_view, 7> kActs{"figure", "burst", "ribbon", "bolt",
                                                "glare",  "gloom", "shake"};

float numberIn(const Node& node, float least, float most) {
    const double number = node.number();
    if (!(number >= least && number <= most))
        node.fail(tr("expected a number from {} to {}", least, most));
    return static_cast<float>(number);
}

float fieldIn(const Node& node, std::string_view key, float fallback, float least, float most) {
    const Node* field = node.find(key);
    return field != nullptr ? numberIn(*field, least, most) : fallback;
}

const std::vector<Node>& listIn(const Node& node, std::string_view key) {
    static const std::vector<Node> kNone;
    const Node* list = node.find(key);
    if (list == nullptr) return kNone;
    if (list->items().size() > kMostParts)
        list->fail(tr("the list is too long: the limit is {}", kMostParts));
    return list->items();
}

glm::vec3 colourOf(const Node& node, const glm::vec3& fallback) {
    const Node* colour = node.find("colour");
    if (colour == nullptr) return fallback;
    const std::vector<Node>& parts = colour->items();
    if (parts.size() != 3) colour->fail(tr("a colour is red, green and blue"));
    return {numberIn(parts[0], 0, 10), numberIn(parts[1], 0, 10), numberIn(parts[2], 0, 10)};
}

std::vector<Act::Key> readPath(const Node& node) {
    constexpr float kFarthest = 100.0F;
    std::vector<Act::Key> path;
    for (const Node& key : node.items()) {
        const std::vector<Node>& parts = key.items();
        if (parts.size() != 4) key.fail(tr("a key is a time, and then x, y and z"));
        const auto at = [&](int part) { return numberIn(parts[part], -kFarthest, kFarthest); };
        path.push_back({numberIn(parts[0], path.empty() ? 0.0F : path.back().time, kLongestShow),
                        {at(1), at(2), at(3)}});
    }
    if (path.empty()) node.fail(tr("a path needs a key"));
    return path;
}

Act readAct(const Node& node, const glm::vec3& colour) {
    node.allowOnly({"figure", "burst", "ribbon", "bolt", "glare", "gloom", "shake", "path",
                    "colour", "size", "every", "tail", "clips", "face", "spectral"});
    const auto isGiven = [&](std::string_view key) { return node.find(key) != nullptr; };
    if (std::ranges::count_if(kActs, isGiven) != 1)
        node.fail(tr("give one of figure, burst, ribbon, bolt, glare, gloom and shake"));
    const auto* const name = std::ranges::find_if(kActs, isGiven);
    const Node& what = node[*name];

    Act act{static_cast<Act::Type>(name - kActs.begin()), readPath(node["path"])};
    act.colour = colourOf(node, colour);
    act.amount = fieldIn(node, "size", 1.0F, 0.01F, 8.0F);
    act.every = fieldIn(node, "every", act.every, 0.02F, kLongestShow);
    act.tail = fieldIn(node, "tail", act.tail, 0.02F, 5.0F);
    act.spectral = fieldIn(node, "spectral", 0.0F, 0.0F, 1.0F);
    if (const Node* face = node.find("face"))
        act.heading = glm::radians(numberIn(*face, -360, 360));
    for (const Node& clip : listIn(node, "clips")) {
        if (clip.items().size() != 2) clip.fail(tr("give a time and the name of a clip"));
        act.clips.emplace_back(numberIn(clip.items()[0], 0, kLongestShow),
                               clip.items()[1].string());
    }
    if (act.type == Act::Type::Figure) {
        act.figure = what.string();
    } else if (act.type == Act::Type::Burst) {
        act.burst = static_cast<cue::Burst::Type>(script::choiceOf(
            what, {"puff", "ring", "cloud", "chips", "sparks", "motes", "gather"}));
    } else {
        act.amount = numberIn(what, 0.0F, act.type == Act::Type::Gloom ? 1.0F : 30.0F);
    }
    return act;
}

TunePart readPart(const Node& node) {
    constexpr float kLongestPart = 8.0F;
    node.allowOnly({"at", "seconds", "hertz", "to", "waver", "gain"});
    if (node.items().size() != 1) node.fail(tr("a part of a sound begins with its voice"));
    TunePart part{static_cast<TunePart::Voice>(script::choiceOf(
        node.items().front(), {"tone", "noise", "bell", "celesta", "strings", "drum", "thud",
                               "knock", "crack", "steel", "grind", "rumble", "whoosh", "grains"}))};
    part.at = fieldIn(node, "at", 0.0F, 0.0F, kLongestShow);
    part.seconds = fieldIn(node, "seconds", part.seconds, 0.02F, kLongestPart);
    part.hertz = fieldIn(node, "hertz", part.hertz, 20.0F, 12'000.0F);
    part.lastHertz = fieldIn(node, "to", part.hertz, 20.0F, 12'000.0F);
    part.waver = fieldIn(node, "waver", 0.0F, 0.0F, 12.0F);
    part.gain = fieldIn(node, "gain", 1.0F, 0.01F, 10.0F);
    return part;
}

}  // namespace

glm::vec3 Act::placeAt(float time) const {
    const auto next = std::ranges::upper_bound(path, time, {}, &Key::time);
    if (next == path.begin()) return next->place;
    if (next == path.end()) return path.back().place;
    const Key& last = *std::prev(next);
    return glm::mix(last.place, next->place, shareOf(time, last.time, next->time));
}

float Show::seconds() const {
    float last = 0.0F;
    for (const std::vector<Act>* list : {&acts, &each}) {
        for (const Act& act : *list) last = std::max(last, act.ends());
    }
    return last;
}

ShowPtr readShow(const Node& node) {
    node.allowOnly({"colour", "sound", "acts", "each", "strikes", "travel"});
    auto show = std::make_shared<Show>();
    show->colour = colourOf(node, show->colour);
    show->strikes = fieldIn(node, "strikes", show->strikes, 0.0F, kLongestShow);
    if (const Node* travel = node.find("travel"))
        show->travel =
            static_cast<Show::Travel>(script::choiceOf(*travel, {"slide", "fly", "fade"}));
    for (const Node& act : listIn(node, "acts")) show->acts.push_back(readAct(act, show->colour));
    for (const Node& act : listIn(node, "each")) show->each.push_back(readAct(act, show->colour));
    Tune tune;
    for (const Node& part : listIn(node, "sound")) tune.parts.push_back(readPart(part));
    if (!tune.parts.empty()) show->tune = std::make_shared<Tune>(std::move(tune));
    return show;
}

ShowPtr plainShow() {
    auto show = std::make_shared<Show>();
    const glm::vec3 middle = kUp * 0.6F;
    show->each.push_back(
        {Act::Type::Burst, {{0.0F, middle}, {show->strikes, middle}}, 0.3F, show->colour});
    show->tune = std::make_shared<Tune>(Tune{{{TunePart::Voice::Bell}}});
    return show;
}

}  // namespace wc::scene
