#include "notation/pgn_lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "notation/pgn_comments.hpp"
#include "notation/pgn_symbols.hpp"
#include "notation/pgn_tags.hpp"
#include "notation/xiangqi_moves.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

constexpr std::size_t kMaxGameBytes = 16 << 20;
constexpr std::size_t kMaxTags = 1000;

constexpr std::array<bool, 256> kEndsWord = [] {
    std::array<bool, 256> ends{};
    std::fill_n(ends.begin(), ' ' + 1, true);
    for (const unsigned char c : std::string_view("{}()[];$,")) ends[c] = true;
    return ends;
}();

bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// The word that starts `text`, which is not empty.
std::string_view firstWord(std::string_view text) {
    constexpr std::size_t kLongestWord = 4096;
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char c = text[length];
        if (kEndsWord[static_cast<unsigned char>(c)]) break;
        if (length >= kLongestWord && (c & 0xC0) != 0x80) break;
        if (c == '/' && text.substr(length).starts_with("/*")) break;
        if (!isAscii(c) && spaceLength(text.substr(length)) > 0) break;
    }
    return text.substr(0, length);
}

/// A line drawn between games.
bool isRule(std::string_view word) {
    return word.size() >= 5 && word.find_first_not_of("=-_*") == std::string_view::npos;
}

/// Said again by the move that it follows.
bool isRedundant(std::string_view word) {
    return word == "e.p." || word == "ep" || word == "+" || word == "++" || word == "#";
}

/// Whether a game with no tags starts here. In the middle of prose, only a first move shows one.
bool startsMoves(std::string_view text, bool inProse) {
    const std::string_view first = firstWord(text);
    const std::string word = withPlainLetters(first);
    if (inProse && !word.starts_with("1.")) return false;
    const std::size_t number = moveNumberLength(word);
    std::string move = word.substr(number);
    const std::string_view rest = trimmed(text.substr(first.size(), 64));
    if (move.empty() && !rest.empty()) move = withPlainLetters(firstWord(rest));
    if (isShapedLikeMove(move)) return true;
    // Unless it is part of a date, a move number is enough, so that a bad first move is reported.
    return !inProse && number > 0 && word.find('.') <= 3 && isDigit(word[0]) &&
           (number == word.size() || !isDigit(word[number]));
}

}  // namespace

bool GameScanner::scan() {
    game_.place = cursor_.place();
    game_.tags.clear();
    game_.tokens.clear();
    game_.letters.clear();
    game_.result = {};
    game_.fault.reset();
    start_ = cursor_.passed();
    if (!findStart()) return false;
    game_.firstLine = cursor_.line();
    if (atWxfHeader()) takeWxfHeader();
    while (scanPart()) {
        lineFeedsBefore_ = 0;
        skipSpace();
    }
    if (depth_ > 0) fail(tr("a variation is never closed with ')'"), game_.firstLine);
    if (!game_.result.empty()) takeClosingComments();
    withinSizeLimit();
    return true;
}

// Titles, mail headers and advertisements stand between the games of many files.
bool GameScanner::findStart() {
    for (bool inProse = false;; lineFeedsBefore_ = 0) {
        skipSpace();
        const std::string_view view = cursor_.ahead();
        if (view.empty()) return false;
        if (atTag() || atWxfHeader()) return true;
        inProse = inProse && lineFeedsBefore_ == 0;
        if (!inProse && startsComment(view)) {
            takeComment();
            if (game_.fault) game_.tokens.clear();
            skippedProse_ = true;
            game_.fault.reset();
            continue;
        }
        const std::string_view word = firstWord(view);
        if (startsMoves(view, inProse)) return true;
        cursor_.advance(word.size());
        if (game_.tokens.empty()) start_ = cursor_.passed();
        inProse = skippedProse_ = true;
    }
}

bool GameScanner::scanPart() {
    const std::string_view view = cursor_.ahead();
    if (view.empty()) return false;
    switch (view[0]) {
        case '(':
        case ')':
            inMoves_ = true;
            if (view[0] == ')' && depth_ == 0) fail(tr("')' closes no variation"), cursor_.line());
            depth_ = std::max<std::int64_t>(depth_ + (view[0] == '(' ? 1 : -1), 0);
            add(view[0] == '(' ? Type::Open : Type::Close);
            cursor_.advanceInLine(1);
            return true;
        case '$':
            takeNumericMark();
            return true;
        case ',':
            cursor_.advanceInLine(1);
            return true;
        case '}':
            if (const std::string_view rest = trimmed(view.substr(1, 16));
                sameIgnoringCase(rest.substr(0, 3), "END")) {
                cursor_.advance(static_cast<std::size_t>(rest.data() - view.data()) + 3);
                return false;
            }
            fail(tr("'}' closes no comment"), cursor_.line());
            cursor_.advanceInLine(1);
            return true;
        case '[':
            if (atTag()) return !inMoves_ && takeTag();
            [[fallthrough]];
        case '{':
        case ';':
        case '/':
            if (!startsComment(view)) return takeWord();
            takeComment();
            return true;
        default:
            return !(view[0] == 'F' && atWxfHeader()) && takeWord();
    }
}

