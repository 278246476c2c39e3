#include "script/variant_reader.hpp"

#include <algorithm>

#include "rules/setup_text.hpp"
#include "rules/text.hpp"

namespace wc::script {
namespace {

/// The next file would be x, which marks a capture.
constexpr int kMostFiles = 23;
/// On a wider board, K in a FEN's castling field could be a wing or a file.
constexpr int kMostShuffledFiles = 10;
constexpr std::size_t kMostStarts = 20'000;

void readShape(const Layered& fields, Board& board) {
    board.files = integerIn(fields["files"], 1, kMostFiles);
    board.ranks = integerIn(fields["ranks"], 2, kMaxCells);
    if (board.size() > kMaxCells) {
        fields["ranks"].fail(tr("a board of {}x{} is too large: the limit is {} cells", board.files,
                                board.ranks, kMaxCells));
    }
    for (int square = 0; square < board.size(); ++square) board.cells.set(square);
    if (const Node* holes = fields.find("holes")) {
        board.cells &= ~ZoneReader(board).squares(*holes);
        if (board.cells.none()) holes->fail(tr("the holes leave no board"));
    }
}

void readLook(const Layered& fields, const ZoneReader& zones, Board& board) {
    BoardLook& look = board.look;
    if (const Node* style = fields.find("style")) {
        look.style = static_cast<BoardLook::Style>(choiceOf(*style, {"squares", "points"}));
    }
    if (const Node* river = fields.find("river")) {
        look.riverAfterRank = integerIn(*river, 1, board.ranks - 1) - 1;
    }
    if (const Node* palace = fields.find("palace")) {
        for (const SquareSet& squares : zones.zone(*palace)) {
            if (squares.any()) look.palaces.push_back(squares);
        }
    }
    if (const Node* inlaid = fields.find("inlaid")) {
        const Zone zone = zones.zone(*inlaid);
        look.inlaid = zone[0] | zone[1];
    }
    look.hall = fields.text("hall", look.hall);
}

void readTitles(const Layered& script, Variant& variant) {
    // A variant is not its base, so these are never inherited.
    const Node& own = script.layers().back();
    variant.name = own["name"].string();
    if (variant.name.empty() || variant.name.find_first_of("\t\r\n") != std::string::npos) {
        own["name"].fail(tr("a name is one line of text"));
    }
    variant.summary = own.stringOr("summary", "");
    if (const Node* notes = own.find("notes")) {
        for (const Node& note : listOf(*notes)) variant.notes.push_back(note.string());
    }
    if (const Node* sides = script.find("sides")) {
        if (listOf(*sides).size() != 2) sides->fail(tr("name both sides, the first to move first"));
        variant.sideNames = {sides->items()[0].string(), sides->items()[1].string()};
    }
}

/// The pieces of a start, read before the rules that depend on them are known.
std::vector<PlacedPiece> piecesAtStart(const Variant& variant, const Node& start) {
    const std::string& fen = start.string();
    try {
        return readPlacedPieces(variant, fen);
    } catch (const InputError& error) {
        start.fail(error.what());
    }
}

int readFile(const Node& node, const Board& board) {
    const int file = node.string().size() == 1 ? node.string()[0] - 'a' : -1;
    if (file < 0 || file >= board.files) {
        node.fail(tr("'{}' is no file of this board", node.string().substr(0, 40)));
    }
    return file;
}

void placeCastling(Castling& castling, Side side, const Variant& variant,
                   const std::vector<PlacedPiece>& start, const Node& place) {
    const Board& board = variant.board;
    const auto king =
        std::ranges::find(start, Piece{side, *variant.rules.royal}, &PlacedPiece::piece);
    if (king == start.end()) place.fail(tr("castling needs a royal piece at the start"));
    const int rank = castling.rank[index(side)] = board.rankOf(king->square);
    castling.kingStart[index(side)] = king->square;

    std::array<Square, 2>& rooks = castling.rookStart[index(side)];
    rooks.fill(kNoSquare);
    for (const auto& [piece, square] : start) {
        if (piece != Piece{side, castling.rook} || board.rankOf(square) != rank) continue;
        if (square > king->square) rooks[index(Wing::Short)] = square;
        if (square < king->square)
            rooks[index(Wing::Long)] = std::min(rooks[index(Wing::Long)], square);
    }

    int stretches = 0;
    for (int file = 0; file < board.files; ++file) {
        if (board.contains(file, rank) && !board.contains(file - 1, rank)) ++stretches;
    }
    for (const auto& ends : castling.ends) {
        if (ends && (stretches > 1 || !board.contains(ends->king, rank) ||
                     !board.contains(ends->rook, rank))) {
            place.fail(tr("castling cannot cross a hole, or end in one"));
        }
    }
}

Castling readCastling(const Layered& fields, const KindReader& kinds, const Variant& variant,
                      const std::vector<PlacedPiece>& start) {
    const Node& place = fields.layers().back();
    if (!variant.rules.royal) place.fail(tr("{} needs a royal piece", "castling"));
    Castling castling;
    castling.rook = kinds.one(fields["rook"].string(), fields["rook"]);
    if (castling.rook == variant.rules.royal) fields["rook"].fail(tr("the rook cannot be royal"));
    castling.shuffled = fields.flag("shuffled");
    if (castling.shuffled && variant.board.files > kMostShuffledFiles) {
        fields["shuffled"].fail(
            tr("shuffled castling allows at most {} files", kMostShuffledFiles));
    }
    for (const Wing wing : {Wing::Short, Wing::Long}) {
        const Layered ends = fields.table(wing == Wing::Short ? "short" : "long", {"king", "rook"});
        if (ends.layers().empty()) continue;
        const Castling::Files files{readFile(ends["king"], variant.board),
                                    readFile(ends["rook"], variant.board)};
        if (files.king == files.rook) ends["rook"].fail(tr("king and rook cannot end on one file"));
        castling.ends[index(wing)] = files;
    }
    for (const Side side : {Side::White, Side::Black}) {
        placeCastling(castling, side, variant, start, place);
    }
    return castling;
}

void limitPromotions(const std::vector<Layered>& pieces, const std::vector<PlacedPiece>& start,
                     Rules& rules) {
    for (std::size_t kind = 0; kind < pieces.size(); ++kind) {
        if (!promotionOf(pieces[kind]).flag("only_lost")) continue;
        Promotion& promotion = rules.kinds[kind].promotion;
        promotion.limits.emplace();
        for (const PlacedPiece& placed : start) {
            ++(*promotion.limits)[index(placed.piece.side)][placed.piece.kind];
        }
    }
}

/// A pawn that only advances is never on its first rank, unless it starts there.
void keepPawnsOffFirstRank(const std::vector<PlacedPiece>& start, Variant& variant) {
    const Board& board = variant.board;
    for (std::size_t kind = 0; kind < variant.kinds.size(); ++kind) {
        KindRules& rules = variant.rules.kinds[kind];
        const auto canRetreat = [](const Atom& atom) {
            return atom.type == Atom::Type::Flank ||
                   std::ranges::any_of(atom.steps, [](Offset step) { return step.ranks < 0; });
        };
        if (!variant.kinds[kind].pawnLike || std::ranges::any_of(rules.atoms, canRetreat)) continue;
        for (const Side side : {Side::White, Side::Black}) {
            const int rank = side == Side::White ? 0 : board.ranks - 1;
            const bool startsThere = std::ranges::any_of(start, [&](const PlacedPiece& placed) {
                return placed.piece == Piece{side, static_cast<Kind>(kind)} &&
                       board.rankOf(placed.square) == rank;
            });
            for (int file = 0; file < board.files && !startsThere; ++file) {
                rules.stands[index(side)].reset(board.square(file, rank));
            }
        }
    }
}

void readStarts(const std::vector<Node>& starts, const std::shared_ptr<Variant>& variant) {
    for (const Node& start : starts) {
        const std::string& fen = start.string();
        try {
            // A placement alone has every castling right that it allows.
            const bool alone = fen.find(' ') == std::string::npos;
            const Position position = readPosition(variant, alone ? fen + " w KQkq" : fen);
            variant->startFens.push_back(writeSetup(*variant, position.setup()));
        } catch (const InputError& error) {
            start.fail(error.what());
        }
    }
}

}  // namespace

std::shared_ptr<Variant> readVariant(const std::vector<Node>& scripts) {
    Layered script;
    for (const Node& layer : scripts) {
        script.add(layer, {"name", "summary", "notes", "based_on", "without", "sides", "board",
                           "zones", "pieces", "start", "castling", "royals_may_face", "stalemate",
                           "win", "repetition", "move_limit", "insufficient", "magic"});
    }
    auto variant = std::make_shared<Variant>();
    readTitles(script, *variant);
    variant->magicByScript = script.flag("magic");

    const Layered board = script.table(
        "board", {"files", "ranks", "holes", "style", "river", "palace", "inlaid", "hall"});
    if (board.layers().empty()) script["board"].fail(tr("a variant needs a board"));
    readShape(board, variant->board);
    const ZoneReader zones(variant->board, script);
    readLook(board, zones, variant->board);

    Rules& rules = variant->rules;
    const std::vector<Layered> pieces = readPieces(script, zones, *variant);
    rules.royalsMayFace = script.flag("royals_may_face", true) || !rules.royal;
    rules.endings = readEndings(script, zones, *variant);

    const std::vector<Node> starts = listOf(script["start"]);
    if (starts.empty() || starts.size() > kMostStarts) {
        script["start"].fail(tr("give from 1 to {} starts", kMostStarts));
    }
    const std::vector<PlacedPiece> start = piecesAtStart(*variant, starts.front());
    const Layered castling = script.table("castling", {"rook", "short", "long", "shuffled"});
    if (!castling.layers().empty()) {
        rules.castling = readCastling(castling, KindReader(*variant, script), *variant, start);
    }
    limitPromotions(pieces, start, rules);
    keepPawnsOffFirstRank(start, *variant);

    compileTables(*variant);
    readStarts(starts, variant);
    return variant;
}

}  // namespace wc::script
