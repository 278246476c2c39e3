#include "script/variant_terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "rules/text.hpp"

namespace wc::script {
namespace {

bool isFalse(const Node& node) { return node.type() == Node::Type::Boolean && !node.boolean(); }

/// One end of a range: a square, a whole rank or a whole file.
struct Corner {
    std::optional<int> file;
    std::optional<int> rank;
};

std::optional<Corner> readCorner(const Board& board, std::string_view text) {
    if (text == "last") return Corner{std::nullopt, board.ranks - 1};
    if (text.empty()) return std::nullopt;
    Corner corner;
    if (text[0] >= 'a' && text[0] < 'a' + board.files) {
        corner.file = text[0] - 'a';
        text.remove_prefix(1);
    }
    if (text.empty()) return corner;
    int rank = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), rank);
    if (error != std::errc() || stop != text.data() + text.size() || rank < 1 ||
        rank > board.ranks) {
        return std::nullopt;
    }
    corner.rank = rank - 1;
    return corner;
}

}  // namespace

void Layered::add(const Node& table, const std::vector<std::string_view>& keys) {
    table.allowOnly(keys);
    if (!table.items().empty()) table.items().front().fail(tr("this value needs a key"));
    layers_.push_back(table);
}

const Node* Layered::newest(std::string_view key) const {
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
        if (const Node* node = layer->find(key)) return node;
    }
    return nullptr;
}

const Node* Layered::find(std::string_view key) const {
    const Node* node = newest(key);
    return node == nullptr || isFalse(*node) ? nullptr : node;
}

const Node& Layered::operator[](std::string_view key) const {
    const Node* node = newest(key);
    return node != nullptr ? *node : layers_.back()[key];
}

bool Layered::flag(std::string_view key, bool fallback) const {
    const Node* node = newest(key);
    return node != nullptr ? node->boolean() : fallback;
}

std::string Layered::text(std::string_view key, std::string_view fallback) const {
    const Node* node = find(key);
    return node != nullptr ? node->string() : std::string(fallback);
}

Layered Layered::table(std::string_view key, const std::vector<std::string_view>& keys) const {
    Layered inner;
    for (const Node& layer : layers_) {
        const Node* node = layer.find(key);
        if (node == nullptr) continue;
        if (isFalse(*node)) {
            inner.layers_.clear();
        } else {
            inner.add(*node, keys);
        }
    }
    return inner;
}

Zone ZoneReader::zone(const Node& node) const {
    if (node.type() != Node::Type::Table) {
        return {read(node, Side::White, false) & board_.cells,
                read(node, Side::Black, true) & board_.cells};
    }
    node.allowOnly({"white", "black"});
    return {read(node["white"], Side::White, false) & board_.cells,
            read(node["black"], Side::Black, false) & board_.cells};
}

ZoneReader::ZoneReader(const Board& board, const Layered& script) : board_(board) {
    for (auto layer = script.layers().rbegin(); layer != script.layers().rend(); ++layer) {
        const Node* zones = layer->find("zones");
        if (zones == nullptr) continue;
        if (!zones->items().empty()) zones->items().front().fail(tr("this value needs a key"));
        for (const auto& [name, node] : zones->fields()) {
            if (readRectangle(name, false)) {
                node.fail(tr("'{}' already means squares of the board", name));
            }
            if (!named_.contains(name)) named_[name] = ZoneReader(board).zone(node);
        }
    }
}

SquareSet ZoneReader::read(const Node& node, Side side, bool mirrored) const {
    const std::string_view text = node.string();
    constexpr std::string_view kGaps = " ,\t\r\n";
    SquareSet squares;
    for (std::size_t at = 0; (at = text.find_first_not_of(kGaps, at)) != std::string_view::npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(kGaps, at) - at);
        at += word.size();
        if (const auto named = named_.find(word); named != named_.end()) {
            squares |= named->second[index(side)];
        } else if (const std::optional<SquareSet> rectangle = readRectangle(word, mirrored)) {
            squares |= *rectangle;
        } else {
            node.fail(tr("'{}' is no square, rank, file or zone of this {}x{} board",
                         word.substr(0, 40), board_.files, board_.ranks));
        }
    }
    return squares;
}

std::optional<SquareSet> ZoneReader::readRectangle(std::string_view word, bool mirrored) const {
    const std::size_t dash = word.find('-');
    const std::optional<Corner> one = readCorner(board_, word.substr(0, dash));
    const std::optional<Corner> other =
        dash == std::string_view::npos ? one : readCorner(board_, word.substr(dash + 1));
    if (!one || !other || one->file.has_value() != other->file.has_value() ||
        one->rank.has_value() != other->rank.has_value()) {
        return std::nullopt;
    }
    const auto [left, right] =
        std::minmax({one->file.value_or(0), other->file.value_or(board_.files - 1)});
    const auto [low, high] =
        std::minmax({one->rank.value_or(0), other->rank.value_or(board_.ranks - 1)});
    SquareSet squares;
    for (int rank = low; rank <= high; ++rank) {
        for (int file = left; file <= right; ++file) {
            squares.set(board_.square(file, mirrored ? board_.ranks - 1 - rank : rank));
        }
    }
    return squares;
}

int integerIn(const Node& node, int least, int most) {
    const int value = node.integer();
    if (value < least || value > most) {
        node.fail(tr("{} is out of range: it must be from {} to {}", value, least, most));
    }
    return value;
}

std::size_t choiceOf(const Node& node, const std::vector<std::string_view>& words) {
    const auto found = std::ranges::find(words, node.string());
    if (found == words.end()) {
        node.fail(tr("'{}' is not one of: {}", node.string().substr(0, 40),
                     fmt::to_string(fmt::join(words, ", "))));
    }
    return found - words.begin();
}

std::vector<Node> listOf(const Node& node) {
    if (node.type() != Node::Type::Table) return {node};
    if (!node.fields().empty()) {
        node.fields().front().second.fail(
            tr("a list has no key such as '{}': put each entry in braces of its own",
               node.fields().front().first));
    }
    return node.items();
}

KindReader::KindReader(const Variant& variant, const Layered& script) : variant_(variant) {
    for (const Node& layer : script.layers()) leftOut_ += layer.stringOr("without", "");
}

bool KindReader::isLeftOut(std::string_view letter) const {
    return letter.size() == 1 && leftOut_.find(letter) != std::string::npos &&
           !variant_.kindOf(letter[0]);
}

Kind KindReader::one(std::string_view letter, const Node& place) const {
    const std::optional<Kind> kind = letter.size() == 1 ? variant_.kindOf(letter[0]) : std::nullopt;
    if (!kind) place.fail(tr("no piece has the letter '{}'", letter.substr(0, 40)));
    return *kind;
}

std::vector<Kind> KindReader::list(const Node& letters) const {
    std::vector<Kind> kinds;
    for (const char& letter : letters.string()) {
        if (letter == ' ' || letter == ',' || isLeftOut({&letter, 1})) continue;
        if ((letter & 0x80) != 0) letters.fail(tr("a piece's letter is one capital, from A to Z"));
        const Kind kind = one({&letter, 1}, letters);
        if (std::ranges::find(kinds, kind) == kinds.end()) kinds.push_back(kind);
    }
    return kinds;
}

KindSet KindReader::set(const Node* letters) const {
    KindSet kinds;
    if (letters == nullptr) return kinds;
    for (const Kind kind : list(*letters)) kinds.set(kind);
    return kinds;
}

}  // namespace wc::script
