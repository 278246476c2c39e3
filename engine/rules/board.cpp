#include "rules/board.hpp"

#include <charconv>

namespace wc {

std::optional<Square> Board::parse(std::string_view name) const {
    if (name.size() < 2 || name[1] < '1' || name[1] > '9') return std::nullopt;
    int rank = 0;
    const char* end = name.data() + name.size();
    const auto [stop, error] = std::from_chars(name.data() + 1, end, rank);
    const int file = name[0] - 'a';
    if (error != std::errc() || stop != end || !contains(file, rank - 1)) return std::nullopt;
    return square(file, rank - 1);
}

}  // namespace wc
