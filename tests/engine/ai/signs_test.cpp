#include "ai/account.hpp"
#include "playing.hpp"

namespace wc::ai {
namespace {

class Signs : public testing::Test {
protected:
    static constexpr std::size_t kMover = 0;
    static constexpr std::size_t kOther = 1;

    int times(const char* fen, std::size_t side, Term sign) const {
        const Sighting sighting = sightingOf(at(fen), weights);
        int total = 0;
        for (const Cue cue : sighting.cues.at(side)) total += cue.term == sign ? cue.times : 0;
        return total;
    }
    static Kind kind(char letter) { return *variant("chess")->kindOf(letter); }
    const KindSigns& of(char letter) const { return weights.kinds[kind(letter)].signs; }

    const Weights weights{variant("chess")};
};

TEST_F(Signs, TellAPinFromADiscoveryAndFromAShutLine) {
    const int kinds = static_cast<int>(weights.kinds.size());
    const Term pin = of('R').screens + kind('N');
    EXPECT_EQ(times("4k3/4n3/8/8/8/8/8/K3R3 w", kMover, pin), 1);
    EXPECT_EQ(times("4k3/4n3/8/8/8/8/8/K3R3 b", kOther, pin), 1);
    EXPECT_EQ(times("4k3/4n3/4n3/8/8/8/8/K3R3 w", kMover, pin), 0);
    EXPECT_EQ(times("4k3/4N3/8/8/8/8/8/K3R3 w", kMover, pin), 0);
    EXPECT_EQ(times("4k3/4N3/8/8/8/8/8/K3R3 w", kMover, pin + kinds), 1);
    EXPECT_EQ(times("4q2k/4n3/8/8/8/8/8/K3R3 w", kMover, pin + 2 * kinds), 1);
    EXPECT_EQ(times("4r2k/4n3/8/8/8/8/8/K3R3 w", kMover, pin + 2 * kinds), 0);
}

TEST_F(Signs, TellOfATrappedPiece) {
    const Term inDanger = of('B').safeMoves + kMostSafeMoves + 1;
    EXPECT_EQ(times("r3k3/B1p5/1p6/8/8/8/8/4K3 w", kMover, inDanger), 1);
    EXPECT_EQ(times("r3k3/B1p5/1p6/8/8/8/8/4K3 w", kMover, of('B').dearestInDanger), 1);
    EXPECT_EQ(times("r3k3/B7/1p6/8/8/8/8/4K3 w", kMover, inDanger + 1), 1);
    EXPECT_EQ(times("4k3/B1p5/1p6/8/8/8/8/4K3 w", kMover, of('B').safeMoves + 1), 1);
}

TEST_F(Signs, CountFlightsAndDefenders) {
    const char* fen = "4k3/4n3/8/8/7B/8/8/K3R3 w";
    EXPECT_EQ(times(fen, kOther, weights.signs.flights + 4), 1);
    EXPECT_EQ(times(fen, kOther, weights.signs.watched + 1), 1);
    EXPECT_EQ(times(fen, kOther, of('N').outnumbered), 1);
    EXPECT_EQ(times("3qk3/4n3/8/8/7B/8/8/K3R3 w", kOther, of('N').outnumbered), 0);
    EXPECT_EQ(times("3qk3/4n3/8/8/7B/8/8/K3R3 w", kOther, of('N').tied), 1);
}

}  // namespace
}  // namespace wc::ai
