// Games, by the controllers alone.
#include <thread>

#include "scene/motion.hpp"
#include "scene/year/places.hpp"
#include "speech/speaker.hpp"
#include "tabletop/save.hpp"
#include "ui/year/view.hpp"
#include "wearing.hpp"

namespace wc::test {
namespace {

using Kind = app::vr::Posting::Kind;
using scene::kUp;

class Controllers : public Wearing {
protected:
    Kind posting() const { return game->visor()->wearer().posting().kind; }
    const scene::Frame& seen() const { return game->visor()->wearer().frame(); }
    float darkness() const { return game->visor()->wearer().immersion().darkness; }
    bool busy() const { return session().auditorium().theatre().busy(); }
    std::size_t marks(scene::Mark::Type type) const {
        return std::ranges::count(seen().marks, type, &scene::Mark::type);
    }

    void carry(const std::string& move, const std::string& squeeze) {
        ASSERT_TRUE(until([&] { return session().awaitsMove(); }));
        const auto reach = [&](const std::string& square, float height) {
            controller().aim = {inRoom(centreOf(square) + kUp * height)};
            pass(1);
        };
        reach(move.substr(0, 2), 0.8F);
        controller().inputs[squeeze] = 1.0F;
        pass(1);
        reach(move.substr(2), 3.0F);
        reach(move.substr(2), 0.8F);
        controller().inputs[squeeze] = 0.0F;
        pass(1);
    }

