#include <gtest/gtest.h>

#include "input/desk.hpp"
#include "input/move_picker.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "rules/random.hpp"
#include "script/variant_loader.hpp"

namespace wc::input {
namespace {

struct Picking {
    explicit Picking(const std::string& fen, const char* variant = "chess")
        : position(parseFen(loadVariant(Folders::locate(), variant), fen)) {
        picker.offer(position);
    }
    std::optional<Square> at(const char* name) const {
        return position.variant().board.parse(name);
    }
    std::string text(const MovePicker::Result& result) const {
        return result.move ? toSan(position, *result.move) : result.refused ? "refused" : "";
    }
    std::string click(const char* name) {
        const std::string pressed = text(picker.press(at(name)));
        return pressed + text(picker.release(at(name), false));
    }
    std::string drag(const char* from, const char* to) {
        picker.press(at(from));
        return text(picker.release(at(to), true));
    }

    Position position;
    MovePicker picker;
};

const std::string kStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

TEST(MovePicker, ClicksChooseChangeAndLetGo) {
    Picking picking(kStart);
    picking.click("e7");
    EXPECT_FALSE(picking.picker.chosen());
    picking.click("e2");
    picking.click("g1");
    EXPECT_EQ(picking.picker.chosen(), picking.at("g1"));
    EXPECT_EQ(picking.picker.targets().size(), 2U);
    picking.click("g1");
    EXPECT_FALSE(picking.picker.chosen());
    picking.click("g1");
    EXPECT_EQ(picking.click("f3"), "Nf3");
}

TEST(MovePicker, AnIllegalDragToTheLastRankAsksForNoPromotion) {
    Picking picking(kStart);
    EXPECT_EQ(picking.drag("b2", "b8"), "refused");
    EXPECT_TRUE(picking.picker.promotionChoices().empty());
}

TEST(MovePicker, PromotionWaitsForAChoice) {
    Picking picking("4k3/P7/8/8/8/8/8/4K3 w - - 0 1");
    EXPECT_EQ(picking.drag("a7", "a8"), "");
    EXPECT_EQ(picking.picker.promotionChoices().size(), 4U);
    EXPECT_FALSE(picking.picker.promote(picking.position.variant().kindOf('K')));
    EXPECT_EQ(picking.text({picking.picker.promote(picking.position.variant().kindOf('R'))}),
              "a8=R+");
}

TEST(MovePicker, CastlesByTheKingsSquareOrByTheRook) {
    Picking picking("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1");
    EXPECT_EQ(picking.drag("e1", "g1"), "O-O");
    picking.click("e1");
    EXPECT_EQ(picking.click("a1"), "O-O-O");

    Picking close("4k3/8/8/8/8/8/8/5K1R w H - 0 1", "chess960");
    EXPECT_EQ(close.drag("f1", "g1"), "Kg1");
    EXPECT_EQ(close.drag("f1", "h1"), "O-O");
}

TEST(MovePicker, EveryLegalMoveOfEveryVariantCanBePicked) {
    Random random(5);
    for (const VariantEntry& entry : listVariants(Folders::locate())) {
        if (!entry.builtIn) continue;
        Position position = parseFen(entry.variant, entry.variant->startFen(random.next()));
        MovePicker picker;
        while (position.plies() < 150 && !position.outcome()) {
            const std::vector<Move> moves = position.legalMoves();
            picker.offer(position);
            for (const Move move : moves) {
                picker.press(move.from());
                std::optional<Move> picked = picker.press(move.to()).move;
                if (!picked) picked = picker.promote(move.promotion());
                ASSERT_TRUE(picked == move) << toFen(position) << ' ' << toSan(position, move);
            }
            position.make(moves[random.below(static_cast<int>(moves.size()))]);
        }
    }
}

TEST(Desk, AShakyClickIsNoDrag) {
    Desk desk;
    const Focus focus{Focus::Keys::Game, false, {1000, 1000}};
    desk.interpret(ButtonChanged{Button::Left, true, {500, 500}}, focus);
    EXPECT_TRUE(desk.interpret(PointerMoved{{503, 502}}, focus).empty());
    EXPECT_TRUE(
        std::holds_alternative<Drag>(desk.interpret(PointerMoved{{540, 500}}, focus).at(0)));
}

TEST(Desk, TheInterfaceKeepsItsClicksAndItsTyping) {
    Desk desk;
    const Focus focus{Focus::Keys::TextField, true, {1000, 1000}};
    EXPECT_TRUE(desk.interpret(ButtonChanged{Button::Left, true, {500, 500}}, focus).empty());
    EXPECT_TRUE(desk.interpret(ButtonChanged{Button::Left, false, {500, 500}}, focus).empty());
    EXPECT_TRUE(desk.interpret(TextEntered{"e"}, focus).empty());
    EXPECT_TRUE(desk.interpret(KeyChanged{Key::V, true, true}, focus).empty());
}

TEST(Desk, ADroppedFileIsOpened) {
    EXPECT_EQ(std::get<OpenFile>(Desk().interpret(FileDropped{"a b.pgn"}, {}).at(0)).file,
              "a b.pgn");
}

}  // namespace
}  // namespace wc::input
