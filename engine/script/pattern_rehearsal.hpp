#pragma once

#include <string_view>
#include <vector>

#include "script/warden.hpp"

namespace wc::script {

/// Lua matches patterns in C, where no hook can stop it, and a short pattern can backtrack for
/// years. This takes the same steps first and charges for each, so Lua is only given searches that
/// end. It gives up at a malformed pattern, which Lua then reports.
class PatternRehearsal {
public:
    PatternRehearsal(Warden& warden, std::string_view subject, std::string_view pattern,
                     bool mayAnchor);

    /// Returns how many matches there are, up to `limit`.
    long long search(std::size_t start, long long limit);

private:
    /// Each takes a place in the subject and one in the pattern, and returns where the match ends.
    std::size_t match(std::size_t at, std::size_t item, int depth);
    std::size_t matchCapture(std::size_t at, std::size_t item, int depth);
    std::size_t matchRepeats(std::size_t at, std::size_t item, std::size_t end, int depth);
    std::size_t matchBalanced(std::size_t at, std::size_t item);
    std::size_t matchEarlierCapture(std::size_t at, std::size_t item);

    std::size_t endOfClass(std::size_t item);
    bool inClass(char letter, std::size_t item, std::size_t end);
    char patternAt(std::size_t item) const {
        return item < pattern_.size() ? pattern_[item] : '\0';
    }
    std::size_t giveUp();

    struct Capture {
        std::size_t start;
        std::size_t end;
    };
    Warden& warden_;
    std::string_view subject_;
    std::string_view pattern_;
    bool anchored_;
    bool malformed_ = false;
    std::vector<Capture> captures_;
};

}  // namespace wc::script
