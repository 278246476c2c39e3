// The speech is first read against every well-formed order, legal or not, and against other speech.
// Only then are the legal moves consulted, and one is played only if it sounds about as close as
// the best of all orders, and clearly closer than any other legal move.
#include "voice/interpreter.hpp"

#include <algorithm>

namespace wc::voice {
namespace {

using Type = Understanding::Type;

// By how much one reading's score may trail another's.
constexpr int kAsGood = 220;
constexpr int kAsGoodWithinRhyme = 600;
constexpr int kWorthAsking = 800;
// By how much it must lead, to be acted on without a question.
constexpr int kClearOfRival = 60;
constexpr int kClearOfOtherSpeech = 100;  ///< For each word.
/// For each word. Below this, an order that is not even legal was hardly meant as one.
constexpr int kSurelyAnOrder = 300;

/// Whether the model is known to take the one letter for the other: a "d" for a "b", say.
bool slipsTo(const Word& said, const Word& heard) {
    using enum Word::Role;
    const bool isLetter = said.role == FromFile || said.role == ToFile ||
                          said.role == PawnFromFile || said.role == PawnToFile;
    if (!isLetter || said.role != heard.role) return false;
    const std::string slip{static_cast<char>('a' + said.value),
                           static_cast<char>('a' + heard.value)};
    return slip == "db" || slip == "eb" || slip == "ec" || slip == "gd" || slip == "ai";
}

int toleranceFor(const Order& said, const Order& heard) {
    const auto alike = [](const Word& a, const Word& b) { return a == b || slipsTo(a, b); };
    return std::ranges::equal(said, heard, alike) ? kAsGoodWithinRhyme : kAsGood;
}

bool among(const std::vector<Move>& moves, Move move) {
    return std::ranges::find(moves, move) != moves.end();
}

/// A square or a piece alone.
bool isDetail(const Order& order) {
    using enum Word::Role;
    const Word::Role last = order.back().role;
    return order.size() == 1 ? last != Castle
                             : order.size() == 2 && (last == FromRank || last == ToRank);
}

std::vector<Move> meantBy(const Order& order, const Situation& situation) {
    const std::vector<Move>& choices = situation.choices;
    const Word& first = order.front();
    if (first.role == Word::Role::Yes) return choices;
    if (first.role == Word::Role::Choice) return {choices.at(first.value)};
    if (isDetail(order)) {
        std::vector<Move> chosen = fitting(order, situation.position, choices);
        if (!chosen.empty() || first.role != Word::Role::PawnToFile) return chosen;
    }
    return fitting(order, situation.position, situation.position.legalMoves());
}

bool isPlain(const Order& order) {
    return order.front().role == Word::Role::TakeBack || order.front().role == Word::Role::No;
}

/// A square alone, where no pawn can go: the piece's name may have been lost, or left out.
std::vector<Move> byAnyPiece(Order order, const Position& position) {
    if (order.front().role != Word::Role::PawnToFile) return {};
    order.front().role = Word::Role::ToFile;
    return fitting(order, position, position.legalMoves());
}

}  // namespace

Interpreter::Interpreter(const std::filesystem::path& model, const VariantPtr& variant)
    : variant_(variant),
      decoder_(model, variant),
      moves_(moveGrammar(*variant)),
      details_(detailGrammar(*variant)) {}

Grammar Interpreter::grammarOf(const std::vector<Move>& moves, const Situation& situation) const {
    Grammar grammar;
    for (const Move move : moves) {
        const auto isTrue = [&](const Word& word) { return holds(word, situation.position, move); };
        grammar.add(moves_.narrowed(isTrue));
        if (among(situation.choices, move)) grammar.add(details_.narrowed(isTrue));
    }
    return grammar;
}

Understanding Interpreter::understand(const Recording& recording, const Situation& situation) {
    const Recording sound = speechIn(recording);
    if (sound.empty()) return {Type::Silence};
    const Spectra speech = decoder_.analyse(sound);

    Grammar wellFormed = moves_;
    wellFormed.add(plainGrammar(static_cast<int>(situation.choices.size())));
    if (!situation.choices.empty()) wellFormed.add(details_);
    const std::optional<Reading> heard = decoder_.read(speech, wellFormed);
    if (!heard) return {Type::OtherSpeech};
    const std::optional<Reading> other = decoder_.read(speech, otherSpeechGrammar());
    const auto lead =
        other ? (heard->score - other->score) / std::ssize(heard->order) : kSurelyAnOrder;
    if (lead < 0) return {Type::OtherSpeech};

    Understanding understood = weigh(speech, *heard, situation);
    if (understood.type == Type::Illegal && lead < kSurelyAnOrder) return {Type::OtherSpeech};
    if (lead < kClearOfOtherSpeech) {
        if (understood.moves.empty()) return {Type::OtherSpeech};
        understood.type = Type::Unsure;
    }
    if (understood.moves.size() > kMostChoices) understood.moves.resize(kMostChoices);
    return understood;
}

Understanding Interpreter::weigh(const Spectra& speech, const Reading& heard,
                                 const Situation& situation) {
    const std::string words = written(heard.order, *variant_);
    if (isPlain(heard.order))
        return {heard.order.front().role == Word::Role::No ? Type::Cancel : Type::TakeBack, words};

    std::vector<Move> legal = situation.position.legalMoves();
    std::optional<Reading> best = heard;
    if (meantBy(heard.order, situation).empty() && !legal.empty())
        best = decoder_.read(speech, grammarOf(legal, situation));
    std::vector<Move> meant = best ? meantBy(best->order, situation) : std::vector<Move>{};
    const int doubt = best && !meant.empty() ? heard.score - best->score : kWorthAsking + 1;
    const bool doubtful = !best || doubt > toleranceFor(best->order, heard.order);
    if (doubtful) {
        if (auto moves = byAnyPiece(heard.order, situation.position); !moves.empty())
            return {Type::Unsure, words, std::move(moves)};
    }
    if (!best || doubt > kWorthAsking) return {Type::Illegal, words};

    std::erase_if(legal, [&](Move move) { return among(meant, move); });
    const std::optional<Reading> rival =
        legal.empty() ? std::nullopt : decoder_.read(speech, grammarOf(legal, situation));
    if (rival && best->score - rival->score < kClearOfRival) {
        for (const Move move : meantBy(rival->order, situation)) {
            if (!among(meant, move)) meant.push_back(move);
        }
        return {Type::Unsure, words, meant};
    }
    if (doubtful) return {Type::Unsure, words, meant};
    return {meant.size() == 1 ? Type::Play : Type::Ambiguous, written(best->order, *variant_),
            meant};
}

}  // namespace wc::voice
