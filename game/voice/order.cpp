#include "voice/order.hpp"

#include <algorithm>
#include <cctype>

namespace wc::voice {
namespace {

using Role = Word::Role;

std::string writtenWord(const Word& word, const Variant& variant) {
    switch (word.role) {
        case Role::Mover:
        case Role::Victim:
        case Role::Promotion: {
            std::string name = variant.kinds[word.value].name;
            for (char& letter : name)
                letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
            return name;
        }
        case Role::FromFile:
        case Role::ToFile:
        case Role::PawnFromFile:
        case Role::PawnToFile:
            return {static_cast<char>('a' + word.value)};
        case Role::FromRank:
        case Role::ToRank:
        case Role::Choice:
            return std::to_string(word.value + 1);
        case Role::To:
            return "to";
        case Role::Takes:
            return "takes";
        case Role::On:
            return "on";
        case Role::Promotes:
            return "promotes to";
        case Role::EnPassant:
            return "en passant";
        case Role::Check:
            return "check";
        case Role::Castle:
            return "castle";
        case Role::Wing:
            return static_cast<Wing>(word.value) == Wing::Short ? "kingside" : "queenside";
        case Role::TakeBack:
            return "take back";
        case Role::Yes:
            return "yes";
        case Role::No:
            return "no";
        default:
            return "";
    }
}

}  // namespace

bool holds(const Word& word, const Position& position, Move move) {
    const Board& board = position.variant().board;
    const MoveEffect effect = position.effectOf(move);
    const Journey& mover = effect.mover;
    const bool byPawn = position.variant().kinds[mover.piece.kind].pawnLike;
    switch (word.role) {
        case Role::Mover:
            return mover.piece.kind == word.value;
        case Role::Victim:
            return effect.victim && effect.victim->piece.kind == word.value;
        case Role::Promotion:
            return effect.promotion == word.value;
        case Role::FromFile:
            return board.fileOf(mover.from) == word.value;
        case Role::FromRank:
            return board.rankOf(mover.from) == word.value;
        case Role::ToFile:
            return board.fileOf(mover.to) == word.value;
        case Role::ToRank:
            return board.rankOf(mover.to) == word.value;
        case Role::PawnFromFile:
            return byPawn && board.fileOf(mover.from) == word.value;
        case Role::PawnToFile:
            return byPawn && board.fileOf(mover.to) == word.value;
        case Role::To:
        case Role::On:
        case Role::Check:
            return true;
        case Role::Takes:
            return effect.victim.has_value();
        case Role::Promotes:
            return effect.promotion.has_value();
        case Role::EnPassant:
            return move.type() == Move::Type::EnPassant;
        case Role::Castle:
            return move.type() == Move::Type::Castling;
        case Role::Wing:
            return move.type() == Move::Type::Castling &&
                   position.legalCastling(static_cast<Wing>(word.value)) == move;
        default:
            return false;
    }
}

std::vector<Move> fitting(const Order& order, const Position& position,
                          const std::vector<Move>& moves) {
    std::vector<Move> fit = moves;
    for (const Word& word : order)
        std::erase_if(fit, [&](Move move) { return !holds(word, position, move); });
    return fit;
}

std::string written(const Order& order, const Variant& variant) {
    std::string text;
    for (const Word& word : order) {
        const bool joined =
            text.empty() || word.role == Role::FromRank || word.role == Role::ToRank;
        text += (joined ? "" : " ") + writtenWord(word, variant);
    }
    return text;
}

}  // namespace wc::voice
