#include "ui/navigator.hpp"

#include <algorithm>
#include <cmath>

namespace wc::ui {

void Navigator::clear() {
    stops_.clear();
    room_.clear();
}

int Navigator::place() const {
    const auto found = std::ranges::find(stops_, focus_, &Stop::id);
    return found == stops_.end() ? -1 : static_cast<int>(found - stops_.begin());
}

const Navigator::Stop* Navigator::focus() const { return place() < 0 ? nullptr : &stops_[place()]; }

void Navigator::moveTo(Id id) {
    focus_ = id;
    arrived_ = true;
}

bool Navigator::moveToUrgent() {
    auto found = std::ranges::find_if(
        stops_, [](const Stop& stop) { return stop.urgent && stop.preferred; });
    if (found == stops_.end()) found = std::ranges::find_if(stops_, &Stop::urgent);
    if (found != stops_.end()) moveTo(found->id);
    return found != stops_.end();
}

void Navigator::moveToLastRegion() {
    if (!stops_.empty()) moveTo(std::ranges::find(stops_, stops_.back().region, &Stop::region)->id);
}

bool Navigator::settle(const std::string& page) {
    pressed_ = false;
    nudge_ = 0;
    if (stops_.empty()) return false;
    const Id before = focus_;
    const int last = static_cast<int>(stops_.size()) - 1;
    if (page != page_) {
        left_[std::exchange(page_, page)] = focus_;
        moveTo(left_[page]);
        lastPlace_ = 0;
    }
    if (place() < 0) moveTo(stops_[std::min(lastPlace_, last)].id);
    lastPlace_ = place();
    return focus_ != before;
}

bool Navigator::sameRow(int one, int other) const {
    const Box& a = stops_[one].box;
    const Box& b = stops_[other].box;
    return stops_[one].region == stops_[other].region &&
           std::abs(a.centre().y - b.centre().y) < std::min(a.size().y, b.size().y) / 2;
}

int Navigator::acrossRows(int from, int way) const {
    const int count = static_cast<int>(stops_.size());
    const auto beside = [&](int stop) { return (stop + way + count) % count; };
    int first = beside(from);
    while (first != from && sameRow(first, from)) first = beside(first);
    if (first == from) return beside(from);

    const auto remoteness = [&](int stop) {
        return stops_[stop].preferred
                   ? -1.0F
                   : std::abs(stops_[stop].box.centre().x - stops_[from].box.centre().x);
    };
    int best = first;
    for (int each = beside(first); each != from && sameRow(each, first); each = beside(each)) {
        if (remoteness(each) < remoteness(best)) best = each;
    }
    return best;
}

bool Navigator::scroll(Id region, int way, float share) {
    const auto room = std::ranges::find(room_, region, &Room::region);
    if (room == room_.end() || !(way < 0 ? room->above : room->below)) return false;
    scrolled_ = region;
    scroll_ = static_cast<float>(way) * share;
    return true;
}

void Navigator::turnPage(int from, int way) {
    constexpr int kRowsInAPage = 6;
    const Id region = stops_[from].region;
    int reached = from;
    for (int rows = 0; rows < kRowsInAPage; ++rows) {
        const int next = acrossRows(reached, way);
        if (stops_[next].region != region || (next - reached) * way <= 0 || sameRow(next, reached))
            break;
        reached = next;
    }
    if (reached != from) return moveTo(stops_[reached].id);
    if (scroll(region, way, 0.9F)) return;
    for (const Room& room : room_) {
        if (scroll(room.region, way, 0.9F)) return;
    }
}

void Navigator::step(input::PageStep step) {
    using enum input::PageStep;
    const int from = place();
    if (from < 0) return;
    const int count = static_cast<int>(stops_.size());
    const int way = step == Left || step == Up || step == Previous || step == PageUp ? -1 : 1;
    if (step == Press) {
        pressed_ = true;
    } else if (step == First || step == Last) {
        moveTo((step == First ? stops_.front() : stops_.back()).id);
    } else if (step == PageUp || step == PageDown) {
        turnPage(from, way);
    } else if (step == Up || step == Down) {
        // What is left of a region comes into view before the focus leaves it.
        const int next = acrossRows(from, way);
        const bool leaves = stops_[next].region != stops_[from].region || (next - from) * way <= 0;
        if (!leaves || !scroll(stops_[from].region, way, 0.4F)) moveTo(stops_[next].id);
    } else if (stops_[from].adjustable && (step == Left || step == Right)) {
        nudge_ = way;
    } else {
        moveTo(stops_[(from + way + count) % count].id);
    }
}

}  // namespace wc::ui
