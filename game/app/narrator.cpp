#include "app/narrator.hpp"

#include "ui/spoken.hpp"

namespace wc::app {

void Narrator::say(std::string line) {
    if (speaking_ && !line.empty()) speech_.lines.push_back(std::move(line));
}

void Narrator::witness(const std::vector<Happening>& happenings, const Variant& variant,
                       bool watched) {
    for (const Happening& happening : happenings) {
        const bool moved = std::holds_alternative<happening::Moved>(happening);
        if (moved || std::holds_alternative<happening::Placed>(happening) ||
            std::holds_alternative<happening::TakenBack>(happening))
            lastMove_.clear();
        if (moved && watched && speaking_) speech_ = {.interrupts = true, .lines = {}};
        const std::string words = ui::spokenHappening(variant, happening);
        if (!words.empty() && (moved || !lastMove_.empty()))
            lastMove_ += (moved ? "" : " ") + words;
        say(words);
    }
}

}  // namespace wc::app
