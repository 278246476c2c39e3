#include "notation/variant_chooser.hpp"

#include <algorithm>

#include "notation/algebraic.hpp"
#include "notation/magic_tags.hpp"
#include "notation/move_text.hpp"
#include "notation/movetext.hpp"
#include "notation/pgn_symbols.hpp"
#include "notation/xiangqi_moves.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

bool isMarkedAsXiangqi(const GameText& game) {
    const Notation format = notationNamed(game.tag("Format")).value_or(Notation::San);
    return (format != Notation::San && format != Notation::Uci) || !game.tag("Red").empty() ||
           parseXiangqiMove(firstMoveOf(game));
}

/// "1. e5" is a mistake in chess, not a soldier's move: it takes more to make a game Xiangqi.
bool hasMovesForeignToChess(const GameText& game) {
    return std::ranges::any_of(game.tokens, [&](const GameText::Token& token) {
        const std::string_view text = game.textOf(token);
        return token.type == GameText::Token::Type::Move &&
               (text.find_first_of("ACEHi09") != std::string_view::npos ||
                (isCoordinateMove(text) && text[0] != text[2]));
    });
}

/// Whether a FEN has every piece at home in an order of its own, and grants castling.
bool isShuffledStart(std::string_view fen) {
    constexpr std::string_view kBetween = "/pppppppp/8/8/8/8/PPPPPPPP/";
    constexpr std::size_t kRank = 8;
    if (fen.find(kBetween) != kRank) return false;
    const std::string_view rest = fen.substr(kRank + kBetween.size());
    return !fen.starts_with("rnbqkbnr") &&
           sameIgnoringCase(fen.substr(0, kRank), rest.substr(0, kRank)) &&
           rest.find_first_of("KQABCDEFGH", kRank) != std::string_view::npos;
}

}  // namespace

VariantChooser::VariantChooser(VariantResolver resolver, VariantPtr fallback)
    : resolver_(std::move(resolver)), fallback_(std::move(fallback)) {
    if (fallback_) found_[variantKey(fallback_->id)] = fallback_;
}

VariantPtr VariantChooser::likeliest(const GameText& game) {
    if (VariantPtr variant = named(game)) return variant;
    if (!(fallback_ && hasXiangqiPieces(*fallback_)) && isMarkedAsXiangqi(game)) {
        return require("xiangqi");
    }
    const bool chess = !fallback_ || variantTag(*fallback_).empty();
    if (chess && isShuffledStart(game.tag("FEN"))) return require("chess960");
    return fallback_ ? fallback_ : require("chess");
}

std::vector<VariantPtr> VariantChooser::others(const GameText& game, bool startFits) {
    std::vector<VariantPtr> variants;
    if (named(game)) return variants;
    if (!startFits) {
        variants = {find("chess"), find("chess960"), find("xiangqi"), find("great")};
    } else if (game.tag("FEN").empty() && hasMovesForeignToChess(game)) {
        variants = {find("xiangqi")};
    }
    std::erase(variants, nullptr);
    return variants;
}

VariantPtr VariantChooser::withMagicOf(const GameText& game, const VariantPtr& variant) {
    return withTaggedMagic(variant, game, [this] { return find(kDeckKey); });
}

VariantPtr VariantChooser::named(const GameText& game) {
    if (const std::string_view name = game.tag("Variant"); !variantKey(name).empty()) {
        return require(name);
    }
    // Some files number or title their games with this tag.
    const std::string key = variantKey(game.tag("Game"));
    return key.empty() || isDigit(key[0]) ? nullptr : find(key);
}

VariantPtr VariantChooser::find(const std::string& key) {
    if (const auto known = found_.find(key); known != found_.end()) return known->second;
    VariantPtr variant = resolver_ ? resolver_(key) : nullptr;
    if (!variant && fallback_ && variantKey(fallback_->name) == key) variant = fallback_;
    if (variant) found_[key] = variant;
    return variant;
}

VariantPtr VariantChooser::require(std::string_view name) {
    VariantPtr variant = find(variantKey(name));
    if (!variant) throw InputError(tr("unknown variant '{}'", name.substr(0, 80)));
    return variant;
}

}  // namespace wc
