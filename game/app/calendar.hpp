#pragma once

#include <array>
#include <ctime>
#include <string>

namespace wc::app {

/// The local date and time, in a format of strftime's.
inline std::string now(const char* format) {
    const std::time_t time = std::time(nullptr);
    std::tm local{};
    localtime_r(&time, &local);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

}  // namespace wc::app