    /// Until the board is still. The head may change its place only in the dark.
    void watch(const std::function<void()>& eachFrame = [] {}) {
        scene::Transform before = head();
        int frames = 0;
        ASSERT_TRUE(until([&] {
            EXPECT_TRUE(head() == before || darkness() == 1.0F);
            before = head();
            eachFrame();
            return ++frames > 2 && !busy() && darkness() == 0.0F;
        }));
    }
};

TEST_F(Controllers, AGameFromTheTitleToMate) {
    launch({});
    wear();
    look("title");
    press("new-game");
    press("opponent-1");
    look("new-game");
    press("begin");
    face(centreOf("e7") + kUp);
    pass(4);

    click("e2");
    look("chosen");
    EXPECT_EQ(marks(scene::Mark::Type::Move), 2);
    click("e4");
    hand = xr::kLeft;
    carry("e7e5", "squeeze/value");
    look("reaching");
    hand = xr::kRight;
    for (const char* move : {"f1c4", "b8c6", "d1h5", "g8f6"}) {
        play(move);
        look();
    }
    carry("h5f7", "squeeze/value");
    headset.buzzes.clear();
    const scene::Transform seated = head();
    watch([&] { EXPECT_EQ(head(), seated); });
    look("mate");

    const auto view = std::get<ui::GameView>(session().view().activity);
    EXPECT_EQ(view.list.moves, (Words{"e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"}));
    EXPECT_EQ(view.outcome.value().score(), "1-0");
    for (const int each : {0, 1}) {
        EXPECT_TRUE(std::ranges::any_of(headset.buzzes, [&](const runtime::Buzz& buzz) {
            return buzz.hand == each && buzz.amplitude >= 0.5F;
        }));
    }
    press("rematch");
    EXPECT_TRUE(std::get<ui::GameView>(session().view().activity).list.moves.empty());
}

TEST_F(Controllers, EveryProfileWorksInEitherHand) {
    struct Profile {
        std::string name;
        std::string trigger;
        std::string squeeze;
        std::array<std::string, 2> menu;
        std::array<std::string, 2> talk;
        std::string stick;
    };
    const auto both = [](const std::string& input) { return std::array{input, input}; };
    const std::vector<Profile> profiles{
        {"khr/simple_controller", "select/click", "select/click", both("menu/click"), {}, ""},
        {"oculus/touch_controller",
         "trigger/value",
         "squeeze/value",
         {"y/click", "b/click"},
         {"x/click", "a/click"},
         "thumbstick"},
        {"valve/index_controller", "trigger/click", "squeeze/force", both("b/click"),
         both("a/click"), "thumbstick"},
        {"htc/vive_controller", "trigger/click", "squeeze/click", both("menu/click"),
         both("trackpad/click"), "trackpad"},
        {"microsoft/motion_controller", "trigger/value", "squeeze/click", both("menu/click"),
         both("trackpad/click"), "thumbstick"}};
    launch({"--variant", "chess", "--duels", "off"});
    wear();
    for (const Profile& profile : profiles) {
        for (hand = 0; hand < 2; ++hand) {
            SCOPED_TRACE(profile.name + (hand == 0 ? ", left" : ", right"));
            headset.profile = profile.name;
            trigger = profile.trigger;
            play("e2e4");
            carry("d7d5", profile.squeeze);
            EXPECT_TRUE(session().activity().fen().starts_with("rnbqkbnr/ppp1pppp/8/3p4/4P3/"));
            press("take-back");
            press("take-back");
            tap(profile.menu[hand]);
            EXPECT_EQ(session().screen(), input::Screen::Menu);
            press("back");
            if (profile.stick.empty()) continue;

            controller().inputs[profile.talk[hand]] = 1.0F;
            pass(1);
            EXPECT_TRUE(session().listening());
            controller().inputs.clear();
            pointAt(glm::vec3(0.0F));
            const float table = inRoom(glm::vec3(0.0F)).y;
            const float way = hand == 0 ? 1.0F : -1.0F;
            controller().inputs[profile.stick + "/y"] = way;
            if (profile.stick == "trackpad") controller().inputs["trackpad/click"] = 1.0F;
            pass(3);
            EXPECT_FALSE(session().listening());
            controller().inputs.clear();
            pass(1);
            EXPECT_NEAR(inRoom(glm::vec3(0.0F)).y - table, 0.04F * way, 1e-3F);
        }
    }
}

TEST_F(Controllers, AmongTheStatuesOneTeleportsTurnsAndSeesADuel) {
    launch({"--moves", "e4 d5"});
    headset.head.position.y = 1.65F;
    wear();
    tap("thumbstick/click");
    watch();
    EXPECT_NEAR(glm::distance(inRoom(centreOf("a1")), inRoom(centreOf("b1"))), 1.5F, 1e-3F);
    EXPECT_NEAR(inRoom(centreOf("a1")).y, 0.0F, 1e-3F);
    face(centreOf("d5") + 0.5F * kUp);
    look("life");

    const scene::Transform start = head();
    pointAt(centreOf("e1"));
    tap("thumbstick/x");
    watch();
    EXPECT_NEAR(scene::turnBetween(app::vr::yawOf(start.rotation), app::vr::yawOf(head().rotation)),
                -scene::kPi / 4, 1e-3F);
    EXPECT_LT(glm::distance(head().position, start.position), 1e-3F);

    face(centreOf("f1"));
    pointAt(centreOf("e1") + glm::vec3(0.0F, 1.5F, 1.5F));
    controller().inputs["thumbstick/y"] = 1.0F;
    look("teleport");
    const glm::vec3 aimed = seen().beams.at(0).points.back();
    controller().inputs.clear();
    pass(1);
    watch();
    EXPECT_GT(glm::distance(head().position, start.position), 3.0F);
    EXPECT_LT(scene::floorDistance(head().position, aimed), 0.75F);
    EXPECT_NEAR(head().position.y, start.position.y, 1e-3F);

    // From behind the king, the duel is hidden by two ranks.
    const glm::vec3 behind = inRoom(centreOf("e1") + glm::vec3(0.0F, 0.0F, 1.2F));
    headset.head.position = {behind.x, 1.65F, behind.z};
    face(centreOf("d5") + 0.6F * kUp);
    pass(1);
    const scene::Transform standing = head();
    session().handle(input::Type{"exd5"});
    session().handle(input::Command::Confirm);
    pass(15);
    look("duel");
    for (const scene::StatueView& statue : seen().statues) {
        const float gap = scene::distanceToSegment(scene::flat(statue.place.position),
                                                   scene::flat(standing.position), centreOf("d5"));
        if (!statue.duelling && gap < 0.5F) {
            EXPECT_LT(statue.place.position.y + statue.model->height, 0.3F);
        }
    }
    EXPECT_EQ(std::ranges::count(seen().statues, true, &scene::StatueView::duelling), 2);
    watch([&] { EXPECT_EQ(head(), standing); });
    pass(6);
    for (const scene::StatueView& statue : seen().statues) EXPECT_GE(statue.place.position.y, 0.0F);

    tap("b/click");
    look("life-menu");
    press("back");
    press("vr-scale");
    watch();
    EXPECT_EQ(posting(), Kind::Table);
}

TEST_F(Controllers, TheFinalChallengeIsPlayedFromTheSaddle) {
    launch({"--duels", "quick"});
    wear();
    press("challenge");
    watch();
    look("tale");
    press("begin");
    ASSERT_FALSE(offers("begin"));
    const auto isOver = [&](const char* square) {
        return scene::floorDistance(head().position, centreOf(square)) < 0.5F;
    };
    const auto isBeside = [&] { return std::abs(head().position.x) > 4.5F; };
    EXPECT_EQ(posting(), Kind::Saddle);
    EXPECT_TRUE(isOver("g5"));
    EXPECT_GT(head().position.y, 1.2F);
    face(centreOf("e2"));
    look("saddle");

    play("c5c3");
    watch([&] { EXPECT_TRUE(isOver("g5")); });
    play("g5h3");
    bool wasBeside = false;
    watch([&] { wasBeside |= isBeside(); });
    EXPECT_TRUE(wasBeside);
    ASSERT_TRUE(
        until([&] { return !session().auditorium().theatre().saddle() && darkness() == 0.0F; }));
    EXPECT_TRUE(isBeside());
    face(centreOf("h3") + 0.5F * kUp);
    look("unhorsed");
    play("a3c5");
    play("c5e3");
    EXPECT_TRUE(
        until([&] { return std::get<ui::GameView>(session().view().activity).challengeWon; }));
}

TEST_F(Controllers, ARiderIsOutOfTheSaddleBeforeTheBlowAndSeesItFall) {
    launch({"--duels", "full"});
    const std::string script = home.write("ambush.lua", R"(return {
        name = "Ambush", variant = "chess", fen = "7k/p7/8/6n1/8/8/8/2Q4K w - - 0 1", side = "black",
        line = "Kg1 a6 Qxg5", opening = "Ride.", task = "Live.", beaten = "Lost.", drawn = "Drawn.",
        won = { heading = "Won", text = "Won." },
        riders = { { square = "g5", player = true, perch = { 0, 0.78, -0.27 },
                     colour = { 1, 0, 0 }, falls = "Down." } } })");
    session().challenge(loadScenario(Folders::locate(), script));
    wear();
    press("begin");
    ASSERT_TRUE(until([&] { return session().awaitsMove(); }));
    watch();
    ASSERT_EQ(posting(), Kind::Saddle);
    session().handle(input::Type{"a6"});
    session().handle(input::Command::Confirm);

