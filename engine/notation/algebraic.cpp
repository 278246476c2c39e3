#include "notation/algebraic.hpp"

#include <algorithm>
#include <string>

#include "notation/pgn_symbols.hpp"
#include "notation/san.hpp"
#include "notation/uci.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

bool fitsSeveral(const Position& position, std::string_view san) {
    const Variant& variant = position.variant();
    san = san.substr(0, san.find_last_of("0123456789") + 1);
    if (san.empty()) return false;
    const auto kind = variant.kindOf(san[0]);
    return std::ranges::count_if(position.legalMoves(), [&](Move move) {
               return position.pieceAt(move.from())->kind == kind &&
                      san.ends_with(variant.board.name(move.to()));
           }) > 1;
}

}  // namespace

bool isCoordinateMove(std::string_view text) {
    const auto takeSquare = [&] {
        const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
        const char file = end >= 2 && end <= 3 && isLetter(text[0]) ? text[0] : '\0';
        text.remove_prefix(end);
        return file;
    };
    const char from = takeSquare();
    if (text.starts_with('-')) text.remove_prefix(1);
    const char to = takeSquare();
    // "C3c4" is SAN for a cannon on the third rank.
    return from != 0 && to != 0 && text.empty() && (from >= 'a') == (to >= 'a');
}

Move parseAlgebraic(const Position& position, std::string_view text, int firstRank) {
    const bool coordinates = isCoordinateMove(text);
    std::string fromOne;
    for (const char c : text) {
        if (isDigit(c) && firstRank == 0) {
            fromOne += std::to_string(c - '0' + 1);
        } else if (c != '-' || !coordinates) {
            fromOne += c;
        }
    }
    if (firstRank == 0 && text.find("10") != std::string_view::npos) {
        throw InputError(tr("illegal move '{}'", text.substr(0, 32)));
    }
    try {
        return coordinates ? parseUci(position, fromOne) : parseSan(position, fromOne);
    } catch (const InputError& error) {
        std::string message = error.what();
        const std::size_t quoted = message.find('\'' + fromOne + '\'');
        if (quoted != std::string::npos) message.replace(quoted + 1, fromOne.size(), text);
        if (fitsSeveral(position, fromOne)) throw AmbiguousMove(message);
        throw InputError(message);
    }
}

}  // namespace wc
