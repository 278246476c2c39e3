#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace wc {

/// One cannon move reads h3e3, Che3, h2e2, C2=5 and 炮二平五.
enum class Notation : std::uint8_t { Uci, San, Iccs, Wxf, Chinese };

/// "uci", "san", "iccs", "wxf" or "chinese".
const char* nameOf(Notation notation);
std::optional<Notation> notationNamed(std::string_view name);

/// Uci and San fit every variant; the rest need a board and pieces like those of Xiangqi.
bool supports(const Variant& variant, Notation notation);
std::vector<Notation> notationsOf(const Variant& variant);
/// Throws an InputError that lists the notations that do fit.
void requireSupport(const Variant& variant, Notation notation);

/// Writes a legal move, or Move::null(). Throws an InputError if the notation does not fit.
std::string writeMove(const Position& position, Move move, Notation notation);

/// Reads a legal move in any notation that fits the variant. A text that is legal with ranks
/// counted either way counts them from 0 if `likely` is Iccs, and otherwise from 1. Throws an
/// InputError that names the move as unreadable, illegal or ambiguous.
Move readMove(const Position& position, std::string_view text, Notation likely = Notation::San);

}  // namespace wc
