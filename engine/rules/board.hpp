#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/types.hpp"

namespace wc {

using SquareSet = std::bitset<kMaxCells>;

/// How a board is drawn. No rule depends on it.
struct BoardLook {
    enum class Style { Squares, Points };
    Style style = Style::Squares;
    std::optional<int> riverAfterRank;  ///< The river runs between this rank (from 0) and the next.
    std::vector<SquareSet> palaces;     ///< Rectangles, drawn with their diagonals.
    SquareSet inlaid;                   ///< Cells set off from the rest, such as a hill.
    std::string hall = "chamber";
};

struct Board {
    int files = 0;
    int ranks = 0;
    SquareSet cells;  ///< The squares of the rectangle that exist.
    BoardLook look;

    int size() const { return files * ranks; }
    int fileOf(Square square) const { return square % files; }
    int rankOf(Square square) const { return square / files; }
    Square square(int file, int rank) const { return static_cast<Square>(file + rank * files); }
    bool contains(int file, int rank) const {
        return file >= 0 && file < files && rank >= 0 && rank < ranks && cells[square(file, rank)];
    }
    /// a1 is dark.
    bool isDark(Square square) const { return (fileOf(square) + rankOf(square)) % 2 == 0; }

    /// "e4", "j10".
    std::string name(Square square) const {
        return static_cast<char>('a' + fileOf(square)) + std::to_string(rankOf(square) + 1);
    }
    std::optional<Square> parse(std::string_view name) const;
};

}  // namespace wc
