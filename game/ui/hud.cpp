#include "ui/hud.hpp"

#include <algorithm>
#include <cmath>

#include "rules/text.hpp"
#include "ui/commentary.hpp"
#include "ui/learn/coach.hpp"
#include "ui/magic_panel.hpp"
#include "ui/magic_strip.hpp"
#include "ui/phrases.hpp"
#include "ui/voice_panel.hpp"

namespace wc::ui {
namespace {

using input::Command;
using input::Screen;
using input::Show;

constexpr float kMoveRow = 25.0F;

struct Tool {
    const char* id;
    Icon icon;
    std::string tip;
    input::Intent intent;
    bool enabled = true;
    bool on = false;
};

/// The key of the shortcut that does the same is named in the tip.
std::string tipOf(const Kit& kit, const Tool& tool) {
    constexpr std::pair<std::string_view, const char*> kShortcuts[] = {{"flip", "flip"},
                                                                       {"overhead", "overhead"},
                                                                       {"hint", "hint"},
                                                                       {"evaluation", "evaluation"},
                                                                       {"take-back", "take_back"},
                                                                       {kTalkControl, "talk"},
                                                                       {"first", "first"},
                                                                       {"previous", "previous"},
                                                                       {"auto-play", "play"},
                                                                       {"next", "next"},
                                                                       {"last", "last"}};
    for (const auto& [id, shortcut] : kShortcuts) {
        if (id == tool.id) return kit.keyed(tool.tip, shortcut);
    }
    return tool.tip;
}

void toolbar(Kit& kit, const char* id, const Box& box, const std::vector<Tool>& tools) {
    kit.panel(id, box, true, [&] {
        drawPlaque(box, kit.layout().scale, false);
        const float width = (box.size().x - kit.px(6.0F)) / static_cast<float>(tools.size());
        glm::vec2 corner = box.min + glm::vec2(kit.px(3.0F), 0.0F);
        for (const Tool& tool : tools) {
            if (kit.iconButton(tool.id, Box::at(corner, {width, box.size().y}), tool.icon,
                               tipOf(kit, tool), tool.enabled, tool.on)) {
                kit.send(tool.intent);
            }
            corner.x += width;
        }
    });
}

Tool flipTool() { return {"flip", Icon::Flip, tr("Change seats"), Command::Flip}; }
Tool menuTool() { return {"menu", Icon::Menu, tr("Menu (Esc)"), Show{Screen::Menu}}; }
Tool overheadTool(const View& view) {
    if (view.headset) return {"scale", Icon::Overhead, tr("Change the scale"), Command::Overhead};
    return {"overhead",        Icon::Overhead, tr("Overhead view"),
            Command::Overhead, true,           view.overhead};
}

Tool reviewTool() { return {"report", Icon::Graph, tr("Review the game"), Command::Review}; }
Tool hintTool(const View& view, bool enabled) {
    return {"hint", Icon::Hint, tr("A hint"), Command::Hint, enabled, view.seekingHint};
}
Tool evaluationTool(const View& view) {
    return {"evaluation", Icon::Evaluation,
            view.evaluation ? tr("Hide the evaluation") : tr("Show the evaluation"),
            Command::ToggleEvaluation};
}

void actionRow(Kit& kit, const Box& box, const std::vector<Action>& actions) {
    const Box row = box.inset(kit.px(2.0F));
    kit.panel("actions", row, true, [&] { kit.buttonRow(row, actions); });
}

void practice(Kit& kit, const View& view, const CoachView& coach) {
    coachPanel(kit, view, coach);
    const Box& icons = kit.layout().icons;
    const bool isLesson = coach.list == Screen::Lessons;
    toolbar(kit, "tools", {{kit.layout().coach().min.x, icons.min.y}, icons.max},
            {{"take-back", Icon::TakeBack,
              isLesson ? tr("Again, or a step back") : tr("Start again"), Command::TakeBack},
             {"list", Icon::Rules, isLesson ? tr("All the lessons") : tr("All the puzzles"),
              Show{coach.list}},
             flipTool(),
             overheadTool(view),
             menuTool()});
}

void showcaseControls(Kit& kit, const View& view, const GameView& game,
                      const ShowcaseView& showcase) {
    const Box row = kit.layout().controlRow();
    if (showcase.takenOver && !game.outcome) {
        return actionRow(
            kit, row,
            {kit.action("hand-back", tr("Hand back to the computer"), input::TakeOver{})});
    }
    const auto part = [&](float from, float to) {
        return Box{{std::lerp(row.min.x, row.max.x, from), row.min.y},
                   {std::lerp(row.min.x, row.max.x, to), row.max.y}};
    };
    toolbar(kit, "steps", part(0.0F, 0.22F),
            {{"auto-play", showcase.paused ? Icon::Play : Icon::Pause, tr("Play or pause"),
              Command::AutoPlay, true, showcase.paused},
             {"next", Icon::Next, tr("One move on"), Command::Next},
             {"last", Icon::Last, tr("To the next game"), Command::Last}});

    const Box pace = part(0.235F, 0.515F);
    kit.panel("pace", pace, true, [&] {
        drawPlaque(pace, kit.layout().scale, false);
        const glm::vec2 size(std::min(kit.px(38.0F), pace.size().x / 5), pace.size().y);
        if (kit.iconButton("slower", Box::at(pace.min, size), Icon::Slower,
                           kit.keyed(tr("Slower"), "slower"), showcase.pace > 0))
            kit.send(Command::Slower);
        if (kit.iconButton("faster", Box::at(pace.max - size, size), Icon::Faster,
                           kit.keyed(tr("Faster"), "faster"), showcase.pace < input::kPaces - 1))
            kit.send(Command::Faster);
        kit.label(pace, paceNames()[showcase.pace],
                  {Face::Small, palette::kParchment, Align::Centre});
    });

    std::vector<Action> sides;
    for (const Side side : {Side::White, Side::Black}) {
        sides.push_back(kit.action(side == Side::White ? "take-white" : "take-black",
                                   tr("Play {}", sideName(*view.variant, side)),
                                   input::TakeOver{side}));
        sides.back().enabled = !game.outcome;
    }
    actionRow(kit, part(0.53F, 1.0F), sides);
}

/// Every digit gets the same width, so that the figures hold still as they run.
float drawClock(Kit& kit, const Box& box, const Plate& plate) {
    const ImU32 calm = plate.toMove ? palette::kBrightBrass : palette::kDimParchment;
    const Style style{Face::Large, *plate.timeLeft < kShortOfTime ? palette::kAlarm : calm,
                      Align::Centre};
    const std::string text = clockText(*plate.timeLeft);
    float right = box.max.x;
    for (auto figure = text.rbegin(); figure != text.rend(); ++figure) {
        const float width = kit.measure(*figure >= '0' && *figure <= '9' ? "0" : ":", style.face).x;
        kit.label({{right - 2 * width, box.min.y}, {right + width, box.max.y}}, {&*figure, 1},
                  style);
        right -= width;
    }
    return right - kit.px(4.0F);
}

void namePlate(Kit& kit, const Variant& variant, const Box& box, const Plate& plate, Side side) {
    kit.panel(side == Side::White ? "white" : "black", box, true, [&] {
        drawPlaque(box, kit.layout().scale, plate.toMove);
        const auto royal = std::ranges::find_if(variant.kinds, &PieceKind::royal);
        kit.medallion({box.min.x + kit.px(27.0F), box.centre().y}, kit.px(17.0F),
                      royal == variant.kinds.end() ? "" : royal->emblem[index(side)], side);
        Box text = box.inset(kit.px(6.0F));
        text.min.x += kit.px(46.0F);
        text.max.x -= kit.px(4.0F);
        if (plate.timeLeft) text.max.x = drawClock(kit, text, plate);

        const char* state = plate.inCheck    ? tr("in check")
                            : plate.thinking ? tr("thinking…")
                                             : tr("to move");
        const bool twoLines = plate.toMove || !plate.about.empty();
        const float split = twoLines ? text.centre().y + kit.px(3.0F) : text.max.y;
        kit.label({text.min, {text.max.x, split}}, plate.name, {Face::Body, palette::kParchment});
        const ImU32 lit = plate.inCheck ? palette::kAlarm : palette::kBrightBrass;
        kit.label({{text.min.x, split}, text.max}, plate.toMove ? state : plate.about,
                  {Face::Small, plate.toMove ? lit : palette::kDimParchment});
    });
}

void namePlates(Kit& kit, const View& view, const std::array<Plate, 2>& plates) {
    const Side far = opponent(view.nearSide);
    namePlate(kit, *view.variant, kit.layout().farPlate, plates[index(far)], far);
    namePlate(kit, *view.variant, kit.layout().nearPlate, plates[index(view.nearSide)],
              view.nearSide);
}

int skipped(const MoveList& list) { return list.firstSide == Side::Black ? 1 : 0; }

void moveCell(Kit& kit, const MoveList& list, int ply, const Box& box, std::string_view prefix) {
    const Kit::Touch state = kit.control(
        "ply-" + std::to_string(ply + 1), box,
        {fmt::format("{}. {}", list.firstNumber + (ply + skipped(list)) / 2, list.moves[ply])});
    const bool current = ply + 1 == list.shown;
    if (current || state.lit) {
        ImGui::GetWindowDrawList()->AddRectFilled(
            im(box.min), im(box.max), palette::faded(palette::kBrass, 0.22F), kit.px(3.0F));
    }
    const ImU32 colour = ply < list.shown ? palette::kParchment : palette::kDimParchment;
    kit.label({box.min + glm::vec2(kit.px(6.0F), 0.0F), box.max},
              std::string(prefix) + list.moves[ply],
              {Face::Body, current ? palette::kBrightBrass : colour});
    if (state.pressed) kit.send(input::JumpTo{ply + 1});
}

int rowCount(const MoveList& list) {
    return (static_cast<int>(list.moves.size()) + skipped(list) + 1) / 2;
}

void moveRow(Kit& kit, const MoveList& list, int row) {
    const Box box = kit.take(kMoveRow);
    const float left = box.min.x + kit.px(38.0F);
    const float width = (box.max.x - left) / 2;
    kit.label({box.min, {left - kit.px(4.0F), box.max.y}},
              fmt::format("{}.", list.firstNumber + row),
              {Face::Small, palette::kBrass, Align::Right});
    for (const int column : {0, 1}) {
        const int ply = row * 2 + column - skipped(list);
        if (ply < 0 || ply >= static_cast<int>(list.moves.size())) continue;
        moveCell(kit, list, ply, Box::at({left + column * width, box.min.y}, {width, box.size().y}),
                 "");
    }
}

/// The latest moves on one line, for a tall window.
void moveStrip(Kit& kit, const MoveList& list, const Box& box) {
    float right = box.max.x;
    for (int ply = list.shown - 1; ply >= 0; --ply) {
        const int half = ply + skipped(list);
        const std::string prefix =
            half % 2 == 0 ? fmt::format("{}. ", list.firstNumber + half / 2) : "";
        const float width = kit.measure(prefix + list.moves[ply], Face::Body).x + kit.px(13.0F);
        if (right - width < box.min.x) break;
        moveCell(kit, list, ply, {{right - width, box.min.y}, {right, box.max.y}}, prefix);
        right -= width;
    }
}

}  // namespace

Action returnAction(Kit& kit, const View& view) {
    const char* label = view.waiting == View::Waiting::Review     ? tr("Back to the review")
                        : view.waiting == View::Waiting::Showcase ? tr("Back to the showcase")
                                                                  : tr("Back to the game");
    return kit.action("return", label, Command::ReturnToGame, true);
}

void Hud::moveList(Kit& kit, const MoveList& list, const Box& room, std::string_view footer) {
    if (list.moves.empty() || room.size().y < kit.px(kMoveRow)) return;
    const bool wide = kit.layout().wide;
    const float pad = kit.px(wide ? 8.0F : 4.0F);
    const float rowHeight = std::round(kit.px(kMoveRow));
    const int rows = rowCount(list);
    const float wanted = (rows + (footer.empty() ? 0 : 1)) * rowHeight + 2 * pad + 2.0F;
    const Box box =
        wide ? Box::at(room.min, {room.size().x, std::min(wanted, room.size().y)}) : room;

    kit.panel("moves", box, true, [&] {
        drawPlaque(box, kit.layout().scale, false);
        if (!wide) return moveStrip(kit, list, box.inset(pad));
        kit.scrolling("rows", box.inset(pad), [&] {
            const float top = ImGui::GetCursorScreenPos().y;
            ImGuiListClipper clipper;
            for (clipper.Begin(rows, rowHeight); clipper.Step();) {
                for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
                    moveRow(kit, list, row);
            }
            ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, top + rows * rowHeight});
            if (!footer.empty())
                kit.label(kit.take(kMoveRow), footer,
                          {Face::Body, palette::kBrightBrass, Align::Centre});

            const std::pair state(list.moves.size() + footer.size(), list.shown);
            if (std::exchange(scrolledFor_, state) != state || ImGui::IsWindowAppearing()) {
                const int row = (list.shown + skipped(list)) / 2;
                ImGui::SetScrollY(row * rowHeight - box.size().y / 2);
                kit.rebuild();
            }
        });
    });
}

