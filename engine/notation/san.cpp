#include "notation/san.hpp"

#include <array>

#include "notation/pgn_symbols.hpp"
#include "rules/castling.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

constexpr int kAny = -1;
constexpr std::size_t kLongestMove = 32;

bool isLower(char c) { return c >= 'a' && c <= 'z'; }
bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
char upper(char c) { return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

/// A move's letters and digits, without the marks around and between them.
class Stripped {
public:
    explicit Stripped(std::string_view text) : readable_(text.size() <= kLongestMove) {
        while (readable_ && !text.empty()) text.remove_prefix(take(text));
        if (size_ > 3 && view().ends_with("ep")) size_ -= 2;
    }

    std::string_view view() const { return {symbols_.data(), readable_ ? size_ : 0}; }
    bool saysCapture() const { return capture_; }

private:
    /// Returns how many bytes it read.
    std::size_t take(std::string_view text) {
        const char c = text[0];
        if (c == 'x' || c == ':' ||
            (c == 'X' && size_ > 0 && text.size() > 2 && !isDigit(text[1]) &&
             (isLower(text[1]) || isUpper(text[1])))) {
            capture_ = true;
        } else if (isLower(c) || isDigit(c) || isUpper(c)) {
            symbols_[size_++] = c;
        } else if (std::string_view("+#=-!?/(). \t\r\n").find(c) == std::string_view::npos) {
            return takeTypeset(text);
        }
        return 1;
    }

    std::size_t takeTypeset(std::string_view text) {
        constexpr std::string_view kFigurines = "♔♕♖♗♘♙♚♛♜♝♞♟";
        constexpr std::size_t kBytes = 3;
        if (text.starts_with("×")) {
            capture_ = true;
            return 2;
        }
        const std::string_view symbol = text.substr(0, kBytes);
        for (std::size_t at = 0; at < kFigurines.size(); at += kBytes) {
            if (kFigurines.substr(at, kBytes) != symbol) continue;
            symbols_[size_++] = "KQRBNP"[at / kBytes % 6];
            return kBytes;
        }
        readable_ = symbol == "–" || symbol == "—" || symbol == "‑" || symbol == "†" ||
                    symbol == "‡" || symbol == "\ufe0e" || symbol == "\ufe0f";
        return symbol.size();
    }

    std::array<char, kLongestMove> symbols_{};
    std::size_t size_ = 0;
    bool readable_;
    bool capture_ = false;
};

/// What the text says of the move.
struct Clues {
    Square to = kNoSquare;
    std::optional<Kind> promotion;
    int fromFile = kAny;
    int fromRank = kAny;
    bool capture = false;
    bool namesOrigin() const { return fromFile != kAny && fromRank != kAny; }
};

struct Matches {
    int count = 0;
    Move move = Move::null();
    bool understood = false;
    bool lacksPromotion = false;
};

/// Takes a rank from the end of `text`, and a file from before it, where they are.
void takeCoordinates(std::string_view& text, int& file, int& rank) {
    file = kAny;
    rank = kAny;
    if (!text.empty() && isDigit(text.back())) {
        int number = 0;
        for (int weight = 1; weight <= 100 && !text.empty() && isDigit(text.back()); weight *= 10) {
            number += (text.back() - '0') * weight;
            text.remove_suffix(1);
        }
        rank = number == 0 ? kMaxCells : number - 1;
    }
    if (!text.empty() && !isDigit(text.back())) {
        file = upper(text.back()) - 'A';
        text.remove_suffix(1);
    }
}

std::optional<Wing> castlingWing(std::string_view text) {
    if (text.size() < 2 || text.size() > 3) return std::nullopt;
    for (const char c : text) {
        if (c != 'O' && c != '0' && c != 'o') return std::nullopt;
    }
    return text.size() == 2 ? Wing::Short : Wing::Long;
}

/// The kind meant by a move without a letter.
std::optional<Kind> pawnKind(const Variant& variant) {
    for (std::size_t kind = 0; kind < variant.kinds.size(); ++kind) {
        if (variant.kinds[kind].pawnLike) return static_cast<Kind>(kind);
    }
    return variant.kindOf('P');
}

/// Castling written as the king's move, to its rook or to where it ends.
Matches matchCastling(const Position& position, Square from, Square to) {
    for (const Wing wing : {Wing::Short, Wing::Long}) {
        const std::optional<Move> move = position.legalCastling(wing);
        if (move && move->from() == from &&
            (move->to() == to || position.effectOf(*move).mover.to == to)) {
            return {1, *move, true};
        }
    }
    return {.understood = true};
}

Matches matchKind(const Position& position, Kind kind, const Clues& clues) {
    const Variant& variant = position.variant();
    const Board& board = variant.board;
    MoveList moves;
    position.legalMovesTo(clues.to, kind, moves);
    Matches exact{.understood = true};
    Matches unnamed{.understood = true, .lacksPromotion = true};
    for (const Move move : moves) {
        if (clues.fromFile != kAny && board.fileOf(move.from()) != clues.fromFile) continue;
        if (clues.fromRank != kAny && board.rankOf(move.from()) != clues.fromRank) continue;
        if (move.promotion() != clues.promotion && clues.promotion) continue;
        Matches& matches = move.promotion() == clues.promotion ? exact : unnamed;
        ++matches.count;
        matches.move = move;
    }
    if (exact.count == 0 && kind == variant.rules.royal && clues.namesOrigin() &&
        !clues.promotion && board.contains(clues.fromFile, clues.fromRank)) {
        return matchCastling(position, board.square(clues.fromFile, clues.fromRank), clues.to);
    }
    return exact.count > 0 ? exact : unnamed;
}

Matches matchWithLetter(const Position& position, std::string_view prefix, Clues clues) {
    const std::optional<Kind> kind = position.variant().kindOf(upper(prefix[0]));
    prefix.remove_prefix(1);
    takeCoordinates(prefix, clues.fromFile, clues.fromRank);
    return kind && prefix.empty() ? matchKind(position, *kind, clues) : Matches{};
}

Matches matchWithoutLetter(const Position& position, std::string_view prefix, Clues clues) {
    const Board& board = position.variant().board;
    takeCoordinates(prefix, clues.fromFile, clues.fromRank);
    if (!prefix.empty() || clues.fromFile >= board.files) return {};
    std::optional<Kind> kind;
    if (!clues.namesOrigin()) {
        kind = pawnKind(position.variant());
        if (clues.fromFile == kAny && !clues.capture) clues.fromFile = board.fileOf(clues.to);
    } else if (board.contains(clues.fromFile, clues.fromRank)) {
        const auto piece = position.pieceAt(board.square(clues.fromFile, clues.fromRank));
        if (piece) kind = piece->kind;
    }
    return kind ? matchKind(position, *kind, clues) : Matches{.understood = true};
}

Matches match(const Position& position, const Stripped& stripped) {
    const Variant& variant = position.variant();
    std::string_view text = stripped.view();
    if (const std::optional<Wing> wing = castlingWing(text)) {
        const std::optional<Move> move = position.legalCastling(*wing);
        return {move ? 1 : 0, move.value_or(Move::null()), true};
    }
    Clues clues;
    clues.capture = stripped.saysCapture();
    if (!text.empty() && !isDigit(text.back())) {
        clues.promotion = variant.kindOf(upper(text.back()));
        if (!clues.promotion) return {};
        text.remove_suffix(1);
    }
    const std::string_view withTarget = text;
    int file = kAny;
    int rank = kAny;
    takeCoordinates(text, file, rank);
    if (file == kAny || rank == kAny) return {};
    if (!variant.board.contains(file, rank)) return {.understood = true};
    clues.to = variant.board.square(file, rank);
    if (text.empty()) return matchWithoutLetter(position, text, clues);

    // A first letter may be a piece or a file. Its case decides, unless all is in one case.
    const bool allCapitals = isUpper(withTarget[text.size()]);
    if (isUpper(text[0]) && !allCapitals) return matchWithLetter(position, text, clues);
    const Matches asFile = matchWithoutLetter(position, text, clues);
    if (asFile.count > 0 || (asFile.understood && text.size() > 1)) return asFile;
    const Matches asPiece = matchWithLetter(position, text, clues);
    return asPiece.understood ? asPiece : asFile;
}

/// As much of the starting square as tells the move from its rivals.
std::string origin(const Position& position, Move move, Kind kind, bool captures) {
    const Board& board = position.variant().board;
    const int file = board.fileOf(move.from());
    const bool pawn = position.variant().kinds[kind].pawnLike;
    bool rivals = false;
    bool rivalOnFile = false;
    bool rivalOnRank = false;
    MoveList moves;
    position.legalMovesTo(move.to(), kind, moves);
    for (const Move other : moves) {
        if (other.from() == move.from()) continue;
        rivals = true;
        rivalOnFile = rivalOnFile || board.fileOf(other.from()) == file;
        rivalOnRank = rivalOnRank || board.rankOf(other.from()) == board.rankOf(move.from());
    }
    std::string name = board.name(move.from());
    if (rivalOnFile) return pawn || rivalOnRank ? name : name.substr(1);
    const bool namesFile = pawn ? captures || file != board.fileOf(move.to()) : rivals;
    return name.substr(0, namesFile ? 1 : 0);
}

template <typename Bits>
const char* checkMark(const Core<Bits>& before, Move move) {
    Core<Bits> after(before, 0);
    after.make(move);
    if (!after.inCheck()) return "";
    return after.countMoves() == 0 ? "#" : "+";
}

}  // namespace

