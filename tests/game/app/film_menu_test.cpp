#include "rules/error.hpp"
#include "sitting.hpp"

namespace wc::app {
namespace {

using input::Command;
using input::Screen;

/// Films black pictures.
class FilmMenu : public Sitting {
protected:
    FilmMenu() {
        startFilm = [this](FilmRequest request) {
            if (refuses) throw InputError("no ffmpeg");
            asked = request;
            request.duels = Duels::Off;
            const auto shoot = [](const scene::Frame&, const ImDrawData*) {
                return render::Image{64, 48, std::vector<std::uint8_t>(std::size_t{64} * 48 * 4)};
            };
            const FilmCrew crew{
                folders,
                [this](const std::string& name) { return statues.get(name); },
                {[this](int, int, const std::vector<std::uint8_t>&) { return this; }, [](void*) {}},
                {},
                shoot};
            return job = std::make_shared<FilmJob>(request, crew);
        };
        launch();
        begin({{Player{Player::Type::Human, 0, "Ivory"}, Player{}}, false, {}, {}});
        type({"e4"});
        tell({Command::Resign, Command::Back, input::Show{Screen::Film}});
    }

    const input::WriteFilm kWish{true, {64, 48}, 0};
    StatueStore statues{Folders::locate()};
    bool refuses = false;
    FilmRequest asked;
    std::shared_ptr<FilmJob> job;
};

TEST_F(FilmMenu, WritesTheGameAndSaysWhere) {
    tell({kWish});
    ASSERT_TRUE(session->view().film);
    EXPECT_TRUE(asked.highlights);
    EXPECT_EQ(asked.record.tag("White"), "Ivory");
    EXPECT_EQ(asked.ending, (Outcome{Side::White, "resignation"}));
    tell({input::Show{Screen::NewGame}, Command::EditPosition});
    EXPECT_EQ(session->screen(), Screen::Film);

    while (job->running()) job->advance(std::chrono::milliseconds(10));
    tell({});
    ASSERT_EQ(filesIn("films").size(), 1U);
    EXPECT_TRUE(session->view().message.ends_with(filesIn("films")[0].string()));
    EXPECT_EQ(session->screen(), Screen::Board);
}

TEST_F(FilmMenu, ARefusalOrCancelLeavesTheFormAndNoFile) {
    refuses = true;
    tell({kWish});
    EXPECT_EQ(session->view().message, "no ffmpeg");
    refuses = false;
    tell({Command::Back, kWish});
    job->advance(std::chrono::milliseconds(10));
    tell({Command::Back});
    EXPECT_FALSE(session->view().film);
    EXPECT_EQ(session->screen(), Screen::Film);
    EXPECT_TRUE(filesIn("films").empty());
}

}  // namespace
}  // namespace wc::app
