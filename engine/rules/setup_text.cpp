#include "rules/setup_text.hpp"

#include <algorithm>
#include <charconv>
#include <span>
#include <utility>

#include "rules/castling.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

constexpr char kHole = '*';
constexpr int kLargestCount = 1'000'000;
constexpr std::size_t kLongestQuote = 200;

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLower(char c) { return c >= 'a' && c <= 'z'; }
bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
char upper(char c) { return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
char cased(char capital, Side side) {
    return side == Side::White ? capital : static_cast<char>(capital - 'A' + 'a');
}

/// Short, and safe to print whatever bytes it holds.
std::string excerpt(std::string_view text) {
    std::string shown(text.substr(0, kLongestQuote));
    std::ranges::replace_if(
        shown, [](char c) { return c < ' ' || c > '~'; }, '?');
    return text.size() > kLongestQuote ? shown + "..." : shown;
}

/// Looks through what a FEN is pasted in: a PGN tag, a UCI command, an EPD line, a web address.
std::vector<std::string> splitFields(std::string_view text) {
    const bool epd = text.find(';') != std::string_view::npos;
    std::string plain(text.substr(0, std::min(text.find(';'), std::size_t{4096})));
    for (const auto& [typeset, typed] :
         {std::pair{"\u00a0", " "}, {"\ufeff", " "}, {"\u2013", "-"}, {"%20", " "}}) {
        for (std::size_t at = 0; (at = plain.find(typeset, at)) != std::string::npos;) {
            plain.replace(at, std::string_view(typeset).size(), typed);
        }
    }
    constexpr std::string_view kGaps = " \t\r\n_\"'[]";
    std::vector<std::string> fields;
    for (std::size_t at = 0; (at = plain.find_first_not_of(kGaps, at)) != std::string::npos;) {
        std::string field = plain.substr(at, plain.find_first_of(kGaps, at) - at);
        at += field.size();
        if (epd && fields.size() >= 4 && !isDigit(field[0])) break;
        const bool label =
            field == "FEN" || field == "FEN:" || field == "fen" || field == "position";
        if (!label || !fields.empty()) fields.push_back(std::move(field));
    }
    return fields;
}

std::optional<int> toCount(std::string_view text) {
    int value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = error == std::errc() && stop == text.data() + text.size();
    return whole && value >= 0 && value <= kLargestCount ? std::optional(value) : std::nullopt;
}

void readRank(const Variant& variant, std::string_view row, int rank, Setup& setup) {
    const Board& board = variant.board;
    int file = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
        const char symbol = row[at];
        if (isDigit(symbol) && symbol != '0') {
            const bool twoDigits = board.files >= 10 && at + 1 < row.size() && isDigit(row[at + 1]);
            file += twoDigits ? (symbol - '0') * 10 + row[++at] - '0' : symbol - '0';
        } else if (symbol == kHole && !board.contains(file, rank)) {
            ++file;
        } else if (const std::optional<Kind> kind = variant.kindOf(upper(symbol))) {
            const Piece piece{isUpper(symbol) ? Side::White : Side::Black, *kind};
            if (file < board.files) setup.pieces.push_back({piece, board.square(file, rank)});
            ++file;
        } else {
            throw InputError(tr("'{}' on rank {} is no piece of this game",
                                excerpt(row.substr(at, 1)), rank + 1));
        }
    }
    if (file != board.files) {
        throw InputError(tr("rank {} has {} squares, not {}", rank + 1, file, board.files));
    }
}

void readPlacement(const Variant& variant, std::string_view field, Setup& setup) {
    if (field.ends_with('/')) field.remove_suffix(1);
    const auto ranks = std::ranges::count(field, '/') + 1;
    if (ranks != variant.board.ranks) {
        throw InputError(tr("the board needs {} ranks, not {}", variant.board.ranks, ranks));
    }
    setup.pieces.reserve(variant.board.size() / 2);
    for (int rank = variant.board.ranks - 1; rank >= 0; --rank) {
        const std::string_view row = field.substr(0, field.find('/'));
        readRank(variant, row, rank, setup);
        field.remove_prefix(std::min(field.size(), row.size() + 1));
    }
}

Side readSide(const Variant& variant, const std::string& field) {
    const char letter = field.size() == 1 ? upper(field[0]) : '?';
    if (letter == 'B') return Side::Black;
    // Xiangqi programs write r for Red.
    if (letter == 'W' || variant.sideNames[0].starts_with(letter)) return Side::White;
    throw InputError(tr("the side to move must be w or b, not '{}'", excerpt(field)));
}

