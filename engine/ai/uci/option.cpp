#include "ai/uci/option.hpp"

#include <algorithm>

#include "rules/text.hpp"

namespace wc::uci {

Option readOption(Words line) {
    Option option{join(between(line, "name", "type")), ""};
    const Words rest = between(line, "type");
    if (rest.empty()) return option;
    option.type = rest.front();
    if (const Words least = between(rest, "min"); !least.empty()) option.least = toNumber(least[0]);
    if (const Words most = between(rest, "max"); !most.empty()) option.most = toNumber(most[0]);
    for (Words left = rest; !between(left, "var").empty(); left = between(left, "var")) {
        option.choices.push_back(join(between(left, "var", "var")));
    }
    return option;
}

std::string writeOption(const Option& option) {
    std::string line = fmt::format("option name {} type {}", option.name, option.type);
    if (!option.preset.empty()) line += " default " + option.preset;
    if (option.least) line += fmt::format(" min {}", *option.least);
    if (option.most) line += fmt::format(" max {}", *option.most);
    for (const std::string& choice : option.choices) line += " var " + choice;
    return line;
}

const Option* findOption(const std::vector<Option>& options, std::string_view name) {
    const auto found = std::ranges::find_if(
        options, [&](const Option& option) { return sameName(option.name, name); });
    return found == options.end() ? nullptr : &*found;
}

std::optional<std::string> objectionTo(const Option& option, const std::string& value) {
    if (option.type == "check" && !sameName(value, "true") && !sameName(value, "false")) {
        return tr("{} must be true or false, not '{}'", tidy(option.name), tidy(value));
    }
    if (option.type != "spin") return std::nullopt;
    const std::optional<std::int64_t> number = toNumber(value);
    if (!number) return tr("{} must be a whole number, not '{}'", tidy(option.name), tidy(value));
    if (option.least && option.most && (*number < *option.least || *number > *option.most)) {
        return tr("{} must be {} to {}, not {}", tidy(option.name), *option.least, *option.most,
                  tidy(value));
    }
    return std::nullopt;
}

}  // namespace wc::uci
