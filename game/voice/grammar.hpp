#pragma once

#include <functional>
#include <vector>

#include "voice/order.hpp"

namespace wc::voice {

/// What may be said: each way along the arcs from state 0 to one of the ends.
struct Grammar {
    struct Arc {
        int from;
        int to;
        Word word;
    };
    int states = 1;
    std::vector<Arc> arcs;
    std::vector<int> ends;

    /// What either allows.
    void add(const Grammar& other);
    /// The orders in which every word passes. The arcs must be listed in the order of speech.
    Grammar narrowed(const std::function<bool(const Word&)>& passes) const;
};

/// Every well-formed move of the variant, legal or not.
Grammar moveGrammar(const Variant& variant);
/// A square or a piece alone, which tells one of several moves from the rest.
Grammar detailGrammar(const Variant& variant);
/// "Take back"; and yes, no and a number, while a question with so many choices is open.
Grammar plainGrammar(int choices);
/// Any run of the sounds of English.
Grammar otherSpeechGrammar();

}  // namespace wc::voice
