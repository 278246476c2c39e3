#include "miner/oracle.hpp"

#include <algorithm>
#include <system_error>

#include "ai/uci/child_process.hpp"
#include "ai/uci/limits.hpp"
#include "ai/uci/programs.hpp"
#include "ai/uci/report.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::miner {
namespace {

/// uci::Client plays games, and so reports only the line of the move that was played.
class Peer {
public:
    Peer(const std::string& program, const Variant& variant, std::uint64_t nodes)
        : program_(program), process_(uci::locateProgram(program)), nodes_(nodes) {
        bool knowsVariant = variant.id == "chess";
        process_.send("uci");
        for (Said line = hear(); line.front() != "uciok"; line = hear()) {
            knowsVariant |= std::ranges::count(line, "UCI_Variant") > 0 &&
                            std::ranges::count(line, variant.id) > 0;
        }
        if (!knowsVariant) throw InputError(tr("{} does not play {}", program, variant.name));
        if (variant.id != "chess") process_.send("setoption name UCI_Variant value " + variant.id);
        process_.send("setoption name MultiPV value 2");
    }

    Opinion judge(const Position& position) {
        process_.send("ucinewgame");
        process_.send(uci::Dialect().describe(position, {}));
        process_.send(fmt::format("go nodes {}", nodes_));
        // Only an iteration with two exact scores counts: the last is cut short by the limit.
        const std::size_t wanted = std::min<std::size_t>(position.legalMoves().size(), 2);
        std::vector<ai::Line> lines;
        std::vector<ai::Line> whole;
        for (Said info = hear(); info.front() != "bestmove"; info = hear()) {
            const uci::Words place = uci::between(info, "multipv");
            if (place.empty()) continue;
            if (place.front() == "1") lines.clear();
            if (std::optional<ai::Line> line = exactLineIn(info, position))
                lines.push_back(std::move(*line));
            if (lines.size() == wanted) whole = lines;
        }
        if (whole.empty()) throw InputError(tr("{} gave no two best lines", program_));
        return {whole.front(), wanted == 2 ? std::optional(whole.back()) : std::nullopt};
    }

private:
    using Said = std::vector<std::string>;

    static std::optional<ai::Line> exactLineIn(const Said& info, const Position& position) {
        const uci::Words moves = uci::between(info, "pv");
        const bool isBound = std::ranges::any_of(
            info, [](const std::string& word) { return word.ends_with("bound"); });
        const std::optional<Move> first =
            moves.empty() ? std::nullopt : uci::Dialect().read(position, moves.front());
        if (isBound || !first) return std::nullopt;
        uci::Report report;
        report.hear(info);
        return report.choiceOf(position, *first, {}).lines.front();
    }

    Said hear() {
        constexpr std::chrono::minutes kPatience(5);
        for (const auto start = uci::WallClock::now();
             !process_.ended() && uci::since(start) < kPatience;) {
            Said words = uci::split(process_.receive(std::chrono::seconds(1)).value_or(""));
            if (!words.empty()) return words;
        }
        throw InputError(tr("{} has stopped answering", program_));
    }

    std::string program_;
    uci::ChildProcess process_;
    std::uint64_t nodes_;
};

}  // namespace

Oracle ownOracle(std::uint64_t nodes) {
    constexpr int kTableMegabytes = 2;
    return [nodes,
            searcher = std::make_shared<ai::Searcher>(kTableMegabytes)](const Position& position) {
        ai::Request request{.lines = 2};
        request.level.nodes = nodes;
        searcher->forget();
        const std::vector<ai::Line> lines = searcher->search(position, request).lines;
        return Opinion{lines.front(), lines.size() > 1 ? std::optional(lines[1]) : std::nullopt};
    };
}

Oracle peerOracle(const std::string& program, const Variant& variant, std::uint64_t nodes) {
    try {
        return [peer = std::make_shared<Peer>(program, variant, nodes)](const Position& position) {
            return peer->judge(position);
        };
    } catch (const std::system_error& error) {
        throw InputError(tr("{}: {}", program, error.code().message()));
    }
}

}  // namespace wc::miner
