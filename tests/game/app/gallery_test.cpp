#include <gtest/gtest.h>

#include <algorithm>

#include "sitting.hpp"

namespace wc::app {
namespace {

using input::Command;
using input::Screen;

class InTheGallery : public Sitting {
protected:
    std::size_t find(const std::string& title) const {
        const auto scenes = session->view().gallery.scenes;
        const auto found = std::ranges::find(*scenes, title, &ui::GalleryScene::title);
        EXPECT_NE(found, scenes->end()) << title;
        return found - scenes->begin();
    }
    /// Gives the seconds that the scene took.
    float watch() {
        for (int i = 0; i < 20 && !busy(); ++i) session->update(0.1F);
        float seconds = 0.0F;
        for (; busy(); seconds += 0.1F) session->update(0.1F);
        return seconds;
    }
    bool busy() const { return session->auditorium().theatre().busy(); }
    std::size_t shown() const { return session->view().gallery.shown.value_or(9999); }
};

TEST_F(InTheGallery, APairingPlaysInFullAndNoGameIsDisturbed) {
    launch();
    tell({input::ChangeSetting{"duels", 2}});
    begin();
    type({"e4", "d5", "exd5"});
    const std::string position = fen();
    const auto autosave = [&] { return test::readFile(folders.userData / "autosave.json"); };
    launch();
    const std::string saved = autosave();
    tell({Command::Continue, input::Show{Screen::Gallery}});

    const std::size_t scene = find("Rook takes Knight");
    tell({input::ShowScene{scene}});
    EXPECT_EQ(session->screen(), Screen::Exhibit);
    const std::size_t standing = session->frame().statues.size();
    EXPECT_GT(watch(), 2.5F) << "though duels are off";
    EXPECT_EQ(session->frame().statues.size(), standing - 1);
    ASSERT_EQ(session->frame().rubble.size(), 1U);
    EXPECT_EQ(session->frame().rubble[0].model->name, "knight");

    tell({Command::AutoPlay});
    EXPECT_TRUE(session->frame().rubble.empty());
    tell({Command::Next, Command::Next, Command::Previous});
    EXPECT_EQ(shown(), scene + 1);
    tell({input::Show{Screen::Save}, input::Show{Screen::Menu}, Command::TakeBack, Command::Back});
    EXPECT_EQ(session->screen(), Screen::Gallery);
    EXPECT_EQ(watch(), 0.0F) << "a scene that had not begun is forgotten";
    EXPECT_EQ(session->frame().statues.size(), 32U);

    tell({Command::Back, Command::Continue});
    EXPECT_EQ(fen(), position);
    EXPECT_EQ(session->frame().statues.size(), 31U);
    session.reset();
    EXPECT_EQ(autosave(), saved);
    EXPECT_TRUE(filesIn("saves").empty());
}

TEST_F(InTheGallery, AnotherVariantHasItsOwnScenesAndTheListGoesRound) {
    launch();
    tell({input::ShowScene{0}, input::Show{Screen::Exhibit}});
    EXPECT_EQ(session->screen(), Screen::Title);
    tell({input::Show{Screen::Gallery}});
    const std::vector<VariantEntry> variants = session->view().variants;
    tell({input::ChooseVariant{std::ranges::find(variants, "xiangqi", &VariantEntry::id)->path}});
    EXPECT_EQ(session->screen(), Screen::Gallery);
    const std::size_t count = session->view().gallery.scenes->size();
    tell({input::ShowScene{count}});
    EXPECT_EQ(session->screen(), Screen::Gallery);
    tell({input::ShowScene{0}, Command::Previous});
    EXPECT_EQ(shown(), count - 1);
    tell({Command::Back, input::ShowScene{find("Cannon mates")}});
    EXPECT_GT(watch(), 2.0F);
    EXPECT_FALSE(session->hasMessage());
}

}  // namespace
}  // namespace wc::app
