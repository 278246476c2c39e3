#include "ui/magic_words.hpp"

#include <array>
#include <map>

#include "notation/magic_text.hpp"
#include "rules/text.hpp"

namespace wc::ui {
namespace {

std::string listOf(const std::vector<Square>& squares, const Board& board) {
    constexpr std::size_t kMostNamed = 8;
    if (squares.size() > kMostNamed) return tr("{} squares", squares.size());
    std::string names;
    for (const Square square : squares) names += (names.empty() ? "" : ", ") + board.name(square);
    return names;
}

std::string movesText(int moves) { return moves == 1 ? tr("1 move") : tr("{} moves", moves); }

std::vector<std::string> effectsOf(const Position& position) {
    std::map<std::pair<Charm::Type, int>, std::vector<Square>> groups;
    for (const Charm& charm : position.charms())
        groups[{charm.type, (charm.pliesLeft + 1) / 2}].push_back(charm.square);
    const std::array names{tr("Frozen"), tr("Shielded"), tr("Closed"), tr("Changed")};
    std::vector<std::string> effects;
    effects.reserve(groups.size());
    for (const auto& [group, squares] : groups) {
        effects.push_back(tr("{} for {}: {}", names.at(static_cast<std::size_t>(group.first)),
                             movesText(group.second), listOf(squares, position.variant().board)));
    }
    return effects;
}

const char* reasonFor(Fizzle fizzle) {
    switch (fizzle) {
        case Fizzle::Royal:
            return tr("no magic moves a king");
        case Fizzle::Check:
            return tr("it would leave the side that has just moved in check");
        case Fizzle::Misplaced:
            return tr("it would put a piece where it may not stand");
        case Fizzle::NoMove:
            return tr("it would leave the side to move without a move");
        case Fizzle::Decides:
            break;
    }
    return tr("it would decide the game");
}

}  // namespace

std::optional<MagicView> magicView(const Position& position) {
    if (!position.variant().deck) return std::nullopt;
    MagicView view;
    view.effects = effectsOf(position);
    if (const SpellPtr spell = position.foretold()) {
        view.title = tr(spell->card->name.c_str());
        view.text = tr(spell->card->text.c_str());
        view.squares = listOf(markedSquares(*spell, position), position.variant().board);
        view.movesLeft = spell->dueAtMove - position.moveNumber();
        view.countdown = tr("Strikes after move {}", spell->dueAtMove - 1);
    } else {
        view.movesLeft = kMovesBetweenCards - (position.moveNumber() - 1) % kMovesBetweenCards;
        view.countdown = tr("Next card in {}", movesText(view.movesLeft));
    }
    return view;
}

std::string heraldOf(const Happening& happening, const Variant& variant) {
    if (const auto* foretold = std::get_if<happening::Foretold>(&happening))
        return tr("Foretold: {}.", tr(foretold->spell->card->name.c_str()));
    if (const auto* failed = std::get_if<happening::CardFailed>(&happening))
        return tr("An event is left out. {}", failed->message);
    if (const auto* conjured = std::get_if<happening::Conjured>(&happening)) {
        const char* name = tr(conjured->spell->card->name.c_str());
        if (conjured->fizzle) return tr("{} fizzles: {}.", name, reasonFor(*conjured->fizzle));
        return tr("{}!", name);
    }
    const auto* dispelled = std::get_if<happening::Dispelled>(&happening);
    if (dispelled == nullptr) return "";
    if (dispelled->lingering.empty()) return tr("The magic wears off.");
    std::vector<Square> squares;
    squares.reserve(dispelled->lingering.size());
    for (const Charm& charm : dispelled->lingering) squares.push_back(charm.square);
    return tr("The magic on {} waits a move: ending now would leave an impossible position.",
              listOf(squares, variant.board));
}

std::vector<std::string> magicRules() {
    return {
        tr("After every fifth move a card is foretold, and its squares are marked. It strikes two "
           "moves later, at whatever stands there then, and treats both sides alike."),
        tr("A frozen piece neither moves nor gives check. A shielded piece cannot be captured. A "
           "closed square can be neither entered nor slid through. No card touches a king."),
        tr("A card fizzles if it would leave the side that has just moved in check, a piece where "
           "it "
           "may not stand, or the side to move without a move. An effect whose ending would do so "
           "waits a move.")};
}

}  // namespace wc::ui
