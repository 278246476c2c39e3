#include "rules/tables.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>

#include "rules/instructions.hpp"
#include "rules/random.hpp"
#include "rules/routes.hpp"
#include "rules/variant.hpp"

namespace wc {
namespace {

constexpr std::size_t kMostMarches = 5;

template <typename Bits>
class Compiler {
public:
    Compiler(const Variant& variant, Tables<Bits>& tables)
        : board_(variant.board), rules_(variant.rules), tables_(tables) {}

    void run() {
        const Endings& endings = rules_.endings;
        tables_.kinds = static_cast<Kind>(rules_.kinds.size());
        tables_.royal = rules_.royal.value_or(kNoKind);
        tables_.royalsMayFace = rules_.royalsMayFace;
        tables_.countsChecks = endings.checksToWin > 0;
        tables_.hasOwnEndings = !endings.goals.empty() || tables_.countsChecks ||
                                endings.bareKing || endings.extinction.any();
        tables_.forward = {board_.files, -board_.files};
        for (Bits rest = cells(); rest != 0;) drawLines(popLowest(rest));
        for (const Side side : {Side::White, Side::Black}) {
            tables_.pieces[index(side)].resize(tables_.kinds);
            for (Kind kind = 0; kind < tables_.kinds; ++kind) compilePiece(side, kind);
        }
        for (const Side side : {Side::White, Side::Black}) {
            if (rules_.royal) findRoyalThreats(side);
            inheritMostMoves(side);
        }
        for (const Goal& goal : endings.goals) compileGoal(goal);
        drawKeys();
    }

private:
    Bits cells() const { return toBits<Bits>(board_.cells); }

    Bits drawRay(Square from, int files, int ranks) {
        Bits ray = 0;
        int file = board_.fileOf(from) + files;
        int rank = board_.rankOf(from) + ranks;
        for (; board_.contains(file, rank); file += files, rank += ranks) {
            tables_.between[from][board_.square(file, rank)] = ray;
            ray |= bit<Bits>(board_.square(file, rank));
        }
        return ray;
    }

    void drawLines(Square square) {
        const auto line = [&](int files, int ranks) {
            return Rail<Bits>{drawRay(square, -files, -ranks), drawRay(square, files, ranks)};
        };
        tables_.lines[square] = {line(0, 1), line(1, 0), line(1, 1), line(-1, 1)};
        if (board_.isDark(square)) tables_.darkSquares |= bit<Bits>(square);
    }

    void compilePiece(Side side, Kind kind) {
        const KindRules& rules = rules_.kinds[kind];
        PieceTables<Bits>& piece = tables_.pieces[index(side)][kind];
        piece.takesEnPassant = rules.takesEnPassant;
        piece.resetsQuietMoves = rules_.endings.resetsQuietMoves[kind];
        piece.promotes = toBits<Bits>(rules.promotion.zone[index(side)]);
        piece.mayStay = toBits<Bits>(rules.promotion.optional[index(side)]);
        piece.onlyAdvances = piece.movesAsRook = piece.movesAsBishop = true;

        bool plain = piece.promotes == 0 && !piece.takesEnPassant;
        bool marches = kind != tables_.royal;
        for (Bits rest = cells(); rest != 0;) {
            const Square from = popLowest(rest);
            piece.from[from].firstGate = static_cast<std::uint32_t>(piece.gates.size());
            Bits targets = 0;
            for (const Route& route : routesFrom(board_, rules, side, from)) {
                const int advance = (board_.rankOf(route.to) - board_.rankOf(from)) *
                                    (side == Side::White ? 1 : -1);
                piece.onlyAdvances = piece.onlyAdvances && advance > 0;
                marches = marches && advance >= 0 && addMarch(piece, from, route);
                addRoute(piece, from, route);
                targets |= bit<Bits>(route.to);
                plain = plain && route.moves && route.captures;
                if (route.captures) addThreatPath(side, route);
            }
            piece.from[from].endGate = static_cast<std::uint32_t>(piece.gates.size());
            chainGates(std::span(piece.gates).subspan(piece.from[from].firstGate));
            compareWithSliders(piece, from);
            const int promotions =
                count(targets & piece.promotes) * static_cast<int>(rules.promotion.choices.size());
            piece.mostMoves = std::max(piece.mostMoves, count(targets) + promotions);
        }
        if (!marches) piece.marches.clear();
        std::ranges::copy_if(piece.marches, std::back_inserter(piece.strikes),
                             [](const March<Bits>& march) { return march.captureTo != 0; });
        piece.plain = plain && !piece.jumps && !piece.gated;
        tables_.capturesPlainly &=
            !piece.jumps && std::ranges::none_of(piece.gates, [](const Gate<Bits>& gate) {
                return gate.targets.capture != 0;
            });
    }

