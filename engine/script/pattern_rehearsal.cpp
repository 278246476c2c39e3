#include "script/pattern_rehearsal.hpp"

#include <cctype>

namespace wc::script {
namespace {

constexpr std::size_t kNoMatch = std::string_view::npos;
constexpr std::size_t kOpen = kNoMatch;
constexpr std::size_t kPositionOnly = kNoMatch - 1;
/// Beyond Lua's own limit of 200, so that Lua has refused by the time that we give up.
constexpr int kDeepestPattern = 250;

bool inNamedClass(unsigned char letter, unsigned char name) {
    const auto is = [&](int test) { return (test != 0) != (std::isupper(name) != 0); };
    switch (std::tolower(name)) {
        case 'a':
            return is(std::isalpha(letter));
        case 'c':
            return is(std::iscntrl(letter));
        case 'd':
            return is(std::isdigit(letter));
        case 'g':
            return is(std::isgraph(letter));
        case 'l':
            return is(std::islower(letter));
        case 'p':
            return is(std::ispunct(letter));
        case 's':
            return is(std::isspace(letter));
        case 'u':
            return is(std::isupper(letter));
        case 'w':
            return is(std::isalnum(letter));
        case 'x':
            return is(std::isxdigit(letter));
        case 'z':
            return is(letter == 0);
        default:
            return letter == name;
    }
}

bool inSet(unsigned char letter, std::string_view set) {
    const bool negated = set.starts_with('^');
    for (std::size_t i = negated ? 1 : 0; i < set.size(); ++i) {
        const auto first = static_cast<unsigned char>(set[i]);
        bool found = letter == first;
        if (first == '%') {
            found = inNamedClass(letter, ++i < set.size() ? set[i] : ']');
        } else if (i + 2 < set.size() && set[i + 1] == '-') {
            i += 2;
            found = first <= letter && letter <= static_cast<unsigned char>(set[i]);
        }
        if (found) return !negated;
    }
    return negated;
}

}  // namespace

PatternRehearsal::PatternRehearsal(Warden& warden, std::string_view subject,
                                   std::string_view pattern, bool mayAnchor)
    : warden_(warden),
      subject_(subject),
      pattern_(pattern),
      anchored_(mayAnchor && pattern.starts_with('^')) {}

long long PatternRehearsal::search(std::size_t start, long long limit) {
    long long matches = 0;
    std::size_t lastEnd = kNoMatch;
    for (std::size_t at = start; at <= subject_.size() && matches < limit && !malformed_;) {
        captures_.clear();
        const std::size_t end = match(at, anchored_ ? 1 : 0, 0);
        if (end != kNoMatch && end != lastEnd) {
            ++matches;
            at = lastEnd = end;
        } else {
            ++at;
        }
        if (anchored_) break;
    }
    return matches;
}

// Passing for a match unwinds the search at once.
std::size_t PatternRehearsal::giveUp() {
    malformed_ = true;
    return subject_.size();
}

std::size_t PatternRehearsal::match(std::size_t at, std::size_t item, int depth) {
    if (depth > kDeepestPattern) return giveUp();
    while (at != kNoMatch && item < pattern_.size() && !malformed_) {
        warden_.spend(2);
        const char head = pattern_[item];
        const char escaped = head == '%' ? patternAt(item + 1) : '\0';
        if (head == '(' || head == ')') return matchCapture(at, item, depth + 1);
        if (head == '$' && item + 1 == pattern_.size())
            return at == subject_.size() ? at : kNoMatch;
        if (escaped == 'b') {
            at = matchBalanced(at, item);
            item += 4;
        } else if (escaped >= '0' && escaped <= '9') {
            at = matchEarlierCapture(at, item);
            item += 2;
        } else if (escaped == 'f') {
            const std::size_t end = endOfClass(item + 2);
            if (patternAt(item + 2) != '[' || end == kNoMatch) return giveUp();
            if (inClass(at > 0 ? subject_[at - 1] : '\0', item + 2, end) ||
                !inClass(at < subject_.size() ? subject_[at] : '\0', item + 2, end)) {
                return kNoMatch;
            }
            item = end;
        } else {
            const std::size_t end = endOfClass(item);
            if (end == kNoMatch) return giveUp();
            const char suffix = patternAt(end);
            const bool optional = suffix == '?' || suffix == '*' || suffix == '-';
            if (at < subject_.size() && inClass(subject_[at], item, end)) {
                if (suffix == '?') {
                    const std::size_t found = match(at + 1, end + 1, depth + 1);
                    if (found != kNoMatch) return found;
                } else if (optional || suffix == '+') {
                    return matchRepeats(at, item, end, depth);
                } else {
                    ++at;
                }
            } else if (!optional) {
                return kNoMatch;
            }
            item = optional ? end + 1 : end;
        }
    }
    return at;
}

std::size_t PatternRehearsal::matchRepeats(std::size_t at, std::size_t item, std::size_t end,
                                           int depth) {
    const auto fits = [&](std::size_t place) {
        return place < subject_.size() && inClass(subject_[place], item, end);
    };
    const char suffix = pattern_[end];
    if (suffix == '-') {
        for (;; ++at) {
            const std::size_t found = match(at, end + 1, depth + 1);
            if (found != kNoMatch || !fits(at)) return found;
        }
    }
    std::size_t last = at + 1;
    while (fits(last)) ++last;
    for (const std::size_t least = suffix == '+' ? at + 1 : at;; --last) {
        const std::size_t found = match(last, end + 1, depth + 1);
        if (found != kNoMatch || last == least) return found;
    }
}

std::size_t PatternRehearsal::matchCapture(std::size_t at, std::size_t item, int depth) {
    if (pattern_[item] == '(') {
        const bool positionOnly = patternAt(item + 1) == ')';
        captures_.push_back({at, positionOnly ? kPositionOnly : kOpen});
        const std::size_t found = match(at, item + (positionOnly ? 2 : 1), depth);
        if (found == kNoMatch) captures_.pop_back();
        return found;
    }
    for (std::size_t i = captures_.size(); i-- > 0;) {
        if (captures_[i].end != kOpen) continue;
        captures_[i].end = at;
        const std::size_t found = match(at, item + 1, depth);
        if (found == kNoMatch) captures_[i].end = kOpen;
        return found;
    }
    return giveUp();
}

std::size_t PatternRehearsal::matchBalanced(std::size_t at, std::size_t item) {
    if (item + 3 >= pattern_.size()) return giveUp();
    if (at >= subject_.size() || subject_[at] != pattern_[item + 2]) return kNoMatch;
    for (int open = 1; ++at < subject_.size();) {
        warden_.spend(1);
        if (subject_[at] == pattern_[item + 3]) {
            if (--open == 0) return at + 1;
        } else if (subject_[at] == pattern_[item + 2]) {
            ++open;
        }
    }
    return kNoMatch;
}

std::size_t PatternRehearsal::matchEarlierCapture(std::size_t at, std::size_t item) {
    const auto number = static_cast<std::size_t>(pattern_[item + 1] - '1');
    if (number >= captures_.size() || captures_[number].end == kOpen) return giveUp();
    const Capture capture = captures_[number];
    if (capture.end == kPositionOnly) return kNoMatch;
    const std::string_view text = subject_.substr(capture.start, capture.end - capture.start);
    warden_.spend(static_cast<double>(text.size()) / 64);
    return subject_.substr(at).starts_with(text) ? at + text.size() : kNoMatch;
}

std::size_t PatternRehearsal::endOfClass(std::size_t item) {
    std::size_t end = item + (patternAt(item) == '%' ? 2 : 1);
    if (patternAt(item) == '[') {
        if (patternAt(end) == '^') ++end;
        do {
            end += patternAt(end) == '%' ? 2 : 1;
        } while (end < pattern_.size() && pattern_[end] != ']');
        ++end;
        warden_.spend(static_cast<double>(end - item) / 4);
    }
    return end <= pattern_.size() ? end : kNoMatch;
}

bool PatternRehearsal::inClass(char letter, std::size_t item, std::size_t end) {
    warden_.spend(1 + static_cast<double>(end - item) / 4);
    switch (pattern_[item]) {
        case '.':
            return true;
        case '%':
            return inNamedClass(letter, pattern_[item + 1]);
        case '[':
            return inSet(letter, pattern_.substr(item + 1, end - item - 2));
        default:
            return letter == pattern_[item];
    }
}

}  // namespace wc::script
