#include "ai/uci/client.hpp"

#include <algorithm>
#include <system_error>

#include "ai/uci/programs.hpp"
#include "ai/uci/report.hpp"
#include "notation/fen.hpp"
#include "notation/variant_names.hpp"
#include "rules/system_reason.hpp"
#include "rules/text.hpp"

namespace wc::uci {
namespace {

using namespace std::chrono_literals;
using Cause = EngineError::Cause;

/// How soon a signal is noticed.
constexpr Millis kGlance = 4ms;
constexpr std::size_t kMostOptions = 2000;

bool names(const EngineSetup& setup, std::string_view option) {
    return std::ranges::any_of(setup.options,
                               [&](const auto& each) { return sameName(each.first, option); });
}

bool hasOwnWaysToWin(const Variant& variant) {
    const Endings& endings = variant.rules.endings;
    return !endings.goals.empty() || endings.checksToWin > 0 || endings.bareKing ||
           endings.extinction.any();
}

/// What the protocol assumes when no variant is chosen.
bool hasOrthodoxSet(const Variant& variant) {
    return variant.board.files == 8 && variant.board.ranks == 8 &&
           variant.board.cells.count() == 64 &&
           std::ranges::all_of(variant.kinds, [](const PieceKind& kind) {
               return std::string_view("KQRBNP").find(kind.letter) != std::string_view::npos;
           });
}

std::string goCommand(const Limits& limits) {
    std::string go = "go";
    for (const Side side : {Side::White, Side::Black}) {
        const std::optional<Millis>& left = limits.left[index(side)];
        if (!left) continue;
        const char letter = side == Side::White ? 'w' : 'b';
        go += fmt::format(" {}time {}", letter, std::max(*left, 1ms).count());
        if (const Millis increment = limits.increment[index(side)]; increment > 0ms) {
            go += fmt::format(" {}inc {}", letter, increment.count());
        }
    }
    if (limits.movesToGo > 0) go += fmt::format(" movestogo {}", limits.movesToGo);
    if (limits.moveTime) go += fmt::format(" movetime {}", limits.moveTime->count());
    if (limits.nodes) go += fmt::format(" nodes {}", *limits.nodes);
    if (limits.depth) go += fmt::format(" depth {}", *limits.depth);
    return go;
}

/// After this long the engine is told to stop.
Millis timeAllowed(const Limits& limits, Side side) {
    Millis allowed = limits.moveTime ? *limits.moveTime + 250ms : 10min;
    if (const auto& left = limits.left[index(side)]) allowed = std::min(allowed, *left / 2);
    return allowed;
}

}  // namespace

Client::Client(const EngineSetup& setup, VariantPtr variant, const Signal& signal)
    : variant_(std::move(variant)),
      name_(tidy(std::filesystem::path(setup.program).filename().string())),
      timeToStart_(setup.timeToStart) {
    if (variant_->deck) fail(Cause::Unfit, tr("{} cannot be told of magic cards", name_));
    try {
        process_ = std::make_unique<ChildProcess>(locateProgram(setup.program));
    } catch (const std::system_error& error) {
        fail(Cause::Unfit,
             tr("'{}' cannot be started: {}", tidy(setup.program), systemReason(error.code())));
    }
    try {
        greet(signal);
        const bool named = chooseVariant(setup);
        setOptions(setup);
        if (!named && hasOwnWaysToWin(*variant_)) refuseVariant();
        if (named ? variant_->board.ranks == 10 : !hasOrthodoxSet(*variant_)) learnDialect(signal);
        newGame(signal);
    } catch (const Abandoned&) {
        process_->kill();
        throw;
    }
}

Client::~Client() {
    if (owesMove_) process_->kill();
    process_->send("quit");
}

void Client::greet(const Signal& signal) {
    process_->send("uci");
    const auto listener = [&](Words words) {
        if (words.front() == "id" && words.size() > 2 && words[1] == "name") {
            name_ = tidy(join(words.subspan(2)));
        } else if (words.front() == "option" && options_.size() < kMostOptions) {
            options_.push_back(readOption(words));
        }
    };
    if (!await("uciok", timeToStart_, signal, listener)) failToAnswer();
}

bool Client::chooseVariant(const EngineSetup& setup) {
    bool named = names(setup, "UCI_Variant");
    if (const Option* option = findOption(options_, "UCI_Variant"); option != nullptr && !named) {
        const std::vector<std::string>& choices = option->choices;
        auto found = std::ranges::find(choices, variant_->id);
        if (found == choices.end()) {
            found = std::ranges::find(choices, variantKey(variant_->id), variantKey);
        }
        named = found != choices.end();
        if (named) set(option->name, *found);
    }
    if (variant_->rules.castling && variant_->rules.castling->shuffled) {
        if (findOption(options_, "UCI_Chess960") != nullptr) {
            set("UCI_Chess960", "true");
        } else if (!named) {
            refuseVariant();
        }
    }
    return named;
}

void Client::setOptions(const EngineSetup& setup) {
    // Alone, UCI_Elo would silently do nothing.
    if (names(setup, "UCI_Elo") && findOption(options_, "UCI_LimitStrength") != nullptr) {
        set("UCI_LimitStrength", "true");
    }
    for (const auto& each : setup.options) {
        if (!takeOwnOption(each.first, each.second)) set(each.first, each.second);
    }
}

bool Client::takeOwnOption(const std::string& name, const std::string& value) {
    if (name != "movetime" && name != "nodes" && name != "depth" && name != "timeout") return false;
    if (const auto objection = objectionTo({name, "spin", "", 1, 1'000'000'000}, value)) {
        fail(Cause::Unfit, fmt::format("{}: {}", name_, *objection));
    }
    const std::int64_t number = toNumber(value).value_or(0);
    if (name == "movetime") ownLimits_.moveTime = Millis(number);
    if (name == "nodes") ownLimits_.nodes = number;
    if (name == "depth") ownLimits_.depth = static_cast<int>(number);
    if (name == "timeout") timeToStop_ = Millis(number);
    return true;
}

void Client::set(std::string_view name, const std::string& value) {
    const Option* option = findOption(options_, name);
    if (option == nullptr) fail(Cause::Unfit, tr("{} has no option '{}'", name_, tidy(name)));
    if (const auto objection = objectionTo(*option, value)) {
        fail(Cause::Unfit, fmt::format("{}: {}", name_, *objection));
    }
    std::string command = "setoption name " + option->name;
    if (option->type == "check") {
        command += sameName(value, "true") ? " value true" : " value false";
    } else if (option->type != "button") {
        command += " value " + (value.empty() ? "<empty>" : join(split(value)));
    }
    process_->send(command);
}

// No command asks an engine what it plays or how it counts, and a position from another game may
// crash it. So it plays a few quick moves from its own start, and they must be legal from ours.
void Client::learnDialect(const Signal& signal) {
    constexpr int kPlies = 6;
    newGame(signal);
    Position position = parseFen(variant_, variant_->startFens.front());
    std::string command = "position startpos";
    for (int ply = 0; ply < kPlies && !position.outcome(); ++ply) {
        process_->send(command);
        const std::string text = search("go depth 1", 1s, signal);
        if (ply == 0) dialect_.ranksFromZero = !dialect_.read(position, text);
        const std::optional<Move> move = dialect_.read(position, text);
        if (!move || (dialect_.ranksFromZero && variant_->board.ranks != 10)) refuseVariant();
        position.make(*move);
        command.append(ply == 0 ? " moves " : " ").append(text);
    }
}

void Client::newGame(const Signal& signal) {
    settle(signal);
    process_->send("ucinewgame");
    process_->send("isready");
    if (!await("readyok", timeToStart_, signal)) failToAnswer();
}

ai::Choice Client::think(const Position& start, const std::vector<Move>& moves, Limits limits,
                         const Signal& signal) {
    Position position = start;
    for (const Move move : moves) position.make(move);
    const Side side = position.sideToMove();
    if (ownLimits_.bind(side)) {
        limits.moveTime = ownLimits_.moveTime;
        limits.nodes = ownLimits_.nodes;
        limits.depth = ownLimits_.depth;
    }

    settle(signal);
    process_->send(dialect_.describe(start, moves));
    Report report;
    const std::string text = search(goCommand(limits), timeAllowed(limits, side), signal,
                                    [&](Words words) { report.hear(words); });
    const std::optional<Move> move = dialect_.read(position, text);
    if (!move) fail(Cause::IllegalMove, tr("{} played the illegal move '{}'", name_, tidy(text)));
    return report.choiceOf(position, *move, dialect_);
}

std::string Client::search(const std::string& go, Millis allowed, const Signal& signal,
                           const Listener& listener) {
    process_->send(go);
    owesMove_ = true;
    auto answer = await("bestmove", allowed, signal, listener, true);
    if (!answer) {
        process_->send("stop");
        answer = await("bestmove", timeToStop_, signal, listener);
    }
    if (!answer) failToAnswer();
    owesMove_ = false;
    return answer->empty() ? "" : answer->front();
}

// The answer to an abandoned search must not be taken for that of the next.
void Client::settle(const Signal& signal) {
    if (owesMove_ && !await("bestmove", timeToStop_, signal)) failToAnswer();
    owesMove_ = false;
}

std::optional<std::vector<std::string>> Client::await(std::string_view keyword, Millis time,
                                                      const Signal& signal,
                                                      const Listener& listener, bool heedsHurry) {
    Millis counted{};
    WallClock::time_point last = WallClock::now();
    while (counted < time && !(heedsHurry && signal == ai::Signal::Hurry)) {
        if (signal == ai::Signal::Abandon) {
            if (owesMove_) process_->send("stop");
            throw Abandoned();
        }
        if (const std::optional<std::string> line = process_->receive(kGlance)) {
            std::vector<std::string> words = split(*line);
            if (!words.empty() && words.front() == keyword) {
                words.erase(words.begin());
                return words;
            }
            if (!words.empty() && listener) listener(words);
        } else if (process_->ended()) {
            fail(Cause::Died, tr("{} has stopped running", name_));
        }
        // A long gap means that we were suspended, which is no fault of the engine.
        const Millis step = since(last);
        last += step;
        counted += std::min(step, Millis(250));
    }
    return std::nullopt;
}

void Client::fail(Cause cause, const std::string& message) {
    if (process_) process_->kill();
    throw EngineError(cause, message);
}

void Client::failToAnswer() { fail(Cause::Hung, tr("{} does not answer", name_)); }

void Client::refuseVariant() {
    fail(Cause::Unfit, tr("{} does not play {}", name_, variant_->name));
}

}  // namespace wc::uci
