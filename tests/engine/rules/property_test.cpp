#include <gtest/gtest.h>

#include <algorithm>

#include "games.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "notation/uci.hpp"
#include "reference.hpp"
#include "rules/error.hpp"

namespace wc::test {
namespace {

template <typename Moves>
std::vector<std::uint32_t> sorted(const Moves& moves) {
    std::vector<std::uint32_t> bits;
    bits.reserve(moves.size());
    for (const Move move : moves) bits.push_back(move.bits());
    std::ranges::sort(bits);
    return bits;
}

void expectReferenceAgrees(Position& position) {
    // The reference decides for itself whether the capture en passant is legal.
    Setup setup = position.setup();
    const Move last = position.visit([](const auto& core) { return core.lastMove(); });
    const auto isPlain = [&] {
        return position.omens().wonders.empty() && position.omens().reverted.empty();
    };
    if (last.type() == Move::Type::DoubleStep && isPlain())
        setup.enPassant = (last.from() + last.to()) / 2;

    const auto reference = referenceMoves(position.variant(), setup);
    std::vector<Move> expected;
    expected.reserve(reference.size());
    for (const auto& entry : reference) expected.push_back(entry.first);
    ASSERT_EQ(sorted(position.legalMoves()), sorted(expected));
    for (const auto& [move, pieces] : reference) {
        position.make(move);
        EXPECT_TRUE(position.pieces() == pieces || !isPlain());
        position.unmake();
    }
}

void expectUnmakeRestores(Position& position) {
    const Setup before = position.setup();
    const std::uint64_t hash = position.hash();
    std::vector<Move> moves = position.legalMoves();
    if (!position.inCheck()) moves.push_back(Move::null());
    for (const Move move : moves) {
        position.make(move);
        EXPECT_NE(position.hash(), hash);
        EXPECT_EQ(position.hash(), Position(position.sharedVariant(), position.setup()).hash());
        position.unmake();
        ASSERT_TRUE(position.setup() == before);
        ASSERT_EQ(position.hash(), hash);
    }
}

void expectNotationsReadBack(const Position& position) {
    EXPECT_TRUE(parseFen(position.sharedVariant(), toFen(position)).setup() == position.setup());
    for (const Move move : position.legalMoves()) {
        const std::string san = toSan(position, move);
        const std::string uci = toUci(position, move);
        ASSERT_TRUE(parseSan(position, san) == move) << san;
        ASSERT_TRUE(parseUci(position, uci) == move) << uci;
        ASSERT_TRUE(parseSan(position, uci) == move) << uci;
    }
}

template <typename Bits>
void expectShortcutsAgree(const Core<Bits>& core, const std::vector<Move>& earlier) {
    MoveList all;
    core.generate(all);
    EXPECT_EQ(core.countMoves(), static_cast<int>(all.size()));

    std::vector<Move> expected;
    for (const Move move : all) {
        EXPECT_TRUE(core.isLegal(move));
        if (core.victim(move) != kNoKind || move.promotion()) expected.push_back(move);
    }
    MoveList forcing;
    core.generate(forcing, MoveFilter::CapturesAndPromotions);
    EXPECT_EQ(sorted(forcing), sorted(expected));
    for (const Move move : earlier) {
        EXPECT_EQ(core.isLegal(move), std::ranges::find(all, move) != all.end());
    }

    const Side side = core.sideToMove();
    std::array<Bits, kMaxCells> attackers{};
    forEachSquare(core.pieces(side), [&](Square from) {
        forEachSquare(core.attacksFrom(from), [&](Square to) { attackers[to] |= bit<Bits>(from); });
    });
    for (int square = 0; square < core.variant().board.size(); ++square) {
        EXPECT_TRUE(core.attackersTo(square, side, core.occupied()) == attackers[square]) << square;
    }
}

void expectShortcutsAgree(const VariantPtr& variant, Random random, int positions) {
    std::array<std::vector<Move>, 2> earlier;
    forRandomPositions(variant, random, positions, [&](const Position& position) {
        std::vector<Move>& moves = earlier[index(position.sideToMove())];
        position.visit([&](const auto& core) { expectShortcutsAgree(core, moves); });
        moves = position.legalMoves();
    });
}

class EveryScript : public ::testing::TestWithParam<std::string> {
protected:
    VariantPtr variant_ = builtIn(GetParam());
};

TEST_P(EveryScript, AgreesWithTheReferenceGenerator) {
    forRandomPositions(variant_, Random(1), 600, expectReferenceAgrees);
}

TEST_P(EveryScript, AgreesWithTheReferenceOnBaselineInstructions) {
    const auto baseline = std::make_shared<Variant>(*variant_);
    compileTables(*baseline, Instructions::Baseline);
    forRandomPositions(baseline, Random(2), 150, expectReferenceAgrees);
}

TEST_P(EveryScript, UnmakeRestoresThePositionAndItsHash) {
    forRandomPositions(variant_, Random(3), 400, expectUnmakeRestores);
}

TEST_P(EveryScript, NotationsReadBackWhatTheyWrote) {
    forRandomPositions(variant_, Random(4), 400, expectNotationsReadBack);
}

TEST_P(EveryScript, ShortcutsOfTheSearchAgreeWithTheFullList) {
    expectShortcutsAgree(variant_, Random(5), 600);
}

TEST_P(EveryScript, ExplainsItself) {
    EXPECT_FALSE(variant_->summary.empty());
    EXPECT_FALSE(variant_->notes.empty());
    std::set<std::string> emblems;
    for (const PieceKind& kind : variant_->kinds) {
        EXPECT_FALSE(kind.description.empty()) << kind.name;
        EXPECT_TRUE(emblems.insert(kind.emblem[0]).second) << kind.name;
    }
}

INSTANTIATE_TEST_SUITE_P(Variants, EveryScript, ::testing::ValuesIn(builtInIds()),
                         [](const auto& test) { return test.param; });

/// Every verb, on squares drawn by lot, and for long enough that the effects pile up.
constexpr const char* kChaos = R"(
    local function square() return game.pick(game.everywhere) end
    local letter = game.letters(function(kind) return not kind.royal end):sub(-1)
    if #game.everywhere < 2 or letter == '' then return end
    for _ = 1, 3 do
        spell.freeze(square(), math.random(9))
        spell.shield(square(), math.random(9))
        spell.close(square(), math.random(9))
    end
    local one, other = square(), square()
    local verb = math.random(6)
    if verb == 1 and one ~= other then spell.move(one, other) end
    if verb == 2 and one ~= other then spell.swap { one, other } end
    if verb == 3 then spell.add(letter, one) end
    if verb == 4 then spell.remove(one) end
    if verb == 5 then spell.change(one, letter, { moves = math.random(4) }) end)";

/// Gives how many of the positions had a lasting effect.
int expectEveryPropertyUnderChaos(const VariantPtr& variant, Random random, int positions) {
    const VariantPtr magical = withCard(variant, kChaos);
    int charmed = 0;
    forRandomPositions(magical, random, positions, [&](Position position) {
        if (position.plies() > 0) return;
        while (position.plies() < 60 && position.hasLegalMove() && !testing::Test::HasFailure()) {
            const std::vector<Move> moves = position.legalMoves();
            position.make(moves[random.below(static_cast<int>(moves.size()))]);
            if (position.charms().empty()) continue;
            SCOPED_TRACE(toFen(position));
            // Not where a card is turned next, which would run its script once for each move.
            if (++charmed % 2 == 0 && position.plies() % 10 < 8) expectUnmakeRestores(position);
            if (position.plies() % 10 < 8) expectReferenceAgrees(position);
            position.visit([&](const auto& core) { expectShortcutsAgree(core, {}); });
        }
    });
    return charmed;
}

TEST(Chaos, KeepsEveryPropertyInTheMainGames) {
    for (const char* id : {"chess", "chess960", "xiangqi", "great"})
        EXPECT_GT(expectEveryPropertyUnderChaos(builtIn(id), Random(8), 260), 200) << id;
}

TEST(RandomScripts, KeepEveryProperty) {
    Random random(6);
    for (int tested = 0; tested < 80 && !HasFailure();) {
        const std::string script = randomScript(random);
        SCOPED_TRACE(script);
        VariantPtr variant;
        const std::string error = errorOf([&] { variant = scripted(script); });
        if (!variant) {
            ASSERT_NE(error.find("is in check"), std::string::npos) << error;
            continue;
        }
        ++tested;
        forRandomPositions(variant, random, 200, expectReferenceAgrees);
        forRandomPositions(variant, random, 100, expectUnmakeRestores);
        forRandomPositions(variant, random, 100, expectNotationsReadBack);
        expectShortcutsAgree(variant, random, 200);
        if (tested % 3 == 0) expectEveryPropertyUnderChaos(variant, random, 120);
    }
}

}  // namespace
}  // namespace wc::test
