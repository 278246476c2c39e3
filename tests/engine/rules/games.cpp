#include "games.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "notation/uci.hpp"
#include "rules/error.hpp"
#include "script/deck_loader.hpp"
#include "script/variant_loader.hpp"

namespace wc::test {
namespace {

Folders shippedOnly() { return {Folders::locate().data, "", ""}; }

template <typename Items>
auto pick(Random& random, const Items& items) {
    return items[random.below(static_cast<int>(items.size()))];
}

/// Keeps some of the start where it stands, so that castling and double steps come up.
std::optional<Position> scatter(const Position& start, Random& random) {
    const Variant& variant = start.variant();
    const int keepOneIn = 1 + random.below(3);
    SquareSet taken;
    std::vector<PlacedPiece> pieces;
    for (PlacedPiece placed : start.pieces()) {
        if (placed.piece.kind != variant.rules.royal && random.below(keepOneIn) != 0) continue;
        const SquareSet free =
            variant.rules.kinds[placed.piece.kind].stands[index(placed.piece.side)] & ~taken;
        if (free.none()) return std::nullopt;
        for (bool moves = random.below(3) != 0; moves || !free[placed.square]; moves = false) {
            placed.square = static_cast<Square>(random.below(variant.board.size()));
        }
        taken.set(placed.square);
        pieces.push_back(placed);
    }
    try {
        return parseFen(start.sharedVariant(),
                        toFen(variant, pieces, static_cast<Side>(random.below(2))));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string randomAtom(Random& random) {
    using Words = std::vector<const char*>;
    const std::string type = pick(random, Words{"leap", "leap", "slide", "hop", "pass", "flank"});
    const Words steps{"'straight'", "'diagonal'", "'any'", "{1,2}", "{0,2}", "{2,2}", "{1,3}"};
    const int step = random.below(type == "flank" ? 3 : static_cast<int>(steps.size()));
    std::string atom = fmt::format("{{ {} = {}", type, steps[step]);
    if (random.below(3) == 0) atom += type == "leap" ? ", blockable = true" : ", range = 3";
    atom += pick(random, Words{"", "", ", only = 'move'", ", only = 'capture'"});
    atom +=
        pick(random, Words{"", "", ", heading = 'forward'", ", heading = {'forward', 'sideways'}"});
    atom += pick(random, Words{"", "", "", ", from = '1-4'", ", to = 'b-e'"});
    return atom + " }, ";
}

std::string randomAtoms(Random& random) {
    std::string atoms;
    for (int left = 1 + random.below(3); left > 0; --left) atoms += randomAtom(random);
    return atoms;
}

}  // namespace

VariantPtr builtIn(const std::string& id) { return loadVariant(shippedOnly(), id); }

std::vector<std::string> builtInIds() {
    std::vector<std::string> ids;
    for (const auto& file :
         std::filesystem::directory_iterator(shippedOnly().scripts() / "variants")) {
        if (file.path().extension() == ".lua") ids.push_back(file.path().stem());
    }
    std::ranges::sort(ids);
    return ids;
}

VariantPtr scripted(const std::string& text) {
    return compileVariant(text, "test.lua", shippedOnly());
}

VariantPtr withCard(const VariantPtr& variant, const std::string& body) {
    const std::string text =
        "return { name = 'Trial', text = '', foretell = function(game, spell)\n" + body + "\nend }";
    return withDeck(variant,
                    deckOf({compileCard(text, "trial.lua", shippedOnly())}, shippedOnly()));
}

Position play(const VariantPtr& variant, const std::string& fen, const std::string& moves) {
    Position position = parseFen(variant, fen.empty() ? variant->startFens.front() : fen);
    std::istringstream words(moves);
    for (std::string word; words >> word;) position.make(parseSan(position, word));
    return position;
}

Position play(const std::string& id, const std::string& fen, const std::string& moves) {
    return play(builtIn(id), fen, moves);
}

std::string standing(const Position& position) {
    if (const auto outcome = position.outcome()) return outcome->score() + (' ' + outcome->reason);
    const auto claim = position.claimableDraw();
    return claim ? "claim " + *claim : "ongoing";
}

std::set<std::string> uciMoves(const Position& position) {
    std::set<std::string> moves;
    for (const Move move : position.legalMoves()) moves.insert(toUci(position, move));
    return moves;
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

void forRandomPositions(const VariantPtr& variant, Random random, int positions,
                        const std::function<void(Position&)>& visit) {
    for (int game = 0; positions > 0 && !::testing::Test::HasFailure(); ++game) {
        std::optional<Position> position = parseFen(variant, variant->startFen(random.next()));
        const bool scattered = game % 20 != 0;
        if (scattered) position = scatter(*position, random);
        for (int ply = 0; position && ply < (scattered ? 12 : 80) && positions-- > 0; ++ply) {
            SCOPED_TRACE(toFen(*position));
            visit(*position);
            const std::vector<Move> moves = position->legalMoves();
            if (moves.empty() || ::testing::Test::HasFailure()) break;
            // The rare types of move get a second chance to be drawn.
            const Move move = pick(random, moves);
            position->make(move.type() != Move::Type::Normal ? move : pick(random, moves));
        }
    }
}

std::string randomScript(Random& random) {
    const int files = 8 + random.below(2) * 3;
    const std::string pad = files == 8 ? "" : "3";
    std::string script = fmt::format(
        "return {{ name = 'Random', based_on = 'chess', royals_may_face = {},\n"
        "board = {{ files = {}, holes = '{}' }},\n"
        "start = require('variant').mirrored {{ 'RNBQKBNR{}', 'PPPPPPPP{}', '{}', '{}' }},\n",
        random.below(3) != 0, files, random.below(2) == 0 ? "" : "c4 f5", pad, pad, files, files);
    script += "pieces = {\n";
    for (const char letter : {'Q', 'R', 'B', 'N'}) {
        script +=
            fmt::format("{{ letter = '{}', moves = {{ {} }} }},\n", letter, randomAtoms(random));
    }
    for (const char letter : {'K', 'P'}) {
        if (random.below(2) == 0) continue;
        script +=
            fmt::format("{{ letter = '{}', moves = {{ {} }} }},\n", letter, randomAtom(random));
    }
    return script + "} }";
}

}  // namespace wc::test
