#include <algorithm>
#include <cstdlib>

#include "rules/text.hpp"
#include "script/variant_reader.hpp"

namespace wc::script {
namespace {

constexpr std::size_t kMostAtoms = 32;

bool isCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }

/// A step such as { 1, 2 } stands for all its turns and reflections.
std::vector<Offset> readSteps(const Node& node) {
    std::vector<Offset> shapes;
    if (node.type() == Node::Type::Table) {
        if (listOf(node).size() != 2) node.fail(tr("a step is two numbers, such as { 1, 2 }"));
        shapes = {
            {integerIn(node.items()[0], 0, kMaxCells), integerIn(node.items()[1], 0, kMaxCells)}};
        if (shapes[0] == Offset{}) node.fail(tr("a step of { 0, 0 } goes nowhere"));
    } else {
        const std::size_t lines = choiceOf(node, {"straight", "diagonal", "any"});
        if (lines != 1) shapes.push_back({0, 1});
        if (lines != 0) shapes.push_back({1, 1});
    }
    std::vector<Offset> steps;
    for (Offset step : shapes) {
        for (int turn = 0; turn < 4; ++turn) {
            step = {-step.ranks, step.files};
            for (const Offset image : {step, Offset{-step.files, step.ranks}}) {
                if (std::ranges::find(steps, image) == steps.end()) steps.push_back(image);
            }
        }
    }
    return steps;
}

void keepHeadings(const Node& node, std::vector<Offset>& steps) {
    std::array<bool, 3> wanted{};
    for (const Node& heading : listOf(node)) {
        wanted[choiceOf(heading, {"forward", "sideways", "backward"})] = true;
    }
    std::erase_if(steps, [&](Offset step) {
        return step.ranks == 0 ? !wanted[1] : !wanted[step.ranks > 0 ? 0 : 2];
    });
    if (steps.empty()) node.fail(tr("no step of this move has that heading"));
}

Atom readAtom(const Node& node, const ZoneReader& zones, const Zone& confines) {
    Layered fields;
    fields.add(node, {"leap", "slide", "hop", "pass", "flank", "blockable", "range", "only",
                      "heading", "from", "to"});
    Atom atom;
    int ways = 0;
    for (const auto& [key, type] : {std::pair{"leap", Atom::Type::Leap},
                                    {"slide", Atom::Type::Slide},
                                    {"hop", Atom::Type::Hop},
                                    {"pass", Atom::Type::Pass},
                                    {"flank", Atom::Type::Flank}}) {
        if (const Node* steps = fields.find(key)) {
            ++ways;
            atom.type = type;
            atom.steps = readSteps(*steps);
        }
    }
    if (ways != 1) node.fail(tr("a move needs exactly one of leap, slide, hop, pass and flank"));
    const Offset step = atom.steps.front();
    if (atom.type == Atom::Type::Flank &&
        std::max(std::abs(step.files), std::abs(step.ranks)) > 1) {
        node["flank"].fail(tr("a flank follows a straight or a diagonal line"));
    }
    if (const Node* range = fields.find("range")) {
        if (atom.type == Atom::Type::Leap) range->fail(tr("a leap has no range: use a slide"));
        atom.range = integerIn(*range, 1, kMaxCells);
    }
    if (fields.flag("blockable")) {
        if (atom.type != Atom::Type::Leap)
            node["blockable"].fail(tr("only a leap can be blockable"));
        atom.type = Atom::Type::BlockableLeap;
    }
    if (const Node* only = fields.find("only")) {
        atom.captures = choiceOf(*only, {"move", "capture"}) == 1;
        atom.moves = !atom.captures;
    }
    if (const Node* heading = fields.find("heading")) keepHeadings(*heading, atom.steps);
    atom.from = fields.find("from") != nullptr ? zones.zone(node["from"]) : zones.everywhere();
    atom.to = fields.find("to") != nullptr ? zones.zone(node["to"]) : zones.everywhere();
    for (std::size_t side = 0; side < 2; ++side) atom.to[side] &= confines[side];
    return atom;
}

char readLetter(const Node& node) {
    if (node.string().size() != 1 || !isCapital(node.string()[0])) {
        node.fail(tr("a piece's letter is one capital, from A to Z"));
    }
    return node.string()[0];
}

/// An entry with a letter that a base already has amends that piece.
std::vector<Layered> gatherPieces(const Layered& script) {
    std::vector<Layered> pieces;
    const auto withLetter = [&](char letter) {
        return std::ranges::find_if(
            pieces, [&](const Layered& piece) { return piece["letter"].string()[0] == letter; });
    };
    for (const Node& layer : script.layers()) {
        for (const char letter : layer.stringOr("without", "")) {
            if (letter == ' ' || letter == ',') continue;
            const auto piece = withLetter(letter);
            if (piece == pieces.end()) {
                layer["without"].fail(tr("no piece has the letter '{}'", letter));
            }
            pieces.erase(piece);
        }
        if (layer.find("pieces") == nullptr) continue;
        std::string seen;
        for (const Node& entry : listOf(layer["pieces"])) {
            const std::vector<std::string_view> keys{
                "letter", "also_read",   "name",       "description", "statue",
                "emblem", "value",       "royal",      "pawn",        "moves",
                "zone",   "double_step", "en_passant", "promotion"};
            entry.allowOnly(keys);
            const char letter = readLetter(entry["letter"]);
            if (seen.find(letter) != std::string::npos) {
                entry["letter"].fail(tr("two pieces have the letter '{}'; there can be {} kinds",
                                        letter, kMaxKinds));
            }
            seen += letter;
            const auto piece = withLetter(letter);
            (piece != pieces.end() ? *piece : pieces.emplace_back()).add(entry, keys);
        }
    }
    if (pieces.empty()) script["pieces"].fail(tr("a variant needs at least one piece"));
    return pieces;
}

std::string readEmblem(const Node& node) {
    const auto characters =
        std::ranges::count_if(node.string(), [](char byte) { return (byte & 0xc0) != 0x80; });
    if (characters != 1) node.fail(tr("an emblem is one character"));
    return node.string();
}

PieceKind readLooks(const Layered& piece) {
    PieceKind kind;
    kind.letter = readLetter(piece["letter"]);
    kind.otherLetters = piece.text("also_read", "");
    if (!std::ranges::all_of(kind.otherLetters, isCapital)) {
        piece["also_read"].fail(tr("a piece's letter is one capital, from A to Z"));
    }
    kind.name = piece["name"].string();
    kind.description = piece.text("description", "");
    kind.statue = piece.text("statue", "");
    kind.emblem.fill(std::string(1, kind.letter));
    if (const Node* emblem = piece.find("emblem")) {
        const std::vector<Node> emblems = listOf(*emblem);
        if (emblems.empty() || emblems.size() > 2)
            emblem->fail(tr("give one emblem, or one a side"));
        kind.emblem = {readEmblem(emblems.front()), readEmblem(emblems.back())};
    }
    if (const Node* value = piece.find("value")) kind.value = integerIn(*value, 1, 3000);
    kind.royal = piece.flag("royal");
    kind.pawnLike = piece.flag("pawn");
    return kind;
}

Promotion readPromotion(const Layered& fields, const ZoneReader& zones, const KindReader& kinds,
                        const Variant& variant) {
    Promotion promotion;
    promotion.choices = kinds.list(fields["to"]);
    if (promotion.choices.empty()) fields["to"].fail(tr("name at least one piece to promote to"));
    promotion.zone = zones.zone(fields["zone"]);
    if (const Node* optional = fields.find("optional")) promotion.optional = zones.zone(*optional);
    for (std::size_t side = 0; side < 2; ++side) promotion.zone[side] |= promotion.optional[side];
    for (const Kind choice : promotion.choices) {
        if (variant.kinds[choice].royal) fields["to"].fail(tr("nothing promotes to a royal piece"));
    }
    return promotion;
}

KindRules readRules(const Layered& piece, const ZoneReader& zones, const KindReader& kinds,
                    const Variant& variant) {
    KindRules rules;
    rules.stands = piece.find("zone") != nullptr ? zones.zone(piece["zone"]) : zones.everywhere();
    const std::vector<Node> atoms = listOf(piece["moves"]);
    if (atoms.size() > kMostAtoms) {
        piece["moves"].fail(tr("a piece may have at most {} moves", kMostAtoms));
    }
    for (const Node& atom : atoms) rules.atoms.push_back(readAtom(atom, zones, rules.stands));
    if (const Node* from = piece.find("double_step")) {
        rules.doubleStep = zones.zone(*from);
        const std::size_t twoRanks = 2 * static_cast<std::size_t>(variant.board.files);
        rules.doubleStep[0] &= rules.stands[0] >> twoRanks;
        rules.doubleStep[1] &= rules.stands[1] << twoRanks;
    }
    rules.takesEnPassant = piece.flag("en_passant");

    const Layered promotion = promotionOf(piece);
    if (!promotion.layers().empty())
        rules.promotion = readPromotion(promotion, zones, kinds, variant);
    for (std::size_t side = 0; side < 2; ++side) {
        rules.stands[side] &= ~rules.promotion.zone[side] | rules.promotion.optional[side];
    }
    if (piece.flag("royal")) {
        for (const char* key : {"promotion", "double_step", "en_passant"}) {
            if (const Node* node = piece.find(key)) node->fail(tr("a royal piece has no {}", key));
        }
    }
    return rules;
}

/// The moves have no form for a promotion outside a piece's zone, or by a capture en passant.
void checkPromotion(const Variant& variant, const Layered& piece, const KindRules& rules) {
    const int files = variant.board.files;
    for (const KindRules& other : variant.rules.kinds) {
        const SquareSet clash = (rules.promotion.zone[0] & other.doubleStep[1] >> files) |
                                (rules.promotion.zone[1] & other.doubleStep[0] << files);
        if (rules.takesEnPassant && clash.any()) {
            piece["promotion"].fail(tr("a capture en passant would end in the promotion zone"));
        }
    }
    for (const Kind choice : rules.promotion.choices) {
        const Zone& stands = variant.rules.kinds[choice].stands;
        if (((rules.promotion.zone[0] & ~stands[0]) | (rules.promotion.zone[1] & ~stands[1]))
                .any()) {
            piece["promotion"].fail(
                tr("the {} cannot stand in all of the promotion zone", variant.kinds[choice].name));
        }
    }
}

}  // namespace

Layered promotionOf(const Layered& piece) {
    return piece.table("promotion", {"to", "zone", "optional", "only_lost"});
}

std::vector<Layered> readPieces(const Layered& script, const ZoneReader& zones, Variant& variant) {
    std::vector<Layered> pieces = gatherPieces(script);
    for (const Layered& piece : pieces) {
        const PieceKind kind = readLooks(piece);
        if (kind.royal && variant.rules.royal)
            piece["royal"].fail(tr("only one kind can be royal"));
        if (kind.pawnLike && std::ranges::any_of(variant.kinds, &PieceKind::pawnLike)) {
            piece["pawn"].fail(
                tr("only one kind can be the pawn, which is written without a letter"));
        }
        if (kind.royal) variant.rules.royal = static_cast<Kind>(variant.kinds.size());
        variant.kinds.push_back(kind);
    }
    for (const Layered& piece : pieces) {
        variant.rules.kinds.push_back(
            readRules(piece, zones, KindReader(variant, script), variant));
    }
    for (std::size_t kind = 0; kind < pieces.size(); ++kind) {
        checkPromotion(variant, pieces[kind], variant.rules.kinds[kind]);
    }
    return pieces;
}

}  // namespace wc::script
