#include "notation/typed_moves.hpp"

#include <sstream>

#include "notation/fen.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn_symbols.hpp"
#include "notation/san.hpp"
#include "notation/xiangqi_moves.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

/// Unlike readMove, never tries ranks from 0: a slip would be played as another move, unseen.
Move readWithRanksFromOne(const Position& position, std::string_view text) {
    const std::string plain = withPlainLetters(text);
    return parseXiangqiMove(plain) ? readMove(position, plain) : parseSan(position, plain);
}

}  // namespace

std::vector<Move> playTypedMoves(Position& position, const std::string& moves,
                                 const std::function<void()>& afterEach) {
    std::vector<Move> played;
    std::istringstream words(moves);
    for (std::string text; words >> text;) {
        try {
            position.make(played.emplace_back(readWithRanksFromOne(position, text)));
        } catch (const InputError& error) {
            throw InputError(
                tr("ply {}: {} in {}", played.size() + 1, error.what(), toFen(position)));
        }
        if (afterEach) afterEach();
    }
    return played;
}

}  // namespace wc