    void addThreatPath(Side side, const Route& route) {
        Paths<Bits>& paths = tables_.threatPaths[index(side)][route.to];
        paths.all |= static_cast<Bits>(route.path);
        if (route.passage == Passage::OneScreen)
            paths.needingScreen |= static_cast<Bits>(route.path);
    }

    /// The squares from which the royal piece of `side` could castle over `square`, or onto it.
    Bits castlingStarts(Side side, Square square) const {
        if (!rules_.castling || board_.rankOf(square) != rules_.castling->rank[index(side)])
            return 0;
        Bits starts = 0;
        for (int file = 0; file < board_.files; ++file) {
            const Square king = board_.square(file, board_.rankOf(square));
            if (!rules_.castling->shuffled && king != rules_.castling->kingStart[index(side)])
                continue;
            for (const auto& ends : rules_.castling->ends) {
                if (ends && has(tables_.span(king, king - file + ends->king), square))
                    starts |= bit<Bits>(king);
            }
        }
        return starts;
    }

    static void chainGates(std::span<Gate<Bits>> gates) {
        for (std::size_t at = 0; at < gates.size(); ++at) {
            Gate<Bits>& gate = gates[at];
            for (const Gate<Bits>& next : gates.subspan(at + 1)) {
                const bool clear = gate.passage == Passage::Clear && next.passage == Passage::Clear;
                if (!clear || (gate.path & ~next.path) != 0 || gate.beyond == kMaxCells) break;
                ++gate.beyond;
            }
        }
    }

    void compareWithSliders(PieceTables<Bits>& piece, Square from) const {
        const Pattern<Bits>& pattern = piece.from[from];
        const Bits covered = (pattern.leap.quiet | pattern.slide.quiet) &
                             (pattern.leap.capture | pattern.slide.capture);
        const auto covers = [&](const Rail<Bits>& line) { return (line.slide(0) & ~covered) == 0; };
        const Lines<Bits>& lines = tables_.lines[from];
        piece.movesAsRook = piece.movesAsRook && covers(lines.file) && covers(lines.rank);
        piece.movesAsBishop = piece.movesAsBishop && covers(lines.rising) && covers(lines.falling);
    }

    /// False when the route cannot be one of a few shifts.
    bool addMarch(PieceTables<Bits>& piece, Square from, const Route& route) {
        if (route.passage != Passage::Clear || several(route.path)) return false;
        const March<Bits> shape{.shift = route.to - from,
                                .blockShift = route.path == 0 ? 0 : lowest(route.path) - from,
                                .doubleStep = route.doubleStep};
        auto march = std::ranges::find(piece.marches, shape.shift, &March<Bits>::shift);
        if (march == piece.marches.end()) march = piece.marches.insert(march, shape);
        if (route.moves) march->quietTo |= bit<Bits>(route.to);
        if (route.captures) march->captureTo |= bit<Bits>(route.to);
        return march->blockShift == shape.blockShift && march->doubleStep == shape.doubleStep &&
               piece.marches.size() <= kMostMarches;
    }

    void addRoute(PieceTables<Bits>& piece, Square from, const Route& route) {
        const Bits target = bit<Bits>(route.to);
        const Targets<Bits> targets{route.moves ? target : 0, route.captures ? target : 0};
        const auto path = static_cast<Bits>(route.path);
        Pattern<Bits>& pattern = piece.from[from];

        Approach<Bits>& approach = piece.to[route.to];
        approach.movesOrThreats |= bit<Bits>(from);
        if (route.captures) approach.threats |= bit<Bits>(from);
        if (route.doubleStep) piece.doubleStep |= bit<Bits>(from);

        if (path == 0) {
            pattern.leap.add(targets, target);
            if (route.captures) approach.leapThreats |= bit<Bits>(from);
            return;
        }
        const bool rides = !route.leaps && !route.doubleStep;
        const bool clear = route.passage == Passage::Clear;
        if (rides && path == tables_.between[from][route.to] &&
            (clear || !piece.jumps || piece.jumpPassage == route.passage)) {
            const bool straight = board_.fileOf(from) == board_.fileOf(route.to) ||
                                  board_.rankOf(from) == board_.rankOf(route.to);
            (straight ? piece.straight : piece.diagonal) = true;
            if (route.passage != Passage::OneScreen) pattern.slide.add(targets, target);
            if (!clear) {
                piece.jumps = true;
                piece.jumpPassage = route.passage;
                pattern.jump.add(targets, target);
            }
            return;
        }
        auto gate = std::find_if(piece.gates.begin() + pattern.firstGate, piece.gates.end(),
                                 [&](const Gate<Bits>& known) {
                                     return known.path == path && known.passage == route.passage;
                                 });
        if (gate == piece.gates.end()) gate = piece.gates.insert(gate, {path, {}, route.passage});
        gate->targets.add(targets, target);
        piece.gated = true;
    }

