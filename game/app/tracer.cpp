#include "app/tracer.hpp"

#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "match/trace.hpp"
#include "ui/year/view.hpp"

namespace wc::app {
namespace {

using Json = nlohmann::ordered_json;

void print(const std::string& line) { std::cout << line << '\n' << std::flush; }

Json pixel(const glm::vec2& point) { return {std::lround(point.x), std::lround(point.y)}; }

const char* nameOf(input::Screen screen) {
    constexpr std::array kNames{"board",    "title",   "new-game", "menu",     "settings",
                                "rules",    "open",    "games",    "save",     "resign",
                                "showcase", "film",    "gallery",  "exhibit",  "challenges",
                                "year",     "lessons", "puzzles",  "progress", "keys"};
    return kNames.at(static_cast<std::size_t>(screen));
}

/// What a person is asked in A Year at Hogwarts, and where the answers are.
Json yearLine(const ui::YearView& view, const glm::vec2& window) {
    if (!view.ending.empty()) return {{"type", "year"}, {"ending", view.ending}};
    Json line{{"type", "year"},
              {"decision", view.decision},
              {"prompt", view.prompt},
              {"squares", Json::object()},
              {"buttons", Json::array()}};
    for (const auto& target : view.targets)
        line["squares"][target.name] = pixel(target.at * window);
    for (const auto& button : view.buttons) line["buttons"].push_back(button.id);
    for (std::size_t card = 0; card < view.hand.size(); ++card) {
        if (view.hand[card].option != year::kNone)
            line["buttons"].push_back("play-" + std::to_string(card));
    }
    return line;
}

}  // namespace

void Tracer::happening(const Happening& happening, const Variant& variant) {
    print(toJsonLine(happening, variant));
    awaited_ = false;
}

void Tracer::speech(const std::string& text) {
    print(Json{{"type", "speech"}, {"text", text}}.dump(-1, ' ', false,
                                                        Json::error_handler_t::replace));
}

void Tracer::frame(const Session& session, const std::map<std::string, glm::vec2>& controls,
                   const glm::vec2& window) {
    Json line{{"type", "screen"},
              {"name", session.hasMessage() ? "message" : nameOf(session.screen())},
              {"controls", Json::object()}};
    for (const auto& [name, place] : controls) line["controls"][name] = pixel(place);
    if (std::string text = line.dump(); text != controls_) print(controls_ = std::move(text));

    if (session.screen() == input::Screen::Year && !session.stirring()) {
        const std::shared_ptr<const ui::YearView> view = session.view().year;
        const bool waits = view->decision != year::kNone || !view->ending.empty();
        if (std::string text = yearLine(*view, window).dump(); waits && text != year_)
            print(year_ = std::move(text));
    }

    const Auditorium& auditorium = session.auditorium();
    if (!session.boardInUse()) awaited_ = false;
    if (!session.boardInUse() || auditorium.theatre().busy() || auditorium.seat().moving()) return;
    // Two points off the axes tell one view from another.
    const scene::CameraRig rig = auditorium.seatRig();
    const glm::vec4 view(scene::project(rig, {3, 0, 2}) * window,
                         scene::project(rig, {-1, 1, -3}) * window);
    const bool viewChanged = announcedView_ && view != *announcedView_;
    if (viewChanged || (session.awaitsMove() && !awaited_)) ready(session, window);
    announcedView_ = view;
    awaited_ = session.awaitsMove();
}

void Tracer::ready(const Session& session, const glm::vec2& window) {
    const Board& board = session.activity().variant()->board;
    Json line{{"type", "ready"}};
    for (int i = 0; i < board.size(); ++i) {
        const auto square = static_cast<Square>(i);
        if (board.cells[i])
            line["squares"][board.name(square)] =
                pixel(session.auditorium().aimAt(square) * window);
    }
    print(line.dump());
}

}  // namespace wc::app
