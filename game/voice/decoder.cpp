#include "voice/decoder.hpp"

#include <pocketsphinx.h>
#include <sphinxbase/err.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::voice {
namespace {

constexpr const char* kDictionary = "cmudict-en-us.dict";
constexpr const char* kAcoustics = "en-us";
constexpr const char* kSearch = "orders";
constexpr float kLanguageWeight = 6.5F;

/// A score counts so many of the steps in which a grammar gives its likelihoods.
constexpr int kStepsPerPoint = 1024;

/// What a word takes from the score. A cheap one would be heard in every breath.
int priceOf(const Grammar::Arc& arc) {
    using enum Word::Role;
    const Word& word = arc.word;
    if (word.role == To) return 100;
    const bool rare = word.role == Promotion || word.role == EnPassant || word.role == Check;
    return rare && arc.from != 0 ? 800 : 450;
}

/// Narrows each coefficient that varies more widely than in a natural voice. The first is loudness.
void temper(Spectra& spectra) {
    constexpr Spectra::value_type kNaturalSpread{0, 18, 14, 24, 16, 13, 12, 12, 11, 12, 10, 9, 10};
    const auto count = static_cast<float>(spectra.size());
    for (std::size_t k = 1; k < kNaturalSpread.size(); ++k) {
        float mean = 0.0F;
        for (const auto& spectrum : spectra) mean += spectrum[k] / count;
        float variance = 0.0F;
        for (const auto& spectrum : spectra)
            variance += (spectrum[k] - mean) * (spectrum[k] - mean) / count;
        const float scale = kNaturalSpread[k] / std::max(std::sqrt(variance), kNaturalSpread[k]);
        for (auto& spectrum : spectra) spectrum[k] = mean + (spectrum[k] - mean) * scale;
    }
}

ps_decoder_t* openSphinx(const std::filesystem::path& model) {
    requireModel(model);
    err_set_logfp(nullptr);
    // clang-format off
    cmd_ln_t* const settings = cmd_ln_init(nullptr, ps_args(), TRUE,
        "-hmm", (model / kAcoustics).c_str(),
        // Scores are relative to the best sound tried, so every grammar must try them all.
        "-compallsen", "yes",
        "-bestpath", "no",
        "-remove_silence", "no",
        "-topn", "2",
        "-wip", "1",
        "-beam", "1e-70", "-pbeam", "1e-70", "-wbeam", "1e-55",
        nullptr);
    // clang-format on
    ps_decoder_t* const sphinx = ps_init(settings);
    cmd_ln_free_r(settings);
    if (sphinx == nullptr)
        throw InputError(tr("The speech model in {} cannot be loaded.", model.string()));
    return sphinx;
}

}  // namespace

std::filesystem::path speechModel() {
    const char* chosen = std::getenv("WIZARDCHESS_SPEECH_MODEL");
    return chosen != nullptr && *chosen != '\0' ? chosen : WIZARDCHESS_SPEECH_MODEL;
}

void requireModel(const std::filesystem::path& model) {
    // Pocketsphinx ends the whole program when it misses one of these.
    const std::filesystem::path acoustics = model / kAcoustics;
    for (const std::filesystem::path& file :
         {model / kDictionary, acoustics / "mdef", acoustics / "means", acoustics / "variances",
          acoustics / "sendump", acoustics / "transition_matrices", acoustics / "feat.params"}) {
        std::error_code error;
        if (std::filesystem::file_size(file, error) > 0 && !error) continue;
        throw InputError(
            tr("Voice commands need the English speech model, and {} is missing. Install the "
               "package pocketsphinx-en-us.",
               file.string()));
    }
}

Decoder::Decoder(const std::filesystem::path& model, VariantPtr variant)
    : variant_(std::move(variant)),
      sphinx_(openSphinx(model), ps_free),
      lexicon_(model / kDictionary) {}

