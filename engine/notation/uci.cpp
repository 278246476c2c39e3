#include "notation/uci.hpp"

#include <cctype>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

char lowerCase(char letter) {
    return static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
}

std::string coordinates(const Variant& variant, Move move, Square to) {
    std::string text = variant.board.name(move.from()) + variant.board.name(to);
    if (move.promotion()) text += lowerCase(variant.kinds[*move.promotion()].letter);
    return text;
}

Square writtenTarget(const Position& position, Move move) {
    if (move.type() != Move::Type::Castling || position.variant().rules.castling->shuffled) {
        return move.to();
    }
    const Square end = position.effectOf(move).mover.to;
    const bool mistakable = end == move.from() || position.isLegal(Move(move.from(), end));
    return mistakable ? move.to() : end;
}

}  // namespace

std::string toUci(const Position& position, Move move) {
    if (move.type() == Move::Type::Null) return "0000";
    return coordinates(position.variant(), move, writtenTarget(position, move));
}

Move parseUci(const Position& position, std::string_view text) {
    std::string wanted(text);
    for (char& letter : wanted) letter = lowerCase(letter);

    const Variant& variant = position.variant();
    std::optional<Move> byKingsEnd;
    for (const Move move : position.legalMoves()) {
        if (coordinates(variant, move, move.to()) == wanted) return move;
        if (move.type() == Move::Type::Castling &&
            coordinates(variant, move, position.effectOf(move).mover.to) == wanted) {
            byKingsEnd = move;
        }
    }
    if (!byKingsEnd) throw InputError(tr("illegal move '{}'", text.substr(0, 32)));
    return *byKingsEnd;
}

}  // namespace wc
