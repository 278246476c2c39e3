#include "learn/puzzle_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include "notation/fen.hpp"
#include "notation/text_cursor.hpp"
#include "notation/uci.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"

namespace wc::learn {
namespace fs = std::filesystem;
namespace {

using Cells = std::vector<std::string>;

constexpr std::string_view kVersionMark = "# wizardchess-puzzles ";
constexpr int kPuzzlesVersion = 1;
constexpr std::size_t kMostFaultsNamed = 3;
constexpr int kMostLinesAboveTable = 50;
constexpr std::size_t kMostMoves = 200;
constexpr int kHighestRating = 4000;

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// "Puzzle ID" and "puzzle_id" are both "puzzleid".
std::string plainName(std::string_view text) {
    std::string name;
    for (const unsigned char letter : text) {
        if (std::isalnum(letter) != 0) name += static_cast<char>(std::tolower(letter));
    }
    return name;
}

/// No cell that is read can hold a quote, so a doubled one need not be kept.
Cells cellsOf(std::string_view line, char separator) {
    Cells cells(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"') {
            quoted = !quoted;
        } else if (letter == separator && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += letter;
        }
    }
    for (std::string& cell : cells) cell = std::string(withoutBlanks(cell));
    return cells;
}

bool isPosition(const std::string& cell) {
    return std::ranges::count(cell, '/') >= 7 && cell.find(':') == std::string::npos;
}

/// Where each thing is in a row; past its end, for one that the file lacks.
struct Columns {
    static constexpr std::size_t kAbsent = std::string::npos;
    char separator = ',';
    bool named = false;
    std::size_t id = kAbsent;
    std::size_t variant = kAbsent;
    std::size_t fen = kAbsent;
    std::size_t moves = kAbsent;
    std::size_t rating = kAbsent;
    std::size_t themes = kAbsent;
};

/// From the header; or from a puzzle, since older files and extracts have none.
std::optional<Columns> columnsOf(std::string_view line) {
    for (const char separator : {',', ';', '\t', '|'}) {
        const Cells cells = cellsOf(line, separator);
        const auto place = [&](const char* name) -> std::size_t {
            const auto found = std::ranges::find(cells, name, plainName);
            return found == cells.end() ? Columns::kAbsent : found - cells.begin();
        };
        if (place("fen") != Columns::kAbsent && place("moves") != Columns::kAbsent) {
            return Columns{separator,    true,           place("puzzleid"), place("variant"),
                           place("fen"), place("moves"), place("rating"),   place("themes")};
        }
        const std::size_t fen = std::ranges::find_if(cells, isPosition) - cells.begin();
        if (fen + 1 < cells.size() && cells[fen].find_first_of(",;\t|") == std::string::npos) {
            return Columns{separator,        false,  fen > 0 ? fen - 1 : Columns::kAbsent,
                           Columns::kAbsent, fen,    fen + 1,
                           fen + 2,          fen + 6};
        }
    }
    return std::nullopt;
}

/// A spreadsheet may write 1500 as "1,500", "1 500", "1500.0" or "1.5E+03".
std::optional<int> ratingIn(const std::string& cell) {
    if (cell.empty()) return std::nullopt;
    const char* const end = cell.data() + cell.size();
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    int rating = 0;
    const char* rest = std::from_chars(cell.data(), end, rating).ptr;
    const char* group = std::find_if(rest, end, isDigit);
    if (double exact = 0.0; cell.find_first_of("eE") != std::string::npos) {
        rest = std::from_chars(cell.data(), end, exact).ptr;
        rating = static_cast<int>(std::lround(std::clamp(exact, 0.0, kHighestRating + 1.0)));
    } else if (int units = 0; rest - cell.data() == 1 && end - group >= 3) {
        rest = std::from_chars(group, group + 3, units).ptr;
        rating = rating * 1000 + units;
    }
    const bool whole =
        rest == end || ((*rest == '.' || *rest == ',') && std::all_of(rest + 1, end, isDigit));
    if (!whole || rating < 1 || rating > kHighestRating) {
        throw InputError(
            tr("the rating '{}' is not a number from 1 to {}", cell.substr(0, 32), kHighestRating));
    }
    return rating;
}

Cells wordsOfCell(const std::string& cell) {
    std::istringstream in(cell);
    return {std::istream_iterator<std::string>(in), {}};
}

class PuzzleReader {
public:
    PuzzleReader(const fs::path& file, const Folders& folders)
        : folders_(folders), result_{file.filename().string()}, cursor_(open(file)) {}

    PuzzleFile read() {
        while (!cursor_.ahead().empty() && !result_.cutShort) {
            const std::string_view ahead = cursor_.ahead();
            const std::size_t length = std::min(ahead.find('\n'), ahead.size());
            if (length >= TextCursor::kWindow)
                throw InputError(located(tr("this line is longer than 64 KB")));
            take(ahead.substr(0, length));
            cursor_.advance(std::min(length + 1, ahead.size()));
        }
        if (!result_.puzzles.empty()) return std::move(result_);
        if (!result_.faults.empty()) throw InputError(result_.faults.front());
        throw InputError(columns_ ? tr("{}: there is no puzzle in it", result_.name) : noTable());
    }

private:
    TextCursor open(const fs::path& file) const {
        auto stream = std::make_unique<std::ifstream>(file, std::ios::binary);
        if (!*stream) {
            throw InputError(tr("{}: {}", file.string(), std::generic_category().message(errno)));
        }
        try {
            return {std::move(stream), result_.name};
        } catch (const InputError&) {
            throw InputError(
                tr("{}: the file is not text. Unpack it if it is compressed, or save it as CSV if "
                   "it is a spreadsheet",
                   result_.name));
        }
    }