bool grantFile(const Variant& variant, Side side, int file, Setup& setup) {
    for (const Wing wing : {Wing::Short, Wing::Long}) {
        for (const Square rook : castlingRooks(variant, setup.pieces, side, wing)) {
            if (variant.board.fileOf(rook) != file) continue;
            setup.castlingRooks[index(side)][index(wing)] = rook;
            return true;
        }
    }
    return false;
}

void readCastling(const Variant& variant, const std::string& field, Setup& setup) {
    for (const char symbol : field) {
        const Side side = isUpper(symbol) ? Side::White : Side::Black;
        const char letter = upper(symbol);
        if (letter == 'K' || letter == 'Q') {
            grantOutermost(variant, side, letter == 'K' ? Wing::Short : Wing::Long, setup);
        } else if (symbol != '-' && !grantFile(variant, side, letter - 'A', setup)) {
            throw InputError(tr("the castling field '{}' does not fit the board", excerpt(field)));
        }
    }
}

/// "3+2" counts the checks that each side still needs; "+0+1" those that it has given.
void readChecks(const Variant& variant, std::string_view field, Setup& setup) {
    const int needed = variant.rules.endings.checksToWin;
    const bool given = field.starts_with('+');
    std::string_view rest = field.substr(given ? 1 : 0);
    for (int& checks : setup.checksGiven) {
        const std::size_t end = &checks == setup.checksGiven.data() ? rest.find('+') : rest.size();
        const std::optional<int> number = toCount(rest.substr(0, end));
        if (!number || *number > needed) {
            throw InputError(tr("'{}' is no count of checks", excerpt(field)));
        }
        checks = given ? *number : needed - *number;
        rest.remove_prefix(end < rest.size() ? end + 1 : rest.size());
    }
}

/// In step with Charm::Type.
constexpr std::array<std::string_view, 4> kCharmNames{"frozen", "shielded", "closed", "changed"};

/// "frozen:e4:6" has six plies left. "changed:b1:3:N" will be a knight again.
Charm readCharm(const Variant& variant, std::string_view text) {
    std::array<std::string_view, 4> parts;
    std::string_view rest = text;
    for (std::string_view& part : parts) {
        part = rest.substr(0, rest.find(':'));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    }
    const auto type =
        static_cast<Charm::Type>(std::ranges::find(kCharmNames, parts[0]) - kCharmNames.begin());
    const std::optional<Square> square = variant.board.parse(parts[1]);
    const int plies = toCount(parts[2]).value_or(0);
    const std::optional<Kind> kind =
        parts[3].size() == 1 ? variant.kindOf(upper(parts[3][0])) : std::nullopt;
    if (type > Charm::Type::Changed || !square || plies < 1 || plies > 2 * kLongestCharm ||
        !rest.empty() || (type == Charm::Type::Changed ? !kind : !parts[3].empty())) {
        throw InputError(tr("'{}' is no lasting effect, such as frozen:e4:6", excerpt(text)));
    }
    return {type, *square, plies, kind.value_or(kNoKind)};
}

void readCharms(const Variant& variant, std::string_view field, Setup& setup) {
    if (!variant.deck) throw InputError(tr("'{}' needs a game with magic", excerpt(field)));
    while (!field.empty()) {
        const std::string_view text = field.substr(0, field.find(','));
        setup.charms.push_back(readCharm(variant, text));
        field.remove_prefix(std::min(text.size() + 1, field.size()));
    }
}

std::string writeCharms(const Variant& variant, const std::vector<Charm>& charms) {
    std::string text;
    for (const Charm& charm : charms) {
        text += fmt::format("{}{}:{}:{}", text.empty() ? ' ' : ',',
                            kCharmNames.at(static_cast<std::size_t>(charm.type)),
                            variant.board.name(charm.square), charm.pliesLeft);
        if (charm.trueKind != kNoKind) text += {':', variant.kinds[charm.trueKind].letter};
    }
    return text;
}