void Hud::column(Kit& kit, const View& view, const MoveList& list, std::string_view footer) {
    const Layout& layout = kit.layout();
    const float gap = kit.px(8.0F);
    Box room = layout.moves;
    if (view.evaluation && layout.wide) {
        const Box bar = Box::at(room.min, {room.size().x, std::round(kit.px(30.0F))});
        evaluationBar(kit, bar, *view.evaluation);
        room.min.y = bar.max.y + gap;
    } else if (view.evaluation) {
        const Box bar = Box::at(room.min, {room.size().x * 0.36F, room.size().y});
        evaluationBar(kit, bar, *view.evaluation);
        room.min.x = bar.max.x + gap;
    }
    if (view.magic && layout.wide) {
        room.min.y += magicPanel(kit, room, *view.magic) + gap;
    } else if (view.magic) {
        magicPanel(kit, magicStrip(layout), *view.magic);
    }
    if (view.showcase && layout.wide) {
        room.min.y += scoreTable(kit, room, *view.showcase) + gap;
    } else if (view.showcase && (view.showcase->paused || view.showcase->result)) {
        const Box over = layout.board.inset(gap);
        scoreTable(kit, Box::at(over.min, {kit.px(260.0F), over.size().y / 2}), *view.showcase);
    }
    moveList(kit, list, room, footer);
}

