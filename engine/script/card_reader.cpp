#include "script/card_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "rules/text.hpp"
#include "script/evaluate.hpp"
#include "script/variant_terms.hpp"

namespace wc::script {
namespace {

constexpr std::size_t kMostVerbs = 512;
constexpr std::size_t kMostRemembered = 4096;

std::string maskOf(const Board& board, const SquareSet& squares) {
    std::string mask;
    for (int square = 0; square < board.size(); ++square) mask += squares[square] ? '1' : '0';
    return mask;
}

bool neverGoesBack(const KindRules& kind) {
    return std::ranges::none_of(kind.atoms, [](const Atom& atom) {
        return std::ranges::any_of(atom.steps, [](Offset step) { return step.ranks < 0; });
    });
}

/// A Lua chunk that hands the table to the card. It holds only numbers, letters and squares.
std::string driverFor(const Deck::Table& table) {
    const Variant& variant = table.variant;
    const Board& board = variant.board;
    std::string text = fmt::format(
        "return require('magic').foretell(..., {{seed={},move={},files={},ranks={},cells='{}',",
        table.seed >> 1, table.setup.moveNumber, board.files, board.ranks,
        maskOf(board, board.cells));
    const auto out = std::back_inserter(text);
    const auto piece = [&](Piece each, Square square) {
        fmt::format_to(out, "{{'{}','{}','{}'}},", each.side == Side::White ? "white" : "black",
                       variant.kinds[each.kind].letter, board.name(square));
    };
    text += "kinds={";
    for (std::size_t at = 0; at < variant.kinds.size(); ++at) {
        const PieceKind& kind = variant.kinds[at];
        const KindRules& rules = variant.rules.kinds[at];
        fmt::format_to(out, "{{letter='{}',value={},royal={},pawn={},stands='{}'}},", kind.letter,
                       kind.value, kind.royal, !kind.royal && neverGoesBack(rules),
                       maskOf(board, rules.stands[0]));
    }
    text += "},pieces={";
    for (const PlacedPiece& placed : table.setup.pieces) piece(placed.piece, placed.square);
    text += "},fallen={";
    for (const Fallen& fallen : table.fallen) piece(fallen.piece, fallen.home);
    return text + "}})";
}

Kind readKind(char letter, const Node& place, const Variant& variant) {
    const std::optional<Kind> kind = variant.kindOf(letter);
    if (!kind) place.fail(tr("'{}' names no piece of this game", place.string().substr(0, 40)));
    return *kind;
}

Verb readVerb(const Node& node, const Variant& variant) {
    using Type = Verb::Type;
    Verb verb;
    verb.type = static_cast<Type>(choiceOf(node["verb"], {"move", "swap", "add", "revive", "remove",
                                                          "change", "freeze", "shield", "close"}));
    for (const Node& name : node["squares"].items()) {
        const std::optional<Square> square = variant.board.parse(name.string());
        if (!square) name.fail(tr("{} is not on the board", name.string().substr(0, 40)));
        if (std::ranges::count(verb.squares, *square) > 0)
            name.fail(tr("{} is named twice", name.string()));
        verb.squares.push_back(*square);
    }
    if (verb.squares.size() < (verb.type == Type::Move || verb.type == Type::Swap ? 2U : 1U))
        node.fail(tr("'{}' needs more squares", node["verb"].string()));
    if (const Node* only = node.find("only")) {
        verb.among.reset();
        for (const char letter : only->string()) verb.among.set(readKind(letter, *only, variant));
    }
    if (const Node* side = node.find("side"))
        verb.side = static_cast<Side>(choiceOf(*side, {"white", "black"}));
    if (verb.type == Type::Add || verb.type == Type::Revive || verb.type == Type::Change) {
        const Node& letter = node["letter"];
        verb.kind =
            readKind(letter.string().size() == 1 ? letter.string()[0] : '?', letter, variant);
        if (verb.kind == variant.rules.royal) letter.fail(tr("no card makes a royal piece"));
    }
    const bool lasts =
        verb.type == Type::Freeze || verb.type == Type::Shield || verb.type == Type::Close;
    if (lasts || node.find("moves") != nullptr)
        verb.moves = integerIn(node["moves"], 1, kLongestCharm);
    return verb;
}

struct Memory {
    std::mutex guard;
    std::map<std::pair<std::string, std::size_t>, std::vector<Verb>> answers;
};

}  // namespace

Deck::Reader cardReader(const Folders& folders) {
    return [api = folders.scripts() / "api", memory = std::make_shared<Memory>()](
               const Card& card, const Deck::Table& table) {
        const std::string driver = driverFor(table);
        const std::pair question(card.id, std::hash<std::string>()(driver));
        const std::lock_guard lock(memory->guard);
        if (const auto known = memory->answers.find(question); known != memory->answers.end())
            return known->second;

        const Node answer = evaluateText(card.source, card.file, {api, {}, driver});
        if (answer.items().size() > kMostVerbs)
            answer.items().back().fail(
                tr("a card does too much: the limit is {} verbs", kMostVerbs));
        std::vector<Verb> verbs;
        for (const Node& verb : answer.items()) verbs.push_back(readVerb(verb, table.variant));
        if (memory->answers.size() >= kMostRemembered) memory->answers.clear();
        return memory->answers[question] = std::move(verbs);
    };
}

}  // namespace wc::script
