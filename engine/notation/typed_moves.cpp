#include "notation/typed_moves.hpp"

#include <sstream>

#include "notation/fen.hpp"
#include "notation/move_text.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {

std::vector<Move> playTypedMoves(Position& position, const std::string& moves) {
    std::vector<Move> played;
    std::istringstream words(moves);
    for (std::string text; words >> text;) {
        try {
            position.make(played.emplace_back(readMove(position, text)));
        } catch (const InputError& error) {
            throw InputError(
                tr("ply {}: {} in {}", played.size() + 1, error.what(), toFen(position)));
        }
    }
    return played;
}

}  // namespace wc
