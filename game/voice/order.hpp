#pragma once

#include <string>
#include <vector>

#include "rules/position.hpp"

namespace wc::voice {

/// A word by the part that it plays: "b" and "bravo" are one word, and a piece that moves is
/// another word than one that is taken. So each is a claim about a move, and an order needs no
/// parsing.
struct Word {
    // clang-format off
    enum class Role {
        Mover, Victim, Promotion,            // The value is a Kind.
        FromFile, FromRank, ToFile, ToRank,  // From 0.
        PawnFromFile, PawnToFile,            // As those, where a piece that is not named is a pawn.
        To, Takes, On, Promotes, EnPassant, Check,
        Castle, Wing,
        TakeBack, Yes, No, Choice,           // About no move. Choices count from 0.
        Sound,                               // One sound of any other speech.
    };
    // clang-format on
    Role role = Role::Sound;
    int value = 0;
    auto operator<=>(const Word&) const = default;  // NOLINT(modernize-use-nullptr)
};

using Order = std::vector<Word>;

/// Whether the word is true of a legal move.
bool holds(const Word& word, const Position& position, Move move);
/// Those of `moves` of which every word is true.
std::vector<Move> fitting(const Order& order, const Position& position,
                          const std::vector<Move>& moves);

/// "knight to e5". In English, whatever the language on screen.
std::string written(const Order& order, const Variant& variant);

}  // namespace wc::voice
