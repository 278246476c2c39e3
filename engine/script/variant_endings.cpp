#include <algorithm>

#include "rules/text.hpp"
#include "script/variant_reader.hpp"

namespace wc::script {
namespace {

int countUnder(const Layered& fields, std::string_view key, int least, int most) {
    const Node* count = fields.find(key);
    return count != nullptr ? integerIn(*count, least, most) : 0;
}

Goal readGoal(const Node& node, const ZoneReader& zones, const KindReader& kinds) {
    Layered fields;
    fields.add(node, {"pieces", "zone", "reason"});
    Goal goal{kinds.set(&node["pieces"]), zones.zone(node["zone"]), fields.text("reason", "goal")};
    if (goal.reason.empty() || goal.reason.find_first_not_of(
                                   "abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
        node["reason"].fail(tr("a reason is lower-case words joined by hyphens"));
    }
    return goal;
}

void readWins(const Layered& win, const ZoneReader& zones, const KindReader& kinds,
              Endings& endings) {
    if (const Node* goals = win.find("reach")) {
        for (const Node& goal : listOf(*goals))
            endings.goals.push_back(readGoal(goal, zones, kinds));
    }
    endings.checksToWin = countUnder(win, "checks", 1, 99);
    endings.bareKing = win.flag("bare_king");
    endings.extinction = kinds.set(win.find("extinction"));
}

/// The fields of a table whose keys are piece letters.
std::vector<std::pair<Kind, Node>> byLetter(const Node* table, const KindReader& kinds) {
    std::vector<std::pair<Kind, Node>> entries;
    if (table == nullptr) return entries;
    if (!table->items().empty()) table->items().front().fail(tr("this value needs a key"));
    for (const auto& [letter, node] : table->fields()) {
        if (!kinds.isLeftOut(letter)) entries.emplace_back(kinds.one(letter, node), node);
    }
    return entries;
}

Chase readChase(const Layered& fields, const ZoneReader& zones, const KindReader& kinds) {
    Chase chase;
    chase.neverBy = kinds.set(fields.find("never_by"));
    for (const auto& [kind, zone] : byLetter(fields.find("spared"), kinds)) {
        chase.spared[kind] = zones.zone(zone);
    }
    for (const auto& [kind, victims] : byLetter(fields.find("even_protected"), kinds)) {
        chase.evenProtected[kind] = kinds.set(&victims);
    }
    return chase;
}

}  // namespace

Endings readEndings(const Layered& script, const ZoneReader& zones, const Variant& variant) {
    const KindReader kinds(variant, script);
    Endings endings;
    if (const Node* stalemate = script.find("stalemate")) {
        constexpr std::array kVerdicts{Verdict::Draw, Verdict::Loss, Verdict::Win};
        endings.stalemate = kVerdicts[choiceOf(*stalemate, {"draw", "loss", "win"})];
    }
    const Layered win = script.table("win", {"reach", "checks", "bare_king", "extinction"});
    readWins(win, zones, kinds, endings);
    for (const char* key : {"checks", "bare_king"}) {
        const Node* node = win.find(key);
        if (node != nullptr && !variant.rules.royal) node->fail(tr("{} needs a royal piece", key));
    }

    const Layered repetition =
        script.table("repetition", {"claim", "ends", "perpetual_check", "perpetual_chase"});
    endings.repetitionsToClaim = countUnder(repetition, "claim", 2, 99);
    endings.repetitionsToEnd = countUnder(repetition, "ends", 2, 99);
    endings.perpetualCheckLoses = repetition.flag("perpetual_check");
    const Layered chase =
        repetition.table("perpetual_chase", {"never_by", "spared", "even_protected"});
    if (!chase.layers().empty()) endings.chase = readChase(chase, zones, kinds);

    const Layered limit = script.table("move_limit", {"claim", "ends", "reset_by"});
    endings.quietMovesToClaim = countUnder(limit, "claim", 1, 10'000);
    endings.quietMovesToEnd = countUnder(limit, "ends", 1, 10'000);
    endings.resetsQuietMoves = kinds.set(limit.find("reset_by"));

    const Layered material = script.table("insufficient", {"harmless", "alone", "one_colour"});
    if (!material.layers().empty()) {
        const bool winsWithoutMate = !variant.rules.royal || !endings.goals.empty() ||
                                     endings.bareKing || endings.extinction.any();
        // A base's rule about mating material lapses when there is another way to win.
        if (!winsWithoutMate) {
            endings.insufficient = Insufficient{kinds.set(material.find("harmless")), {}, {}};
        }
        if (!winsWithoutMate && endings.checksToWin == 0) {
            endings.insufficient->alone = kinds.set(material.find("alone"));
            endings.insufficient->oneColour = kinds.set(material.find("one_colour"));
        }
    }
    return endings;
}

}  // namespace wc::script