bool GameScanner::takeTag() {
    ScannedTag scanned = scanTag(cursor_.ahead());
    if (!scanned.tag && scanned.length == cursor_.ahead().size())
        scanned = scanTag(cursor_.ahead(kMaxGameBytes + 1));
    if (scanned.tag) {
        // A game may have no moves and no result: then only a repeated tag shows the next.
        const std::string& name = scanned.tag->name;
        const bool mayStartGame = lineFeedsBefore_ > 1 || name == "Event";
        if (mayStartGame && std::ranges::count(game_.tags, name, &Tag::name) > 0) return false;
    }
    const std::int64_t line = cursor_.line();
    cursor_.advance(scanned.length);
    if (!withinSizeLimit()) return true;
    if (scanned.tag) {
        addTag(std::move(*scanned.tag));
    } else {
        fail(tr("a tag is broken; it should read [Name \"value\"]"), line);
    }
    return true;
}

void GameScanner::addTag(Tag tag) {
    const auto earlier = std::ranges::find(game_.tags, tag.name, &Tag::name);
    if (earlier != game_.tags.end()) {
        *earlier = std::move(tag);
    } else if (game_.tags.size() < kMaxTags) {
        game_.tags.push_back(std::move(tag));
    } else {
        fail(tr("the game has more tags than the limit of {}", kMaxTags), cursor_.line());
    }
}

void GameScanner::takeWxfHeader() {
    for (std::string_view view = cursor_.ahead(); !view.empty(); view = cursor_.ahead()) {
        const std::string_view word = firstWord(view);
        if (sameIgnoringCase(word, "START")) {
            cursor_.advance(word.size());
            skipSpace();
            if (cursor_.ahead().starts_with('{')) cursor_.advance(1);
            skipSpace();
            return;
        }
        if (startsMoves(view, false) || atTag()) return;
        if (startsComment(view)) {
            takeComment();
        } else {
            if (view.substr(word.size()).starts_with('{')) {
                fail(tr("the WXF block '{}' is not supported; give a FEN line", word.substr(0, 32)),
                     cursor_.line());
            }
            auto tag = tagOfWxfLine(view.substr(0, view.find('\n')));
            if (tag && withinSizeLimit()) addTag(std::move(*tag));
            skipLine();
        }
        skipSpace();
    }
}

bool GameScanner::takeWord() {
    const std::string_view view = cursor_.ahead();
    std::string_view word = firstWord(view);
    const std::size_t length = word.size();

    // Nearly every word is a plain move, and needs none of the trials below.
    if (isLetter(word[0]) && isDigit(word.back()) && word[0] != 'O' && length <= 5 &&
        std::ranges::all_of(word, isAscii)) {
        inMoves_ = true;
        addMove(word);
        cursor_.advanceInLine(length);
        return true;
    }
    for (const std::string_view spaced : {"1 - 0", "0 - 1", "1/2 - 1/2", "½ - ½"}) {
        if (view[0] != spaced[0] || !view.starts_with(spaced)) continue;
        std::string result = withPlainLetters(spaced);
        std::erase(result, ' ');
        addWord(result);
        cursor_.advanceInLine(spaced.size());
        return game_.result.empty();
    }
    word = plainWord(word);
    if (isRule(word) && !inMoves_) {
        cursor_.advanceInLine(length);
        return true;
    }
    if (isRule(word) || startsOver(word)) return false;
    inMoves_ = true;
    addWord(word);
    cursor_.advanceInLine(length);
    return game_.result.empty();
}

/// A game with no tags may follow one with no result.
bool GameScanner::startsOver(std::string_view word) const {
    return word.starts_with("1.") && !word.starts_with("1..") && depth_ == 0 &&
           (pastFirstMove_ || (mainPlies_ >= 2 && lineFeedsBefore_ > 1));
}

