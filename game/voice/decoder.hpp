#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "voice/grammar.hpp"
#include "voice/lexicon.hpp"
#include "voice/recording.hpp"

struct fsg_model_s;
struct ps_decoder_s;

namespace wc::voice {

/// The folder of pocketsphinx's English model: WIZARDCHESS_SPEECH_MODEL, or else the system's.
std::filesystem::path speechModel();
/// Throws an InputError that says what to install, unless the model is there.
void requireModel(const std::filesystem::path& model);

/// Speech as the decoder takes it: the cepstrum of each hundredth of a second.
using Spectra = std::vector<std::array<float, 13>>;

struct Reading {
    Order order;
    int score = 0;  ///< A logarithm of likelihood. Those of one recording can be compared.
};

/// Pocketsphinx, with the words of one variant.
class Decoder {
public:
    /// Throws InputError.
    Decoder(const std::filesystem::path& model, VariantPtr variant);

    Spectra analyse(const Recording& speech);
    /// The order that the speech is most like, however little. None if it is too short for any.
    std::optional<Reading> read(Spectra speech, const Grammar& grammar);

private:
    /// The decoder's names for a word, by the sound in which they end. None if it cannot be said.
    using Names = std::map<std::string, std::string>;
    using Graph = std::unique_ptr<fsg_model_s, int (*)(fsg_model_s*)>;

    const Names& learn(const Word& word);
    Graph graphOf(const Grammar& grammar);

    VariantPtr variant_;
    std::unique_ptr<ps_decoder_s, int (*)(ps_decoder_s*)> sphinx_;
    Lexicon lexicon_;
    std::map<Word, Names> names_;
    std::map<std::string, Word> words_;
};

}  // namespace wc::voice