void Hud::game(Kit& kit, const View& view, const GameView& game) {
    if (view.coach) return practice(kit, view, *view.coach);
    namePlates(kit, view, game.plates);
    column(kit, view, game.list, game.outcome ? game.outcome->score() : "");
    std::vector<Tool> tools;
    if (game.humanInCharge) {
        const Tool draw =
            game.claimableDraw
                ? Tool{"draw", Icon::Draw, tr("Claim a draw"), Command::ClaimDraw, true, true}
                : Tool{"draw", Icon::Draw, tr("Offer a draw"), Command::OfferDraw,
                       !game.outcome && !game.drawOfferBy};
        tools = {
            {"take-back", Icon::TakeBack, tr("Take back"), Command::TakeBack, game.canTakeBack},
            game.outcome ? reviewTool() : hintTool(view, game.canHint),
            {kTalkControl, Icon::Microphone, tr("Hold to say a move"), input::Talk{false}, true,
             view.voice.listening},
            draw,
            {"resign", Icon::Resign, tr("Resign"), Show{Screen::Resign}, !game.outcome}};
    } else {
        tools = {reviewTool()};
    }
    tools.insert(tools.end(), {evaluationTool(view), flipTool(), overheadTool(view), menuTool()});
    toolbar(kit, "tools", kit.layout().icons, tools);

    if (view.showcase) showcaseControls(kit, view, game, *view.showcase);
    if (game.purpose == GameView::Purpose::Challenge && !game.tale) {
        std::vector<Action> actions{kit.action("rematch", tr("Start again"), Command::Rematch)};
        if (game.inSaddle) {
            actions.push_back(kit.action(
                "saddle", *game.inSaddle ? tr("See the whole board") : tr("Into the saddle"),
                Command::Saddle));
        }
        actionRow(kit, kit.layout().controlRow(), actions);
    }
    if (game.purpose == GameView::Purpose::Retry && !game.announceOutcome) {
        actionRow(
            kit, kit.layout().controlRow(),
            {kit.action("rematch", tr("Once more"), Command::Rematch), returnAction(kit, view)});
    }
}