void GameScanner::addWord(std::string_view word) {
    // WXF files put a move's marks before the next number.
    const std::size_t leading = std::min(word.find_first_not_of("!?"), word.size());
    if (leading > 0) {
        add(Type::Mark, {}, *markOf(word.substr(0, std::min<std::size_t>(leading, 2))));
        word.remove_prefix(leading);
    }
    const std::size_t number = word == "0.5-0.5" ? 0 : moveNumberLength(word);
    if (number > 0 && depth_ == 0 && isDigit(word[0])) {
        pastFirstMove_ = pastFirstMove_ || word[0] > '1' || (number > 1 && isDigit(word[1]));
    }
    word.remove_prefix(number);
    if (word.empty() || isRedundant(word)) return;
    if (const auto mark = markOf(word)) return add(Type::Mark, {}, *mark);

    std::string_view result = resultOf(word);
    if (!result.empty()) word = {};
    for (const std::string_view joined : {"*", "1-0", "0-1", "1/2-1/2"}) {
        if (!word.ends_with(joined)) continue;
        result = joined;
        word.remove_suffix(joined.size());
    }
    std::array<std::uint8_t, 3> marks{};
    std::size_t markCount = 0;
    for (; markCount < marks.size() && markSuffixLength(word) > 0; ++markCount) {
        const std::size_t move = word.size() - markSuffixLength(word);
        marks[markCount] = *markOf(word.substr(move));
        word = word.substr(0, move);
    }
    // Chinese needs no spaces between its moves, or before a number.
    while (const std::size_t length = leadingChineseMoveLength(word)) {
        addMove(word.substr(0, length));
        word.remove_prefix(length);
        word.remove_prefix(moveNumberLength(word));
    }
    if (!word.empty()) addMove(word);
    while (markCount > 0) add(Type::Mark, {}, marks[--markCount]);
    if (depth_ == 0) game_.result = result;
}

void GameScanner::addMove(std::string_view move) {
    mainPlies_ += depth_ == 0;
    add(Type::Move, move);
}

void GameScanner::takeNumericMark() {
    const std::string_view view = cursor_.ahead().substr(0, 16);
    std::uint8_t mark = 0;
    const auto [end, error] = std::from_chars(view.begin() + 1, view.end(), mark);
    if (error != std::errc()) fail(tr("'$' needs a number from 0 to 255"), cursor_.line());
    add(Type::Mark, {}, mark);
    cursor_.advanceInLine(static_cast<std::size_t>(end - view.begin()));
}

void GameScanner::takeComment() {
    const std::int64_t line = cursor_.line();
    if (!scanComment(cursor_, kMaxGameBytes, scratch_)) fail(tr("a comment is never closed"), line);
    if (!scratch_.empty()) add(Type::Comment, scratch_);
}

/// Comments straight after the result, or at the end of the file, belong to the game before them.
void GameScanner::takeClosingComments() {
    while (true) {
        std::string_view view = cursor_.ahead().substr(0, TextCursor::kWindow);
        const std::size_t brace = view.find_first_not_of(" \t\n");
        if (brace == std::string_view::npos || view[brace] != '{') return;
        const std::size_t end = view.find('}');
        const bool last = end != std::string_view::npos && trimmed(view.substr(end + 1)).empty();
        if (std::ranges::count(view.substr(0, brace), '\n') > 1 && !last) return;
        cursor_.advance(brace);
        takeComment();
    }
}

void GameScanner::add(Type type, std::string_view text, std::uint8_t mark) {
    if (!withinSizeLimit() || game_.fault) return;
    game_.tokens.push_back({type, mark,
                            static_cast<std::uint32_t>(cursor_.line() - game_.place.line),
                            static_cast<std::uint32_t>(game_.letters.size()),
                            static_cast<std::uint32_t>(text.size())});
    game_.letters += text;
}

void GameScanner::skipSpace() {
    for (std::string_view view = cursor_.ahead(); !view.empty(); view = cursor_.ahead()) {
        if (view[0] == ' ') {
            cursor_.advanceInLine(1);
        } else if (view[0] == '%' && (cursor_.inFirstColumn() || lineFeedsBefore_ > 0)) {
            skipLine();
        } else if (view[0] > ' ' && isAscii(view[0])) {
            return;
        } else {
            const std::size_t length = spaceLength(view);
            if (length == 0) return;
            lineFeedsBefore_ += view[0] == '\n' && lineFeedsBefore_ < 2;
            cursor_.advance(length);
        }
    }
}

void GameScanner::skipLine() {
    for (std::string_view view = cursor_.ahead(); !view.empty() && view[0] != '\n';
         view = cursor_.ahead()) {
        cursor_.advanceInLine(std::min(view.find('\n'), view.size()));
    }
}

/// At the start of a line, a bracket and a letter are enough, so that a broken tag is seen as one.
bool GameScanner::atTag() {
    const std::string_view view = cursor_.ahead();
    return startsTag(view) ||
           (lineFeedsBefore_ > 0 && view.size() > 1 && view[0] == '[' && isLetter(view[1]));
}

bool GameScanner::atWxfHeader() {
    const std::string_view view = cursor_.ahead();
    return view.starts_with("FORMAT") && trimmed(view.substr(6, 64)).starts_with("WXF");
}

std::string_view GameScanner::plainWord(std::string_view word) {
    if (std::ranges::all_of(word, isAscii)) return word;
    scratch_ = withPlainLetters(word);
    return scratch_;
}

void GameScanner::fail(std::string cause, std::int64_t line) {
    if (!game_.fault) game_.fault = {std::move(cause), line};
}

bool GameScanner::withinSizeLimit() {
    if (cursor_.passed() - start_ <= kMaxGameBytes) return true;
    if (!game_.fault) fail(tr("the game is longer than the limit of 16 MB"), game_.firstLine);
    return false;
}

}  // namespace wc
