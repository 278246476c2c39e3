// An input is a byte that chooses the variant, and a FEN. For moves, they follow on the next line.

#include <algorithm>

#include "common.hpp"
#include "harness.hpp"
#include "notation/fen.hpp"
#include "notation/piece_letters.hpp"
#include "notation/typed_moves.hpp"
#include "notation/uci.hpp"
#include "notation/xiangqi_moves.hpp"

namespace wc::fuzz {
namespace {

bool feedFen(std::string_view input) {
    const VariantPtr& variant = variants()[takeChoice(input, variants().size())];
    const auto position = unlessRefused([&] { return parseFen(variant, input); });
    if (position) checkPlay(*position, 2);
    return position.has_value();
}

Seeds fenSeeds() {
    Seeds seeds;
    for (std::size_t at = 0; at < variants().size(); ++at) {
        Position position = startOf(variants()[at]);
        for (const int plies : {0, 9, 60}) {
            wander(position, plies, at);
            seeds.push_back(choiceOf(at) + toFen(position));
        }
    }
    return seeds;
}

std::optional<Position> takePosition(std::string_view& input,
                                     const std::vector<VariantPtr>& among) {
    const VariantPtr& variant = among[takeChoice(input, among.size())];
    const std::string_view fen = takeLine(input);
    if (fen.empty()) return startOf(variant);
    return unlessRefused([&] { return parseFen(variant, fen); });
}

/// Reads each text between commas in every way that there is, and plays it if it is a move.
bool playTexts(Position position, std::string_view input) {
    std::string spaced(input);
    std::ranges::replace(spaced, ',', ' ');
    Position typedIn = position;
    unlessRefused([&] { return playTypedMoves(typedIn, spaced); });

    bool allRead = true;
    while (!input.empty()) {
        const std::string_view text = input.substr(0, input.find(','));
        input.remove_prefix(std::min(text.size() + 1, input.size()));
        expect(leadingChineseMoveLength(text) <= text.size(), "a move lies within its text");
        const std::string typed = withStandardLetters(position.variant(), text);
        const std::array readings{
            unlessRefused([&] { return readMove(position, typed); }),
            unlessRefused([&] { return readMove(position, text, Notation::Iccs); }),
            unlessRefused([&] { return parseUci(position, text); })};
        for (const std::optional<Move>& move : readings)
            expect(!move || position.isLegal(*move), "what is read is legal");
        const std::optional<Move>& move = readings.front();
        allRead = allRead && move;
        if (!move) continue;
        checkMove(position, *move);
        position.make(*move);
    }
    return allRead;
}

Seeds moveSeedsOf(const std::vector<VariantPtr>& among) {
    Seeds seeds;
    for (std::size_t at = 0; at < among.size(); ++at) {
        for (const Notation notation : notationsOf(*among[at])) {
            for (const int before : {0, 80}) {
                Position position = startOf(among[at]);
                wander(position, before, seeds.size());
                position = parseFen(among[at], toFen(position));  // This forgets the cards.
                std::string seed = choiceOf(at) + (before > 0 ? toFen(position) : "") + '\n';
                Position ahead = position;
                // Ranks from 0 would be taken for ranks from 1, and the game would go another way.
                const int plies = notation == Notation::Iccs ? 1 : 6;
                for (const Move move : wander(ahead, plies, seeds.size())) {
                    seed += writeMove(position, move, notation) + ',';
                    position.make(move);
                }
                seeds.push_back(seed);
            }
        }
    }
    return seeds;
}

bool feedMoves(std::string_view input) {
    const std::optional<Position> position = takePosition(input, variants());
    return position && playTexts(*position, input);
}

Seeds moveSeeds() {
    Seeds seeds = moveSeedsOf(variants());
    seeds.emplace_back("Ar3k2r/1P6/8/8/3p4/8/4P3/R3K2R w KQkq\ne4,dxe3 e.p.,O-O-O,0-0,bxa8=Q!?");
    return seeds;
}

const std::vector<VariantPtr>& xiangqiVariants() {
    static const std::vector<VariantPtr> fitting = [] {
        std::vector<VariantPtr> all = variants();
        std::erase_if(all, [](const VariantPtr& each) { return !hasXiangqiPieces(*each); });
        return all;
    }();
    return fitting;
}

bool feedXiangqi(std::string_view input) {
    const std::optional<Position> position = takePosition(input, xiangqiVariants());
    if (!position) return false;
    // Like pieces on one file are what is hard to write, so the position matters as much as the
    // text.
    if (input.empty()) {
        for (const Move move : position->legalMoves()) checkMove(*position, move);
    }
    return playTexts(*position, input);
}

Seeds xiangqiSeeds() {
    Seeds seeds = moveSeedsOf(xiangqiVariants());
    for (const char* crowded :
         {"3k5/9/2P3P2/2P3P2/2P6/9/1C7/1C5N1/7N1/R3K3R w",
          "3k5/4P4/4P4/4P4/4P4/2B6/9/3A5/9/2BAK4 w", "3k5/r8/r8/9/9/6p2/2p3p2/2p3p2/9/4K4 b"}) {
        seeds.push_back(choiceOf(0) + crowded + '\n');
    }
    return seeds;
}

}  // namespace

const Harness kFen{"fen", feedFen, fenSeeds};
const Harness kMoves{"moves", feedMoves, moveSeeds};
const Harness kXiangqi{"xiangqi", feedXiangqi, xiangqiSeeds};

}  // namespace wc::fuzz
