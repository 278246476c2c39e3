#include "ui/keys_screen.hpp"

#include <algorithm>

#include "rules/text.hpp"

namespace wc::ui {
namespace {

void shortcutRow(Kit& kit, const View& view, std::size_t shortcut) {
    const input::Shortcut& it = input::shortcuts()[shortcut];
    const Box row = kit.take(38.0F);
    const float width = std::min(kit.px(170.0F), row.size().x * 0.27F);
    kit.label({row.min, {row.max.x - 2 * width, row.max.y}}, tr(it.label), {Face::Italic});
    for (const bool pad : {false, true}) {
        const input::Chord& chord = view.bindings.of(shortcut, pad);
        const bool bound = chord.key != input::Key::Other;
        const bool awaited =
            view.rebinding && view.rebinding->shortcut == shortcut && view.rebinding->pad == pad;
        const std::string name = bound ? shownName(chord) : tr("None");
        Action action = kit.action(std::string(pad ? "button-" : "key-") + it.id,
                                   awaited ? "…"
                                   : bound ? name
                                           : "–",
                                   input::Rebind{shortcut, pad}, awaited);
        action.words = pad ? tr("{}, on the gamepad: {}", tr(it.label), name)
                           : tr("{}, on the keyboard: {}", tr(it.label), name);
        const float right = row.max.x - (pad ? 0.0F : width);
        kit.button(Box{{right - width, row.min.y}, {right, row.max.y}}.inset(kit.px(3.0F)), action);
    }
}

}  // namespace

void keysScreen(Kit& kit, const View& view) {
    const auto content = [&] {
        kit.paragraph(tr("In menus, the arrows or the pad move, Enter or A chooses, and Esc or B "
                         "goes back. A move can also be typed."),
                      {Face::Small, palette::kFadedInk});
        for (std::size_t each = 0; each < input::shortcuts().size(); ++each)
            shortcutRow(kit, view, each);
    };
    kit.sheet("keys", tr("Keys and gamepad"), 720.0F, content,
              {kit.action("back", tr("Done"), input::Command::Back, true),
               kit.action("reset", tr("As they were at first"), input::Command::ResetKeys)});
}

}  // namespace wc::ui
