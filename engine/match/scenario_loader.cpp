#include <algorithm>
#include <cmath>

#include "match/player.hpp"
#include "match/scenario.hpp"
#include "notation/fen.hpp"
#include "notation/typed_moves.hpp"
#include "rules/language.hpp"
#include "rules/text.hpp"
#include "script/evaluate.hpp"
#include "script/source.hpp"
#include "script/variant_loader.hpp"
#include "script/variant_terms.hpp"

namespace wc {
namespace fs = std::filesystem;
namespace {

using script::blaming;
using script::Node;

Node evaluate(const fs::path& file, const Folders& folders) {
    return script::evaluateFile(file, {folders.scripts() / "api"});
}

std::array<float, 3> tripleOf(const Node* node, std::array<float, 3> triple) {
    if (node == nullptr) return triple;
    if (node->items().size() != triple.size()) node->fail(tr("give three numbers"));
    std::ranges::transform(node->items(), triple.begin(), [](const Node& part) {
        if (!(std::abs(part.number()) <= 10))
            part.fail(tr("expected a number from {} to {}", -10, 10));
        return static_cast<float>(part.number());
    });
    return triple;
}

Rider readRider(const Node& node, const Position& start) {
    node.allowOnly(
        {"square", "player", "must_survive", "falls", "lost", "figure", "perch", "colour"});
    const std::optional<Square> square = start.variant().board.parse(node["square"].string());
    if (!square || !start.pieceAt(*square))
        node["square"].fail(tr("no piece stands there to ride"));
    return {*square,
            node.booleanOr("player", false),
            node.booleanOr("must_survive", false),
            node.stringOr("falls", toTranslate("A rider is thrown from the saddle.")),
            node.stringOr(
                "lost",
                toTranslate("The game is won, but a rider who had to come through has fallen.")),
            node.stringOr("figure", "pupil"),
            tripleOf(node.find("perch"), {0.0F, 1.0F, -0.2F}),
            tripleOf(node.find("colour"), {0.6F, 0.1F, 0.08F})};
}

fs::path find(const Folders& folders, const std::string& idOrPath) {
    std::string ids;
    for (const fs::path& file : script::scriptsOf(folders, "scenarios")) {
        if (file.stem() == idOrPath) return file;
        ids += (ids.empty() ? "" : ", ") + file.stem().string();
    }
    fs::path path = idOrPath;
    if (path.has_parent_path() || path.has_extension()) return path;
    throw InputError(
        tr("unknown scenario '{}'; the scenarios are {}", idOrPath.substr(0, 200), ids));
}

}  // namespace

Scenario loadScenario(const Folders& folders, const std::string& idOrPath) {
    const fs::path file = find(folders, idOrPath);
    const Node node = evaluate(file, folders);
    node.allowOnly({"name", "variant", "fen", "side", "level", "line", "riders", "opening", "task",
                    "won", "beaten", "drawn"});
    Scenario scenario;
    scenario.id = file.stem();
    scenario.name = node["name"].string();
    scenario.variant =
        blaming(node["variant"], [&](const std::string& id) { return loadVariant(folders, id); });
    if (scenario.variant->deck) node["variant"].fail(tr("a scenario cannot have magic cards"));
    const Position start = blaming(
        node["fen"], [&](const std::string& fen) { return parseFen(scenario.variant, fen); });
    scenario.fen = toFen(start);
    scenario.side = static_cast<Side>(script::choiceOf(node["side"], {"white", "black"}));
    const Node* level = node.find("level");
    scenario.level = level != nullptr ? script::integerIn(*level, 1, kMaxLevel + 1) : kMaxLevel;
    if (const Node* line = node.find("line")) {
        scenario.line = blaming(*line, [&](const std::string& moves) {
            Position walk = start;
            return playTypedMoves(walk, moves);
        });
    }
    if (const Node* riders = node.find("riders")) {
        for (const Node& rider : riders->items())
            scenario.riders.push_back(readRider(rider, start));
    }

    scenario.opening = node["opening"].string();
    scenario.task = node["task"].string();
    node["won"].allowOnly({"heading", "text"});
    scenario.won = {node["won"]["heading"].string(), node["won"]["text"].string()};
    scenario.beaten = node.stringOr("beaten", toTranslate("The game is lost."));
    scenario.drawn =
        node.stringOr("drawn", toTranslate("The game is drawn, and only a win will do."));
    return scenario;
}

bool isScenario(const fs::path& file, const Folders& folders) {
    try {
        return evaluate(file, folders).find("opening") != nullptr;
    } catch (const InputError&) {
        return false;
    }
}

std::vector<ScenarioEntry> listScenarios(const Folders& folders) {
    std::vector<ScenarioEntry> entries;
    for (const fs::path& file : script::scriptsOf(folders, "scenarios")) {
        ScenarioEntry& entry = entries.emplace_back(ScenarioEntry{file, file.stem()});
        try {
            entry.name = evaluate(file, folders)["name"].string();
        } catch (const InputError&) {
            // Its mistake is told when it is chosen.
        }
    }
    return entries;
}

}  // namespace wc
