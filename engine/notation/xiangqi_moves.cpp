#include "notation/xiangqi_moves.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "script/unicode.hpp"

namespace wc {
namespace {

constexpr std::string_view kLetters = "KAEHRCP";
constexpr char kSoldier = 'P';

/// In step with kLetters. Red's character comes first, then Black's, then others that are read.
constexpr std::array<std::string_view, 7> kCharacters{
    "帅将帥將", "仕士", "相象", "马马馬傌㐷", "车车車俥伡", "炮炮砲包", "兵卒"};
constexpr std::array<std::string_view, 2> kNumerals{"一二三四五六七八九", "１２３４５６７８９"};
constexpr std::size_t kCharacterBytes = 3;

std::string_view characterAt(std::string_view characters, std::size_t index) {
    return characters.substr(index * kCharacterBytes, kCharacterBytes);
}

/// 0 if it names no piece.
char wxfLetter(char letter) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (letter == 'B') return 'E';
    if (letter == 'N') return 'H';
    return kLetters.find(letter) != std::string_view::npos ? letter : '\0';
}

/// One character of a move, in every sense that it can have.
struct Glyph {
    char letter = 0;
    int number = 0;
    int order = 0;
    std::optional<int> direction{};
};

Glyph glyphOf(std::string_view character) {
    if (character.size() == 1) {
        const char c = character[0];
        if (c >= '1' && c <= '9') return {.number = c - '0'};
        if (c == '+') return {.order = 1, .direction = 1};
        if (c == '-') return {.order = XiangqiMove::kRear, .direction = -1};
        if (c == '=' || c == '.') return {.order = XiangqiMove::kMiddle, .direction = 0};
        return {.letter = wxfLetter(c)};
    }
    Glyph glyph;
    const auto among = [&](std::string_view all) { return all.find(character) != all.npos; };
    for (std::size_t i = 0; i < kLetters.size(); ++i) {
        if (among(kCharacters[i])) glyph.letter = kLetters[i];
    }
    if (among(kNumerals[0])) {
        glyph.number = static_cast<int>(kNumerals[0].find(character) / kCharacterBytes) + 1;
    }
    if (among("前")) glyph.order = 1;
    if (among("中")) glyph.order = XiangqiMove::kMiddle;
    if (among("后後")) glyph.order = XiangqiMove::kRear;
    if (among("进進")) glyph.direction = 1;
    if (among("退")) glyph.direction = -1;
    if (among("平")) glyph.direction = 0;
    return glyph;
}

/// Reads the glyphs before the direction, which say which piece moves.
bool readPiece(const Glyph* glyphs, std::size_t count, XiangqiMove& move) {
    const auto orderOf = [](const Glyph& glyph) { return glyph.order + glyph.number; };
    const Glyph& first = glyphs[0];
    const Glyph& second = glyphs[1];
    if (count == 3) {  // 前兵七 or R17
        move.letter = first.letter != 0 ? first.letter : second.letter;
        move.order = orderOf(first.letter != 0 ? second : first);
        move.file = glyphs[2].number;
        return move.letter != 0 && move.order != 0 && move.file != 0;
    }
    if (first.letter != 0) {  // C2 or C+
        move.letter = first.letter;
        move.file = second.number;
        move.order = second.order;
        return orderOf(second) != 0;
    }
    // +C or 前炮; 17 or 前七
    move.order = orderOf(first);
    move.numbered = first.number != 0;
    move.letter = second.number != 0 && first.number != 0 ? kSoldier : second.letter;
    move.file = second.number;
    return move.order != 0 && (move.letter != 0 || move.file != 0);
}

/// The board as one side sees it.
struct View {
    const Position& position;
    const Board& board = position.variant().board;
    bool red = position.sideToMove() == Side::White;