std::string toSan(const Position& position, Move move) {
    if (move.type() == Move::Type::Null) return "--";
    const Variant& variant = position.variant();
    std::string text;
    if (move.type() == Move::Type::Castling) {
        text = wingOf(move) == Wing::Short ? "O-O" : "O-O-O";
    } else {
        const Kind kind = position.pieceAt(move.from())->kind;
        const bool captures = move.type() == Move::Type::EnPassant || position.pieceAt(move.to());
        if (!variant.kinds[kind].pawnLike) text += variant.kinds[kind].letter;
        text += origin(position, move, kind, captures);
        if (captures) text += 'x';
        text += variant.board.name(move.to());
        if (move.promotion()) text += {'=', variant.kinds[*move.promotion()].letter};
    }
    return text + position.visit([&](const auto& core) { return checkMark(core, move); });
}

Move parseSan(const Position& position, std::string_view text) {
    const Matches matches = match(position, Stripped(text));
    if (matches.count == 1) return matches.move;

    std::size_t shown = std::min(text.size(), kLongestMove);
    while (shown > 0 && shown < text.size() && (text[shown] & 0xc0) == 0x80) --shown;
    text = text.substr(0, shown);
    if (!matches.understood) throw InputError(tr("unreadable move '{}'", text));
    if (matches.count == 0) throw InputError(tr("illegal move '{}'", text));
    throw InputError(matches.lacksPromotion
                         ? tr("ambiguous move '{}': name the piece to promote to", text)
                         : tr("ambiguous move '{}': more than one piece can make it", text));
}

}  // namespace wc
