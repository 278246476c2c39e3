#include "match/save.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "match/engines.hpp"
#include "notation/fen.hpp"
#include "notation/uci.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "script/deck_loader.hpp"
#include "script/json_nesting.hpp"
#include "script/unicode.hpp"
#include "script/variant_loader.hpp"

namespace wc {
namespace {

using Json = nlohmann::ordered_json;
/// To read many keys into an ordered object would take quadratic time.
using Parsed = nlohmann::json;

constexpr const char* kFormat = "wizardchess-save";
/// A game without magic is still written as version 1, which older releases read.
constexpr int kVersion = 2;
constexpr std::array kSideKeys{"white", "black"};

Json write(const Player& player) { return {{"player", toString(player)}, {"name", player.name}}; }

Json writeMoves(const Match& match) {
    Position position = parseFen(match.setup().variant, match.setup().fen);
    Json moves = Json::array();
    for (const Move move : match.moves()) {
        moves.push_back(toUci(position, move));
        position.make(move);
    }
    return moves;
}

Json writeClock(const TimeControl& control, const std::vector<ClockReading>& readings) {
    Json clock{{"control", toString(control)}, {"delay_left", readings.back().delayLeft.count()}};
    for (const Side side : {Side::White, Side::Black}) {
        Json& times = clock[kSideKeys[index(side)]];
        for (const ClockReading& each : readings) times.push_back(each.left[index(side)].count());
    }
    return clock;
}

/// Lua source is bytes, and a JSON string is UTF-8: a script in another encoding is kept as
/// numbers.
Json writeScript(const std::string& source) {
    if (isUtf8(source)) return source;
    return std::vector<std::uint8_t>(source.begin(), source.end());
}

Json writeDeck(const Deck& deck) {
    Json cards = Json::array();
    for (const CardPtr& card : deck.cards)
        cards.push_back({{"id", card->id}, {"script", writeScript(card->source)}});
    return {{"seed", std::to_string(deck.seed.value_or(0))}, {"cards", cards}};
}

/// A part of a save that knows its own name, for errors.
class Field {
public:
    Field(const Parsed& value, std::string name) : value_(&value), name_(std::move(name)) {}

    std::optional<Field> find(const char* key) const {
        if (!value_->is_object()) fail();
        const auto found = value_->find(key);
        if (found == value_->end() || found->is_null()) return std::nullopt;
        return Field(*found, nameOf(key));
    }
    Field operator[](const char* key) const {
        auto field = find(key);
        if (!field) throw InputError(tr("'{}' is missing", nameOf(key)));
        return std::move(*field);
    }
    std::vector<Field> items() const {
        if (!value_->is_array()) fail();
        std::vector<Field> items;
        for (const Parsed& item : *value_) items.emplace_back(item, name_);
        return items;
    }
    bool isText() const { return value_->is_string(); }
    const std::string& text() const {
        if (!isText()) fail();
        return value_->get_ref<const std::string&>();
    }
    std::int64_t count(std::uint64_t most) const {
        if (!value_->is_number_unsigned() || value_->get<std::uint64_t>() > most) fail();
        return value_->get<std::int64_t>();
    }
    [[noreturn]] void fail() const { throw InputError(tr("'{}' has a wrong value", name_)); }

private:
    std::string nameOf(const char* key) const { return name_.empty() ? key : name_ + '.' + key; }

