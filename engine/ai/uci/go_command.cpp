#include "ai/uci/go_command.hpp"

#include <algorithm>
#include <array>

#include "rules/text.hpp"

namespace wc::uci {
namespace {

constexpr auto kNumbered = std::to_array<std::string_view>(
    {"wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"});

void setLimit(GoCommand& go, const std::string& key, std::int64_t number) {
    constexpr std::int64_t kYear = std::int64_t{366} * 24 * 3600 * 1000;
    const auto time = [&](std::int64_t least) { return Millis(std::clamp(number, least, kYear)); };
    const auto count = [&](int least, int most) {
        return static_cast<int>(std::clamp<std::int64_t>(number, least, most));
    };
    const std::size_t side = index(key.front() == 'w' ? Side::White : Side::Black);
    if (key == "wtime" || key == "btime") go.limits.left[side] = time(1);
    if (key == "winc" || key == "binc") go.limits.increment[side] = time(0);
    if (key == "movetime") go.limits.moveTime = time(1);
    if (key == "movestogo") go.limits.movesToGo = count(0, 1000);
    if (key == "depth") go.limits.depth = count(1, ai::kMaxPly);
    if (key == "mate") go.mateIn = count(1, ai::kMaxPly / 2);
    if (key == "nodes") go.limits.nodes = std::max<std::int64_t>(number, 1);
}

}  // namespace

GoCommand readGo(Words words, const Position& position, const Dialect& dialect) {
    GoCommand go;
    bool readingMoves = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string& word = words[at];
        if (word == "searchmoves") {
            readingMoves = true;
        } else if (word == "infinite" || word == "ponder") {
            (word == "ponder" ? go.ponder : go.infinite) = true;
            readingMoves = false;
        } else if (std::ranges::count(kNumbered, word) > 0) {
            readingMoves = false;
            const auto number = at + 1 < words.size() ? toNumber(words[at + 1]) : std::nullopt;
            if (number) {
                setLimit(go, word, *number);
                ++at;
            } else {
                go.complaints.push_back(tr("{} needs a whole number", word));
            }
        } else if (!readingMoves) {
            go.complaints.push_back(tr("'{}' is no limit", tidy(word)));
        } else if (const std::optional<Move> move = dialect.read(position, word)) {
            if (std::ranges::count(go.among, *move) == 0) go.among.push_back(*move);
        } else {
            go.complaints.push_back(tr("illegal move '{}'", tidy(word)));
        }
    }
    // A mate that is not there would be sought for ever. Reductions may hide one past its own
    // depth.
    if (go.mateIn > 0 && !go.infinite && !go.limits.bind(position.sideToMove())) {
        go.limits.depth = 4 * go.mateIn + 6;
    }
    return go;
}

}  // namespace wc::uci
