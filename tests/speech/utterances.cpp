#include "speech/utterances.hpp"

#include <algorithm>
#include <array>

#include "notation/fen.hpp"
#include "voice/lexicon.hpp"

namespace wc::test {
namespace {

using Sort = Utterance::Sort;

template <typename List>
auto anyOf(const List& list, Random& random) {
    return list[random.below(static_cast<int>(list.size()))];
}

/// What a command says of a move.
struct Claim {
    std::optional<Kind> piece{};
    std::optional<Square> from{};
    std::optional<Square> to{};
    bool takes = false;
    std::optional<Kind> victim{};
    std::optional<Kind> promotion{};
};

int movesThatFit(const Claim& claim, const Position& position) {
    return static_cast<int>(std::ranges::count_if(position.legalMoves(), [&](Move move) {
        const MoveEffect effect = position.effectOf(move);
        const Kind kind = effect.mover.piece.kind;
        const bool unnamed = !claim.piece && !claim.from;
        return (!unnamed || position.variant().kinds[kind].pawnLike) &&
               claim.piece.value_or(kind) == kind &&
               claim.from.value_or(effect.mover.from) == effect.mover.from &&
               claim.to.value_or(effect.mover.to) == effect.mover.to &&
               (!claim.takes || effect.victim) &&
               (!claim.victim || (effect.victim && effect.victim->piece.kind == claim.victim)) &&
               (!claim.promotion || claim.promotion == effect.promotion);
    }));
}

std::string spoken(const Claim& claim, const Variant& variant, Random& random) {
    const bool nato = random.below(4) == 0;
    const auto square = [&](Square at) {
        const int file = variant.board.fileOf(at);
        // Both synthesisers read a lone "a" as the article.
        const std::string letter =
            file == 0 ? "eigh" : std::string(1, static_cast<char>('a' + file));
        return (nato ? voice::natoLetter(file) : letter) + ' ' +
               voice::spokenNumber(variant.board.rankOf(at) + 1) + ' ';
    };
    std::string text;
    if (claim.piece) text += variant.kinds[*claim.piece].name + ' ';
    if (claim.from) text += square(*claim.from);
    if (!text.empty()) text += claim.takes ? "takes " : "to ";
    if (claim.victim) text += variant.kinds[*claim.victim].name + ' ';
    if (claim.to) text += square(*claim.to);
    if (claim.promotion) text += "promote to " + variant.kinds[*claim.promotion].name + ' ';
    text.pop_back();
    return text;
}

Claim claimOf(Move move, const Position& position, Random& random) {
    const MoveEffect effect = position.effectOf(move);
    const Kind kind = effect.mover.piece.kind;
    Claim claim{kind, {}, effect.mover.to, effect.victim.has_value(), {}, effect.promotion};
    const int form = random.below(10);
    if (form < 2) {
        claim.piece.reset();
        claim.from = effect.mover.from;
    } else if (form < 6 && effect.victim) {
        claim.victim = effect.victim->piece.kind;
        claim.to.reset();
    } else if (form < 6 && position.variant().kinds[kind].pawnLike) {
        claim.piece.reset();
    }
    if (movesThatFit(claim, position) == 1) return claim;
    return {kind, effect.mover.from, effect.mover.to, claim.takes, {}, effect.promotion};
}

/// Players take, castle and promote more often than chance would.
Move likelyMove(const Position& position, Random& random) {
    std::vector<Move> moves;
    for (const Move move : position.legalMoves()) {
        const bool rare = move.type() == Move::Type::Castling || move.promotion();
        moves.insert(moves.end(), rare ? 20 : position.effectOf(move).victim ? 4 : 1, move);
    }
    return anyOf(moves, random);
}

Position randomPosition(const VariantPtr& variant, Random& random) {
    Position position = parseFen(variant, variant->startFen(random.next()));
    for (int plies = random.below(80); plies > 0; --plies) {
        position.make(anyOf(position.legalMoves(), random));
        if (position.outcome()) position.unmake();
    }
    return position;
}

/// With one of its words changed, or with its piece and its square drawn afresh.
Claim spoilt(Claim claim, bool slightly, const Variant& variant, Random& random) {
    const Board& board = variant.board;
    const auto kind = static_cast<Kind>(random.below(static_cast<int>(variant.kinds.size())));
    const int file = random.below(board.files);
    const int rank = random.below(board.ranks);
    if (!slightly) return {kind, {}, board.square(file, rank)};
    const int word = random.below(3);
    if (!claim.to) {
        claim.victim = kind;
    } else if (word == 0 && claim.piece) {
        claim.piece = kind;
    } else {
        claim.to = word == 1 ? board.square(board.fileOf(*claim.to), rank)
                             : board.square(file, board.rankOf(*claim.to));
    }
    return claim;
}

std::string smallTalk(Random& random) {
    constexpr std::array kOpenings{"", "", "", "well ", "oh ", "hang on ", "I think ", "sorry "};
    constexpr std::array kRemarks{"what time is dinner",
                                  "the kettle is boiling",
                                  "that was a good move",
                                  "let me think",
                                  "is it my turn",
                                  "good night",
                                  "the queen looks angry",
                                  "where did my rook go",
                                  "we leave at eight",
                                  "I need to see you",
                                  "somebody is at the door",
                                  "turn the music down",
                                  "this is too hard",
                                  "take your time",
                                  "be quiet",
                                  "nice try",
                                  "it is raining again",
                                  "two more minutes",
                                  "the castle is on fire",
                                  "have you fed the cat",
                                  "hello",
                                  "not again",
                                  "three or four of them",
                                  "I would like some tea",
                                  "come back here",
                                  "you are going to lose",
                                  "see you before five",
                                  "my king is in trouble",
                                  "thank you",
                                  "the bishop takes his time",
                                  "call me at seven",
                                  "what a mess",
                                  "pass the biscuits",
                                  "I forgot about that pawn",
                                  "are you ready",
                                  "one two three",
                                  "close the window please",
                                  "it takes two",
                                  "maybe",
                                  "how does the horse move"};
    const std::string opening = anyOf(kOpenings, random);
    return opening + anyOf(kRemarks, random);
}

}  // namespace

Utterance drawUtterance(Sort sort, const VariantPtr& variant, Random& random) {
    const Position position = randomPosition(variant, random);
    if (sort == Sort::Unrelated) return {sort, position, smallTalk(random)};
    if (sort == Sort::Legal) {
        if (random.below(40) == 0) return {sort, position, "take back"};
        const Move move = likelyMove(position, random);
        if (move.type() != Move::Type::Castling)
            return {sort, position, spoken(claimOf(move, position, random), *variant, random),
                    move};
        const bool kingside = position.legalCastling(Wing::Short) == move;
        return {sort, position, kingside ? "castle kingside" : "castle queenside", move};
    }
    while (true) {
        const Claim legal = claimOf(likelyMove(position, random), position, random);
        const Claim claim = spoilt(legal, sort == Sort::NearMiss, *variant, random);
        if (movesThatFit(claim, position) == 0)
            return {sort, position, spoken(claim, *variant, random)};
    }
}

}  // namespace wc::test
