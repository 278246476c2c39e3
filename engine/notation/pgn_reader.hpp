#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "notation/record.hpp"
#include "notation/variant_names.hpp"
#include "rules/error.hpp"

namespace wc {

/// One bad game. Its message reads "file:line: game 3, move 12 (Black): what is wrong".
class RecordError : public InputError {
public:
    using InputError::InputError;
};

/// Where a game starts in its file.
struct GamePlace {
    std::uint64_t chunk = 0;  ///< The offset in the file from which to decode.
    std::uint64_t skip = 0;   ///< The bytes of decoded text to pass over from there.
    std::int64_t line = 1;
};

/// A game's tags and its place, packed small enough to list a whole database.
class GameEntry {
public:
    GameEntry(std::int64_t number, GamePlace place, const std::vector<Tag>& tags);

    std::int64_t number() const { return number_; }  ///< From 1.
    const GamePlace& place() const { return place_; }
    /// Empty if there is no such tag.
    std::string_view tag(std::string_view name) const;
    std::string_view player(Side side) const;
    /// Whether every word of `query` is part of some tag's value, whatever its case and accents.
    bool matches(std::string_view query) const;

private:
    std::int64_t number_;
    GamePlace place_;
    std::string tags_;        ///< Name, tab, value, line feed; for each.
    std::string searchable_;  ///< The values, folded.
};

/// Reads PGN and WXF files one game at a time, in any common encoding and any notation.
///
/// A game's variant is the one that its Variant or Game tag names. With neither, it is `fallback`
/// (chess, if that is null), unless the position or the moves plainly belong to another.
class PgnReader {
public:
    /// Throws an InputError if the file cannot be read, or is not text.
    static PgnReader ofFile(const std::filesystem::path& file, VariantResolver resolver,
                            VariantPtr fallback = nullptr);
    static PgnReader ofText(std::string text, VariantResolver resolver,
                            VariantPtr fallback = nullptr);
    PgnReader(PgnReader&&) noexcept;
    PgnReader& operator=(PgnReader&&) noexcept;
    ~PgnReader();

    /// The next game, or nothing at the end. Throws a RecordError for a bad game, and may then be
    /// called again for the next; any other InputError ends the reading.
    std::optional<Record> next();
    /// The number, from 1, of the game last read or refused.
    std::int64_t gameNumber() const;
    /// What was wrong with the game last read, though it loaded: a variation that cannot be played
    /// is kept as a comment.
    const std::vector<std::string>& warnings() const;

    /// Passes over the next game without playing its moves, so a bad game is listed too.
    std::optional<GameEntry> nextEntry();
    /// Reads a game that a reader of the same file listed; `next` then goes on from there.
    Record read(const GameEntry& entry);

private:
    struct State;
    explicit PgnReader(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace wc
