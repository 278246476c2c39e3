#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

namespace wc::ui {

/// Picks out what is new on the screen, for reading aloud.
class Reader {
public:
    struct Sight {
        std::string page;
        std::vector<std::string> prose;
        unsigned control = 0;  ///< That has the focus, if any.
        std::string controlWords;
        bool partial = false;  ///< Much is hidden for a moment, and is not new when it is back.
    };

    /// `stepped` is whether the player has just moved the focus, which is then read first.
    void look(const Sight& sight, bool stepped);
    /// All that is there is new again.
    void forget();
    std::vector<std::string> take() { return std::exchange(lines_, {}); }

private:
    std::string page_;
    std::multiset<std::string> heard_;
    std::pair<unsigned, std::string> control_;
    std::vector<std::string> lines_;
};

}  // namespace wc::ui
