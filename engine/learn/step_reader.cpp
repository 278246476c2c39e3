#include "learn/step_reader.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <sstream>

#include "learn/tour.hpp"
#include "notation/fen.hpp"
#include "notation/typed_moves.hpp"
#include "rules/setup_text.hpp"
#include "rules/text.hpp"
#include "script/deck_loader.hpp"
#include "script/variant_terms.hpp"

namespace wc::learn {
namespace {

using script::blaming;
using script::Node;

std::vector<std::string> wordsIn(const std::string& text) {
    std::istringstream in(text);
    return {std::istream_iterator<std::string>(in), {}};
}

Square squareNamed(const Board& board, const std::string& name) {
    const std::optional<Square> square = board.parse(name);
    if (!square) throw InputError(tr("{} is not on the board", name.substr(0, 32)));
    return *square;
}

SquareSet squaresIn(const Node* node, const Board& board) {
    return node == nullptr ? SquareSet() : script::ZoneReader(board).squares(*node) & board.cells;
}

/// "Ke1 Ra1 ke8": capitals are White's.
std::vector<PlacedPiece> piecesIn(const std::string& text, const Variant& variant) {
    std::vector<PlacedPiece> pieces;
    for (const std::string& word : wordsIn(text)) {
        const auto letter = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
        const std::optional<Kind> kind = variant.kindOf(letter);
        const std::optional<Square> square = variant.board.parse(word.substr(1));
        if (!kind || !square) {
            throw InputError(
                tr("'{}' is not a piece's letter and a square, such as Ke1", word.substr(0, 32)));
        }
        if (std::ranges::count(pieces, *square, &PlacedPiece::square) > 0)
            throw InputError(tr("two pieces stand on {}", word.substr(1)));
        pieces.push_back({{letter == word[0] ? Side::White : Side::Black, *kind}, *square});
    }
    return pieces;
}

/// As playTypedMoves, with "--" for a pass.
std::vector<Move> playLine(Position& position, const std::string& text) {
    std::vector<Move> line;
    for (const std::string& word : wordsIn(text)) {
        if (word != "--") {
            line.push_back(playTypedMoves(position, word).front());
            continue;
        }
        if (position.inCheck()) throw InputError(tr("a side that is in check cannot pass"));
        position.make(line.emplace_back(Move::null()));
    }
    if (line.empty()) throw InputError(tr("give at least one move"));
    return line;
}

std::vector<Move> readLine(const Node& node, Position position) {
    std::vector<Move> line =
        blaming(node, [&](const std::string& text) { return playLine(position, text); });
    for (std::size_t ply = 0; ply < line.size(); ply += 2) {
        if (line[ply] == Move::null()) node.fail(tr("only the other side can pass"));
    }
    return line;
}

std::vector<Move> readChoices(const Node& node, const Position& position) {
    return blaming(node, [&](const std::string& text) {
        std::vector<Move> moves;
        for (const std::string& word : wordsIn(text)) {
            Position trial = position;
            moves.push_back(playTypedMoves(trial, word).front());
        }
        return moves;
    });
}

std::vector<Move> movesToGoal(const Node& node, Position position) {
    enum class Goal { Move, Capture, Check, Mate, Stalemate };
    const auto goal = static_cast<Goal>(
        script::choiceOf(node, {"move", "capture", "check", "mate", "stalemate"}));
    std::vector<Move> moves = position.legalMoves();
    std::erase_if(moves, [&](Move move) {
        const bool captures = position.effectOf(move).victim.has_value();
        position.make(move);
        const bool checks = position.inCheck();
        const bool stuck = !position.hasLegalMove();
        position.unmake();
        return !(goal == Goal::Move || (goal == Goal::Capture && captures) ||
                 (goal == Goal::Check && checks) || (goal == Goal::Mate && checks && stuck) ||
                 (goal == Goal::Stalemate && !checks && stuck));
    });
    return moves;
}

/// "e1g1", whether or not that is legal.
std::optional<Task::Mistake> illegalMoveIn(const std::string& key, const Position& position) {
    const Board& board = position.variant().board;
    const std::size_t split = std::min(key.find_first_not_of("0123456789", 1), key.size());
    const std::optional<Square> from = board.parse(key.substr(0, split));
    const std::optional<Square> to = board.parse(key.substr(split));
    if (!from || !to || !position.pieceAt(*from)) return std::nullopt;
    return Task::Mistake{*from, *to, {}, ""};
}

Task::Mistake readMistake(const std::string& key, const Node& text, const Position& position) {
    Task::Mistake mistake;
    try {
        Position trial = position;
        mistake.moves = playLine(trial, key);
    } catch (const InputError& error) {
        const std::optional<Task::Mistake> illegal = illegalMoveIn(key, position);
        if (!illegal) text.fail(error.what());
        mistake = *illegal;
    }
    mistake.text = text.string();
    return mistake;
}

void readTour(const Node& node, const Position& posed, Task& task) {
    if (!task.piece) node.fail(tr("'visit' needs a 'piece' to do the visiting"));
    task.stops = squaresIn(&node, posed.variant().board);
    if (task.stops.any()) task.line = findTour(posed, *task.piece, task.stops).moves;
    if (task.line.empty()) node.fail(tr("no way was found for the piece to visit these squares"));
}

bool isForeseenMistake(const Task& task, Move move) {
    return std::ranges::any_of(task.mistakes, [&](const Task::Mistake& mistake) {
        return !mistake.moves.empty() && mistake.moves.front() == move;
    });
}

void readSolution(const Node& node, const Position& posed, Task& task) {
    const Node* asked = nullptr;
    for (const char* key : {"play", "any", "goal", "visit"}) {
        const Node* way = node.find(key);
        if (way == nullptr) continue;
        if (asked != nullptr)
            way->fail(tr("a step asks for only one of play, any, goal and visit"));
        asked = way;
    }
    if (asked == nullptr) node.fail(tr("a step must ask for one of play, any, goal and visit"));

    const auto isBarred = [&](Move move) {
        return isForeseenMistake(task, move) || (task.piece && move.from() != *task.piece);
    };
    if (asked == node.find("visit")) {
        readTour(*asked, posed, task);
    } else if (asked == node.find("play")) {
        task.line = readLine(*asked, posed);
        task.anyWinWillDo = task.line.size() % 2 == 1 && hasJustWon(task.solved());
    } else {
        task.alternatives =
            asked == node.find("any") ? readChoices(*asked, posed) : movesToGoal(*asked, posed);
        std::erase_if(task.alternatives, isBarred);
        if (task.alternatives.empty()) asked->fail(tr("no move does what this step asks"));
        task.line = {task.alternatives.front()};
    }

    std::optional<Square> piece = task.piece;
    for (std::size_t ply = 0; piece && ply < task.line.size(); ply += 2) {
        if (task.line[ply].from() != *piece) asked->fail(tr("this moves another than 'piece'"));
        piece = task.line[ply].to();
    }
    if (isForeseenMistake(task, task.line.front()))
        asked->fail(tr("the first move is also listed as wrong"));
}

}  // namespace

VariantPtr StepReader::rulesFor(const Node& node, const std::string& fen) {
    VariantPtr rules = variant_;
    const bool hasRoyal = std::ranges::any_of(
        readPlacedPieces(*variant_, fen),
        [&](const PlacedPiece& placed) { return placed.piece.kind == variant_->rules.royal; });
    if (!hasRoyal && variant_->rules.royal) {
        if (!kingless_) {
            auto bare = std::make_shared<Variant>(*variant_);
            bare->rules = {
                .kinds = variant_->rules.kinds, .royal = {}, .castling = {}, .endings = {}};
            compileTables(*bare);
            kingless_ = std::move(bare);
        }
        rules = kingless_;
    }
    if (!rules->deck) return rules;
    // Never the whole deck, which holds the player's own cards too.
    const Node* card = node.find("card");
    const std::vector<std::string> ids = wordsIn(card != nullptr ? card->string() : "");
    return dealt(withDeck(rules, onlyCards(*rules->deck, ids)), 0);
}

Task StepReader::setUp(const Node& node) {
    const Node* board = node.find("board");
    const Node* fen = node.find("fen");
    const Node* place = board != nullptr ? board : fen;
    if (board != nullptr && fen != nullptr) fen->fail(tr("give 'board' or 'fen', not both"));
    if (const Node* card = node.find("card")) {
        if (!variant_->deck || place == nullptr)
            card->fail(tr("a card needs a variant with magic, and a step with its own position"));
        blaming(*card, [&](const std::string& id) { return onlyCards(*variant_->deck, {id}); });
    }
    if (place == nullptr) {
        if (!last_)
            return {rulesFor(node, variant_->startFens.front()), variant_->startFens.front()};
        Task next{last_->rules, last_->fen, last_->history};
        for (const std::vector<Move>* moves : {&last_->lead, &last_->line})
            next.history.insert(next.history.end(), moves->begin(), moves->end());
        return next;
    }
    const bool blackBegins = wordsIn(node.stringOr("before", "")).size() % 2 == 1;
    return blaming(*place, [&](const std::string& text) {
        const std::string position = text == "start" ? variant_->startFens.front()
                                     : place == board
                                         ? toFen(*variant_, piecesIn(text, *variant_),
                                                 blackBegins ? Side::Black : Side::White)
                                         : text;
        const VariantPtr rules = rulesFor(node, position);
        return Task{rules, toFen(parseFen(rules, position))};
    });
}

Step StepReader::read(const Node& node) {
    node.allowOnly({"board", "fen", "card", "before", "say", "mark", "danger", "arrow", "piece",
                    "play", "any", "goal", "visit", "wrong", "tip", "well"});
    Task task = setUp(node);
    Position posed = task.posed();
    if (const Node* before = node.find("before")) {
        task.lead =
            blaming(*before, [&](const std::string& text) { return playLine(posed, text); });
    }
    if (posed.outcome()) node.fail(tr("the game is over before this step begins"));

    const Board& board = variant_->board;
    if (const Node* piece = node.find("piece")) {
        const Square square =
            blaming(*piece, [&](const std::string& name) { return squareNamed(board, name); });
        const std::optional<Piece> there = posed.pieceAt(square);
        if (!there || there->side != posed.sideToMove())
            piece->fail(tr("the player has no piece there"));
        task.piece = square;
    }
    if (const Node* wrong = node.find("wrong")) {
        if (!wrong->items().empty())
            wrong->fail(tr("write each wrong move as [\"Qe2\"] = \"why\""));
        for (const auto& [key, text] : wrong->fields())
            task.mistakes.push_back(readMistake(key, text, posed));
    }
    readSolution(node, posed, task);
    last_ = task;
    return {std::move(task),
            node["say"].string(),
            node.stringOr("tip", ""),
            node.stringOr("well", ""),
            squaresIn(node.find("mark"), board),
            squaresIn(node.find("danger"), board),
            node.booleanOr("arrow", false)};
}

}  // namespace wc::learn
