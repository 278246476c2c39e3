#include "rules/chronicle.hpp"

#include <algorithm>
#include <utility>

#include "rules/error.hpp"
#include "rules/random.hpp"

namespace wc {
namespace {

std::uint64_t keyOf(const std::vector<Verb>& verbs) {
    Random mixer(verbs.size());
    for (const Verb& verb : verbs) {
        mixer = mixer.stream(static_cast<int>(verb.type))
                    .stream(verb.among.to_ullong())
                    .stream(verb.side ? 1 + index(*verb.side) : 0)
                    .stream(verb.kind)
                    .stream(verb.moves);
        for (const Square square : verb.squares) mixer = mixer.stream(square);
    }
    return mixer.next();
}

}  // namespace

Chronicle::Chronicle(const Setup& start) {
    for (const PlacedPiece& placed : start.pieces) homes[placed.square] = placed.square;
}

void Chronicle::follow(const MoveEffect& effect) {
    std::array<Square, kMaxCells> before = homes;
    if (const auto& victim = effect.victim)
        fallen.push_back({victim->piece, victim->square, before[victim->square]});
    if (effect.mover.from != kNoSquare) homes[effect.mover.to] = before[effect.mover.from];
    if (effect.companion) homes[effect.companion->to] = before[effect.companion->from];

    int verb = -1;
    for (const Wonder& wonder : omens.wonders) {
        if (std::exchange(verb, wonder.verb) != wonder.verb) before = homes;
        using enum Wonder::Type;
        if (wonder.type == Moved) homes[wonder.to] = before[wonder.from];
        if (wonder.type == Added || wonder.type == Revived) homes[wonder.to] = wonder.to;
        if (wonder.type == Removed)
            fallen.push_back({wonder.piece, wonder.from, before[wonder.from]});
        if (wonder.type != Revived) continue;
        const auto last = std::find_if(fallen.rbegin(), fallen.rend(), [&](const Fallen& each) {
            return each.piece == wonder.piece;
        });
        if (last != fallen.rend()) fallen.erase(std::next(last).base());
    }
}

void Chronicle::turnCard(const Variant& variant, const Setup& setup) {
    constexpr std::uint64_t kReadings = 0x72656164;
    const Deck& deck = *variant.deck;
    // The rest of one shuffle and the whole of the next hold every card.
    for (std::size_t tried = 0; tried < 2 * deck.cards.size() && !omens.foretold; ++tried) {
        const int place = cardsTurned++;
        const CardPtr& card = deck.cardAt(place);
        if (std::ranges::count(leftOut, card) > 0) continue;
        try {
            const std::uint64_t seed =
                Random(deck.seed.value_or(0)).stream(kReadings).stream(place).next();
            std::vector<Verb> verbs = deck.read(*card, {variant, setup, fallen, seed});
            if (verbs.empty()) continue;
            const std::uint64_t key = keyOf(verbs);
            omens.foretold = std::make_shared<Spell>(
                Spell{card, std::move(verbs), setup.moveNumber + kMovesOfWarning, key});
        } catch (const InputError& error) {
            omens.faults.emplace_back(error.what());
            leftOut.push_back(card);
        }
    }
}

}  // namespace wc
