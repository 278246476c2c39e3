#include "app/sheets.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <limits>

#include "app/benchmark.hpp"
#include "app/roster.hpp"
#include "app/year/sheet.hpp"
#include "match/stepping.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"
#include "rules/error.hpp"
#include "rules/random.hpp"
#include "rules/system_reason.hpp"
#include "rules/text.hpp"
#include "scene/playbill.hpp"

namespace wc::app {
namespace fs = std::filesystem;
namespace {

using input::Command;
using input::Screen;
using Writer = SheetWriter;

void statueSheets(Game& game, const Writer& write) {
    const glm::ivec2 tile(game.size().x / 3, game.size().y);
    const std::array<std::pair<float, Side>, 3> views{
        {{-0.45F, Side::White}, {1.25F, Side::Black}, {3.6F, Side::White}}};
    for (const std::string& name : game.statues().names()) {
        const scene::ModelPtr model = game.statues().get(name);
        const auto rest = model->clips.find("rest");
        const scene::Pose pose =
            rest == model->clips.end() ? bindPose(*model) : sample(rest->second, 0.0F);
        const float aspect = static_cast<float>(tile.x) / static_cast<float>(tile.y);
        const float reach = std::max(model->height, 1.0F / aspect) * 2.35F;
        const glm::vec3 foot(0.5F, 0.0F, 0.5F);
        const glm::vec3 middle = foot + glm::vec3(0.0F, model->height / 2, 0.0F);
        std::vector<render::Image> tiles;
        for (const auto& [turn, side] : views) {
            scene::Frame frame;
            frame.camera =
                scene::lookAt(middle + glm::vec3(0.0F, 0.16F, 1.0F) * reach, middle, 0.5F, aspect);
            frame.statues.push_back({model,
                                     side,
                                     {foot, glm::angleAxis(turn, glm::vec3(0, 1, 0))},
                                     skinTransforms(*model, pose)});
            tiles.push_back(game.renderer().capture(frame, nullptr, tile.x, tile.y));
        }
        write(name, tiled(tiles, 3));
    }
}

/// Eight frames, evenly spread over what `begin` sets going, for as long as `lasts`.
render::Image sceneSheet(Game& game, const Folders& folders, const VariantPtr& variant,
                         std::uint64_t seed, const std::function<void(Theatre&)>& begin,
                         const std::function<bool(const Theatre&)>& lasts) {
    constexpr int kFrames = 8;
    const glm::ivec2 tile = game.size() / 2;
    ui::Layout layout(tile, 1.0F);
    layout.board = {{0.0F, 0.0F}, layout.window};
    const scene::CameraRig seat = Seat().rig(variant->board, layout);
    const auto open = [&] {
        Theatre theatre(
            variant, [&](const std::string& name) { return game.statues().get(name); }, folders,
            seed);
        theatre.setDuels(static_cast<Duels>(game.session().settings()[Setting::Duels]));
        begin(theatre);
        return theatre;
    };

    int steps = 0;
    for (Theatre rehearsal = open(); lasts(rehearsal); ++steps) rehearsal.step();
    Theatre theatre = open();
    std::vector<render::Image> tiles;
    for (int step = 0; tiles.size() < kFrames;) {
        for (; step < steps * (static_cast<int>(tiles.size()) + 1) / (kFrames + 1); ++step)
            theatre.step();
        tiles.push_back(
            game.renderer().capture(theatre.frame(seat, 1.0F), nullptr, tile.x, tile.y));
    }
    return tiled(tiles, kFrames / 2);
}

render::Image duelSheet(Game& game, const Folders& folders, const VariantPtr& variant,
                        const scene::Billing& billing, std::uint64_t seed) {
    const scene::Exhibit exhibit = exhibitOf(variant, billing, seed);
    const auto begin = [&](Theatre& theatre) {
        theatre.perform({exhibit.board});
        theatre.perform(exhibit.prelude);
        theatre.skip();
        theatre.request(exhibit.duel);
        theatre.perform(exhibit.scene);
    };
    return sceneSheet(game, folders, variant, seed, begin, &Theatre::busy);
}

/// A game at random, up to a move after which `wanted` holds. No moves, if none is found.
MatchSetup gameUntil(const VariantPtr& variant,
                     const std::function<bool(const Position&)>& wanted) {
    constexpr int kMostPlies = 40;
    Random random(1);
    MatchSetup setup{variant, variant->startFens.front()};
    for (int game = 0; game < 300; ++game, setup.moves.clear()) {
        Position position = parseFen(variant, setup.fen);
        while (!position.outcome() && position.plies() < kMostPlies) {
            const std::vector<Move> moves = position.legalMoves();
            position.make(
                setup.moves.emplace_back(moves[random.below(static_cast<int>(moves.size()))]));
            if (wanted(position)) return setup;
        }
    }
    return setup;
}

void eventSheets(Game& game, const Options& options, const Folders& folders,
                 const VariantPtr& variant, const Writer& write) {
    const auto isAsked = [&](std::string_view name) {
        return options.only.empty() || std::ranges::count(options.only, name) > 0;
    };
    const std::shared_ptr<const Deck> deck = loadDeck(folders);
    for (const CardPtr& card : deck->cards) {
        if (!isAsked(card->id)) continue;
        const MatchSetup setup = gameUntil(
            withDeck(variant, onlyCards(*deck, {card->id})), [](const Position& position) {
                const Omens& omens = position.omens();
                return omens.cast && (omens.wonders.size() > 1 || position.charms().size() > 1);
            });
        const auto begin = [&](Theatre& theatre) {
            Position position = parseFen(setup.variant, setup.fen);
            for (const Move move : std::span(setup.moves).first(setup.moves.size() - 1))
                position.make(move);
            theatre.perform({placedAfter(position, {})});
            for (const Happening& happening : playMove(position, setup.moves.back())) {
                theatre.skip();
                theatre.perform({happening});
                if (std::holds_alternative<happening::Conjured>(happening)) break;
            }
        };
        if (!setup.moves.empty())
            write(card->id, sceneSheet(game, folders, setup.variant, 0, begin, &Theatre::busy));
    }
    for (std::size_t occasion = 0; occasion < scene::kOccasions.size(); ++occasion) {
        if (!isAsked(scene::kOccasions.at(occasion))) continue;
        const auto begin = [&](Theatre& theatre) {
            theatre.setAtmosphere(true, Side::White);
            theatre.perform({placedAfter(parseFen(variant, variant->startFens.front()), {})});
            // Some come only by chance.
            for (int tries = 0; tries < 200 && theatre.settled(); ++tries)
                theatre.stir(static_cast<scene::Occasion>(occasion));
        };
        write(std::string(scene::kOccasions.at(occasion)),
              sceneSheet(game, folders, variant, 0, begin,
                         [](const Theatre& theatre) { return !theatre.settled(); }));
    }
}

void duelSheets(Game& game, const Options& options, const Folders& folders,
                const VariantPtr& variant, const Writer& write) {
    const std::vector<PieceKind>& kinds = variant->kinds;
    for (const scene::Billing& billing :
         pickBillings(scene::playbill(variant, folders.scripts()), options.only)) {
        const std::string name =
            billing.type == scene::Billing::Type::Pairing
                ? kinds[billing.attacker].name + "-takes-" + kinds[billing.victim].name
                : billing.id;
        const std::uint64_t seed =
            options.seed.value_or(0) + billing.attacker * kMaxKinds + billing.victim;
        write(safeFileName(name), duelSheet(game, folders, variant, billing, seed));
    }
}

void screenSheets(Game& game, const Folders& folders, const VariantPtr& variant,
                  const Writer& write) {
    Session& session = game.session();
    const auto shoot = [&](const char* name, const input::Intent& intent) {
        session.handle(intent);
        write(name, settledPicture(game));
    };
    const auto visit = [&](const char* name, Screen screen) {
        shoot(name, input::Show{screen});
        session.handle(Command::Back);
    };
    shoot("title", input::Show{Screen::Title});
    visit("new-game", Screen::NewGame);
    visit("new-showcase", Screen::Showcase);
    visit("gallery", Screen::Gallery);
    visit("settings", Screen::Settings);
    visit("keys", Screen::Keys);
    visit("open", Screen::Open);

    MatchSetup setup = gameOfCaptures(variant, 4);
    setup.clock = parseTimeControl("10+5");
    session.play(Match(setup));
    shoot("game", Command::Skip);
    shoot("hint", Command::Hint);
    shoot("overhead", Command::Overhead);
    session.handle(Command::Overhead);
    session.overrideSetting(Setting::Contrast, 1);
    write("high-contrast", settledPicture(game));
    session.overrideSetting(Setting::Contrast, 0);
    visit("menu", Screen::Menu);
    visit("rules", Screen::Rules);
    visit("save", Screen::Save);
    visit("film", Screen::Film);
    visit("resign", Screen::Resign);
    shoot("draw-offer", Command::OfferDraw);
    shoot("ending", Command::Resign);
    shoot("record", input::JumpTo{3});
    shoot("review", Command::ToggleReport);
    shoot("retry", input::VisitTurningPoint{2, input::VisitTurningPoint::To::Retry});
    session.handle(Command::ReturnToGame);
    const std::string pgn = toPgn(session.activity().record());
    session.open(readPasted(pgn + pgn + pgn, folders, variant));
    visit("games", Screen::Games);
    shoot("showcase", input::StartShowcase{showcaseEntrants({})});
    session.play(Match(
        gameUntil(dealt(withMagic(variant, {true}, folders), 1), [](const Position& position) {
            return position.foretold() && !position.charms().empty();
        })));
    shoot("magic", Command::Skip);
    shoot("challenge", input::StartScenario{listScenarios(folders).front().path});
    visit("lessons", Screen::Lessons);
    visit("puzzles", Screen::Puzzles);
    shoot("lesson", input::StartLesson{"check"});
    session.handle(input::Type{"Ra2"});
    shoot("lesson-slip", Command::Confirm);
    session.handle(input::StartPuzzles{0, 1});
    // Until the other side's move has been played.
    session.update(1.0F);
    shoot("puzzle", Command::Hint);
    session.play(Match({variant, "", {}, {Player{}, Player{Player::Type::Computer, 3}}}));
    session.handle(Command::Resign);
    visit("progress", Screen::Progress);
    session.play(Match(setup));
    shoot("editor", Command::EditPosition);
    shoot("message", input::OpenFile{"missing.pgn"});
}

}  // namespace

render::Image tiled(const std::vector<render::Image>& tiles, int columns) {
    const render::Image& first = tiles.front();
    const int rows = (static_cast<int>(tiles.size()) + columns - 1) / columns;
    render::Image sheet{first.width * columns, first.height * rows, {}};
    sheet.pixels.resize(static_cast<std::size_t>(sheet.width) * sheet.height * 4);
    for (int i = 0; i < static_cast<int>(tiles.size()); ++i) {
        for (int y = 0; y < first.height; ++y) {
            const int target =
                (i / columns * first.height + y) * sheet.width + i % columns * first.width;
            std::copy_n(&tiles[i].pixels[y * first.width * 4], first.width * 4,
                        &sheet.pixels[target * 4]);
        }
    }
    return sheet;
}

render::Image settledPicture(Game& game) {
    game.session().settle();
    // The first pass gives the camera its room, from which the second places labels.
    game.show();
    game.show();
    return game.capture();
}

render::Image pictureOfLastMove(Game& game, float seconds) {
    Session& session = game.session();
    game.show();
    session.handle(input::JumpTo{std::numeric_limits<int>::max()});
    session.handle(Command::Previous);
    session.settle();
    game.show();
    session.handle(Command::Next);
    for (long steps = std::lround(seconds / Theatre::kStepSeconds); steps > 0; --steps)
        session.update(Theatre::kStepSeconds);
    // The first pass tells whether the camera has left its seat, which hides the interface.
    game.show();
    game.show();
    return game.capture();
}

void writeSheets(Game& game, const Options& options, const Folders& folders,
                 const VariantPtr& variant) {
    const fs::path& folder = options.sheetFolder;
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw InputError(tr("cannot create {}: {}", folder.string(), systemReason(error)));
    const Writer write = [&](const std::string& name, const render::Image& image) {
        const fs::path file = folder / (name + ".png");
        render::writePng(image, file);
        std::cout << file.string() << '\n' << std::flush;
    };
    if (options.sheet == "statues") return statueSheets(game, write);
    if (options.sheet == "duels") return duelSheets(game, options, folders, variant, write);
    if (options.sheet == "events") return eventSheets(game, options, folders, variant, write);
    if (options.sheet == "year") return yearSheets(game, folders, options.only, write);
    screenSheets(game, folders, variant, write);
}

}  // namespace wc::app
