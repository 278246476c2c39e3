#include <algorithm>

#include "rules/text.hpp"
#include "ui/hud.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {
namespace {

using input::Command;

void brushes(Kit& kit, const Variant& variant, const EditorView& editor) {
    std::vector<std::optional<Piece>> all;
    for (const Side side : {Side::White, Side::Black}) {
        for (std::size_t kind = 0; kind < variant.kinds.size(); ++kind) {
            all.emplace_back(Piece{side, static_cast<Kind>(kind)});
        }
    }
    all.emplace_back();

    const int columns = std::max(1, static_cast<int>(kit.rest().size().x / kit.px(32.0F)));
    Box row;
    for (int i = 0; i < static_cast<int>(all.size()); ++i) {
        if (i % columns == 0) row = kit.take(38.0F);
        const float width = row.size().x / static_cast<float>(columns);
        const Box cell =
            Box::at(row.min + glm::vec2(i % columns * width, 0.0F), {width, row.size().y});
        const std::optional<Piece>& brush = all[i];
        const char* name = brush ? tr(variant.kinds[brush->kind].name.c_str()) : tr("Remove");
        std::string words = brush ? tr("{}: {}", sideName(variant, brush->side), name) : name;
        if (brush == editor.brush) words = tr("{}, chosen", words);
        const Kit::Touch state = kit.control("brush-" + std::to_string(i), cell, {words});
        if (brush == editor.brush || state.lit) {
            ImGui::GetWindowDrawList()->AddRectFilled(
                im(cell.min), im(cell.max),
                brush == editor.brush ? palette::kBrightWax : palette::kDarkBrass, kit.px(4.0F));
        }
        if (brush) {
            kit.medallion(cell.centre(), kit.px(14.5F),
                          variant.kinds[brush->kind].emblem[index(brush->side)], brush->side);
        } else {
            drawIcon(Icon::Rubber, cell.centre(), kit.px(11.0F), palette::kParchment);
        }
        if (state.lit) kit.tip(cell, name);
        if (state.pressed) kit.send(input::ChooseBrush{brush});
    }
}

Box buttonPlace(Kit& kit) {
    const Box row = kit.take(40.0F);
    return {row.min + glm::vec2(0.0F, kit.px(6.0F)), row.max};
}

void castlingRights(Kit& kit, const EditorView& editor) {
    if (editor.castling.empty()) return;
    kit.label(kit.take(30.0F), tr("May still castle"), {Face::Italic, palette::kBrass});
    std::vector<Action> rights;
    rights.reserve(editor.castling.size());
    for (const auto& [right, held] : editor.castling) {
        rights.push_back(kit.action(std::string("castling-") + right,
                                    right + std::string(held ? " ✓" : ""),
                                    input::ToggleCastling{right}, held));
    }
    kit.buttonRow(kit.take(32.0F), rights);
}

}  // namespace

void editorPanel(Kit& kit, const View& view, const EditorView& editor) {
    const Layout& layout = kit.layout();
    const Box tools = layout.wide ? Box{layout.farPlate.min, layout.nearPlate.max}
                                  : Box{layout.farPlate.min, layout.moves.max};
    const auto options = [&] {
        kit.button(buttonPlace(kit),
                   kit.action("turn", tr("{} to move", sideName(*view.variant, editor.toMove)),
                              Command::SwitchTurn));
        kit.buttonRow(buttonPlace(kit),
                      {kit.action("clear", tr("Clear"), Command::ClearBoard),
                       kit.action("start", tr("Set up"), Command::StartPosition)});
        kit.buttonRow(buttonPlace(kit), {kit.action("copy", tr("Copy FEN"), Command::CopyFen),
                                         kit.action("paste", tr("Paste"), Command::Paste)});
        castlingRights(kit, editor);
    };
    const auto advice = [&] {
        kit.take(8.0F);
        if (!editor.problem.empty())
            return kit.paragraph(editor.problem, {Face::Small, palette::kAlarm});
        kit.paragraph(
            tr("Choose a piece, then click squares to place it. Drag a statue to move it."),
            {Face::Small, palette::kDimParchment});
    };
    const auto plaque = [&](const char* id, const Box& box, const std::function<void()>& content) {
        kit.panel(id, box, true, [&] {
            drawPlaque(box, layout.scale, false);
            kit.scrolling("content", box.inset(kit.px(9.0F)), content);
        });
    };

    plaque("editor", tools, [&] {
        brushes(kit, *view.variant, editor);
        options();
        if (layout.wide) advice();
    });
    if (!layout.wide) plaque("advice", layout.nearPlate, advice);
    Action play = kit.action("play-from-here", tr("Play"), Command::PlayFromHere, true);
    play.enabled = editor.problem.empty();
    kit.panel("editor-actions", layout.icons, true, [&] {
        kit.buttonRow(layout.icons,
                      {play, kit.action("menu", tr("Menu"), input::Show{input::Screen::Menu})});
    });
}

}  // namespace wc::ui
