#include "learn/task.hpp"

#include "notation/fen.hpp"

namespace wc::learn {

Position Task::posed() const {
    Position position = parseFen(rules, fen);
    for (const Move move : history) position.make(move);
    for (const Move move : lead) position.make(move);
    return position;
}

Position Task::solved() const {
    Position position = posed();
    for (const Move move : line) position.make(move);
    return position;
}

bool hasJustWon(const Position& position) {
    const std::optional<Outcome> outcome = position.outcome();
    return outcome && outcome->winner == opponent(position.sideToMove());
}

}  // namespace wc::learn