void readCounts(const Variant& variant, std::span<const std::string> fields, Setup& setup) {
    int numbers = 0;
    for (const std::string& field : fields) {
        if (variant.rules.endings.checksToWin > 0 && field.find('+') != std::string::npos) {
            readChecks(variant, field, setup);
            continue;
        }
        if (numbers == 2 && field.find(':') != std::string::npos) {
            readCharms(variant, field, setup);
            continue;
        }
        if (++numbers > 2) throw InputError(tr("'{}' follows the last field", excerpt(field)));
        const std::optional<int> number = field == "-" ? 0 : toCount(field);
        if (!number) {
            throw InputError(numbers == 1 ? tr("'{}' is no halfmove clock", excerpt(field))
                                          : tr("'{}' is no move number", excerpt(field)));
        }
        if (numbers == 1) setup.quietPlies = *number;
        if (numbers == 2) setup.moveNumber = std::max(1, *number);
    }
}

Setup readSetup(const Variant& variant, const std::vector<std::string>& fields) {
    if (fields.empty()) throw InputError(tr("it is empty"));
    Setup setup;
    readPlacement(variant, fields[0], setup);
    std::size_t next = 1;
    const auto hasWord = [&] { return next < fields.size() && !isDigit(fields[next][0]); };
    if (next < fields.size()) setup.sideToMove = readSide(variant, fields[next++]);
    if (hasWord()) readCastling(variant, fields[next++], setup);
    if (hasWord()) {
        const std::string& field = fields[next++];
        setup.enPassant = variant.board.parse(field).value_or(kNoSquare);
        if (setup.enPassant == kNoSquare && field != "-") {
            throw InputError(tr("'{}' is no en passant square", excerpt(field)));
        }
    }
    readCounts(variant, std::span(fields).subspan(next), setup);
    return setup;
}

std::string writePlacement(const Variant& variant, const std::vector<PlacedPiece>& pieces) {
    const Board& board = variant.board;
    std::array<char, 256> symbols{};
    for (const auto& [piece, square] : pieces) {
        symbols[square] = cased(variant.kinds[piece.kind].letter, piece.side);
    }
    std::string text;
    for (int rank = board.ranks - 1; rank >= 0; --rank) {
        int empty = 0;
        for (int file = 0; file <= board.files; ++file) {
            char symbol = '/';
            if (file < board.files) {
                symbol = board.contains(file, rank) ? symbols[board.square(file, rank)] : kHole;
            }
            if (symbol == '\0') {
                ++empty;
                continue;
            }
            if (empty > 0) text += std::to_string(std::exchange(empty, 0));
            text += symbol;
        }
    }
    text.pop_back();
    return text;
}

std::string writeCastling(const Variant& variant, const Setup& setup) {
    std::string text;
    for (const Side side : {Side::White, Side::Black}) {
        for (const Wing wing : {Wing::Short, Wing::Long}) {
            const Square rook = setup.castlingRooks[index(side)][index(wing)];
            if (rook == kNoSquare) continue;
            const bool outermost = castlingRooks(variant, setup.pieces, side, wing).front() == rook;
            const char file = static_cast<char>('A' + variant.board.fileOf(rook));
            const char wingLetter = wing == Wing::Short ? 'K' : 'Q';
            text += cased(outermost ? wingLetter : file, side);
        }
    }
    return text.empty() ? "-" : text;
}

[[noreturn]] void reject(std::string_view fen, const InputError& cause) {
    throw InputError(tr("bad FEN '{}': {}", excerpt(fen), cause.what()));
}

}  // namespace

std::vector<PlacedPiece> readPlacedPieces(const Variant& variant, std::string_view fen) {
    std::vector<std::string> fields = splitFields(fen);
    fields.resize(std::min<std::size_t>(fields.size(), 1));
    try {
        return readSetup(variant, fields).pieces;
    } catch (const InputError& error) {
        reject(fen, error);
    }
}

Position readPosition(const VariantPtr& variant, std::string_view fen) {
    try {
        return {variant, readSetup(*variant, splitFields(fen))};
    } catch (const InputError& error) {
        reject(fen, error);
    }
}

std::string writeSetup(const Variant& variant, const Setup& setup) {
    std::string checks;
    if (const int needed = variant.rules.endings.checksToWin; needed > 0) {
        checks =
            fmt::format(" {}+{}", needed - setup.checksGiven[0], needed - setup.checksGiven[1]);
    }
    return fmt::format("{} {} {} {}{} {} {}{}", writePlacement(variant, setup.pieces),
                       setup.sideToMove == Side::White ? 'w' : 'b', writeCastling(variant, setup),
                       setup.enPassant == kNoSquare ? "-" : variant.board.name(setup.enPassant),
                       checks, setup.quietPlies, setup.moveNumber,
                       writeCharms(variant, setup.charms));
}

}  // namespace wc
