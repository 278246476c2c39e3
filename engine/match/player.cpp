#include "match/player.hpp"

#include <charconv>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {

Player parsePlayer(std::string_view text) {
    if (text == "human") return {};
    if (text == "ai:max") return {Player::Type::Computer, kMaxLevel + 1};
    if (text.starts_with("ai:")) {
        int level = 0;
        const char* last = text.data() + text.size();
        const auto [end, error] = std::from_chars(text.data() + 3, last, level);
        if (error != std::errc() || end != last || level < 1 || level > kMaxLevel) {
            throw InputError(tr("player '{}': the level must be 1 to {}, or max", text, kMaxLevel));
        }
        return {Player::Type::Computer, level};
    }
    if (text.starts_with("uci:")) {
        throw InputError(tr("player '{}': outside engines are not supported", text));
    }
    throw InputError(tr("player '{}': expected human, ai:1 to ai:{}, or ai:max", text, kMaxLevel));
}

std::string toString(const Player& player) {
    if (player.type == Player::Type::Human) return "human";
    return player.level > kMaxLevel ? "ai:max" : "ai:" + std::to_string(player.level);
}

}  // namespace wc
