#include "app/year/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/year/sitting.hpp"
#include "bots/bot.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "scene/motion.hpp"

namespace wc::app {
namespace {

using Happened = year::Happening::Type;

/// Alone on the dais, seen from a little above.
render::Image portraitOf(Game& game, const std::string& figure, float turn, float height,
                         glm::ivec2 size) {
    scene::Frame frame;
    frame.scenery = std::make_shared<std::vector<scene::PropView>>();
    const glm::vec3 middle = scene::kDais + scene::kUp * (0.46F * height);
    frame.camera = scene::lookAt(middle + glm::vec3(0.0F, 0.7F, 2.0F) * height, middle, 0.5F,
                                 static_cast<float>(size.x) / static_cast<float>(size.y));
    frame.props = {
        {"dais", {scene::kDais}},
        {"figure:" + figure, {scene::kDais, scene::rotationBy(scene::kUp * turn), 1.45F}}};
    return game.renderer().capture(frame, nullptr, size.x, size.y);
}

/// Numbered in an order of their own, so that a viewer can be asked who each is.
void figureSheets(Game& game, const year::Content& content, const SheetWriter& write) {
    std::vector<year::Character> files = content.characters;
    std::ranges::sort(files, {}, [](const year::Character& file) {
        return std::string(file.id.rbegin(), file.id.rend());
    });
    const glm::ivec2 tile(game.size().x / 2, game.size().y);
    for (int each = 0; each < year::count(files); ++each) {
        write(fmt::format("figure-{:02}", each + 1),
              tiled({portraitOf(game, files[each].id, -0.15F, 1.9F, tile),
                     portraitOf(game, files[each].id, 0.9F, 1.9F, tile)},
                    2));
    }
}

void foeSheets(Game& game, const year::Content& content, const SheetWriter& write) {
    constexpr int kPerSheet = 10;
    std::vector<render::Image> tiles;
    for (int mission = 1; mission <= year::count(content.missions); ++mission) {
        tiles.push_back(portraitOf(game, content.missions[mission - 1].foe.figure, -0.4F, 2.5F,
                                   game.size() / glm::ivec2(3, 2)));
        if (mission % kPerSheet != 0 && mission < year::count(content.missions)) continue;
        write(fmt::format("foes-to-{}", mission), tiled(std::exchange(tiles, {}), kPerSheet / 2));
    }
}

/// A game among bots, up to the decision that first leads to what is wanted.
year::SavedGame gameBefore(const year::ContentPtr& content, year::Setup setup,
                           const std::function<bool(const year::Happening&)>& wanted) {
    constexpr int kMostGames = 50;
    for (setup.seed = 1; setup.seed <= kMostGames; ++setup.seed) {
        year::Game ahead(content, setup);
        year::Game behind(content, setup);
        while (ahead.decision() != nullptr) {
            const std::size_t choice = botChoice(ahead, year::kBestBot);
            ahead.choose(choice);
            for (std::size_t each = behind.happeningCount(); each < ahead.happeningCount();
                 ++each) {
                if (wanted(ahead.happening(each, year::kNone)))
                    return {std::move(behind), std::vector(setup.players, year::kBestBot)};
            }
            behind.choose(choice);
        }
    }
    throw InputError(tr("no game shows what this sheet needs"));
}

/// Twelve frames, evenly spread over the next stay in an arena.
render::Image framesIn(Game& game, const std::function<year::SavedGame()>& open,
                       scene::Arena arena) {
    constexpr int kFrames = 12;
    constexpr int kSteadyPace = 1;
    const glm::vec2 tile = game.size() / 2;
    const auto play = [&](const std::function<void(const YearSitting&, int)>& watch) {
        YearSitting sitting(open());
        sitting.frameWithin({{0.0F, 0.0F}, tile}, tile);
        int steps = 0;
        // Between two happenings it is still for a step.
        for (int still = 0; still < 3;
             still = sitting.stirring() || sitting.game().decision() != nullptr ? 0 : still + 1) {
            sitting.update(scene::kStep, kSteadyPace);
            if (sitting.arena() != arena && steps > 0) break;
            if (sitting.arena() == arena) watch(sitting, steps++);
        }
        return steps;
    };
    const int steps = play([](const YearSitting&, int) {});
    std::vector<render::Image> tiles;
    play([&](const YearSitting& sitting, int step) {
        if (year::count(tiles) < kFrames &&
            step >= steps * (year::count(tiles) + 1) / (kFrames + 1))
            tiles.push_back(game.renderer().capture(sitting.frame(), nullptr, tile.x, tile.y));
    });
    return tiled(tiles, 4);
}

void tableSheets(Game& game, const year::ContentPtr& content, const SheetWriter& write) {
    const auto show = [&](const char* name, year::Setup setup,
                          const std::function<bool(const year::Happening&)>& wanted) {
        auto saved = std::make_shared<year::SavedGame>(gameBefore(content, setup, wanted));
        saved->seats.at(saved->game.decision()->seat) = year::kHuman;
        game.session().open(saved);
        write(name, settledPicture(game));
    };
    const year::Setup cup{year::Mode::Qualified, year::Length::Long, 4};
    show("files", cup, [](const auto& it) { return it.type == Happened::FilePicked; });
    show("table", cup,
         [](const auto& it) { return it.type == Happened::Rolled && it.after->round == 4; });
    game.session().handle(input::Zoom{4.5F});
    write("table-close", settledPicture(game));
    show("fight", cup, [](const auto& it) { return it.type == Happened::Completed; });
    show("pitch", {year::Mode::Quidditch, year::Length::Quick, 2},
         [](const auto& it) { return it.type == Happened::Shot; });
}

void cardSheets(Game& game, const SheetWriter& write) {
    Session& session = game.session();
    session.handle(input::Show{input::Screen::Year});
    session.handle(
        input::YearWish{input::YearWish::To::Open, static_cast<int>(input::YearPage::Cards)});
    for (int deck = 0; deck < year::kDecks; ++deck) {
        session.handle(input::YearWish{input::YearWish::To::Browse, deck});
        write(fmt::format("cards-{}", deck + 1), settledPicture(game));
    }
}

}  // namespace

void yearSheets(Game& game, const Folders& folders, const std::vector<std::string>& only,
                const SheetWriter& write) {
    const year::ContentPtr content = year::loadContent(folders);
    const auto fight = [&] {
        return gameBefore(
            content, {year::Mode::Underage, year::Length::Long, 3}, [](const auto& it) {
                return it.type == Happened::FightBegan && it.after->fight->foe.life >= 7;
            });
    };
    const auto race = [&] {
        return gameBefore(content, {year::Mode::Quidditch, year::Length::Quick, 2},
                          [](const auto& it) { return it.type == Happened::RaceBegan; });
    };
    const std::vector<std::pair<std::string, std::function<void()>>> parts{
        {"figures", [&] { figureSheets(game, *content, write); }},
        {"foes", [&] { foeSheets(game, *content, write); }},
        {"table", [&] { tableSheets(game, content, write); }},
        {"cards", [&] { cardSheets(game, write); }},
        {"duel", [&] { write("duel", framesIn(game, fight, scene::Arena::Dais)); }},
        {"race", [&] { write("race", framesIn(game, race, scene::Arena::Lap)); }}};
    for (const std::string& name : only) {
        if (std::ranges::none_of(parts, [&](const auto& part) { return part.first == name; }))
            throw InputError(
                tr("--only: '{}' is not figures, foes, table, cards, duel or race", name));
    }
    for (const auto& [name, draw] : parts) {
        if (only.empty() || std::ranges::count(only, name) > 0) draw();
    }
}

}  // namespace wc::app
