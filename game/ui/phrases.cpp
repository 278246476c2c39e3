#include "ui/phrases.hpp"

#include <algorithm>
#include <array>

#include "rules/text.hpp"

namespace wc::ui {
namespace {

std::string spaced(std::string reason) {
    std::ranges::replace(reason, '-', ' ');
    return reason;
}

std::string drawReason(const std::string& reason) {
    if (reason == "stalemate")
        return tr("Stalemate: the side to move has no legal move, and is not in check.");
    if (reason == "insufficient-material") return tr("Neither side has the pieces left to win.");
    if (reason == "threefold") return tr("Claimed: the same position has stood three times.");
    if (reason == "fivefold") return tr("The same position has stood five times.");
    if (reason == "repetition")
        return tr("The position has repeated, and neither side is at fault.");
    if (reason == "fifty-moves")
        return tr("Claimed: fifty moves without a capture or a pawn move.");
    if (reason == "seventy-five-moves")
        return tr("Seventy-five moves have passed without a capture or a pawn move.");
    if (reason == "sixty-moves") return tr("Sixty moves have passed without a capture.");
    if (reason == "agreement") return tr("Both sides agreed to a draw.");
    if (reason == "time") return tr("Time ran out, but the other side has no way to win.");
    return tr("By the rule of {}.", spaced(reason));
}

}  // namespace

std::string sideName(const Variant& variant, Side side) {
    return tr(variant.sideNames[index(side)].c_str());
}

std::string levelName(int level) {
    const std::array<const char*, kMaxLevel + 1> names{
        tr("Novice"),   tr("First-year"), tr("Apprentice"), tr("Scholar"),   tr("Prefect"),
        tr("Duellist"), tr("Adept"),      tr("Champion"),   tr("Professor"), tr("Enchanter"),
        tr("Warlock"),  tr("Archmage"),   tr("Oracle")};
    return names[std::clamp(level, 1, kMaxLevel + 1) - 1];
}

std::string playerName(const Variant& variant, const Player& player, Side side) {
    if (const std::string name = ownName(player); !name.empty()) {
        const bool isCharacter = player.name.empty() && player.type != Player::Type::Engine;
        return isCharacter ? tr(name.c_str()) : name;
    }
    if (player.type == Player::Type::Human) return sideName(variant, side);
    return levelName(player.level);
}

std::string aboutPlayer(const Player& player) {
    if (player.type == Player::Type::Human) return "";
    if (player.type == Player::Type::Engine) return tr("outside engine");
    return player.level > kMaxLevel ? tr("full strength") : tr("level {}", player.level);
}

std::vector<std::string> paceNames() {
    return {tr("Stately"), tr("Steady"), tr("Brisk"), tr("Headlong")};
}

std::string outcomeHeadline(const Variant& variant, const Outcome& outcome) {
    return outcome.winner ? tr("{} wins", sideName(variant, *outcome.winner)) : tr("A draw");
}

std::string outcomeReason(const Variant& variant, const Outcome& outcome) {
    const std::string& reason = outcome.reason;
    if (!outcome.winner) return drawReason(reason);
    const std::string loser = sideName(variant, opponent(*outcome.winner));
    if (reason == "checkmate") return tr("Checkmate: {} is in check, with no way out.", loser);
    if (reason == "resignation") return tr("{} resigned.", loser);
    if (reason == "time") return tr("{} ran out of time.", loser);
    if (reason == "stalemate") return tr("No legal move is left, which decides this game.");
    if (reason == "perpetual-check")
        return tr("{} checked without end, which is forbidden.", loser);
    if (reason == "perpetual-chase")
        return tr("{} chased a piece without end, which is forbidden.", loser);
    return tr("By the rule of {}.", spaced(reason));
}

void eraseLastCharacter(std::string& text) {
    while (!text.empty() && (text.back() & 0xc0) == 0x80) text.pop_back();
    if (!text.empty()) text.pop_back();
}

std::string clockText(Millis left) {
    const long tenths = std::max<long>(left.count(), 0) / 100;
    const long seconds = tenths / 10;
    if (seconds < 10) return fmt::format("0:{:02}.{}", seconds, tenths % 10);
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string occasion(const std::function<std::string_view(std::string_view)>& tag) {
    std::string text;
    for (const char* name : {"Result", "Event", "Site", "Date", "Opening"}) {
        std::string_view value = tag(name);
        value = value.substr(0, value.find(".??"));
        if (value.find_first_not_of("?*") == std::string_view::npos) continue;
        text.append(text.empty() ? "" : " · ").append(value);
    }
    return text;
}

}  // namespace wc::ui
