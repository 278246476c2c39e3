#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "voice/order.hpp"

namespace wc::voice {

/// English has so many.
constexpr int kSounds = 39;

/// 1 to 199, in words.
std::string spokenNumber(int number);
/// "alpha" for 0.
std::string natoLetter(int file);

/// How words sound.
class Lexicon {
public:
    /// Throws InputError.
    explicit Lexicon(const std::filesystem::path& dictionary);

    /// Each way to say it, as sounds split by spaces. What the dictionary lacks is pronounced by
    /// its spelling. Empty for a name without a Latin letter.
    std::vector<std::string> pronunciations(const Word& word, const Variant& variant) const;

private:
    std::vector<std::string> ofPhrase(const std::string& phrase) const;
    std::vector<std::string> ofWord(const std::string& word) const;

    std::string dictionary_;
};

}  // namespace wc::voice