    std::string located(const std::string& cause) const {
        return fmt::format("{}:{}: {}", result_.name, cursor_.line(), cause);
    }

    std::string noTable() const {
        return tr("{}: these are not lichess puzzles: the columns FEN and Moves were not found",
                  result_.name);
    }

    void checkVersion(std::string_view line) const {
        const std::size_t mark = line.find(kVersionMark);
        if (mark == std::string_view::npos) return;
        int version = 0;
        std::from_chars(line.data() + mark + kVersionMark.size(), line.end(), version);
        if (version > kPuzzlesVersion)
            throw InputError(located(tr("it comes from a newer version of the game")));
    }

    void take(std::string_view line) {
        if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
        checkVersion(line);
        if (!columns_) columns_ = columnsOf(line);
        if (!columns_ && cursor_.line() > kMostLinesAboveTable) throw InputError(noTable());
        if (!columns_ || line.starts_with('#')) return;
        const Cells cells = cellsOf(line, columns_->separator);
        if (std::ranges::all_of(cells, &std::string::empty)) return;
        // Files that were joined have a header each.
        if (std::ranges::count(cells, "fen", plainName) > 0) {
            columns_ = columnsOf(line).value_or(*columns_);
            return;
        }
        result_.cutShort = result_.puzzles.size() + result_.rowsLeftOut == kMostPuzzleRows;
        if (result_.cutShort) return;
        try {
            result_.puzzles.push_back(puzzleIn(cells, *columns_));
        } catch (const InputError& error) {
            if (++result_.rowsLeftOut <= kMostFaultsNamed)
                result_.faults.push_back(located(error.what()));
        }
    }

    const VariantPtr& variantNamed(const std::string& id) {
        // Only by its id: a file of puzzles may come from anyone, and must not name a script to
        // run.
        if (id.find_first_of("/.") != std::string::npos)
            throw InputError(tr("'{}' is not the id of a variant", id.substr(0, 32)));
        if (unloadable_.contains(id)) throw InputError(unloadable_[id]);
        try {
            if (!variants_.contains(id)) variants_[id] = loadInstalledVariant(folders_, id);
        } catch (const InputError& error) {
            unloadable_[id] = error.what();
            throw;
        }
        if (variants_[id]->deck) throw InputError(tr("a puzzle cannot have magic cards"));
        return variants_[id];
    }

    Puzzle puzzleIn(const Cells& cells, const Columns& columns) {
        const auto cell = [&](std::size_t place) {
            return place < cells.size() ? cells[place] : std::string();
        };
        if (cell(columns.fen).empty()) throw InputError(tr("the row has no FEN"));
        const VariantPtr& variant =
            variantNamed(cell(columns.variant).empty() ? "chess" : cell(columns.variant));
        Position position = parseFen(variant, cell(columns.fen));
        Puzzle puzzle{cell(columns.id).substr(0, 32),
                      variant,
                      toFen(position),
                      {},
                      ratingIn(cell(columns.rating)),
                      wordsOfCell(cell(columns.themes))};
        const Cells moves = wordsOfCell(cell(columns.moves));
        if (moves.empty() || moves.size() % 2 == 1 || moves.size() > kMostMoves) {
            throw InputError(
                tr("the moves must be in pairs, the opponent's and then the solver's, and at most "
                   "{}; here are {}",
                   kMostMoves, moves.size()));
        }
        for (const std::string& text : moves) {
            if (!puzzle.moves.empty() && position.outcome())
                throw InputError(tr("the game is over before the move '{}'", text.substr(0, 32)));
            position.make(puzzle.moves.emplace_back(parseUci(position, text)));
        }
        return puzzle;
    }

    const Folders& folders_;
    PuzzleFile result_;
    TextCursor cursor_;
    std::optional<Columns> columns_;
    std::map<std::string, VariantPtr> variants_;
    std::map<std::string, std::string> unloadable_;  ///< Why, by id.
};

}  // namespace

PuzzleFile readPuzzles(const fs::path& file, const Folders& folders) {
    return PuzzleReader(file, folders).read();
}

bool looksLikePuzzles(const fs::path& file, std::string_view beginning) {
    // As in "puzzles.csv.zst", whose error should say what to do.
    for (const fs::path& extension : {file.extension(), file.stem().extension()}) {
        const std::string kind = plainName(extension.string());
        if (kind == "csv" || kind == "tsv" || kind == "xlsx" || kind == "ods") return true;
    }
    // Without its zeros, UTF-16 reads well enough.
    std::string line(beginning.substr(0, beginning.find_first_of("\r\n")));
    std::erase(line, '\0');
    if (line.find(kVersionMark) != std::string::npos) return true;
    // A position with operations after it, as in EPD, is not a puzzle.
    const std::optional<Columns> columns = columnsOf(line);
    return columns && (columns->named || columns->id != Columns::kAbsent) &&
           line.find_first_of("[{") == std::string::npos;
}

fs::path builtInPuzzles(const Folders& folders) { return folders.data / "media" / "puzzles.csv"; }

std::string puzzleHeader() {
    return fmt::format("{}{}\nPuzzleId,Variant,FEN,Moves,Rating,Themes\n", kVersionMark,
                       kPuzzlesVersion);
}

std::string toRow(const Puzzle& puzzle) {
    Position position = parseFen(puzzle.variant, puzzle.fen);
    Cells moves;
    for (const Move move : puzzle.moves) {
        moves.push_back(toUci(position, move));
        position.make(move);
    }
    return fmt::format("{},{},{},{},{},{}", puzzle.id, puzzle.variant->id, puzzle.fen,
                       fmt::join(moves, " "), puzzle.rating ? std::to_string(*puzzle.rating) : "",
                       fmt::join(puzzle.themes, " "));
}

}  // namespace wc::learn
