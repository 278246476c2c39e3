#include "voice/grammar.hpp"

#include <initializer_list>

#include "voice/lexicon.hpp"

namespace wc::voice {
namespace {

/// Arcs from each of `sources`, for each of a role's first `count` values.
void join(Grammar& grammar, std::initializer_list<int> sources, Word::Role role, int count,
          int to) {
    for (const int from : sources) {
        for (int value = 0; value < count; ++value)
            grammar.arcs.push_back({from, to, {role, value}});
    }
}

}  // namespace

void Grammar::add(const Grammar& other) {
    const auto moved = [this](int state) { return state == 0 ? 0 : state + states - 1; };
    for (const Arc& arc : other.arcs) arcs.push_back({moved(arc.from), moved(arc.to), arc.word});
    for (const int end : other.ends) ends.push_back(moved(end));
    states += other.states - 1;
}

Grammar Grammar::narrowed(const std::function<bool(const Word&)>& passes) const {
    std::vector<bool> leadsToEnd(states);
    for (const int end : ends) leadsToEnd[end] = true;
    std::vector<Arc> useful;
    for (auto arc = arcs.rbegin(); arc != arcs.rend(); ++arc) {
        if (!leadsToEnd[arc->to] || !passes(arc->word)) continue;
        leadsToEnd[arc->from] = true;
        useful.push_back(*arc);
    }
    Grammar narrow;
    std::vector<int> numbers(states, -1);
    numbers[0] = 0;
    for (auto arc = useful.rbegin(); arc != useful.rend(); ++arc) {
        if (numbers[arc->from] < 0) continue;
        if (numbers[arc->to] < 0) numbers[arc->to] = narrow.states++;
        narrow.arcs.push_back({numbers[arc->from], numbers[arc->to], arc->word});
    }
    for (const int end : ends) {
        if (numbers[end] >= 0) narrow.ends.push_back(numbers[end]);
    }
    return narrow;
}

Grammar moveGrammar(const Variant& variant) {
    using enum Word::Role;
    // clang-format off
    enum {  // Each state, by what has just been said.
        kStart, kPiece, kPieceOn, kFile, kPieceFile, kSquare, kWhich, kPawnFile, kTakes, kVictim,
        kTo, kTargetFile, kTarget, kPromotes, kCastle, kWhole, kCheck, kStates,
    };
    // clang-format on
    const int kinds = static_cast<int>(variant.kinds.size());
    const int files = variant.board.files;
    const int ranks = variant.board.ranks;
    Grammar grammar{kStates, {}, {kVictim, kTarget, kCastle, kWhole, kCheck}};
    // Who moves. A rank alone cannot say it: "rook two e5" sounds like "rook to e5".
    join(grammar, {kStart}, Mover, kinds, kPiece);
    join(grammar, {kPiece}, On, 1, kPieceOn);
    join(grammar, {kStart}, FromFile, files, kFile);
    join(grammar, {kPiece, kPieceOn}, FromFile, files, kPieceFile);
    join(grammar, {kFile, kPieceFile}, FromRank, ranks, kSquare);
    join(grammar, {kFile}, Mover, kinds, kWhich);
    join(grammar, {kStart}, PawnFromFile, files, kPawnFile);
    // Where to.
    join(grammar, {kPiece, kPieceFile, kSquare, kWhich, kPawnFile}, Takes, 1, kTakes);
    join(grammar, {kTakes}, Victim, kinds, kVictim);
    join(grammar, {kPiece, kPieceFile, kSquare, kWhich}, To, 1, kTo);
    join(grammar, {kTakes, kVictim}, On, 1, kTo);
    join(grammar, {kPiece, kSquare, kTakes, kTo}, ToFile, files, kTargetFile);
    join(grammar, {kStart}, PawnToFile, files, kTargetFile);
    join(grammar, {kTargetFile}, ToRank, ranks, kTarget);
    // What else.
    join(grammar, {kVictim, kTarget}, Promotes, 1, kPromotes);
    join(grammar, {kTarget, kPromotes}, Promotion, kinds, kWhole);
    join(grammar, {kVictim, kTarget}, EnPassant, 1, kWhole);
    join(grammar, {kStart}, Castle, 1, kCastle);
    join(grammar, {kCastle}, Wing, 2, kWhole);
    join(grammar, {kVictim, kTarget, kCastle, kWhole}, Check, 1, kCheck);
    return grammar;
}

Grammar detailGrammar(const Variant& variant) {
    using enum Word::Role;
    enum { kStart, kFromFile, kToFile, kSaid, kStates };
    const int kinds = static_cast<int>(variant.kinds.size());
    Grammar grammar{kStates, {}, {kSaid}};
    join(grammar, {kStart}, FromFile, variant.board.files, kFromFile);
    join(grammar, {kFromFile}, FromRank, variant.board.ranks, kSaid);
    join(grammar, {kStart}, ToFile, variant.board.files, kToFile);
    join(grammar, {kToFile}, ToRank, variant.board.ranks, kSaid);
    join(grammar, {kStart}, Mover, kinds, kSaid);
    join(grammar, {kStart}, Promotion, kinds, kSaid);
    join(grammar, {kStart}, Wing, 2, kSaid);
    return grammar;
}

Grammar plainGrammar(int choices) {
    using enum Word::Role;
    Grammar grammar{2, {}, {1}};
    join(grammar, {0}, TakeBack, 1, 1);
    if (choices == 0) return grammar;
    join(grammar, {0}, Yes, 1, 1);
    join(grammar, {0}, No, 1, 1);
    join(grammar, {0}, Choice, choices, 1);
    return grammar;
}

Grammar otherSpeechGrammar() {
    Grammar grammar{2, {}, {1}};
    join(grammar, {0, 1}, Word::Role::Sound, kSounds, 1);
    return grammar;
}

}  // namespace wc::voice
