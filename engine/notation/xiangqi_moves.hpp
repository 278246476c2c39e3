#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

// WXF and Chinese notation say the same in different letters: a piece, its file or its place among
// those on one file, a direction, and a file or a distance. Each side counts files from its right.
namespace wc {

struct XiangqiMove {
    static constexpr int kRear = -1;
    static constexpr int kMiddle = -2;

    char letter = 0;        ///< One of KAEHRCP; 0 where it is left out.
    int file = 0;           ///< 0 where it is left out.
    int order = 0;          ///< From 1 at the front, or kRear or kMiddle; 0 where it is left out.
    int direction = 0;      ///< 1 forward, -1 back, 0 sideways.
    bool numbered = false;  ///< The order is written as a numeral.
    int target = 0;         ///< The distance along a file; otherwise the file reached.
};

/// Whether every move of the variant can be written so.
bool hasXiangqiPieces(const Variant& variant);

/// Reads either notation, once full-width letters are made plain.
std::optional<XiangqiMove> parseXiangqiMove(std::string_view text);
/// The bytes in the Chinese move that starts `text`; or 0.
std::size_t leadingChineseMoveLength(std::string_view text);
/// The legal moves that fit. Records often give a file that two like pieces share.
std::vector<Move> movesFitting(const Position& position, const XiangqiMove& written);

std::string toWxf(const Position& position, Move move);
std::string toChinese(const Position& position, Move move);

}  // namespace wc
