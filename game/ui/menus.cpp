#include "ui/menus.hpp"

#include <algorithm>
#include <cmath>

#include "rules/language.hpp"
#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {
namespace {

using input::Command;
using input::Screen;
using input::Show;

/// Darkens the hall behind the title's words.
void shade(const Layout& layout, bool allOver) {
    const ImU32 dark = IM_COL32(3, 4, 9, 215);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (!allOver) {
        const ImU32 dusk = palette::faded(dark, 0.8F);
        const float edge = std::round(layout.window.x * 0.36F);
        list.AddRectFilledMultiColor({0, 0}, {edge, layout.window.y}, dark, dusk, dusk, dark);
        list.AddRectFilledMultiColor({edge, 0}, {layout.window.x * 0.6F, layout.window.y}, dusk, 0,
                                     0, dusk);
    } else {
        list.AddRectFilled({0, 0}, im(layout.window), palette::faded(dark, 0.8F));
    }
}

void titleEntry(Kit& kit, const Box& box, const Action& action, Face face) {
    if (action.primary) {
        const glm::vec2 half(kit.measure(action.label, Face::Body).x / 2 + kit.px(24.0F),
                             box.size().y / 2 - kit.px(2.0F));
        kit.button({box.centre() - half, box.centre() + half}, action);
        return;
    }
    const Kit::Touch state = kit.control(action.id, box, {action.label});
    kit.label(box, action.label,
              {face, state.lit ? palette::kBrightBrass : palette::kParchment, Align::Centre});
    if (state.lit) {
        const float reach = kit.measure(action.label, face).x / 2 + kit.px(20.0F);
        for (const float way : {-1.0F, 1.0F}) {
            drawLozenge(box.centre() + glm::vec2(way * reach, 0.0F), kit.px(4.5F), palette::kBrass);
        }
    }
    if (state.pressed) action.run();
}

Action vrAction(Kit& kit, const View& view) {
    return view.immersed ? kit.action("leave-vr", tr("Leave VR"), Command::ToggleVr)
                         : kit.action("enter-vr", tr("Play in VR"), Command::ToggleVr);
}

}  // namespace

void titleScreen(Kit& kit, const View& view) {
    std::vector<Action> entries;
    if (view.canContinue)
        entries.push_back(kit.action("continue", tr("Continue"), Command::Continue));
    entries.push_back(kit.action("new-game", tr("New game"), Show{Screen::NewGame}));
    if (view.newcomer) {
        entries.insert(entries.begin(), kit.action("learn", tr("New to chess? Learn it here"),
                                                   Show{Screen::Lessons}, true));
    } else {
        entries.push_back(kit.action("learn", tr("Lessons and puzzles"), Show{Screen::Lessons}));
    }
    if (view.scenarios.size() == 1) {
        const ScenarioEntry& only = view.scenarios.front();
        entries.push_back(
            kit.action("challenge", tr(only.name.c_str()), input::StartScenario{only.path}));
    } else if (!view.scenarios.empty()) {
        entries.push_back(kit.action("challenges", tr("Challenges"), Show{Screen::Scenarios}));
    }
    entries.push_back(kit.action("year", tr("A Year at Hogwarts"), Show{Screen::Year}));
    entries.insert(
        entries.end(),
        {kit.action("showcase", tr("Showcase"), Show{Screen::Showcase}),
         kit.action("gallery", tr("Gallery"), Show{Screen::Gallery}),
         kit.action("open", tr("Open a game"), Show{Screen::Open}),
         kit.action("edit", tr("Set up a position"), Command::EditPosition), vrAction(kit, view),
         kit.action("settings", tr("Settings"), Show{Screen::Settings}),
         kit.action("quit", tr("Quit"), Command::Quit)});

    const Layout& layout = kit.layout();
    const std::string name = tr("Wizard Chess");
    const bool roomy = layout.window.y >= kit.px(640.0F) &&
                       kit.measure(name, Face::Title).x + kit.px(20.0F) < layout.window.x;
    const Face face = roomy ? Face::Title : Face::Heading;
    const glm::vec2 size = kit.measure(name, face);
    const float room = layout.window.y - size.y - kit.px(120.0F);
    // Large text would crowd one column.
    const bool crowded = room < kit.px(24.0F) * entries.size() && layout.wide;
    const std::size_t rows = crowded ? (entries.size() + 1) / 2 : entries.size();
    const float row = std::min(kit.px(roomy ? 47.0F : 34.0F), room / rows);
    const float width = crowded ? std::min(kit.px(620.0F), layout.window.x)
                                : std::max(size.x, kit.px(300.0F)) + 2.0F;
    const float left = layout.wide
                           ? std::min(layout.window.x * 0.06F, (layout.window.x - width) / 2)
                           : (layout.window.x - width) / 2;
    float y = (layout.window.y - size.y - kit.px(70.0F) - row * rows) * 0.44F;
    const auto next = [&](float height) {
        return Box::at({left, std::exchange(y, y + height)}, {width, height});
    };

    kit.panel("title", {{0.0F, 0.0F}, layout.window}, true, [&] {
        shade(layout, crowded || !layout.wide);
        kit.say(name);
        const Box heading = next(size.y);
        kit.label({heading.min + kit.px(2.5F), heading.max + kit.px(2.5F)}, name,
                  {face, IM_COL32(0, 0, 0, 200), Align::Centre});
        kit.label(heading, name, {face, palette::kBrightBrass, Align::Centre});
        drawFlourish(next(kit.px(14.0F)).centre(), width / 2, layout.scale, palette::kBrass);
        kit.label(next(kit.px(34.0F)), tr("The stones remember how to fight"),
                  {Face::Italic, palette::kDimParchment, Align::Centre});
        next(kit.px(22.0F));
        const Face entryFace = row < kit.px(28.0F) ? Face::Body : Face::Large;
        const glm::vec2 cell(crowded ? width / 2 : width, row);
        for (std::size_t each = 0; each < entries.size(); ++each) {
            const glm::ivec2 place(each / rows, each % rows);
            titleEntry(kit, Box::at(glm::vec2(left, y) + cell * glm::vec2(place), cell),
                       entries[each], crowded ? Face::Body : entryFace);
        }
        kit.label({{left, layout.window.y - kit.px(34.0F)}, {left + width, layout.window.y}},
                  tr("An unofficial fan project"),
                  {Face::Small, palette::kDimParchment, Align::Centre});
    });
}