    const Parsed* value_;
    std::string name_;
};

std::string readScript(const Field& script) {
    if (script.isText()) return script.text();
    std::string source;
    for (const Field& byte : script.items()) source += static_cast<char>(byte.count(255));
    return source;
}

std::uint64_t readSeed(const Field& field) {
    const std::string& text = field.text();
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size()) field.fail();
    return seed;
}

VariantPtr readRules(const Field& save, const Folders& folders) {
    const auto fileOf = [](const Field& script) { return script["id"].text() + ".lua"; };
    VariantPtr variant =
        compileVariant(readScript(save["variant"]["script"]), fileOf(save["variant"]), folders);
    const std::optional<Field> deck = save.find("deck");
    if (!deck) return variant;
    std::vector<CardPtr> cards;
    for (const Field& card : (*deck)["cards"].items())
        cards.push_back(compileCard(readScript(card["script"]), fileOf(card), folders));
    return dealt(withDeck(variant, deckOf(std::move(cards), folders)), readSeed((*deck)["seed"]));
}

Side readSide(const Field& field) {
    for (const Side side : {Side::White, Side::Black}) {
        if (field.text() == kSideKeys[index(side)]) return side;
    }
    field.fail();
}

Move readMove(const Position& position, const std::string& text) {
    if (text == toUci(position, Move::null()) && !position.inCheck()) return Move::null();
    return parseUci(position, text);
}

std::vector<ClockReading> readClocks(const Field& clock, const MatchSetup& setup) {
    constexpr std::uint64_t kLongest = std::uint64_t{1} << 48;  // Far from any overflow.
    const Millis delay = setup.clock->delay;
    std::vector<ClockReading> readings(setup.moves.size() + 1, {{}, delay});
    for (const Side side : {Side::White, Side::Black}) {
        const Field field = clock[kSideKeys[index(side)]];
        const std::vector<Field> times = field.items();
        if (times.size() != readings.size()) field.fail();
        for (std::size_t ply = 0; ply < times.size(); ++ply) {
            readings[ply].left[index(side)] = Millis(times[ply].count(kLongest));
        }
    }
    readings.back().delayLeft = Millis(clock["delay_left"].count(delay.count()));
    return readings;
}

Outcome readEnding(const Field& field, const Position& position, const MatchProgress& progress) {
    Outcome ending{std::nullopt, field["reason"].text()};
    if (const auto winner = field.find("winner")) ending.winner = readSide(*winner);

    const Side toMove = position.sideToMove();
    bool possible = !ending.winner && ending.reason == position.claimableDraw();
    if (ending.reason == "resignation") possible = ending.winner.has_value();
    if (ending.reason == "agreement") possible = !ending.winner;
    if (ending.reason == "time") {
        possible = ending.winner != toMove && !progress.clocks.empty() &&
                   progress.clocks.back().flagged(toMove);
    }
    if (!possible) field.fail();
    return ending;
}

Match readMatch(const Field& save, const Folders& folders) {
    MatchSetup setup{readRules(save, folders), save["fen"].text()};
    setup.seed = readSeed(save["seed"]);
    for (const Side side : {Side::White, Side::Black}) {
        const Field field = save[kSideKeys[index(side)]];
        Player& player = setup.players[index(side)] =
            distrusted(parsePlayer(field["player"].text()), folders);
        player.name = field["name"].text();
    }

    Position position = parseFen(setup.variant, setup.fen);
    for (const Field& move : save["moves"].items()) {
        try {
            setup.moves.push_back(readMove(position, move.text()));
        } catch (const InputError& error) {
            throw InputError(tr("ply {}: {}", setup.moves.size() + 1, error.what()));
        }
        position.make(setup.moves.back());
    }

    MatchProgress progress;
    if (const auto clock = save.find("clock")) {
        setup.clock = parseTimeControl((*clock)["control"].text());
        progress.clocks = readClocks(*clock, setup);
    }
    if (const auto ending = save.find("ending")) {
        progress.ending = readEnding(*ending, position, progress);
    }

    Match match(std::move(setup), progress);
    if (const auto offer = save.find("draw_offer")) match.offerDraw(readSide(*offer));
    return match;
}

Parsed parseJson(std::string_view text) {
    if (isNestedTooDeeply(text))
        throw InputError(tr("the save is damaged: it is nested too deeply"));
    try {
        return Parsed::parse(text);
    } catch (const Parsed::parse_error& error) {
        throw InputError(tr("the save is damaged: it cannot be read past byte {}", error.byte));
    } catch (const Parsed::out_of_range&) {
        throw InputError(tr("the save is damaged: a number is too large"));
    }
}

}  // namespace

std::string writeSave(const Match& match) {
    const MatchSetup& setup = match.setup();
    const MatchProgress progress = match.progress();

    Json save{{"format", kFormat}, {"version", setup.variant->deck ? kVersion : 1}};
    for (const Side side : {Side::White, Side::Black}) {
        save[kSideKeys[index(side)]] = write(setup.players[index(side)]);
    }
    save["seed"] = std::to_string(setup.seed);  // Many tools round a JSON number to 53 bits.
    save["fen"] = setup.fen;
    save["moves"] = writeMoves(match);
    if (setup.clock) save["clock"] = writeClock(*setup.clock, progress.clocks);
    if (const auto side = match.drawOfferBy()) save["draw_offer"] = kSideKeys[index(*side)];
    if (const auto& ending = progress.ending) {
        save["ending"]["reason"] = ending->reason;
        if (ending->winner) save["ending"]["winner"] = kSideKeys[index(*ending->winner)];
    }
    save["variant"] = {{"id", setup.variant->id}, {"script", writeScript(setup.variant->source)}};
    if (setup.variant->deck) save["deck"] = writeDeck(*setup.variant->deck);
    return save.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Match readSave(std::string_view json, const Folders& folders) {
    const Parsed document = parseJson(json);
    const auto format = document.find("format");
    if (format == document.end() || *format != kFormat) {
        throw InputError(tr("this is not a saved game"));
    }
    const auto version = document.find("version");
    if (version != document.end() && version->is_number() && *version > kVersion) {
        throw InputError(
            tr("the save comes from a newer version of the game: its format is {}, and this "
               "version reads up to {}",
               version->dump(), kVersion));
    }
    try {
        const Field save(document, "");
        if (save["version"].count(kVersion) == 0) save["version"].fail();
        return readMatch(save, folders);
    } catch (const InputError& error) {
        throw InputError(tr("the save is damaged: {}", error.what()));
    }
}

}  // namespace wc
