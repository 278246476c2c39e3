// Each way in which the search's threads meet, short enough for the thread sanitiser. They wait for
// progress, never for time.

#include <future>
#include <utility>

#include "../engine/ai/playing.hpp"
#include "ai/thinker.hpp"
#include "ai/uci/server.hpp"

namespace wc::ai {
namespace {

/// A search without an end, which says when it is well under way.
Request endlessSearch(std::promise<void>& underWay) {
    Request request;
    request.onProgress = [&underWay, told = false](const Choice& choice) mutable {
        if (choice.depth >= 5 && !std::exchange(told, true)) underWay.set_value();
    };
    return request;
}

TEST(Threads, ShareOneTableFromSearchToSearch) {
    Searcher searcher(1, 4);
    for (const char* id : {"chess", "xiangqi", "hogwarts"}) {
        Position position = at("", id);
        for (int ply = 0; ply < 2; ++ply) {
            const Move move = searcher.search(position, byNodes(10'000)).move;
            ASSERT_TRUE(position.isLegal(move)) << id;
            position.make(move);
        }
        searcher.forget();
    }
}

// Some of the pruning begins only at depth.
TEST(Threads, GoDeepTogether) {
    const Position position = at("r3k2r/pp3ppp/2n1bn2/3pp3/2PPP3/2N1BN2/PP3PPP/R3K2R w KQkq - 0 1");
    Request request;
    request.level.depth = 9;
    const Choice choice = Searcher(1, 3).search(position, request);
    EXPECT_EQ(choice.depth, 9);
    EXPECT_TRUE(position.isLegal(choice.move));
}

TEST(Threads, AllHeedASignal) {
    const Position position = at("");
    Searcher searcher(1, 3);
    for (const Signal word : {Signal::Abandon, Signal::Hurry}) {
        std::promise<void> underWay;
        std::atomic<Signal> signal = Signal::Continue;
        auto answer = std::async(std::launch::async, [&] {
            return searcher.search(position, endlessSearch(underWay), signal);
        });
        underWay.get_future().wait();
        signal = word;
        const Move move = answer.get().move;
        EXPECT_TRUE(word == Signal::Abandon || position.isLegal(move));
    }
}

TEST(Threads, AThinkerIsInterruptedInMidSearch) {
    const Position last = at("", "xiangqi");
    std::array<std::promise<void>, 4> underWay;
    Thinker thinker;
    const auto think = [&](const Position& position, int turn) {
        thinker.start(position, endlessSearch(underWay.at(turn)));
        underWay.at(turn).get_future().wait();
    };
    think(at(""), 0);
    think(last, 1);
    thinker.hurry();
    while (!thinker.answer()) std::this_thread::yield();
    EXPECT_TRUE(last.isLegal(thinker.answer().value().move));
    think(last, 2);
    thinker.abandon();
    EXPECT_FALSE(thinker.answer());
    think(last, 3);  // The destructor must stop it.
}

/// A client that gives each command only once it has heard the words that are its cue.
class CuedClient : public std::streambuf {
public:
    struct Turn {
        std::string cue;
        std::string command;
    };
    explicit CuedClient(std::vector<Turn> turns) : turns_(std::move(turns)) {}
    const std::string& heard() const { return heard_; }

private:
    std::streamsize xsputn(const char* text, std::streamsize count) override {
        const std::lock_guard lock(mutex_);
        heard_.append(text, count);
        spoken_.notify_one();
        return count;
    }
    int_type underflow() override {
        if (next_ == turns_.size()) return traits_type::eof();
        Turn& turn = turns_[next_++];
        std::unique_lock lock(mutex_);
        spoken_.wait(lock, [&] { return heard_.find(turn.cue, heeded_) != std::string::npos; });
        heeded_ = heard_.find(turn.cue, heeded_) + turn.cue.size();
        setg(turn.command.data(), turn.command.data(), turn.command.data() + turn.command.size());
        return turn.command.front();
    }

    std::vector<Turn> turns_;
    std::size_t next_ = 0;
    std::mutex mutex_;
    std::condition_variable spoken_;
    std::string heard_;
    std::size_t heeded_ = 0;
};

TEST(Threads, UciCommandsArriveInMidSearch) {
    CuedClient client({{"", "setoption name Threads value 3\nsetoption name Hash value 1\n"},
                       {"", "go infinite\n"},
                       {"info depth 4", "isready\nsetoption name Hash value 2\nstop\n"},
                       {"bestmove", "position startpos moves e2e4\ngo ponder depth 6\n"},
                       {"info depth 3", "ponderhit\n"},
                       {"bestmove", "ucinewgame\ngo infinite\n"},
                       {"info depth 3", "position startpos\ngo infinite\n"},
                       {"bestmove", "quit\n"}});
    std::istream in(&client);
    std::ostream out(&client);
    uci::serve(Folders::locate(), "0", in, out);

    std::istringstream lines(client.heard());
    std::vector<std::string> moves;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("bestmove ")) moves.push_back(line.substr(9, 4));
    }
    ASSERT_EQ(moves.size(), 4) << client.heard();
    for (const int answer : {0, 3}) EXPECT_NO_THROW(at("", "chess", moves[answer]));
    for (const int answer : {1, 2}) EXPECT_NO_THROW(at("", "chess", "e2e4 " + moves[answer]));
}

}  // namespace
}  // namespace wc::ai
