#include "scene/sketch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/trigonometric.hpp>

#include "script/evaluate.hpp"
#include "script/spelling.hpp"

namespace wc::scene {
namespace {

using script::Node;
using Verb = Beat::Verb;
using Burst = cue::Burst::Type;
using Words = std::vector<std::string_view>;

constexpr float kDegree = glm::radians(1.0F);

/// How a verb is written. It has at most one amount.
struct Grammar {
    std::string_view name;
    Words keys{};
    std::string_view amount{};
    float low = 0.0F;
    float high = 0.0F;
    std::optional<float> usual{};
    float unit = 1.0F;
};

/// In the order of Verb.
const std::vector<Grammar>& grammars() {
    static const Words motion{"seconds", "clip", "from", "up_to"};
    static const std::vector<Grammar> all{
        {"wait", motion},
        {"pose", {"seconds", "nod", "look"}, "bow", -60, 60, 0.0F, kDegree},
        {"turn", motion, "by", -1440, 1440, std::nullopt, kDegree},
        {"face", motion},
        {"tip", motion, "to", -90, 90, std::nullopt, kDegree},
        {"hop", motion, "height", 0, 3},
        {"rise", motion, "by", 0, 3},
        {"drop", motion},
        {"grow", motion, "to", 0.2F, 2},
        {"tremble", {"seconds"}, "cracks", 0, 1, 0.0F},
        {"step", {"seconds"}, "to", 0.7F, 3},
        {"vault", {"seconds"}, "to", 0.9F, 2},
        {"perch", {"seconds"}},
        {"strike", {"attack", "lands"}, "speed", 0.3F, 2.5F, 1.0F},
        {"beam", {"seconds", "attack", "blow"}, "reach", 0.1F, 1, 1.0F},
        {"smite", {"blow"}},
        {"stomp", {"seconds"}},
        {"crumble", {"blow"}},
        {"yield"}};
    return all;
}

std::size_t indexAmong(const Node& node, const Words& words) {
    const auto found = std::ranges::find(words, node.string());
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    if (const auto nearest = script::nearestWord(node.string(), words))
        node.fail(fmt::format(R"(unknown word "{}"; did you mean "{}"?)", node.string(), *nearest));
    node.fail(fmt::format("expected one of {}", fmt::join(words, ", ")));
}

float numberOr(const Node& table, std::string_view key, float usual, float low, float high) {
    const Node* node = table.find(key);
    return node == nullptr ? usual : numberWithin(*node, low, high);
}

void readBlow(const Node& node, Beat& beat) {
    if (const Node* attack = node.find("attack"))
        beat.attack = static_cast<std::size_t>(numberWithin(*attack, 1, 2)) - 1;
    if (const Node* lands = node.find("lands")) {
        beat.landing = static_cast<Beat::Landing>(indexAmong(
            *lands, {"kills", "late", "staggers", "rings", "parried", "misses", "returned"}));
    }
    const bool flies = beat.verb == Verb::Beam || beat.verb == Verb::Smite;
    beat.blow = flies ? Blow::Bolt : Blow::Crush;
    if (const Node* blow = node.find("blow")) {
        beat.blow = static_cast<Blow>(indexAmong(*blow, {kBlowNames.begin(), kBlowNames.end()}));
        if (flies && !isRanged(beat.blow)) blow->fail("expected bolt, lightning or missile");
    }
}

void readTrimmings(const Node& node, const Staging& staging, Beat& beat) {
    if (const Node* with = node.find("with")) beat.with = numberWithin(*with, 0, 5);
    if (const Node* sound = node.find("sound")) {
        beat.sound = soundNamed(sound->string());
        if (!beat.sound) sound->fail(fmt::format(R"(there is no sound "{}")", sound->string()));
    }
    if (const Node* effect = node.find("effect")) {
        constexpr std::array kTypes{Burst::Ring, Burst::Chips, Burst::Sparks, Burst::Motes,
                                    Burst::Gather};
        beat.effect =
            kTypes.at(indexAmong(*effect, {"dust", "chips", "sparks", "motes", "gather"}));
    }
    if (const Node* shot = node.find("shot")) {
        const std::array framings{staging.wide, staging.shoulder, staging.close, staging.victor};
        beat.shot = framings.at(indexAmong(*shot, {"wide", "shoulder", "close", "victor"}));
    }
    if (const Node* subject = node.find("on"))
        beat.subject = static_cast<Role>(indexAmong(*subject, {"attacker", "victim"}));
}

Beat readBeat(const Node& node, const Staging& staging) {
    Beat beat;
    beat.role = node.find("victim") != nullptr ? Role::Victim : Role::Attacker;
    const std::string_view role = beat.role == Role::Victim ? "victim" : "attacker";
    Words verbs;
    for (const Grammar& each : grammars()) verbs.push_back(each.name);
    const std::size_t verb = indexAmong(node[role], verbs);
    beat.verb = static_cast<Verb>(verb);

    const Grammar& grammar = grammars()[verb];
    Words keys = grammar.keys;
    keys.insert(keys.end(), {role, "with", "sound", "effect", "shot", "on"});
    if (!grammar.amount.empty()) keys.push_back(grammar.amount);
    node.allowOnly(keys);
    if (!grammar.amount.empty()) {
        beat.amount = grammar.usual && node.find(grammar.amount) == nullptr
                          ? *grammar.usual
                          : numberWithin(node[grammar.amount], grammar.low, grammar.high);
        beat.amount *= grammar.unit;
    }
    beat.seconds = numberOr(node, "seconds", 0.4F, 0.02F, 5);
    beat.clip = node.stringOr("clip", "");
    beat.from = numberOr(node, "from", 0, 0, 1);
    beat.to = numberOr(node, "up_to", 1, 0, 1);
    beat.nod = numberOr(node, "nod", 0, -60, 60) * kDegree;
    beat.look = numberOr(node, "look", 0, -90, 90) * kDegree;
    readBlow(node, beat);
    readTrimmings(node, staging, beat);
    return beat;
}

/// Whatever a script says, the board must end as the rules have it.
void checkPlot(const Sketch& sketch, const Node& beats) {
    bool over = false;
    for (std::size_t i = 0; i < sketch.beats.size(); ++i) {
        const Beat& beat = sketch.beats[i];
        const Node& node = beats.items()[i];
        if (over && (beat.role == Role::Victim || beat.verb >= Verb::Vault))
            node.fail("the victim is already beaten");
        const bool yields = beat.verb == Verb::Yield;
        if (!yields && !beat.isFatal()) continue;
        if (yields != sketch.isMate())
            node.fail(yields ? "only a checkmate ends by yielding" : "a king is never broken");
        const bool befallsDoer =
            beat.verb >= Verb::Crumble ||
            (beat.verb == Verb::Strike && beat.landing != Beat::Landing::Kills);
        if (befallsDoer != (beat.role == Role::Victim)) node.fail("the attacker must win");
        over = true;
    }
    if (!over) beats.fail(sketch.isMate() ? "the king never yields" : "the victim never falls");
}

Sketch readSketch(const Node& node, const Staging& staging, bool mate) {
    Words keys{"attacker", "apart", "beats"};
    if (!mate) keys.insert(keys.end(), {"id", "title", "victim", "slow"});
    node.allowOnly(keys);
    Sketch sketch;
    sketch.attacker = node["attacker"].string();
    if (!mate) {
        sketch.id = node["id"].string();
        sketch.title = node["title"].string();
        sketch.victim = node["victim"].string();
        if (sketch.victim.empty()) node["victim"].fail("expected a statue's name");
    }
    sketch.apart = numberOr(node, "apart", 1.2F, 0.8F, 3);
    sketch.slow = node.booleanOr("slow", false);
    for (const Node& beat : node["beats"].items()) sketch.beats.push_back(readBeat(beat, staging));
    checkPlot(sketch, node["beats"]);
    return sketch;
}

}  // namespace

bool Beat::isFatal() const {
    if (verb == Verb::Strike) return landing == Landing::Kills || landing == Landing::Returned;
    return verb == Verb::Smite || verb == Verb::Stomp || verb == Verb::Crumble;
}

std::vector<Sketch> loadSketches(const std::filesystem::path& scripts, const Staging& staging) {
    const Node root = script::evaluateFile(scripts / "duels" / "repertoire.lua", {scripts});
    root.allowOnly({"signatures", "mates"});
    std::vector<Sketch> sketches;
    for (const Node& troupe : root["signatures"].items()) {
        for (const Node& node : troupe.items()) {
            Sketch sketch = readSketch(node, staging, false);
            if (std::ranges::count(sketches, sketch.id, &Sketch::id) > 0)
                node["id"].fail("another duel has this id");
            sketches.push_back(std::move(sketch));
        }
    }
    for (const Node& node : root["mates"].items())
        sketches.push_back(readSketch(node, staging, true));
    return sketches;
}

}  // namespace wc::scene