void Hud::record(Kit& kit, const View& view, const RecordView& record) {
    const Layout& layout = kit.layout();
    namePlates(kit, view, record.plates);
    column(kit, view, record.list, record.result);
    const bool back = record.list.shown > 0;
    const bool onward = record.list.shown < static_cast<int>(record.list.moves.size());
    std::vector<Tool> steps{
        {"first", Icon::First, tr("To the start"), Command::First, back},
        {"previous", Icon::Previous, tr("One move back"), Command::Previous, back},
        {"auto-play", record.playing ? Icon::Pause : Icon::Play, tr("Play or pause"),
         Command::AutoPlay, onward},
        {"next", Icon::Next, tr("One move on"), Command::Next, onward},
        {"last", Icon::Last, tr("To the end"), Command::Last, onward}};
    std::vector<Action> actions{
        kit.action("play-from-here", tr("Play on from here"), Command::PlayFromHere)};
    if (view.waiting != View::Waiting::Nothing) actions.push_back(returnAction(kit, view));

    const float gap = kit.px(8.0F);
    Box row = layout.controlRow();
    const float width = row.size().x;
    const float top = record.report ? layout.report().min.y : row.min.y;
    if (layout.wide) {
        toolbar(kit, "steps", {row.min, {row.min.x + width * 0.38F, row.max.y}}, steps);
        row.min.x += width * 0.38F + gap;
        steps.clear();
    }
    if (view.games)
        steps.push_back({"games", Icon::Scroll, tr("The list of games"), Show{Screen::Games}});
    steps.insert(steps.end(),
                 {{"report", Icon::Graph, tr("The graph and the turning points"),
                   Command::ToggleReport, !record.list.moves.empty(), record.report.has_value()},
                  hintTool(view, true),
                  evaluationTool(view),
                  flipTool(),
                  overheadTool(view),
                  menuTool()});
    toolbar(kit, "tools", layout.icons, steps);
    actionRow(kit, row, actions);
    if (record.report) reportPanel(kit, layout.report(), *record.report, record.list.shown);
    if (record.report && record.comment.empty()) return;

    const std::string& words = record.comment.empty() && !back ? record.title : record.comment;
    if (words.empty()) return;
    const float height = std::min(
        kit.measure(words, Face::Small, width - 3 * gap).y + 2 * gap + 2.0F, kit.px(110.0F));
    const Box box =
        Box::at({layout.board.centre().x - width / 2, top - gap - height}, {width, height});
    kit.panel("comment", box, true, [&] {
        drawPlaque(box, layout.scale, false);
        kit.scrolling("words", box.inset(gap), [&] {
            const float textWidth = kit.rest().size().x;
            const Box place = kit.take(kit.measure(words, Face::Small, textWidth).y / layout.scale);
            kit.wrapped(place.min, textWidth, words,
                        {Face::Small, palette::kParchment, Align::Centre});
        });
    });
}

}  // namespace wc::ui