    void findRoyalThreats(Side side) {
        const PieceTables<Bits>& royal = tables_.of(opponent(side), tables_.royal);
        for (Bits targets = cells(); targets != 0;) {
            const Square to = popLowest(targets);
            const Bits starts =
                royal.to[to].movesOrThreats | bit<Bits>(to) | castlingStarts(opponent(side), to);
            for (PieceTables<Bits>& piece : tables_.pieces[index(side)]) {
                forEachSquare(starts, [&](Square start) {
                    piece.to[start].royalThreats |= piece.to[to].threats;
                });
            }
        }
    }

    void inheritMostMoves(Side side) {
        std::vector<PieceTables<Bits>>& pieces = tables_.pieces[index(side)];
        // Once for each link that a chain of promotions could have.
        for (Kind round = 0; round < tables_.kinds; ++round) {
            for (Kind kind = 0; kind < tables_.kinds; ++kind) {
                for (const Kind choice : rules_.kinds[kind].promotion.choices) {
                    pieces[kind].mostMoves =
                        std::max(pieces[kind].mostMoves, pieces[choice].mostMoves);
                }
            }
        }
    }

    void compileGoal(const Goal& goal) {
        GoalTables<Bits>& compiled = tables_.goals.emplace_back();
        compiled.zone = {toBits<Bits>(goal.zone[0]), toBits<Bits>(goal.zone[1])};
        for (Kind kind = 0; kind < tables_.kinds; ++kind) {
            if (goal.kinds[kind]) compiled.kinds.push_back(kind);
        }
    }

    void drawKeys() {
        Random random(1);
        const auto fill = [&](auto& keys) {
            for (std::uint64_t& key : keys) key = random.next();
        };
        tables_.sideKey = random.next();
        fill(tables_.castlingKeys);
        fill(tables_.enPassantKeys);
        fill(tables_.checkKeys);
        for (auto& pieces : tables_.pieces) {
            for (PieceTables<Bits>& piece : pieces) fill(piece.keys);
        }
    }

    const Board& board_;
    const Rules& rules_;
    Tables<Bits>& tables_;
};

template <typename Bits>
std::shared_ptr<const Tables<Bits>> compile(const Variant& variant, Instructions instructions) {
    auto tables = std::make_shared<Tables<Bits>>();
    Compiler<Bits>(variant, *tables).run();
    tables->bitInstructions = instructions == Instructions::Best && hasBitInstructions();
    return tables;
}

double chanceOfPassing(const Route& route) {
    constexpr double kEmpty = 0.7;
    const int length = count(route.path);
    double clear = 1;
    for (int step = 0; step < length; ++step) clear *= kEmpty;
    const double oneScreen = length * clear * (1 - kEmpty) / kEmpty;
    if (route.passage == Passage::Clear) return clear;
    return route.passage == Passage::OneScreen ? oneScreen : clear + oneScreen / 2;
}

/// From its mean mobility on a board that is three tenths full, captures counting double. The
/// curve is fitted to the knight, the rook and the queen of chess.
int reckonValue(const Board& board, const KindRules& kind) {
    double mobility = 0;
    for (Bits128 rest = toBits<Bits128>(board.cells); rest != 0;) {
        for (const Route& route : routesFrom(board, kind, Side::White, popLowest(rest))) {
            mobility += chanceOfPassing(route) * ((route.moves ? 1 : 0) + (route.captures ? 2 : 0));
        }
    }
    mobility /= 3.0 * static_cast<double>(board.cells.count());
    return std::max(50, static_cast<int>(std::lround(mobility * (55 + mobility) / 5)) * 5);
}

}  // namespace

void compileTables(Variant& variant, Instructions instructions) {
    if (variant.board.size() <= kWidth<Bits64>) {
        variant.tables = compile<Bits64>(variant, instructions);
    } else {
        variant.tables = compile<Bits128>(variant, instructions);
    }
    for (std::size_t kind = 0; kind < variant.kinds.size(); ++kind) {
        PieceKind& piece = variant.kinds[kind];
        if (piece.value == 0 && !piece.royal) {
            piece.value = reckonValue(variant.board, variant.rules.kinds[kind]);
        }
    }
}

}  // namespace wc
