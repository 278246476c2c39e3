#include "match/clock.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

constexpr Millis kMinute = std::chrono::minutes(1);
constexpr Millis kSecond = std::chrono::seconds(1);
constexpr std::chrono::hours kLongestClock(24);

/// Takes a plain decimal count of `unit` off the front of `text`.
std::optional<Millis> takeDuration(std::string_view& text, Millis unit) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    text.remove_prefix(digits.size());
    double count = 0;
    const char* last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, count);
    if (error != std::errc() || end != last) return std::nullopt;
    // Held just past the limit, so that a huge count cannot overflow and is still refused.
    const double tooLong = static_cast<double>(Millis(kLongestClock).count()) + 1;
    return Millis(std::llround(std::min(count * static_cast<double>(unit.count()), tooLong)));
}

std::optional<Millis> takeSecondsAfter(char mark, std::string_view& text) {
    if (!text.starts_with(mark)) return Millis::zero();
    text.remove_prefix(1);
    return takeDuration(text, kSecond);
}

/// Five decimals tell every millisecond of a minute apart.
std::string countOf(Millis duration, Millis unit) {
    std::string text = fmt::format(
        "{:.5f}", static_cast<double>(duration.count()) / static_cast<double>(unit.count()));
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

}  // namespace

TimeControl parseTimeControl(std::string_view text) {
    std::string_view rest = text;
    const auto base = takeDuration(rest, kMinute);
    const auto increment = takeSecondsAfter('+', rest);
    const auto delay = takeSecondsAfter('d', rest);
    if (!base || !increment || !delay || !rest.empty()) {
        throw InputError(
            tr("clock '{}': expected minutes, then seconds of increment (5+3) or of delay (5d3)",
               text));
    }
    if (*base == Millis::zero()) {
        throw InputError(tr("clock '{}': the starting time must be more than zero", text));
    }
    if (std::max({*base, *increment, *delay}) > kLongestClock) {
        throw InputError(tr("clock '{}': the limit is {} hours", text, kLongestClock.count()));
    }
    return {*base, *increment, *delay};
}

std::string toString(const TimeControl& control) {
    std::string text = countOf(control.base, kMinute);
    const bool delayed = control.delay > Millis::zero();
    if (control.increment > Millis::zero() || !delayed) {
        text += '+' + countOf(control.increment, kSecond);
    }
    if (delayed) text += 'd' + countOf(control.delay, kSecond);
    return text;
}

ClockReading ClockReading::atStart(const TimeControl& control) {
    return {{control.base, control.base}, control.delay};
}

void ClockReading::run(Side side, Millis elapsed) {
    const Millis excused = std::min(elapsed, delayLeft);
    delayLeft -= excused;
    left[index(side)] = std::max(Millis::zero(), left[index(side)] - (elapsed - excused));
}

void ClockReading::press(Side side, const TimeControl& control) {
    left[index(side)] += control.increment;
    delayLeft = control.delay;
}

}  // namespace wc
