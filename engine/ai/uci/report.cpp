#include "ai/uci/report.hpp"

#include <algorithm>

namespace wc::uci {
namespace {

constexpr std::size_t kMostMoves = 500;

std::optional<int> numberAfter(Words words, std::string_view key, int least, int most) {
    const Words rest = between(words, key);
    const auto number = rest.empty() ? std::nullopt : toNumber(rest.front());
    if (!number) return std::nullopt;
    return static_cast<int>(std::clamp<std::int64_t>(*number, least, most));
}

std::optional<int> scoreIn(Words info) {
    const Words score = between(info, "score");
    if (const auto moves = numberAfter(score, "mate", -ai::kMaxPly / 2, ai::kMaxPly / 2)) {
        return *moves > 0 ? ai::winIn(*moves * 2 - 1) : ai::lossIn(*moves * -2);
    }
    return numberAfter(score, "cp", 1 - ai::kForcedWin, ai::kForcedWin - 1);
}

}  // namespace

void Report::hear(Words info) {
    info = between(info, "info", "string");
    depth_ = numberAfter(info, "depth", 0, 999).value_or(depth_);
    if (const Words nodes = between(info, "nodes"); !nodes.empty()) {
        nodes_ = std::max<std::int64_t>(toNumber(nodes.front()).value_or(0), 0);
    }
    const std::optional<int> score = scoreIn(info);
    if (!score) return;

    const Words line = between(info, "pv");
    const Entry entry{*score, std::max(depth_, 1), {line.begin(), line.end()}};
    if (numberAfter(info, "multipv", 1, 2).value_or(1) == 1) best_ = entry;
    if (line.empty()) return;
    std::erase_if(byFirstMove_, [&](const Entry& old) { return old.line.front() == line.front(); });
    if (byFirstMove_.size() < kMostMoves) byFirstMove_.push_back(entry);
}

ai::Choice Report::choiceOf(const Position& position, Move move, const Dialect& dialect) const {
    const auto found = std::ranges::find_if(byFirstMove_, [&](const Entry& each) {
        return dialect.read(position, each.line.front()) == move;
    });
    const Entry& entry = found == byFirstMove_.end() ? best_ : *found;

    std::vector<Move> moves{move};
    Position ahead = position;
    while (found != byFirstMove_.end() && moves.size() < entry.line.size()) {
        ahead.make(moves.back());
        const std::optional<Move> next = dialect.read(ahead, entry.line[moves.size()]);
        if (!next) break;
        moves.push_back(*next);
    }

    ai::Choice choice;
    choice.move = move;
    choice.score = entry.score;
    choice.depth = entry.depth;
    choice.nodes = nodes_;
    choice.lines.push_back({std::move(moves), entry.score});
    return choice;
}

}  // namespace wc::uci