    int file(Square square) const {
        return red ? board.files - board.fileOf(square) : board.fileOf(square) + 1;
    }
    Square square(int file, int fromFront) const {
        return red ? board.square(board.files - file, board.ranks - 1 - fromFront)
                   : board.square(file - 1, fromFront);
    }
    /// The mover's pieces of one kind on one file, the foremost first.
    std::vector<Square> column(Kind kind, int file) const {
        std::vector<Square> squares;
        for (int i = 0; i < board.ranks; ++i) {
            const Square each = square(file, i);
            if (position.pieceAt(each) == Piece{position.sideToMove(), kind})
                squares.push_back(each);
        }
        return squares;
    }
    /// Those that share a file with their like, from the right and from the front.
    std::vector<Square> inTandem(Kind kind) const {
        std::vector<Square> squares;
        for (int each = 1; each <= board.files; ++each) {
            const std::vector<Square> found = column(kind, each);
            if (found.size() > 1) squares.insert(squares.end(), found.begin(), found.end());
        }
        return squares;
    }

    /// In full: its `order` is its place on its file.
    XiangqiMove describe(Move move) const {
        const Kind kind = position.pieceAt(move.from())->kind;
        const int advance = (board.rankOf(move.to()) - board.rankOf(move.from())) * (red ? 1 : -1);
        const bool alongFile = file(move.from()) == file(move.to());
        const std::vector<Square> mates = column(kind, file(move.from()));
        return {wxfLetter(position.variant().kinds[kind].letter),
                file(move.from()),
                static_cast<int>(std::ranges::find(mates, move.from()) - mates.begin()) + 1,
                (advance > 0) - (advance < 0),
                true,
                alongFile ? std::abs(advance) : file(move.to())};
    }

    bool hasOrder(Square from, Kind kind, const XiangqiMove& written) const {
        const std::vector<Square> mates = column(kind, file(from));
        if (mates.size() < 2) return false;
        if (written.order == XiangqiMove::kRear) return from == mates.back();
        if (written.order == XiangqiMove::kMiddle) {
            return mates.size() % 2 == 1 && from == mates[mates.size() / 2];
        }
        // With no file, a numeral counts through the soldiers of every shared file.
        const bool acrossFiles = written.file == 0 && written.numbered;
        const std::vector<Square> counted = acrossFiles ? inTandem(kind) : mates;
        return written.order <= std::ssize(counted) && counted[written.order - 1] == from;
    }
};

bool isOblique(const Offset& step) { return step.files != 0 && step.ranks != 0; }

/// A piece must keep to files and ranks, or leap so that a file and a direction fix its target.
bool isDescribable(const KindRules& kind) {
    std::vector<Offset> oblique;
    bool straight = false;
    for (const Atom& atom : kind.atoms) {
        const bool leaps = atom.type == Atom::Type::Leap || atom.type == Atom::Type::BlockableLeap;
        for (const Offset& step : atom.steps) {
            if (atom.type == Atom::Type::Flank || (isOblique(step) && !leaps)) return false;
            if (isOblique(step)) oblique.push_back(step);
            straight = straight || !isOblique(step);
        }
    }
    const auto clashes = [&](const Offset& a) {
        return std::ranges::any_of(oblique, [&](const Offset& b) {
            return a.files == b.files && a.ranks != b.ranks && a.ranks * b.ranks > 0;
        });
    };
    return kind.promotion.choices.empty() && (oblique.empty() || !straight) &&
           std::ranges::none_of(oblique, clashes);
}

/// How much of a move's description it takes to single the piece out.
enum class Naming { ByFile, ByOrder, ByBoth };

struct Named {
    XiangqiMove move;
    Naming naming;
    int onFile;
};

Named name(const Position& position, Move move) {
    const View view{position};
    const Kind kind = position.pieceAt(move.from())->kind;
    const XiangqiMove full = view.describe(move);
    const std::size_t onFile = view.column(kind, full.file).size();
    Naming naming = view.inTandem(kind).size() > onFile ? Naming::ByBoth : Naming::ByOrder;

    // Of two advisors or elephants on a file, only the rear one can advance.
    XiangqiMove byFile = full;
    byFile.order = 0;
    const bool defender = full.letter == 'A' || full.letter == 'E';
    if (onFile == 1 || (defender && movesFitting(position, byFile).size() == 1)) {
        naming = Naming::ByFile;
    }
    return {full, naming, static_cast<int>(onFile)};
}

}  // namespace

