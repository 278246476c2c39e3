#include "tabletop/routes.hpp"

#include <algorithm>

namespace wc::year {
namespace {

class RouteFinder {
public:
    RouteFinder(const Content& content, const Walk& walk)
        : content_(content), walk_(walk), found_(content.squares.size()) {
        entered_[walk.from] = true;
        leave(walk.from, 0);
    }

    int longest() const { return longest_; }
    std::vector<Route> take() {
        std::vector<Route> routes;
        for (std::vector<Route>& toSquare : found_)
            std::ranges::move(toSquare, std::back_inserter(routes));
        return routes;
    }

private:
    void leave(int square, ObjectSet passed) {
        for (const int next : content_.squares[square].neighbours) {
            if (entered_[next]) continue;
            entered_[next] = true;
            path_.push_back(next);
            enter(next, walk_.lures.empty() ? 0 : passed | walk_.lures[next]);
            path_.pop_back();
            entered_[next] = false;
        }
    }

    void enter(int square, ObjectSet passed) {
        longest_ = std::max(longest_, count(path_));
        if (count(path_) >= walk_.fewest || walk_.mayStop[square] || walk_.mustStop[square]) {
            keep(square, passed, false);
        } else if (walk_.mightStop[square] && walk_.earnsStop(square, passed)) {
            keep(square, passed, true);
        }
        if (count(path_) < walk_.most && !walk_.mustStop[square]) leave(square, passed);
    }

    void keep(int square, ObjectSet passed, bool earned) {
        std::vector<Route>& rivals = found_[square];
        for (const Route& rival : rivals) {
            const bool covers = (passed & ~rival.passed) == 0 && (earned || !rival.earned);
            const bool same = rival.passed == passed && rival.earned == earned;
            if (covers && (!same || rival.path.size() <= path_.size())) return;
        }
        std::erase_if(rivals, [&](const Route& rival) {
            return (rival.passed & ~passed) == 0 && (rival.earned || !earned);
        });
        rivals.push_back({path_, passed, earned});
    }

    const Content& content_;
    const Walk& walk_;
    std::vector<std::vector<Route>> found_;
    std::bitset<kMostSquares> entered_;
    std::vector<int> path_;
    int longest_ = 0;
};

}  // namespace

std::vector<Route> findRoutes(const Content& content, const Walk& walk) {
    RouteFinder finder(content, walk);
    std::vector<Route> routes = finder.take();
    if (!routes.empty()) return routes;
    Walk shorter = walk;
    shorter.fewest = shorter.most = finder.longest();
    return RouteFinder(content, shorter).take();
}

}  // namespace wc::year
