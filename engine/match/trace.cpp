#include "match/trace.hpp"

#include <nlohmann/json.hpp>

#include "notation/magic_text.hpp"

namespace wc {
namespace {

using Json = nlohmann::ordered_json;

const char* nameOf(Side side) { return side == Side::White ? "white" : "black"; }

class Describer {
public:
    explicit Describer(const Variant& variant) : variant_(variant) {}

    Json operator()(const happening::Placed& placed) const {
        Json pieces = Json::object();
        for (const PlacedPiece& each : placed.pieces) pieces[squareOf(each)] = letterOf(each.piece);
        Json fallen = Json::array();
        for (const Piece piece : placed.fallen) fallen.push_back(letterOf(piece));
        return {{"type", "placed"}, {"pieces", pieces}, {"fallen", fallen}};
    }
    Json operator()(const happening::Moved& moved) const {
        return {{"type", "move"},
                {"uci", moved.uci},
                {"san", moved.san},
                {"side", nameOf(moved.effect.mover.piece.side)}};
    }
    Json operator()(const happening::Captured& captured) const {
        return about("capture", captured.victim);
    }
    Json operator()(const happening::Promoted& promoted) const {
        return about("promotion", promoted.piece);
    }
    Json operator()(const happening::Checked& checked) const {
        Json line = about("check", checked.king);
        line["checkers"] = namesOf(checked.checkers);
        return line;
    }
    Json operator()(const happening::TakenBack& takenBack) const {
        return {{"type", "takeback"}, {"uci", takenBack.uci}};
    }
    Json operator()(const happening::DrawOffered& offer) const {
        return {{"type", "draw-offer"}, {"by", nameOf(offer.by)}};
    }
    Json operator()(const happening::DrawDeclined& refusal) const {
        return {{"type", "draw-declined"}, {"by", nameOf(refusal.by)}};
    }
    Json operator()(const happening::EngineTrouble& trouble) const {
        return {{"type", "engine-trouble"},
                {"side", nameOf(trouble.side)},
                {"message", trouble.message},
                {"replaced", trouble.replaced}};
    }
    Json operator()(const happening::Ended& ended) const {
        return {
            {"type", "end"}, {"result", ended.outcome.score()}, {"reason", ended.outcome.reason}};
    }

    Json operator()(const happening::Foretold& foretold) const {
        return {{"type", "foretold"},
                {"card", foretold.spell->card->id},
                {"squares", namesOf(foretold.squares)},
                {"due", foretold.spell->dueAtMove}};
    }
    Json operator()(const happening::Conjured& conjured) const {
        Json line{{"type", conjured.fizzle ? "fizzled" : "cast"},
                  {"card", conjured.spell->card->id},
                  {"squares", namesOf(conjured.squares)}};
        if (conjured.fizzle) line["reason"] = wordFor(*conjured.fizzle);
        return line;
    }
    Json operator()(const happening::Dispelled& dispelled) const {
        return {{"type", "worn-off"},
                {"squares", namesOf(dispelled.ended)},
                {"waiting", namesOf(dispelled.lingering)}};
    }
    Json operator()(const happening::CardFailed& failed) const {
        return {{"type", "card-failed"}, {"message", failed.message}};
    }

private:
    static Square squareOf(Square square) { return square; }
    static Square squareOf(const Charm& charm) { return charm.square; }
    template <typename Places>
    Json namesOf(const Places& places) const {
        Json names = Json::array();
        for (const auto& place : places) names.push_back(variant_.board.name(squareOf(place)));
        return names;
    }
    std::string squareOf(PlacedPiece placed) const { return variant_.board.name(placed.square); }

    /// As in FEN.
    std::string letterOf(Piece piece) const {
        const char upper = variant_.kinds[piece.kind].letter;
        return {piece.side == Side::White ? upper : static_cast<char>(upper - 'A' + 'a')};
    }

    Json about(const char* type, PlacedPiece placed) const {
        return {{"type", type}, {"square", squareOf(placed)}, {"piece", letterOf(placed.piece)}};
    }

    const Variant& variant_;
};

}  // namespace

std::string toJsonLine(const Happening& happening, const Variant& variant) {
    return std::visit(Describer(variant), happening)
        .dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace wc
