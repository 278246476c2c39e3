#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rules/variant.hpp"
#include "script/node.hpp"

/// The small terms in which a variant's script speaks: tables that amend others, squares, letters.
namespace wc::script {

/// A table of a script, laid over the same table of the variants that it is based on.
class Layered {
public:
    /// Rejects any key that is not among `keys`.
    void add(const Node& table, const std::vector<std::string_view>& keys);

    /// The newest value; null if there is none, or if it is `false`.
    const Node* find(std::string_view key) const;
    const Node& operator[](std::string_view key) const;
    bool flag(std::string_view key, bool fallback = false) const;
    std::string text(std::string_view key, std::string_view fallback) const;

    /// The tables under `key`, layered in their turn.
    Layered table(std::string_view key, const std::vector<std::string_view>& keys) const;
    const std::vector<Node>& layers() const { return layers_; }

private:
    const Node* newest(std::string_view key) const;

    std::vector<Node> layers_;
};

/// Reads "d4 e4", "a1-i5", "2", "8-10", "last", "a-c", and the names of zones.
class ZoneReader {
public:
    explicit ZoneReader(const Board& board) : board_(board) {}
    /// Knows the zones that the script names.
    ZoneReader(const Board& board, const Layered& script);

    /// A string speaks for White and is mirrored by rank for Black; or { white = , black = }.
    Zone zone(const Node& node) const;
    /// Not mirrored, and with any holes that it spans.
    SquareSet squares(const Node& node) const { return read(node, Side::White, false); }
    Zone everywhere() const { return {board_.cells, board_.cells}; }

private:
    SquareSet read(const Node& node, Side side, bool mirrored) const;
    std::optional<SquareSet> readRectangle(std::string_view word, bool mirrored) const;

    const Board& board_;
    std::map<std::string, Zone, std::less<>> named_;
};

int integerIn(const Node& node, int least, int most);
/// The place in `words` of the word that the node holds.
std::size_t choiceOf(const Node& node, const std::vector<std::string_view>& words);
/// The items of a list; a value that is no table counts as a list of one.
std::vector<Node> listOf(const Node& node);

/// Hands the text of `place` to `work`. What that objects to is a mistake there.
template <typename Work>
auto blaming(const Node& place, Work work) {
    const std::string& text = place.string();
    try {
        return work(text);
    } catch (const InputError& error) {
        place.fail(error.what());
    }
}

/// Reads piece letters. A list that names a piece which a script has left `without` goes without
/// it.
class KindReader {
public:
    KindReader(const Variant& variant, const Layered& script);

    bool isLeftOut(std::string_view letter) const;
    /// From one letter, with `place` to blame.
    Kind one(std::string_view letter, const Node& place) const;
    /// From a string of letters, in its order.
    std::vector<Kind> list(const Node& letters) const;
    /// Empty for null.
    KindSet set(const Node* letters) const;

private:
    const Variant& variant_;
    std::string leftOut_;
};

}  // namespace wc::script
