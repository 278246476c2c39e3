#include "ui/letter_board.hpp"

#include <cctype>

#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {

void letterBoard(Kit& kit, Spelling& spelling) {
    constexpr std::string_view kRows[] = {"abcdefghij", "klmnopqrst", "uvwxyz-./~", "1234567890"};
    constexpr std::size_t kLongest = 200;
    const auto adding = [&](char character) {
        return [&spelling, character] {
            if (spelling.text.size() < kLongest) spelling.text += character;
        };
    };
    const auto content = [&] {
        kit.say(spelling.text);
        kit.label(kit.take(34.0F), spelling.text + "_", {Face::Body, palette::kWax, Align::Centre});
        for (const std::string_view row : kRows) {
            std::vector<Action> keys;
            for (const char letter : row) {
                const char shown =
                    spelling.capitals ? static_cast<char>(std::toupper(letter)) : letter;
                keys.push_back({std::string("letter-") + letter, {shown}, adding(shown)});
            }
            kit.buttonRow(kit.take(42.0F).inset(kit.px(3.0F)), keys);
        }
        kit.buttonRow(kit.take(42.0F).inset(kit.px(3.0F)),
                      {{"capitals", spelling.capitals ? tr("Small letters") : tr("Capitals"),
                        [&] { spelling.capitals = !spelling.capitals; }},
                       {"space", tr("Space bar"), adding(' ')},
                       {"erase", tr("Erase"), [&] { eraseLastCharacter(spelling.text); }}});
    };
    kit.sheet("letters", spelling.name, 560.0F, content,
              {{"spelt", tr("Done"), [&] { spelling.state = Spelling::State::Done; }, true},
               {"enter", tr("Enter"), [&] { spelling.state = Spelling::State::Entered; }}});
}

}  // namespace wc::ui
