#include "match/player.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include "ai/character.hpp"
#include "ai/uci/words.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

constexpr std::string_view kBlind = ",blind";

Player parseComputer(std::string_view text, std::string rest) {
    Player player{Player::Type::Computer, kMaxLevel + 1};
    if (const std::size_t at = (rest + ',').find(std::string(kBlind) + ','); at != kNowhere) {
        player.blind = true;
        rest.erase(at, kBlind.size());
    }
    const std::size_t comma = rest.find(',');
    const std::string level = rest.substr(0, comma);
    if (level != "max") {
        const char* last = level.data() + level.size();
        const auto [end, error] = std::from_chars(level.data(), last, player.level);
        if (error != std::errc() || end != last || player.level < 1 || player.level > kMaxLevel) {
            throw InputError(tr("player '{}': the level must be 1 to {}, or max", text, kMaxLevel));
        }
    }
    if (comma == kNowhere) return player;

    player.character = rest.substr(comma + 1);
    if (!ai::findCharacter(player.character)) {
        std::string ids;
        for (const ai::Character& each : ai::characters()) {
            ids.append(ids.empty() ? "" : ", ").append(each.id);
        }
        throw InputError(tr("player '{}': the character must be one of {}", text, ids));
    }
    return player;
}

Player parseEngine(std::string_view text, std::string_view rest) {
    // A line break would be a command of its own to the engine.
    if (std::ranges::any_of(rest, [](unsigned char c) { return c < ' '; })) {
        throw InputError(tr("player '{}': it holds a control character", uci::tidy(text)));
    }
    // A path may hold commas: the options begin at the last comma before an equals sign.
    const std::size_t equals = rest.find('=', rest.find(','));
    std::size_t comma = equals == kNowhere ? kNowhere : rest.rfind(',', equals);
    Player player{Player::Type::Engine};
    player.program = rest.substr(0, comma);
    if (player.program.empty()) throw InputError(tr("player '{}': the program is missing", text));

    while (comma != kNowhere) {
        rest.remove_prefix(comma + 1);
        comma = rest.find(',');
        const std::string_view option = rest.substr(0, comma);
        const std::size_t split = option.find('=');
        if (split == 0 || split == kNowhere) {
            throw InputError(tr("player '{}': '{}' is not Option=Value", text, option));
        }
        player.options.emplace_back(option.substr(0, split), option.substr(split + 1));
    }
    return player;
}

}  // namespace

Player parsePlayer(std::string_view text) {
    if (text == "human") return {};
    if (text.starts_with("ai:")) return parseComputer(text, std::string(text.substr(3)));
    if (text.starts_with("uci:")) return parseEngine(text, text.substr(4));
    throw InputError(
        tr("player '{}': expected human, ai:1 to ai:{}, ai:max or uci:PROGRAM", text, kMaxLevel));
}

std::string toString(const Player& player) {
    if (player.type == Player::Type::Human) return "human";
    if (player.type == Player::Type::Engine) {
        std::string text = "uci:" + player.program;
        for (const auto& [name, value] : player.options) text += fmt::format(",{}={}", name, value);
        return text;
    }
    std::string text = player.level > kMaxLevel ? "ai:max" : "ai:" + std::to_string(player.level);
    if (!player.character.empty()) text += ',' + player.character;
    if (player.blind) text += kBlind;
    return text;
}

std::vector<PlayerCharacter> playerCharacters() {
    std::vector<PlayerCharacter> all;
    for (const ai::Character& each : ai::characters()) {
        all.push_back({each.id, each.name, each.description});
    }
    return all;
}

std::string ownName(const Player& player) {
    if (!player.name.empty()) return player.name;
    if (player.type == Player::Type::Engine) {
        return uci::tidy(std::filesystem::path(player.program).filename().string());
    }
    const ai::Character* character = ai::findCharacter(player.character);
    return character != nullptr ? character->name : "";
}

}  // namespace wc
