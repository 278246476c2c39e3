#include "notation/move_text.hpp"

#include <array>

#include "notation/algebraic.hpp"
#include "notation/pgn_symbols.hpp"
#include "notation/san.hpp"
#include "notation/uci.hpp"
#include "notation/xiangqi_moves.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

constexpr std::array kNotations{Notation::Uci, Notation::San, Notation::Iccs, Notation::Wxf,
                                Notation::Chinese};
constexpr std::array kNotationNames{"uci", "san", "iccs", "wxf", "chinese"};

std::string toIccs(const Board& board, Move move) {
    std::string text;
    for (const Square square : {move.from(), move.to()}) {
        text += static_cast<char>('a' + board.fileOf(square));
        text += static_cast<char>('0' + board.rankOf(square));
    }
    return text;
}

}  // namespace

const char* nameOf(Notation notation) { return kNotationNames[static_cast<std::size_t>(notation)]; }

std::optional<Notation> notationNamed(std::string_view name) {
    for (const Notation notation : kNotations) {
        if (sameIgnoringCase(name, nameOf(notation))) return notation;
    }
    return std::nullopt;
}

bool supports(const Variant& variant, Notation notation) {
    if (notation == Notation::Uci || notation == Notation::San) return true;
    return (notation != Notation::Iccs || variant.board.ranks == 10) && hasXiangqiPieces(variant);
}

std::vector<Notation> notationsOf(const Variant& variant) {
    std::vector<Notation> notations;
    for (const Notation notation : kNotations) {
        if (supports(variant, notation)) notations.push_back(notation);
    }
    return notations;
}

void requireSupport(const Variant& variant, Notation notation) {
    if (supports(variant, notation)) return;
    std::string names;
    for (const Notation each : notationsOf(variant)) {
        names.append(names.empty() ? "" : ", ").append(nameOf(each));
    }
    throw InputError(tr("the notation '{}' does not fit {}; these do: {}", nameOf(notation),
                        variant.name, names));
}

std::string writeMove(const Position& position, Move move, Notation notation) {
    requireSupport(position.variant(), notation);
    if (notation == Notation::Uci) return toUci(position, move);
    if (notation == Notation::San || move == Move::null()) return toSan(position, move);
    if (notation == Notation::Iccs) return toIccs(position.variant().board, move);
    return notation == Notation::Wxf ? toWxf(position, move) : toChinese(position, move);
}

Move readMove(const Position& position, std::string_view text, Notation likely) {
    const std::string typed = withPlainLetters(trimmed(text));
    if (!hasXiangqiPieces(position.variant())) return parseSan(position, typed);

    std::string plain = typed.substr(0, typed.find_last_not_of("!?") + 1);
    std::erase(plain, ' ');
    if (const auto written = parseXiangqiMove(plain)) {
        const std::vector<Move> fitting = movesFitting(position, *written);
        if (fitting.empty()) throw InputError(tr("illegal move '{}'", plain));
        if (fitting.size() > 1) throw InputError(tr("ambiguous move '{}'", plain));
        return fitting[0];
    }
    // Only ICCS writes "H2-E2".
    const bool capitals = isCoordinateMove(plain) && plain[0] < 'a' && plain[2] == '-';
    const bool hasIccs = supports(position.variant(), Notation::Iccs);
    const int firstRank = hasIccs && (likely == Notation::Iccs || capitals) ? 0 : 1;
    try {
        return parseAlgebraic(position, plain, firstRank);
    } catch (const AmbiguousMove&) {
        throw;  // For the player to settle, not for the other way of counting.
    } catch (const InputError&) {
        if (!hasIccs) throw;
        return parseAlgebraic(position, plain, 1 - firstRank);
    }
}

}  // namespace wc
