#pragma once

// Every scene of a variant that can be played on demand, for the gallery and the contact sheets.

#include <filesystem>
#include <string>
#include <vector>

#include "match/happening.hpp"
#include "rules/variant.hpp"

namespace wc::scene {

struct Billing {
    enum class Type { Signature, Mate, Special, Pairing };
    Type type = Type::Pairing;
    std::string id;     ///< "knight-rook", "mate-queen", "castling", or a signature's own name.
    std::string title;  ///< Translated.
    Kind attacker = kNoKind;
    Kind victim = kNoKind;
};

/// A legal position, and what happens in it.
struct Exhibit {
    happening::Placed board;
    std::vector<Happening> prelude;  ///< The move that leads to an ending.
    std::vector<Happening> scene;
    std::string duel;  ///< For Theatre::request.
};

/// In the order of Billing::Type. Throws InputError for a mistake in a script.
std::vector<Billing> playbill(const VariantPtr& variant, const std::filesystem::path& scripts);

/// Another seed may give another direction. Throws InputError if it finds no position.
Exhibit exhibitOf(const VariantPtr& variant, const Billing& billing, std::uint64_t seed);

/// Those that `names` picks: ids, or "signatures", "mates", "specials" and "pairings". No names
/// pick all. Throws InputError for a name that picks none.
std::vector<Billing> pickBillings(const std::vector<Billing>& all,
                                  const std::vector<std::string>& names);

}  // namespace wc::scene