bool hasXiangqiPieces(const Variant& variant) {
    if (variant.board.look.style != BoardLook::Style::Points && variant.rules.royalsMayFace) {
        return false;
    }
    if (variant.board.files > 9 || variant.board.ranks > 10 || variant.rules.castling) return false;
    std::string letters;
    for (const PieceKind& kind : variant.kinds) {
        const char letter = wxfLetter(kind.letter);
        if (letter == 0 || letters.find(letter) != std::string::npos) return false;
        letters += letter;
    }
    return std::ranges::all_of(variant.rules.kinds, isDescribable);
}

std::optional<XiangqiMove> parseXiangqiMove(std::string_view text) {
    std::array<Glyph, 5> glyphs;
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        const std::size_t length = utf8Length(text);
        if (length == 0 || count == glyphs.size()) return std::nullopt;
        glyphs[count] = glyphOf(text.substr(0, length));
        text.remove_prefix(length);
    }
    if (count < 4) return std::nullopt;
    const std::optional<int> direction = glyphs[count - 2].direction;
    XiangqiMove move{.direction = direction.value_or(0), .target = glyphs[count - 1].number};
    if (!direction || move.target == 0 || !readPiece(glyphs.data(), count - 2, move)) {
        return std::nullopt;
    }
    return move;
}

std::size_t leadingChineseMoveLength(std::string_view text) {
    if (utf8Length(text) != kCharacterBytes) return 0;
    std::size_t length = 0;
    for (int count = 1; count <= 5; ++count) {
        length += utf8Length(text.substr(length));
        if (count >= 4 && parseXiangqiMove(text.substr(0, length))) return length;
    }
    return 0;
}

std::vector<Move> movesFitting(const Position& position, const XiangqiMove& written) {
    const View view{position};
    std::vector<Move> fitting;
    for (const Move move : position.legalMoves()) {
        const Kind kind = position.pieceAt(move.from())->kind;
        if (written.letter != 0 &&
            written.letter != wxfLetter(position.variant().kinds[kind].letter)) {
            continue;
        }
        if (written.file != 0 && written.file != view.file(move.from())) continue;
        const XiangqiMove full = view.describe(move);
        if (full.direction == written.direction && full.target == written.target &&
            (written.order == 0 || view.hasOrder(move.from(), kind, written))) {
            fitting.push_back(move);
        }
    }
    // Where the piece is left out and several kinds would do, soldiers are meant.
    const auto isOther = [&](Move move) { return view.describe(move).letter != kSoldier; };
    if (written.letter == 0 && !std::ranges::all_of(fitting, isOther))
        std::erase_if(fitting, isOther);
    return fitting;
}

std::string toWxf(const Position& position, Move move) {
    const auto [full, naming, onFile] = name(position, move);
    const auto digit = [](int number) { return static_cast<char>('0' + number); };
    std::string text{full.letter};
    if (naming == Naming::ByFile) {
        text += digit(full.file);
    } else if (naming == Naming::ByOrder && onFile == 2) {
        text += full.order == 1 ? '+' : '-';
    } else {
        if (full.letter == kSoldier) text.clear();
        text += {digit(full.order), digit(full.file)};
    }
    return text + "-=+"[full.direction + 1] + digit(full.target);
}

std::string toChinese(const Position& position, Move move) {
    const auto [full, naming, onFile] = name(position, move);
    const std::size_t side = index(position.sideToMove());
    const std::string piece(characterAt(kCharacters[kLetters.find(full.letter)], side));
    const std::string file(characterAt(kNumerals[side], full.file - 1));
    const std::string order(full.order == 1        ? "前"
                            : full.order == onFile ? "后"
                            : onFile == 3          ? "中"
                                                   : characterAt(kNumerals[0], full.order - 1));
    std::string text = piece + file;
    if (naming == Naming::ByOrder) text = order + piece;
    if (naming == Naming::ByBoth) text = order + (full.letter == kSoldier ? "" : piece) + file;
    return text.append(characterAt("退平进", full.direction + 1))
        .append(characterAt(kNumerals[side], full.target - 1));
}

}  // namespace wc
