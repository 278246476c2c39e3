#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/move_text.hpp"
#include "rules/error.hpp"
#include "script/folders.hpp"

namespace wc::fuzz {

/// Throws what no parser throws, so that it is never taken for a refusal.
void expect(bool holds, std::string_view claim);
void expectSame(std::string_view first, std::string_view second);

/// What `read` gives, or nothing if it refuses its input.
template <typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        expect(*error.what() != '\0', "a refusal gives a reason");
        return std::nullopt;
    }
}

/// A copy of the shipped scripts, without the tuned weights that take most of a variant's loading.
const Folders& leanFolders();
/// A file of the source tree.
std::string sample(std::string_view relative);

/// The built-in variants, loaded once.
const std::vector<VariantPtr>& variants();
/// By its variantKey; null if there is none.
VariantPtr variantNamed(const std::string& key);

/// Takes the input's first byte as a choice among `count` things.
std::size_t takeChoice(std::string_view& input, std::size_t count);
/// The byte for which takeChoice gives `choice`.
std::string choiceOf(std::size_t choice);
std::string_view takeLine(std::string_view& input);

/// Plays up to `plies` moves at random, and gives them.
std::vector<Move> wander(Position& position, int plies, std::uint64_t seed);
Position startOf(const VariantPtr& variant);

/// That its FEN reads back as the same position.
void checkFen(const Position& position);
/// That the move reads back as itself from every notation that fits.
void checkMove(const Position& position, Move move);
/// Both of those, along a few moves drawn at random; and that the moves can be taken back.
void checkPlay(Position position, int plies);

}  // namespace wc::fuzz
