#include "ai/uci/server.hpp"

#include <algorithm>
#include <map>

#include "ai/character.hpp"
#include "ai/uci/go_command.hpp"
#include "ai/uci/option.hpp"
#include "ai/uci/search_queue.hpp"
#include "notation/fen.hpp"
#include "notation/variant_names.hpp"
#include "rules/deck.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"

namespace wc::uci {
namespace {

constexpr const char* kUsualVariant = "chess";
constexpr const char* kNoCharacter = "none";
/// Room for the longest game that a record may hold.
constexpr std::size_t kLongestLine = std::size_t{1} << 20;

/// A line ends with LF or CR. One that is too long is cut one byte past the limit.
bool readLine(std::streambuf& in, std::string& line) {
    line.clear();
    for (int c = in.sbumpc(); c != '\n' && c != '\r'; c = in.sbumpc()) {
        if (c == std::char_traits<char>::eof()) return !line.empty();
        if (line.size() <= kLongestLine) line += static_cast<char>(c);
    }
    return true;
}

std::vector<Option> allOptions(const Provisions& provisions) {
    Option character{"Character", "combo", kNoCharacter};
    character.choices.emplace_back(kNoCharacter);
    for (const ai::Character& each : ai::characters()) character.choices.emplace_back(each.id);
    return {
        {"Hash", "spin", "16", 1, provisions.mostMegabytes},
        {"Clear Hash", "button"},
        {"Threads", "spin", "1", 1, provisions.mostThreads},
        {"MultiPV", "spin", "1", 1, 256},
        {"Skill Level", "spin", std::to_string(ai::kStrongestLevel), 1, ai::kStrongestLevel},
        character,
        {"Seed", "spin", "0", 0, 2'000'000'000},
        {"Ponder", "check", "false"},
        {"Move Overhead", "spin", "10", 0, 5000},
        {"Ranks From Zero", "check", "false"},
        {"UCI_Chess960", "check", "false"},
        {"UCI_Variant", "combo", kUsualVariant},
    };
}

/// The same game, but king and rooks may start on any file, and castling is king takes rook.
VariantPtr withShuffledCastling(const VariantPtr& variant) {
    auto shuffled = std::make_shared<Variant>(*variant);
    std::optional<Castling>& castling = shuffled->rules.castling;
    if (!castling || castling->shuffled) return variant;
    castling->shuffled = true;
    compileTables(*shuffled);
    return shuffled;
}

class Server {
public:
    Server(const Provisions& provisions, const std::string& version, std::ostream& out)
        : provisions_(provisions),
          version_(version),
          out_(out),
          usual_(provisions.variant(kUsualVariant)),
          chosen_(usual_),
          queue_([this](const std::string& lines) { say(lines); }) {
        for (const Option& option : options_) values_[option.name] = option.preset;
        changeRules();
    }

    /// False after `quit`.
    bool obey(const std::string& line) {
        const std::vector<std::string> words = split(line);
        try {
            if (line.size() > kLongestLine) {
                if (!words.empty() && words.front() == "position") position_.reset();
                throw InputError(tr("a line may hold at most {} bytes", kLongestLine));
            }
            // The protocol asks that unknown words be skipped, and the rest of the line obeyed.
            for (std::size_t at = 0; at < words.size(); ++at) {
                if (dispatch(words[at], Words(words).subspan(at + 1))) return words[at] != "quit";
            }
            if (!words.empty()) complain(tr("unknown command '{}'", tidy(line)));
        } catch (const InputError& error) {
            complain(error.what());
        }
        return true;
    }

private:
    bool dispatch(const std::string& command, Words rest) {
        if (command == "uci") {
            introduce();
        } else if (command == "isready") {
            queue_.prepare(searcherSetup());
            say("readyok\n");
        } else if (command == "setoption") {
            setOption(rest);
        } else if (command == "ucinewgame") {
            ++era_;
        } else if (command == "position") {
            setPosition(rest);
        } else if (command == "go") {
            go(rest);
        } else if (command == "stop" || command == "quit") {
            queue_.stop();
        } else if (command == "ponderhit") {
            queue_.ponderHit();
        } else {
            return command == "debug" || command == "register";
        }
        return true;
    }

    void introduce() {
        std::string text =
            fmt::format("id name Wizard Chess {}\nid author The Wizard Chess project\n", version_);
        for (Option option : options_) {
            if (option.name == "UCI_Variant") {
                for (const std::string& id : provisions_.variantIds())
                    option.choices.push_back(tidy(id));
            }
            text += writeOption(option) + '\n';
        }
        say(text + "uciok\n");
    }

    void setOption(Words words) {
        const std::string name = join(between(words, "name", "value"));
        const Option* option = findOption(options_, name);
        if (option == nullptr) throw InputError(tr("there is no option '{}'", tidy(name)));
        std::string value = join(between(words, "value"));
        if (const std::optional<std::string> objection = objectionTo(*option, value)) {
            const std::optional<std::int64_t> number = toNumber(value);
            if (!number || !option->least || !option->most) throw InputError(*objection);
            value = std::to_string(std::clamp(*number, *option->least, *option->most));
            complain(tr("{}; it is now {}", *objection, value));
        }
        if (!option->choices.empty()) {
            const auto choice = std::ranges::find_if(
                option->choices, [&](const std::string& each) { return sameName(each, value); });
            if (choice == option->choices.end()) {
                throw InputError(tr("{} cannot be '{}'", option->name, tidy(value)));
            }
            value = *choice;
        }
        if (option->name == "UCI_Variant") chosen_ = provisions_.variant(value);
        values_[option->name] = value;
        if (option->name == "Clear Hash") ++era_;
        const bool deals = option->name == "Seed" && chosen_->deck;
        if (option->name == "UCI_Variant" || option->name == "UCI_Chess960" || deals) changeRules();
    }

    void changeRules() {
        variant_ =
            dealt(isOn("UCI_Chess960") ? withShuffledCastling(chosen_) : chosen_, number("Seed"));
        position_ = startPosition();
        ++era_;
    }

    /// Of many starts, a client can only mean the usual one.
    Position startPosition() const {
        const std::vector<std::string>& starts = variant_->startFens;
        const auto usual = std::ranges::find(starts, usual_->startFens.front());
        return parseFen(variant_, usual == starts.end() ? starts.front() : *usual);
    }

    void setPosition(Words words) {
        position_.reset();
        const Words fen = between(words, "fen", "moves");
        if (fen.empty() && std::ranges::count(words, "startpos") == 0) {
            throw InputError(tr("position needs startpos or fen"));
        }
        Position position = fen.empty() ? startPosition() : parseFen(variant_, join(fen));
        for (const std::string& text : between(words, "moves")) {
            const bool passes = text == "0000" && !position.inCheck();
            const std::optional<Move> move = passes ? Move::null() : dialect().read(position, text);
            if (!move) {
                throw InputError(tr("ply {}: illegal move '{}' in {}", position.plies() + 1,
                                    tidy(text), toFen(position)));
            }
            position.make(*move);
        }
        position_ = std::move(position);
    }

    void go(Words words) {
        if (!position_) complain(tr("there is no position to search"));
        const Position position = position_ ? *position_ : startPosition();
        const Side side = position.sideToMove();
        GoCommand command = readGo(words, position, dialect());
        for (const std::string& complaint : command.complaints) complain(complaint);
        if (std::optional<Millis>& left = command.limits.left[index(side)]) {
            left = std::max(*left - Millis(number("Move Overhead")), Millis(1));
        }

        const int level = number("Skill Level");
        Order order{position_, requestFor(level, command.limits, side), searcherSetup(), dialect()};
        if (const ai::Character* character = ai::findCharacter(values_.at("Character"))) {
            order.request.level.style = character->style;
        }
        order.request.seed = number("Seed");
        order.request.lines = number("MultiPV");
        order.request.among = command.among;
        order.request.mateIn = command.mateIn;
        order.limited = command.limits.bind(side) || level < ai::kStrongestLevel;
        order.infinite = command.infinite;
        order.ponder = command.ponder;
        queue_.add(std::move(order));
    }

    int number(const char* option) const {
        return static_cast<int>(toNumber(values_.at(option)).value_or(0));
    }
    bool isOn(const char* option) const { return sameName(values_.at(option), "true"); }
    Dialect dialect() const { return {isOn("Ranks From Zero")}; }
    SearcherSetup searcherSetup() const {
        return {variant_, number("Hash"), number("Threads"), era_};
    }

    void complain(const std::string& text) { say("info string " + join(split(text)) + '\n'); }
    void say(const std::string& lines) {
        const std::lock_guard lock(speaking_);
        out_ << lines << std::flush;
    }

    const Provisions& provisions_;
    const std::string& version_;
    std::ostream& out_;
    std::mutex speaking_;

    const std::vector<Option> options_ = allOptions(provisions_);
    std::map<std::string, std::string> values_;
    VariantPtr usual_;
    VariantPtr chosen_;
    VariantPtr variant_;  ///< The chosen one, as UCI_Chess960 changes it.
    std::optional<Position> position_;
    int era_ = 0;
    SearchQueue queue_;  ///< Last, so that its thread ends first.
};

}  // namespace

void serve(const Provisions& provisions, const std::string& version, std::istream& in,
           std::ostream& out) {
    Server server(provisions, version, out);
    std::string line;
    while (readLine(*in.rdbuf(), line) && server.obey(line)) {
    }
}

void serve(const Folders& folders, const std::string& version, std::istream& in,
           std::ostream& out) {
    const auto find = [&](const std::string& name) {
        if (name.ends_with(".lua")) return loadVariant(folders, name);
        VariantPtr variant = installedVariants(folders)(variantKey(name));
        if (!variant) throw InputError(tr("there is no variant '{}'", tidy(name)));
        return variant;
    };
    const auto list = [&] {
        std::vector<std::string> ids;
        for (const VariantEntry& entry : listVariants(folders)) {
            if (entry.variant) ids.push_back(entry.id);
        }
        return ids;
    };
    serve(Provisions{find, list}, version, in, out);
}

}  // namespace wc::uci
