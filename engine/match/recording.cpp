#include "match/recording.hpp"

#include "notation/fen.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

std::string nameOf(const Player& player) {
    if (!player.name.empty()) return player.name;
    if (player.type == Player::Type::Human) return "?";
    if (player.type == Player::Type::Engine) return ownName(player);
    return fmt::format("Wizard Chess ({})", toString(player));
}

/// In seconds. PGN has no form for a delay; "300d3" is the one in use.
std::string timeControlOf(const std::optional<TimeControl>& control) {
    if (!control) return "-";
    const auto seconds = [](Millis time) {
        return fmt::format("{}", std::chrono::duration<double>(time).count());
    };
    std::string text = seconds(control->base);
    if (control->increment > Millis::zero()) text += '+' + seconds(control->increment);
    if (control->delay > Millis::zero()) text += 'd' + seconds(control->delay);
    return text;
}

/// PGN allows only a few values here.
const char* terminationOf(const std::optional<Outcome>& outcome) {
    if (!outcome) return "unterminated";
    return outcome->reason == "time" ? "time forfeit" : "normal";
}

}  // namespace

Record toRecord(const Match& match, const std::string& date) {
    const MatchSetup& setup = match.setup();
    Record record = Record::of(parseFen(setup.variant, setup.fen), match.moves());
    if (match.outcome()) record.result = match.outcome()->score();
    record.setTag("Date", date);
    record.setTag("White", nameOf(setup.players[index(Side::White)]));
    record.setTag("Black", nameOf(setup.players[index(Side::Black)]));
    record.setTag("Result", record.result);
    record.setTag("TimeControl", timeControlOf(setup.clock));
    record.setTag("Termination", terminationOf(match.outcome()));
    return record;
}

}  // namespace wc
