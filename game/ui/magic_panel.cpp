#include "ui/magic_panel.hpp"

#include "rules/text.hpp"

namespace wc::ui {

float magicPanel(Kit& kit, const Box& room, const MagicView& magic) {
    const float pad = kit.px(10.0F);
    const float width = room.size().x - 2 * pad;
    const bool foretold = !magic.title.empty();
    const float head = kit.px(foretold ? 44.0F : 20.0F);

    std::vector<std::pair<std::string, ImU32>> lines;
    if (foretold) lines = {{magic.text, palette::kParchment}, {magic.squares, palette::kOmen}};
    for (const std::string& effect : magic.effects)
        lines.emplace_back(effect, palette::kBrightBrass);
    const auto heightOf = [&](const std::string& line) {
        return kit.measure(line, Face::Small, width).y + kit.px(3.0F);
    };
    float height = head + 2 * pad;
    for (const auto& [line, colour] : lines) height += heightOf(line);
    // The card's text is also on the rules page.
    for (; height > room.size().y && !lines.empty(); lines.erase(lines.begin()))
        height -= heightOf(lines.front().first);

    const Box box = Box::at(room.min, {room.size().x, height});
    kit.panel("magic", box, false, [&] {
        drawPlaque(box, kit.layout().scale, foretold);
        Box top = Box::at(box.min + pad, {width, head});
        if (foretold) {
            kit.medallion({top.min.x + kit.px(17.0F), top.centre().y - kit.px(2.0F)}, kit.px(17.0F),
                          std::to_string(magic.movesLeft), Side::White);
            top.min.x += kit.px(42.0F);
            kit.label(
                Box::at(top.min, {top.size().x, kit.px(22.0F)}), magic.title,
                {kit.measure(magic.title, Face::Body).x <= top.size().x ? Face::Body : Face::Small,
                 palette::kOmen});
            top.min.y += kit.px(20.0F);
        }
        kit.label(top, magic.countdown,
                  {Face::Small, foretold ? palette::kBrightBrass : palette::kDimParchment});
        glm::vec2 corner(box.min.x + pad, top.max.y + kit.px(3.0F));
        for (const auto& [line, colour] : lines) {
            kit.wrapped(corner, width, line, {Face::Small, colour});
            corner.y += heightOf(line);
        }
    });
    return height;
}

void MagicPicker::draw(Kit& kit, const View& view) {
    if (!view.variant->magicByScript)
        kit.choice("magic", tr("Magic cards"), {tr("Off"), tr("On")}, wanted_);
    if (wanted_ == 0 && !view.variant->magicByScript) return;
    kit.choice("deck", tr("The deck"), {tr("Every card"), tr("Choose")}, choosing_);
    if (choosing_ == 0) return;
    for (const CardPtr& card : view.cards) {
        int out = static_cast<int>(leftOut_.erase(card->id));
        kit.choice("card-" + card->id, tr("Card"), {tr(card->name.c_str()), tr("Left out")}, out);
        kit.footnote(tr(card->text.c_str()));
        if (out != 0) leftOut_.insert(card->id);
    }
}

void MagicPicker::fillIn(input::StartGame& game, const View& view) const {
    game.magic = wanted_ != 0 || view.variant->magicByScript;
    if (!game.magic || choosing_ == 0) return;
    for (const CardPtr& card : view.cards) {
        if (leftOut_.contains(card->id)) game.withoutCards.push_back(card->id);
    }
}

}  // namespace wc::ui
