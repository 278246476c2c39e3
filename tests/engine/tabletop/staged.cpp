#include "staged.hpp"

#include <stdexcept>

namespace wc::year {
namespace {

int known(int found, std::string_view name) {
    if (found == kNone) throw std::logic_error("nothing is called " + std::string(name));
    return found;
}

bool resembles(const Option& option, const Option& like) {
    const auto agrees = [&](int Option::*field) {
        return like.*field == kNone || like.*field == option.*field;
    };
    return option.act == like.act && agrees(&Option::square) && agrees(&Option::pawn) &&
           agrees(&Option::object) && agrees(&Option::card) && agrees(&Option::value) &&
           (like.path.empty() || like.path == option.path);
}

}  // namespace

Folders shippedOnly() { return {Folders::locate().data, {}, {}}; }

const ContentPtr& box() {
    static const ContentPtr content = loadContent(shippedOnly());
    return content;
}

void Staged::stage(Mode mode, const std::vector<std::string>& files, year::Setup setup) {
    for (Character& each : content.characters) each.ability = Ability::None;
    setup.mode = mode;
    setup.players = count(files);
    referee.emplace(content, setup, true);
    table().round = 1;
    for (int seat = 0; seat < setup.players; ++seat) {
        pawn(seat).character = known(content.characterNamed(files[seat]), files[seat]);
        pawn(seat).life = file(seat).life;
    }
}

int Staged::square(std::string_view id) const { return known(content.squareNamed(id), id); }

int Staged::object(std::string_view id) const { return known(content.objectNamed(id), id); }

void Staged::lay(std::string_view id, std::string_view where) {
    table().objects[object(id)] = {.square = square(where)};
}

void Staged::hold(int number, const std::vector<std::string>& objects) {
    for (const std::string& id : objects) table().objects[object(id)] = {.pawn = number};
}

void Staged::putOnTop(std::string_view name) {
    std::vector<int>& cards = deck(content.cards[card(name).card].deck);
    const auto found = std::ranges::find(
        cards, name, [&](int each) -> auto& { return content.cards[each].name; });
    known(found == cards.end() ? kNone : 0, name);
    std::rotate(cards.begin(), found, found + 1);
}

void Staged::give(int number, const std::vector<std::string>& cards) {
    for (const std::string& name : cards) {
        putOnTop(name);
        const Deck from = content.cards[card(name).card].deck;
        referee->state.held.hands[number].push_back(deck(from).front());
        deck(from).erase(deck(from).begin());
        ++pawn(number).cards[index(from)];
    }
}

void Staged::assign(int side, int mission) {
    std::erase(referee->state.missionDeck, mission - 1);
    referee->state.held.missions[side].push_back(mission - 1);
    ++table().sides[side].missionsHeld;
}

void Staged::dice(const std::vector<int>& faces) {
    referee->loadedDice.insert(referee->loadedDice.end(), faces.begin(), faces.end());
}

void Staged::rollTurn(int seat, const std::vector<int>& faces) {
    turn(seat);
    dice(faces);
    pick({Act::Roll});
}

void Staged::arrive(int seat, std::string_view id) {
    const int target = square(id);
    int from = 0;
    while (content.distance(from, target) != 2) ++from;
    pawn(seat).square = from;
    rollTurn(seat, {1, 1});
    walk(id);
}

const Decision& Staged::asked() const {
    if (over()) throw std::logic_error("nothing is asked");
    return *referee->pending();
}

bool Staged::offers(const Option& like) const {
    return !over() && std::ranges::any_of(asked().options, [&](const Option& each) {
        return resembles(each, like);
    });
}

void Staged::pick(const Option& like) {
    const std::vector<Option>& options = asked().options;
    const auto found =
        std::ranges::find_if(options, [&](const Option& each) { return resembles(each, like); });
    if (found == options.end()) throw std::logic_error("not offered: " + keyOf(like));
    referee->answer(found - options.begin());
}

Option Staged::card(std::string_view name) const {
    return {.act = Act::Card, .card = known(content.cardNamed(name), name)};
}

void Staged::attack(const std::vector<int>& faces) {
    dice(faces);
    pick({Act::Roll});
}

void Staged::skip(Ask ask) {
    while (!over() && asked().ask == ask) referee->answer(0);
}

std::vector<std::string> Staged::hand(int number) const {
    std::vector<std::string> names;
    for (const int each : referee->state.held.hands[number])
        names.push_back(content.cards[each].name);
    return names;
}

int Staged::happened(Happening::Type type) const {
    return static_cast<int>(std::ranges::count(referee->happenings, type, &Happening::type));
}

}  // namespace wc::year
