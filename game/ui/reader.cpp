#include "ui/reader.hpp"

namespace wc::ui {

void Reader::forget() {
    heard_.clear();
    control_ = {};
}

void Reader::look(const Sight& sight, bool stepped) {
    if (std::exchange(page_, sight.page) != sight.page) {
        forget();
        stepped = false;
    }
    const std::pair control(sight.control, sight.controlWords);
    const bool moved = std::exchange(control_, control) != control && !control.second.empty();
    if (moved && stepped) lines_.push_back(control.second);
    for (const std::string& text : sight.prose) {
        if (heard_.extract(text).empty()) lines_.push_back(text);
    }
    if (!sight.partial) heard_.clear();
    heard_.insert(sight.prose.begin(), sight.prose.end());
    if (moved && !stepped) lines_.push_back(control.second);
}

}  // namespace wc::ui