const Decoder::Names& Decoder::learn(const Word& word) {
    const auto [known, isNew] = names_.try_emplace(word);
    if (!isNew) return known->second;
    std::map<std::string, int> ways;
    for (const std::string& sounds : lexicon_.pronunciations(word, *variant_)) {
        const std::string last =
            word.role == Word::Role::Sound ? "" : sounds.substr(sounds.rfind(' ') + 1);
        const std::string name = fmt::format("w{}{}", names_.size(), last);
        const std::string entry =
            ways[last] == 0 ? name : fmt::format("{}({})", name, ways[last] + 1);
        if (ps_add_word(sphinx_.get(), entry.c_str(), sounds.c_str(), FALSE) < 0) continue;
        ++ways[last];
        known->second[last] = name;
        words_[name] = word;
    }
    return known->second;
}

// Pocketsphinx begins every word that leaves a state as if one and the same sound came before it.
// So each state becomes a node for each sound that can, or two grammars would score one order
// apart.
Decoder::Graph Decoder::graphOf(const Grammar& grammar) {
    constexpr int kFirstNode = 0;
    constexpr int kLastNode = 1;
    int count = 2;
    std::vector<std::map<std::string, int>> nodes(grammar.states);
    nodes[0][""] = kFirstNode;
    for (const Grammar::Arc& arc : grammar.arcs) {
        for (const auto& [last, name] : learn(arc.word)) {
            if (nodes[arc.to].try_emplace(last, count).second) ++count;
        }
    }
    Graph graph(fsg_model_init(kSearch, ps_get_logmath(sphinx_.get()), kLanguageWeight, count),
                fsg_model_free);
    graph->start_state = kFirstNode;
    graph->final_state = kLastNode;
    for (const Grammar::Arc& arc : grammar.arcs) {
        for (const auto& [last, name] : learn(arc.word)) {
            const int word = fsg_model_word_add(graph.get(), name.c_str());
            for (const auto& [before, from] : nodes[arc.from]) {
                fsg_model_trans_add(graph.get(), from, nodes[arc.to].at(last),
                                    -priceOf(arc) * kStepsPerPoint, word);
            }
        }
    }
    for (const int end : grammar.ends) {
        for (const auto& [last, node] : nodes[end])
            fsg_model_null_trans_add(graph.get(), node, kLastNode, 0);
    }
    return graph;
}

Spectra Decoder::analyse(const Recording& speech) {
    fe_t* const front = ps_get_fe(sphinx_.get());
    // A new stream forgets the noise of the last, so that no reading depends on another.
    fe_start_stream(front);
    fe_start_utt(front);
    mfcc_t** rows = nullptr;
    int32 count = 0;
    fe_process_utt(front, speech.data(), speech.size(), &rows, &count);
    Spectra spectra(count);
    for (int32 i = 0; i < count; ++i) std::copy_n(rows[i], spectra[i].size(), spectra[i].begin());
    fe_free_2d(rows);
    temper(spectra);
    return spectra;
}

std::optional<Reading> Decoder::read(Spectra speech, const Grammar& grammar) {
    ps_decoder_t* const sphinx = sphinx_.get();
    const Graph graph = graphOf(grammar);
    if (ps_set_fsg(sphinx, kSearch, graph.get()) < 0 || ps_set_search(sphinx, kSearch) < 0)
        throw InputError(tr("The speech model does not know the sounds of English."));
    std::vector<mfcc_t*> rows;
    rows.reserve(speech.size());
    for (auto& spectrum : speech) rows.push_back(spectrum.data());
    ps_start_utt(sphinx);
    ps_process_cep(sphinx, rows.data(), static_cast<int>(rows.size()), FALSE, TRUE);
    ps_end_utt(sphinx);

    Reading reading;
    const char* const names = ps_get_hyp(sphinx, &reading.score);
    std::istringstream heard(names == nullptr ? "" : names);
    for (std::string name; heard >> name;) reading.order.push_back(words_.at(name));
    if (reading.order.empty()) return std::nullopt;
    return reading;
}

}  // namespace wc::voice