void menuScreen(Kit& kit, const View& view) {
    const bool hasMoves = !std::holds_alternative<EditorView>(view.activity) && !view.coach;
    Action save = kit.action("save", tr("Save"), Show{Screen::Save});
    Action copyGame = kit.action("copy-pgn", tr("Copy the game"), Command::CopyPgn);
    Action film = kit.action("film", tr("Make a film"), Show{Screen::Film});
    save.enabled = copyGame.enabled = film.enabled = hasMoves;
    const std::vector<std::vector<Action>> rows{
        {kit.action("new-game", tr("New game"), Show{Screen::NewGame}),
         kit.action("showcase", tr("Showcase"), Show{Screen::Showcase})},
        {kit.action("lessons", tr("Lessons"), Show{Screen::Lessons}),
         kit.action("puzzles", tr("Puzzles"), Show{Screen::Puzzles})},
        {kit.action("rules", tr("Rules"), Show{Screen::Rules}), film},
        {save, kit.action("open", tr("Open"), Show{Screen::Open})},
        {kit.action("copy-fen", tr("Copy the position"), Command::CopyFen), copyGame},
        {kit.action("paste", tr("Paste FEN or PGN"), Command::Paste),
         kit.action("edit", tr("Edit the position"), Command::EditPosition)},
        {kit.action("settings", tr("Settings"), Show{Screen::Settings}), vrAction(kit, view),
         kit.action("title", tr("Title screen"), Show{Screen::Title})}};
    const auto content = [&] {
        for (const std::vector<Action>& row : rows)
            kit.buttonRow(kit.take(47.0F).inset(kit.px(4.0F)), row);
    };
    kit.sheet("menu", tr(view.variant->name.c_str()), 480.0F, content,
              {kit.action("back", tr("Resume"), Command::Back, true),
               kit.action("quit", tr("Quit"), Command::Quit)});
}

void scenariosScreen(Kit& kit, const View& view) {
    const auto content = [&] {
        for (const ScenarioEntry& entry : view.scenarios) {
            if (kit.listRow("scenario-" + entry.path.stem().string(), Icon::Scroll,
                            tr(entry.name.c_str()), ""))
                kit.send(input::StartScenario{entry.path});
        }
    };
    kit.sheet("challenges", tr("Challenges"), 520.0F, content,
              {kit.action("back", tr("Back"), Command::Back, true)});
}

void settingsScreen(Kit& kit, const View& view) {
    const auto content = [&] {
        for (const SettingRow& row : view.settings) {
            int value = row.value;
            if (row.slider ? kit.slider(row.key, row.label, row.choices, value)
                           : kit.choice(row.key, row.label, row.choices, value)) {
                kit.send(input::ChangeSetting{row.key, value});
            }
        }
        if (&currentLanguage() != &kLanguages.front())
            kit.footnote(tr("Translated by a language model."));
    };
    kit.sheet("settings", tr("Settings"), 600.0F, content,
              {kit.action("back", tr("Done"), Command::Back, true),
               kit.action("keys", tr("Keys and gamepad"), Show{Screen::Keys})});
}

void resignScreen(Kit& kit, const View& view) {
    const auto* game = std::get_if<GameView>(&view.activity);
    const Side side = game != nullptr ? game->humanInCharge.value_or(game->toMove) : Side::White;
    const auto content = [&] {
        kit.paragraph(tr("{} lays down arms, and {} wins.", sideName(*view.variant, side),
                         sideName(*view.variant, opponent(side))),
                      {Face::Body, palette::kInk, Align::Centre});
    };
    kit.sheet("resign", tr("Resign?"), 440.0F, content,
              {kit.action("back", tr("Fight on"), Command::Back),
               kit.action("confirm", tr("Resign"), Command::Resign, true)});
}

void messageSheet(Kit& kit, const std::string& message) {
    kit.sheet("message", tr("Something is amiss"), 620.0F, [&] { kit.paragraph(message); },
              {kit.action("back", tr("Close"), Command::Back, true)});
}

}  // namespace wc::ui
