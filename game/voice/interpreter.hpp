#pragma once

#include <string>
#include <vector>

#include "voice/decoder.hpp"

namespace wc::voice {

/// The most that a question offers.
constexpr int kMostChoices = kMaxKinds;

struct Situation {
    Position position;
    std::vector<Move> choices{};  ///< Of the question that is open, if one is.
};

struct Understanding {
    enum class Type {
        Silence,
        OtherSpeech,
        Illegal,
        Play,
        Ambiguous,  ///< The order fits each of the moves.
        Unsure,     ///< It may have been any of the moves, or none.
        TakeBack,
        Cancel,
    };
    Type type = Type::Silence;
    std::string heard{};
    std::vector<Move> moves{};
};

/// From speech to what the player wants, in one variant.
class Interpreter {
public:
    /// Throws InputError.
    Interpreter(const std::filesystem::path& model, const VariantPtr& variant);

    const VariantPtr& variant() const { return variant_; }
    /// Takes some tenths of a second.
    Understanding understand(const Recording& recording, const Situation& situation);

private:
    /// Every way to order one of `moves`.
    Grammar grammarOf(const std::vector<Move>& moves, const Situation& situation) const;
    Understanding weigh(const Spectra& speech, const Reading& heard, const Situation& situation);

    VariantPtr variant_;
    Decoder decoder_;
    Grammar moves_;
    Grammar details_;
};

}  // namespace wc::voice
