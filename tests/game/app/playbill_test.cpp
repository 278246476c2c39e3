#include "scene/playbill.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "rules/error.hpp"
#include "script/variant_loader.hpp"

namespace wc::scene {
namespace {

std::vector<Billing> playbillOf(const char* id) {
    const Folders folders = Folders::locate();
    return playbill(loadVariant(folders, id), folders.scripts());
}

bool lists(const std::vector<Billing>& all, const char* id) {
    return std::ranges::find(all, id, &Billing::id) != all.end();
}

class EveryBilling : public testing::TestWithParam<const char*> {};

TEST_P(EveryBilling, HasAPositionInWhichItHappens) {
    const VariantPtr variant = loadVariant(Folders::locate(), GetParam());
    for (const Billing& billing : playbillOf(GetParam())) {
        SCOPED_TRACE(billing.id);
        const Exhibit exhibit = exhibitOf(variant, billing, 3);
        if (billing.type == Billing::Type::Mate) {
            EXPECT_EQ(std::get<happening::Ended>(exhibit.scene.at(0)).outcome.winner, Side::White);
            const Journey mover = std::get<happening::Moved>(exhibit.prelude.at(0)).effect.mover;
            EXPECT_EQ(mover.piece.kind, billing.attacker);
            EXPECT_EQ(std::get<happening::Checked>(exhibit.prelude.back()).checkers,
                      std::vector{mover.to});
        } else if (billing.type != Billing::Type::Special) {
            const MoveEffect effect = std::get<happening::Moved>(exhibit.scene.at(0)).effect;
            EXPECT_EQ(effect.mover.piece.kind, billing.attacker);
            EXPECT_EQ(effect.victim.value_or(PlacedPiece{}).piece,
                      (Piece{Side::Black, billing.victim}));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Playbill, EveryBilling,
                         testing::Values("chess", "chess960", "xiangqi", "great", "gardner",
                                         "knightmate", "shako", "minixiangqi", "shatranj"));

TEST(Playbill, ListsWhatTheRulesAllowAndNoMore) {
    const std::vector<Billing> chess = playbillOf("chess");
    EXPECT_EQ(pickBillings(chess, {"pairings"}).size(), 30U);
    EXPECT_EQ(pickBillings(chess, {"mates"}).size(), 5U);
    EXPECT_EQ(pickBillings(chess, {"specials"}).size(), 6U);
    EXPECT_EQ(pickBillings(playbillOf("great"), {"specials"}).size(), 6U);

    const std::vector<Billing> xiangqi = playbillOf("xiangqi");
    EXPECT_TRUE(lists(xiangqi, "mate-cannon"));
    EXPECT_TRUE(lists(xiangqi, "stalemate"));
    for (const char* id : {"advisor-advisor", "mate-elephant", "castling", "promotion"}) {
        EXPECT_FALSE(lists(xiangqi, id)) << id;
    }
}

TEST(Playbill, AMisspeltNameGetsASuggestion) {
    try {
        pickBillings(playbillOf("chess"), {"castling", "knigt-rook"});
        FAIL() << "it was accepted";
    } catch (const InputError& error) {
        EXPECT_NE(std::string(error.what()).find("\"knight-rook\""), std::string::npos);
    }
}

}  // namespace
}  // namespace wc::scene
