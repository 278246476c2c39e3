// UCI both ways. For the engine, an input is a client's commands. For the client, it is a byte that
// chooses the variant, a line that names the player, and all that the engine says.

#include <sstream>

#include "ai/uci/client.hpp"
#include "ai/uci/server.hpp"
#include "common.hpp"
#include "harness.hpp"
#include "match/player.hpp"
#include "mock_process.hpp"
#include "notation/variant_names.hpp"
#include "script/unicode.hpp"

namespace wc::fuzz {
namespace {

bool feedCommands(std::string_view input) {
    const auto find = [](const std::string& name) {
        VariantPtr variant = variantNamed(variantKey(name));
        if (!variant) throw InputError("no such variant");
        return variant;
    };
    const auto list = [] { return std::vector<std::string>{"chess", "xiangqi"}; };
    // Without `quit`, a search would run to its limit, which may be a year.
    std::istringstream in("setoption name Hash value 1\n" + std::string(input) + "\nquit\n");
    std::ostringstream out;
    uci::serve(uci::Provisions{find, list, 2, 2}, "0", in, out);

    const std::string said = out.str();
    for (std::string_view rest = said; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        expect(line == "uciok" || line == "readyok" || line.starts_with("id ") ||
                   line.starts_with("option name ") || line.starts_with("info ") ||
                   line.starts_with("bestmove "),
               line);
    }
    return said.find("info string") == std::string::npos;
}

Seeds commandSeeds() {
    Seeds seeds{
        "uci\ndebug on\nisready\nucinewgame\n",
        "position startpos moves e2e4 0000\ngo wtime 9 btime 9 winc 1 binc 1 movestogo 2\n",
        "setoption name MultiPV value 2\ngo ponder searchmoves e2e4 d2d4\nponderhit\nstop\n",
        "setoption name Skill Level value 3\nsetoption name Clear Hash\ngo mate 1 nodes 9\n"};
    seeds.emplace_back(
        "setoption name UCI_Chess960 value true\n"
        "position fen 4k3/8/8/8/8/8/8/RK6 w A - 0 1 moves b1a1\ngo infinite\n");
    seeds.emplace_back(
        "setoption name UCI_Variant value xiangqi\nsetoption name Ranks From Zero value true\n"
        "position startpos moves h2e2\n");
    for (const VariantPtr& variant : variants()) {
        const Position start = startOf(variant);
        Position position = start;
        seeds.push_back("setoption name UCI_Variant value " + variant->id + '\n' +
                        uci::Dialect().describe(start, wander(position, 3, 1)) + "\ngo depth 1\n");
    }
    return seeds;
}

bool feedAnswers(std::string_view input) {
    const VariantPtr& variant = variants()[takeChoice(input, variants().size())];
    const std::string_view named = takeLine(input);
    const std::optional<Player> player = unlessRefused([&] { return parsePlayer(named); });
    if (!player) return false;
    expect(parsePlayer(toString(*player)) == *player, named);

    scriptNextProcess(input);
    const Position start = startOf(variant);
    const auto choice = unlessRefused([&] {
        uci::Client client({"/mock", player->options}, variant);
        expect(isUtf8(client.name()) && client.name().size() < 300, "a name is short, and text");
        return client.think(start, {}, {.depth = 1});
    });
    scriptNextProcess("");
    if (!choice) return false;
    expect(std::abs(choice->score) <= ai::kWin, "a score is in range");
    expect(choice->lines.at(0).moves.at(0) == choice->move, "the line starts with the move");
    Position position = start;
    for (const Move move : choice->lines.front().moves) {
        expect(position.isLegal(move), "the line is legal");
        position.make(move);
    }
    return true;
}

Seeds answerSeeds() {
    Seeds seeds;
    for (std::size_t at = 0; at < variants().size(); ++at) {
        const VariantPtr& variant = variants()[at];
        if (variant->deck) continue;
        const uci::Dialect dialect{variant->id == "xiangqi"};
        std::string seed = choiceOf(at) + "uci:mock,Hash=2,depth=3\nid name Mock 1\n" +
                           "option name Hash type spin default 1 min 1 max 9\n" +
                           "option name UCI_Chess960 type check default false\n" +
                           "option name UCI_Variant type combo default x var x var " + variant->id +
                           "\nuciok\nreadyok\n";
        const Position start = startOf(variant);
        Position position = start;
        const std::vector<Move> line = wander(position, 6, 1);
        if (variant->board.ranks == 10) {
            for (const std::string& move : uci::split(dialect.write(start, line)))
                seed += "bestmove " + move + '\n';
            seed += "readyok\n";
        }
        seeds.push_back(seed + "info depth 2 multipv 1 score " + (at % 2 ? "cp -3" : "mate 2") +
                        " nodes 7 pv" + dialect.write(start, line) + "\nbestmove " +
                        dialect.write(start, line.front()) + '\n');
    }
    return seeds;
}

}  // namespace

const Harness kUciEngine{"uci_engine", feedCommands, commandSeeds};
const Harness kUciClient{"uci_client", feedAnswers, answerSeeds};

}  // namespace wc::fuzz
