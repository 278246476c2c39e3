#include "notation/pgn_reader.hpp"

#include <fstream>
#include <sstream>

#include "notation/fen.hpp"
#include "notation/magic_tags.hpp"
#include "notation/movetext.hpp"
#include "notation/pgn_lexer.hpp"
#include "notation/pgn_symbols.hpp"
#include "notation/variant_chooser.hpp"
#include "rules/system_reason.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

std::string startFenOf(const GameText& game, const Variant& variant) {
    if (const std::string_view fen = trimmed(game.tag("FEN")); !fen.empty())
        return std::string(fen);
    if (variant.startFens.size() == 1) return variant.startFens[0];
    for (const std::string& fen : variant.startFens) {
        if (fen.starts_with("rnbqkbnr/")) return fen;
    }
    throw InputError(tr("a game of {} needs a FEN tag", variant.name));
}

/// The result after the moves, unless only the tag knows one.
std::string_view gameResult(const GameText& game) {
    if (!game.result.empty() && game.result != "*") return game.result;
    const std::string_view tagged = resultOf(withPlainLetters(trimmed(game.tag("Result"))));
    return tagged.empty() ? "*" : tagged;
}

}  // namespace

struct PgnReader::State {
    State(std::unique_ptr<std::istream> stream, const std::string& fileName,
          VariantResolver resolver, VariantPtr fallback)
        : name(fileName),
          cursor(std::move(stream), fileName),
          chooser(std::move(resolver), std::move(fallback)) {}

    bool scan();
    Record play();
    std::variant<Record, MoveFault> playAs(const VariantPtr& variant);
    std::string describe(std::int64_t line, std::string_view cause) const;
    std::string describe(const MoveFault& fault) const;

    std::string name;
    TextCursor cursor;
    VariantChooser chooser;
    GameText game;
    std::int64_t number = 0;
    std::vector<std::string> warnings;
    /// Most games start as the last one did.
    std::optional<Position> start;
    std::string startFen;
};

bool PgnReader::State::scan() {
    warnings.clear();
    GameScanner scanner(cursor, game);
    if (scanner.scan()) {
        ++number;
        return true;
    }
    if (number == 0 && scanner.skippedProse()) {
        throw InputError(tr("{}: the text holds no game in PGN or WXF", name));
    }
    return false;
}

std::string PgnReader::State::describe(std::int64_t line, std::string_view cause) const {
    return tr("{}:{}: game {}: {}", name, line, number, cause);
}

std::string PgnReader::State::describe(const MoveFault& fault) const {
    if (!fault.token) return describe(game.firstLine, fault.cause);
    return tr("{}:{}: game {}, move {} ({}): {}", name, game.lineOf(game.tokens[*fault.token]),
              number, fault.moveNumber, tr(fault.sideName.c_str()), fault.cause);
}

/// A start that does not fit gives a fault with no move.
std::variant<Record, MoveFault> PgnReader::State::playAs(const VariantPtr& variant) {
    try {
        std::string fen = startFenOf(game, *variant);
        if (!start || start->sharedVariant() != variant || fen != startFen) {
            start = parseFen(variant, fen);
            startFen = std::move(fen);
        }
    } catch (const InputError& error) {
        return MoveFault{.cause = error.what()};
    }
    auto played = playMovetext(game, *start);
    if (auto* fault = std::get_if<MoveFault>(&played)) return std::move(*fault);
    PlayedGame& playedGame = std::get<PlayedGame>(played);
    for (const MoveFault& fault : playedGame.brokenVariations) {
        warnings.push_back(tr("{}; the variation is kept as a comment", describe(fault)));
    }
    if (variant->deck) dropCardComments(playedGame.line);
    const std::string result(gameResult(game));
    return Record{variant, std::move(game.tags), startFen, std::move(playedGame.line), result};
}

Record PgnReader::State::play() {
    if (game.fault) throw RecordError(describe(game.fault->line, game.fault->cause));
    MoveFault fault;
    try {
        auto played = playAs(chooser.withMagicOf(game, chooser.likeliest(game)));
        if (auto* record = std::get_if<Record>(&played)) return std::move(*record);
        fault = std::get<MoveFault>(std::move(played));
        for (const VariantPtr& variant : chooser.others(game, fault.token.has_value())) {
            played = playAs(chooser.withMagicOf(game, variant));
            if (auto* record = std::get_if<Record>(&played)) return std::move(*record);
            if (std::get<MoveFault>(played).token > fault.token)
                fault = std::get<MoveFault>(played);
        }
    } catch (const InputError& error) {
        throw RecordError(describe(game.firstLine, error.what()));
    }
    throw RecordError(describe(fault));
}

PgnReader::PgnReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
PgnReader::PgnReader(PgnReader&&) noexcept = default;
PgnReader& PgnReader::operator=(PgnReader&&) noexcept = default;
PgnReader::~PgnReader() = default;

PgnReader PgnReader::ofFile(const std::filesystem::path& file, VariantResolver resolver,
                            VariantPtr fallback) {
    auto stream = std::make_unique<std::ifstream>(file, std::ios::binary);
    std::error_code error(stream->is_open() ? 0 : errno, std::generic_category());
    if (!error && std::filesystem::is_directory(file, error)) {
        error = std::make_error_code(std::errc::is_a_directory);
    }
    if (error)
        throw InputError(tr("{}: cannot read the file: {}", file.string(), systemReason(error)));
    return PgnReader(std::make_unique<State>(std::move(stream), file.string(), std::move(resolver),
                                             std::move(fallback)));
}

PgnReader PgnReader::ofText(std::string text, VariantResolver resolver, VariantPtr fallback) {
    return PgnReader(std::make_unique<State>(std::make_unique<std::istringstream>(std::move(text)),
                                             tr("text"), std::move(resolver), std::move(fallback)));
}

std::optional<Record> PgnReader::next() {
    if (!state_->scan()) return std::nullopt;
    return state_->play();
}

std::int64_t PgnReader::gameNumber() const { return state_->number; }

const std::vector<std::string>& PgnReader::warnings() const { return state_->warnings; }

std::optional<GameEntry> PgnReader::nextEntry() {
    if (!state_->scan()) return std::nullopt;
    GameText& game = state_->game;
    if (game.tag("Result").empty()) game.tags.push_back({"Result", std::string(gameResult(game))});
    return GameEntry(state_->number, game.place, game.tags);
}

Record PgnReader::read(const GameEntry& entry) {
    state_->cursor.seek(entry.place());
    state_->number = entry.number() - 1;
    if (!state_->scan()) {
        throw InputError(tr("{}: the file has changed since it was listed", state_->name));
    }
    return state_->play();
}

}  // namespace wc
