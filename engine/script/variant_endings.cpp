#include <algorithm>

#include "rules/text.hpp"
#include "script/variant_reader.hpp"

namespace wc::script {
namespace {

KindSet kindsUnder(const Layered& fields, std::string_view key, const Variant& variant) {
    const Node* letters = fields.find(key);
    return letters != nullptr ? kindSetOf(variant, *letters) : KindSet{};
}

int countUnder(const Layered& fields, std::string_view key, int least, int most) {
    const Node* count = fields.find(key);
    return count != nullptr ? integerIn(*count, least, most) : 0;
}

Goal readGoal(const Node& node, const ZoneReader& zones, const Variant& variant) {
    Layered fields;
    fields.add(node, {"pieces", "zone", "reason"});
    Goal goal{kindSetOf(variant, node["pieces"]), zones.zone(node["zone"]),
              fields.text("reason", "goal")};
    if (goal.reason.empty() || goal.reason.find_first_not_of(
                                   "abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
        node["reason"].fail(tr("a reason is lower-case words joined by hyphens"));
    }
    return goal;
}

void readWins(const Layered& win, const ZoneReader& zones, const Variant& variant,
              Endings& endings) {
    if (const Node* goals = win.find("reach")) {
        for (const Node& goal : listOf(*goals))
            endings.goals.push_back(readGoal(goal, zones, variant));
    }
    endings.checksToWin = countUnder(win, "checks", 1, 99);
    endings.bareKing = win.flag("bare_king");
    endings.extinction = kindsUnder(win, "extinction", variant);
    for (const char* key : {"checks", "bare_king"}) {
        const Node* node = win.find(key);
        if (node != nullptr && !variant.rules.royal) node->fail(tr("{} needs a royal piece", key));
    }
}

/// The fields of a table whose keys are piece letters.
std::vector<std::pair<Kind, Node>> byLetter(const Node* table, const Variant& variant) {
    std::vector<std::pair<Kind, Node>> entries;
    if (table == nullptr) return entries;
    if (!table->items().empty()) table->items().front().fail(tr("this value needs a key"));
    for (const auto& [letter, node] : table->fields()) {
        entries.emplace_back(kindOf(variant, letter, node), node);
    }
    return entries;
}

Chase readChase(const Layered& fields, const ZoneReader& zones, const Variant& variant) {
    Chase chase;
    chase.neverBy = kindsUnder(fields, "never_by", variant);
    for (const auto& [kind, zone] : byLetter(fields.find("spared"), variant)) {
        chase.spared[kind] = zones.zone(zone);
    }
    for (const auto& [kind, victims] : byLetter(fields.find("even_protected"), variant)) {
        chase.evenProtected[kind] = kindSetOf(variant, victims);
    }
    return chase;
}

}  // namespace

Endings readEndings(const Layered& script, const ZoneReader& zones, const Variant& variant) {
    Endings endings;
    if (const Node* stalemate = script.find("stalemate")) {
        constexpr std::array kVerdicts{Verdict::Draw, Verdict::Loss, Verdict::Win};
        endings.stalemate = kVerdicts[choiceOf(*stalemate, {"draw", "loss", "win"})];
    }
    readWins(script.table("win", {"reach", "checks", "bare_king", "extinction"}), zones, variant,
             endings);

    const Layered repetition =
        script.table("repetition", {"claim", "ends", "perpetual_check", "perpetual_chase"});
    endings.repetitionsToClaim = countUnder(repetition, "claim", 2, 99);
    endings.repetitionsToEnd = countUnder(repetition, "ends", 2, 99);
    endings.perpetualCheckLoses = repetition.flag("perpetual_check");
    const Layered chase =
        repetition.table("perpetual_chase", {"never_by", "spared", "even_protected"});
    if (!chase.layers().empty()) endings.chase = readChase(chase, zones, variant);

    const Layered limit = script.table("move_limit", {"claim", "ends", "reset_by"});
    endings.quietMovesToClaim = countUnder(limit, "claim", 1, 10'000);
    endings.quietMovesToEnd = countUnder(limit, "ends", 1, 10'000);
    endings.resetsQuietMoves = kindsUnder(limit, "reset_by", variant);

    const Layered material = script.table("insufficient", {"harmless", "alone", "one_colour"});
    if (!material.layers().empty()) {
        const bool winsWithoutMate = !variant.rules.royal || !endings.goals.empty() ||
                                     endings.bareKing || endings.extinction.any();
        // A base's rule about mating material lapses when there is another way to win.
        if (!winsWithoutMate) {
            endings.insufficient = Insufficient{kindsUnder(material, "harmless", variant), {}, {}};
        }
        if (!winsWithoutMate && endings.checksToWin == 0) {
            endings.insufficient->alone = kindsUnder(material, "alone", variant);
            endings.insufficient->oneColour = kindsUnder(material, "one_colour", variant);
        }
    }
    return endings;
}

}  // namespace wc::script
