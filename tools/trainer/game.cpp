#include "trainer/game.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "notation/fen.hpp"
#include "notation/uci.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::trainer {
namespace {

constexpr std::string_view kVersion = "1";

Game parseLine(const VariantPtr& variant, const std::string& line) {
    std::istringstream in(line);
    Game game;
    std::string version;
    std::string result;
    std::getline(std::getline(std::getline(in, version, ';'), game.startFen, ';'), result, ';');
    if (version != kVersion)
        throw InputError(tr("this is not a training game of version {}", kVersion));
    if (result != "1-0" && result != "0-1" && result != "1/2-1/2")
        throw InputError(tr("'{}' is not a result", result));
    if (result != "1/2-1/2") game.winner = result == "1-0" ? Side::White : Side::Black;

    Position position = parseFen(variant, game.startFen);
    for (std::string text; in >> text;) {
        Game::Ply ply{parseUci(position, text)};
        if (!(in >> ply.score)) throw InputError(tr("the move '{}' has no score", text));
        position.make(ply.move);
        game.plies.push_back(ply);
    }
    return game;
}

}  // namespace

std::string toLine(const VariantPtr& variant, const Game& game) {
    const char* result = !game.winner ? "1/2-1/2" : game.winner == Side::White ? "1-0" : "0-1";
    std::string line = fmt::format("{};{};{};", kVersion, game.startFen, result);
    Position position = parseFen(variant, game.startFen);
    for (const Game::Ply& ply : game.plies) {
        line += fmt::format(" {} {}", toUci(position, ply.move), ply.score);
        position.make(ply.move);
    }
    return line;
}

std::vector<Game> readGames(const VariantPtr& variant, const std::filesystem::path& file) {
    std::ifstream in(file);
    if (!in) throw InputError(tr("cannot read '{}'", file.string()));
    std::vector<Game> games;
    int number = 0;
    for (std::string line; std::getline(in, line);) {
        ++number;
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
        try {
            games.push_back(parseLine(variant, line));
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}:{}: {}", file.string(), number, error.what()));
        }
    }
    return games;
}

}  // namespace wc::trainer