    headset.buzzes.clear();
    ASSERT_TRUE(until([&] { return posting() == Kind::Unhorsed; }));
    bool struck = false;
    watch([&] {
        if (struck || headset.buzzes.empty()) return;
        struck = true;
        EXPECT_EQ(darkness(), 0.0F);
        EXPECT_GT(std::abs(head().position.x), 4.5F);
        const glm::vec3 mount = head().inverse().apply(centreOf("g5") + kUp);
        EXPECT_LT(glm::length(glm::vec2(mount)), -0.5F * mount.z);
        look("struck");
    });
    EXPECT_TRUE(struck);
    EXPECT_EQ(posting(), Kind::Unhorsed);
}

TEST_F(Controllers, TheTalkButtonTakesASpokenMoveAndTheWandAnswersAQuestion) {
    launch({"--moves", "d4 d5", "--duels", "off"});
    wear();
    // SDL's disk driver plays the file to the microphone, and then silence until it is closed.
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    const auto speak = [&](const std::string& words) {
        const voice::Recording said = say(words);
        const std::string file =
            home.write("microphone.raw",
                       {reinterpret_cast<const char*>(said.data()), said.size() * sizeof said[0]});
        setenv("SDL_DISKAUDIOFILEIN", file.c_str(), 1);
        controller().inputs["a/click"] = 1.0F;
        pass(1);
        EXPECT_TRUE(session().listening());
        // Until the longest order has been recorded, before the game's time runs out.
        headset.period = 1e-3F;
        while (session().listening()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            pass(1);
        }
        headset.period = 0.1F;
        controller().inputs.clear();
        session().settle();
        pass(2);
    };
    const auto moves = [&] { return std::get<ui::GameView>(session().view().activity).list.moves; };
    speak("knight to f three");
    EXPECT_EQ(moves().back(), "Nf3");
    face(centreOf("e8") + 2.0F * kUp);
    look("heard");
    tap("thumbstick/click");
    speak("pawn to echo six");
    speak("knight to delta two");
    face(centreOf("d4") + 0.5F * kUp);
    look("asked");
    press("meant-2");
    ASSERT_EQ(moves().size(), 5);
    EXPECT_TRUE(moves().back().ends_with("d2"));
}

TEST_F(Controllers, QuidditchIsPlayedFromTheLookout) {
    launch({"--vr", "--vr-scale", "life"});
    wear();
    session().handle(input::Show{input::Screen::Year});
    session().handle(
        input::StartYear{{.mode = year::Mode::Quidditch, .players = 2}, {year::kHuman, 1}});
    int cellsChosen = 0;
    for (int decision = 0; decision < 20 && cellsChosen < 4; ++decision) {
        session().settle();
        pass(4);
        const auto asked = session().view().year;
        if (asked->targets.empty()) {
            press(asked->buttons.front().id);
            continue;
        }
        // A flier is pointed at where it hovers, which is well before where the line lands.
        const int cell = std::stoi(asked->targets.back().name);
        const bool flier = asked->table->match->flierAt(cell) != year::kNone;
        const glm::vec3 aim = scene::placeOfCell(cell) + kUp * (flier ? 0.35F : 0.0F);
        face(scene::kPitchCentre + kUp);
        pointAt(aim);
        look("quidditch");
        const auto pointed = std::ranges::find_if(seen().props, [](const scene::PropView& prop) {
            return prop.name == "halo" && prop.tint == glm::vec3(1.0F);
        });
        ASSERT_NE(pointed, seen().props.end());
        EXPECT_LT(scene::floorDistance(pointed->place.position, aim), 0.01F);
        tap(trigger);
        ++cellsChosen;
    }
    EXPECT_EQ(cellsChosen, 4);
    EXPECT_GT(head().position.y, 3.0F);
}

TEST_F(Controllers, AYearAtHogwartsAndAShowcase) {
    launch({"--duels", "quick"});
    wear();
    press("year");
    watch();
    look("year-lobby");
    press("begin");
    const auto year = [&] { return session().view().year; };
    int squaresChosen = 0;
    for (int decision = 0; decision < 40 && squaresChosen < 2; ++decision) {
        session().settle();
        pass(4);
        const auto asked = year();
        if (asked->targets.empty()) {
            press(asked->buttons.empty() ? "play-0" : asked->buttons.front().id);
            continue;
        }
        const auto lit = std::ranges::find(seen().props, "halo", &scene::PropView::name);
        ASSERT_NE(lit, seen().props.end());
        const glm::vec3 square = lit->place.position;
        face(squaresChosen == 0 ? glm::vec3(0.0F, 2.0F, -3.0F) : square);
        pointAt(square);
        pass(6);
        look(squaresChosen == 0 ? "year" : "year-life");
        EXPECT_EQ(game->visor()->wearer().immersion().roofsSunk, squaresChosen);
        EXPECT_GT(game->visor()->wearer().immersion().panes.size(), 1);
        tap(trigger);
        EXPECT_TRUE(year()->decision != asked->decision || year()->targets.empty());
        if (++squaresChosen == 1) tap("thumbstick/click");
    }
    EXPECT_EQ(squaresChosen, 2);

    tap("thumbstick/click");
    session().handle(input::YearWish{input::YearWish::To::Leave});
    pass(4);
    press("showcase");
    press("begin");
    const std::string start = session().activity().fen();
    EXPECT_TRUE(until([&] { return session().activity().fen() != start; }));
    press("auto-play");
    EXPECT_TRUE(session().view().showcase.value().paused);
    face(centreOf("e8") + kUp);
    look("showcase");
}

}  // namespace
}  // namespace wc::test
