#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "input/key.hpp"
#include "ui/layout.hpp"

namespace wc::ui {

/// Which control the keyboard or a gamepad is on. It goes through them in the order that they are
/// drawn, so each can be reached, and in the same way whatever the window's shape.
class Navigator {
public:
    using Id = unsigned;
    struct Stop {
        Id id = 0;
        Id region = 0;  ///< The panel, or the scrolling part of one, that it is in.
        Box box;
        std::string name;
        std::string words;
        bool preferred = false;   ///< Of its row.
        bool adjustable = false;  ///< Left and right change its value.
        bool urgent = false;      ///< It answers a question.
    };

    // A pass of the interface lists its stops.
    void clear();
    void add(Stop stop) { stops_.push_back(std::move(stop)); }
    std::size_t count() const { return stops_.size(); }
    void noteRoom(Id region, bool above, bool below) { room_.push_back({region, above, below}); }
    /// Keeps the focus on something that exists; each page remembers its own. True if it moved.
    bool settle(const std::string& page);

    /// Among the stops of the last pass. The next pass takes up what was asked for.
    void step(input::PageStep step);
    void moveTo(Id id);
    /// False if there is no question.
    bool moveToUrgent();
    void moveToLastRegion();
    const Stop* focus() const;
    bool isOn(Id id) const { return id == focus_; }

    bool takePress(Id id) { return id == focus_ && std::exchange(pressed_, false); }
    int takeNudge(Id id) { return id == focus_ ? std::exchange(nudge_, 0) : 0; }
    /// The focus has come to it, so it should be scrolled into view.
    bool takeArrival(Id id) { return id == focus_ && std::exchange(arrived_, false); }
    /// In heights of the region.
    float takeScroll(Id region) {
        return region == scrolled_ ? std::exchange(scroll_, 0.0F) : 0.0F;
    }

private:
    struct Room {
        Id region;
        bool above;
        bool below;
    };

    int place() const;
    bool sameRow(int one, int other) const;
    /// The stop to come to in the row above or below.
    int acrossRows(int from, int way) const;
    bool scroll(Id region, int way, float share);
    void turnPage(int from, int way);

    std::vector<Stop> stops_;
    std::vector<Room> room_;
    std::string page_;
    std::map<std::string, Id> left_;
    Id focus_ = 0;
    int lastPlace_ = 0;
    bool pressed_ = false;
    bool arrived_ = false;
    int nudge_ = 0;
    Id scrolled_ = 0;
    float scroll_ = 0.0F;
};

}  // namespace wc::ui
