#include "ai/uci/dialect.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ai/score.hpp"
#include "ai/uci/words.hpp"
#include "notation/fen.hpp"
#include "notation/uci.hpp"
#include "rules/error.hpp"

namespace wc::uci {
namespace {

std::string shiftRanks(std::string_view move, int by) {
    std::string shifted;
    while (!move.empty()) {
        const std::size_t digits = std::min(move.find_first_not_of("0123456789"), move.size());
        if (digits == 1 || digits == 2) {
            shifted += std::to_string(toNumber(move.substr(0, digits)).value_or(0) + by);
        } else {
            shifted += move.substr(0, std::max<std::size_t>(digits, 1));
        }
        move.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return shifted;
}

/// Where castling is shuffled, the protocol names each right by its rook's file.
std::string fenOf(const Position& position) {
    const Variant& variant = position.variant();
    if (!variant.rules.castling || !variant.rules.castling->shuffled) return toFen(position);
    const Setup setup = position.setup();
    std::string rights;
    for (const Side side : {Side::White, Side::Black}) {
        for (const Square rook : setup.castlingRooks[index(side)]) {
            if (rook == kNoSquare) continue;
            rights +=
                static_cast<char>((side == Side::White ? 'A' : 'a') + variant.board.fileOf(rook));
        }
    }
    std::vector<std::string> fields = split(toFen(position));
    if (!rights.empty()) fields.at(2) = rights;
    return join(fields);
}

}  // namespace

std::string Dialect::write(const Position& position, Move move) const {
    const std::string text = toUci(position, move);
    return ranksFromZero ? shiftRanks(text, -1) : text;
}

std::string Dialect::write(Position position, const std::vector<Move>& moves) const {
    std::string text;
    for (const Move move : moves) {
        text.append(" ").append(write(position, move));
        position.make(move);
    }
    return text;
}

std::optional<Move> Dialect::read(const Position& position, std::string_view text) const {
    try {
        return parseUci(position, ranksFromZero ? shiftRanks(text, 1) : std::string(text));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string Dialect::describe(Position start, const std::vector<Move>& moves) const {
    // Few engines read a pass, so the game is told from after the last one.
    const auto first = std::find(moves.rbegin(), moves.rend(), Move::null()).base();
    std::for_each(moves.begin(), first, [&](Move move) { start.make(move); });
    std::string command = "position fen " + fenOf(start);
    if (first != moves.end()) command += " moves" + write(start, {first, moves.end()});
    return command;
}

std::optional<int> movesToMate(int score) {
    if (!ai::isDecisive(score)) return std::nullopt;
    const int moves = (ai::kWin - std::abs(score) + 1) / 2;
    return score > 0 ? moves : -moves;
}

std::string writeScore(int score) {
    const std::optional<int> mate = movesToMate(score);
    return mate ? fmt::format("mate {}", *mate) : fmt::format("cp {}", score);
}

}  // namespace wc::uci
