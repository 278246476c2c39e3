#include "tabletop/content.hpp"

#include <algorithm>

namespace wc::year {
namespace {

template <typename Item, typename Value, typename Field>
int indexWhere(const std::vector<Item>& items, const Value& value, Field field) {
    const auto found = std::ranges::find(items, value, field);
    return found == items.end() ? kNone : static_cast<int>(found - items.begin());
}

}  // namespace

double Card::mean(Effect::Kind kind) const {
    double sum = 0.0;
    for (const Effect& effect : effects) {
        if (effect.kind == kind) sum += effect.amount + effect.each + 3.5 * effect.dice;
    }
    return sum;
}

bool Card::has(Effect::Kind kind) const { return indexWhere(effects, kind, &Effect::kind) >= 0; }

bool Need::metBy(const Card& card) const {
    if (card.deck != deck) return false;
    if (kind == Kind::Named) return card.design == design;
    if (kind == Kind::Attack) return card.use == Use::Attack;
    return kind == Kind::Any || card.use == Use::Heal || card.use == Use::Shield;
}

void Content::measureDistances() {
    distances.assign(squares.size() * squares.size(), kUnreachable);
    for (int from = 0; from < count(squares); ++from) {
        std::uint8_t* row = &distances[from * squares.size()];
        row[from] = 0;
        std::vector<int> queue{from};
        for (std::size_t at = 0; at < queue.size(); ++at) {
            for (const int next : squares[queue[at]].neighbours) {
                if (row[next] != kUnreachable) continue;
                row[next] = row[queue[at]] + 1;
                queue.push_back(next);
            }
        }
    }
}

std::vector<int> Content::way(int from, int to) const {
    std::vector<int> steps;
    while (from != to && distance(from, to) != kUnreachable) {
        from = std::ranges::min(squares[from].neighbours, {},
                                [&](int next) { return distance(next, to); });
        steps.push_back(from);
    }
    return steps;
}

int Content::squareNamed(std::string_view id) const { return indexWhere(squares, id, &Square::id); }

int Content::characterNamed(std::string_view id) const {
    return indexWhere(characters, id, &Character::id);
}

int Content::objectNamed(std::string_view id) const { return indexWhere(objects, id, &Object::id); }

int Content::cardNamed(std::string_view name) const { return indexWhere(cards, name, &Card::name); }

int Content::objectWith(Power power) const { return indexWhere(objects, power, &Object::power); }

std::vector<int> Content::squaresOf(Square::Kind kind, Region region) const {
    std::vector<int> found;
    for (int square = 0; square < count(squares); ++square) {
        if (squares[square].kind == kind && squares[square].region == region)
            found.push_back(square);
    }
    return found;
}

}  // namespace wc::year
