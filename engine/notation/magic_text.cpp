#include "notation/magic_text.hpp"

#include <array>

namespace wc {

std::vector<Square> markedSquares(const Spell& spell, const Position& position) {
    const Variant& variant = position.variant();
    SquareSet marked;
    for (const Verb& verb : spell.verbs) {
        const bool everywhere = 2 * verb.squares.size() > variant.board.cells.count();
        for (const Square square : verb.squares) {
            const std::optional<Piece> piece = position.pieceAt(square);
            const bool touched = piece && verb.among[piece->kind] &&
                                 piece->kind != variant.rules.royal &&
                                 verb.side.value_or(piece->side) == piece->side;
            if (!everywhere || touched) marked.set(square);
        }
    }
    std::vector<Square> squares;
    for (int square = 0; square < variant.board.size(); ++square) {
        if (marked[square]) squares.push_back(static_cast<Square>(square));
    }
    return squares;
}

const char* wordFor(Fizzle fizzle) {
    constexpr std::array kWords{"royal", "check", "misplaced", "no-move", "decides"};
    return kWords.at(static_cast<std::size_t>(fizzle));
}

std::vector<std::string> cardEvents(const Position& position) {
    const Omens& omens = position.omens();
    std::vector<std::string> events;
    if (omens.cast) {
        const std::string& id = omens.cast->card->id;
        events.push_back(omens.fizzle ? "fizzled " + id + ' ' + wordFor(*omens.fizzle)
                                      : "cast " + id);
    }
    if (omens.foretold) {
        std::string& event = events.emplace_back("foretold " + omens.foretold->card->id);
        for (const Square square : markedSquares(*omens.foretold, position))
            event += ' ' + position.variant().board.name(square);
    }
    return events;
}

}  // namespace wc
