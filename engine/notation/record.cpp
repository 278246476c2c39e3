#include "notation/record.hpp"

#include <algorithm>

#include "notation/fen.hpp"

namespace wc {

bool Line::operator==(const Line& other) const {
    return commentsBefore == other.commentsBefore && moves == other.moves &&
           commentsAfter == other.commentsAfter;
}

Record Record::of(const Position& start, const std::vector<Move>& moves) {
    Record record;
    record.variant = start.sharedVariant();
    record.startFen = toFen(start);
    for (const Move move : moves) record.line.moves.push_back({move});
    return record;
}

std::string_view Record::tag(std::string_view name) const {
    const auto found = std::ranges::find(tags, name, &Tag::name);
    return found == tags.end() ? std::string_view() : found->value;
}

void Record::setTag(std::string_view name, std::string value) {
    const auto found = std::ranges::find(tags, name, &Tag::name);
    if (found == tags.end()) {
        tags.push_back({std::string(name), std::move(value)});
    } else {
        found->value = std::move(value);
    }
}

std::string_view Record::player(Side side) const {
    if (side == Side::Black) return tag("Black");
    return tag("White").empty() ? tag("Red") : tag("White");
}

std::vector<Move> Record::mainLine() const {
    std::vector<Move> moves;
    moves.reserve(line.moves.size());
    for (const RecordedMove& recorded : line.moves) moves.push_back(recorded.move);
    return moves;
}

Position Record::startPosition() const { return parseFen(variant, startFen); }

Position Record::finalPosition() const {
    Position position = startPosition();
    for (const RecordedMove& recorded : line.moves) position.make(recorded.move);
    return position;
}

}  // namespace wc
