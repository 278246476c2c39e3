#include "app/document.hpp"

#include <algorithm>
#include <fstream>
#include <functional>

#include "learn/puzzle_file.hpp"
#include "match/save.hpp"
#include "match/storage.hpp"
#include "notation/fen.hpp"
#include "rules/system_reason.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"
#include "tabletop/save.hpp"

namespace wc::app {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kLongestFen = 512;

std::string_view trimmed(std::string_view text) {
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// A record may begin with a brace too, for a comment.
bool looksLikeSave(std::string_view text) {
    return text.starts_with('{') && trimmed(text.substr(1)).starts_with('"');
}

bool looksLikeFen(std::string_view text) {
    return text.size() < kLongestFen && text.find_first_of("\n{") == std::string_view::npos &&
           text.find("[\"") == std::string_view::npos && !text.starts_with('[') &&
           std::ranges::count(text, '/') >= 3;
}

Record readPosition(std::string_view fen, const Folders& folders, const VariantPtr& likely) {
    try {
        return Record::of(parseFen(likely, fen), {});
    } catch (const InputError&) {
        for (const VariantEntry& entry : listVariants(folders)) {
            // A variant with the same board would only hide the mistake.
            if (!entry.variant || entry.variant->board.size() == likely->board.size()) continue;
            try {
                return Record::of(parseFen(entry.variant, fen), {});
            } catch (const InputError&) {
                continue;
            }
        }
        throw;
    }
}

Document readGames(PgnReader reader, const std::string& name) {
    auto list = std::make_shared<ui::GameList>();
    list->fileName = name;
    while (std::optional<GameEntry> entry = reader.nextEntry())
        list->entries.push_back(std::move(*entry));
    if (list->entries.empty()) throw InputError(tr("{}: there is no game or position in it", name));
    if (list->entries.size() == 1) return reader.read(list->entries.front());
    return Collection{list, std::make_shared<PgnReader>(std::move(reader))};
}

using Opener = std::function<PgnReader(VariantResolver, VariantPtr fallback)>;

PgnReader openRecords(const Opener& open, const Folders& folders, const VariantPtr& likely,
                      Clue clue) {
    if (clue == Clue::Stated) return open(installedVariants(folders), likely);
    // Its script may lie outside the player's folder.
    const VariantResolver resolver =
        [likely, installed = installedVariants(folders)](const std::string& key) {
            return key == variantKey(likely->id) ? likely : installed(key);
        };
    const auto firstGameLoads = [&](const VariantPtr& fallback) {
        try {
            return open(resolver, fallback).next().has_value();
        } catch (const RecordError&) {
            return false;
        }
    };
    return open(resolver, !firstGameLoads(nullptr) && firstGameLoads(likely) ? likely : nullptr);
}

std::string beginningOf(const fs::path& file) {
    std::string text(kLongestFen * 2, '\0');
    std::error_code error;
    if (!fs::is_regular_file(file, error)) {
        throw InputError(
            tr("{}: {}", file.string(), error ? systemReason(error) : tr("it is not a file")));
    }
    std::ifstream in(file, std::ios::binary);
    in.read(text.data(), static_cast<std::streamsize>(text.size()));
    text.resize(in.gcount());
    return text;
}

}  // namespace

Document readDocument(const fs::path& file, const Folders& folders, const VariantPtr& likely,
                      Clue clue) {
    const std::string beginning = beginningOf(file);
    if (learn::looksLikePuzzles(file, beginning))
        return std::make_shared<learn::PuzzleFile>(learn::readPuzzles(file, folders));
    const bool isSave = file.extension() == ".json" || looksLikeSave(trimmed(beginning));
    if (!isSave && !looksLikeFen(trimmed(beginning))) {
        return readGames(
            openRecords(std::bind_front(PgnReader::ofFile, file), folders, likely, clue),
            file.filename().string());
    }
    const std::string text = readWholeFile(file, kMaxSaveBytes);
    try {
        if (isSave && year::looksLikeSave(text))
            return std::make_shared<year::SavedGame>(year::readSave(text, folders));
        if (isSave) return readSave(text, folders);
        return readPosition(trimmed(text), folders, likely);
    } catch (const InputError& error) {
        throw InputError(tr("{}: {}", file.string(), error.what()));
    }
}

Document readPasted(const std::string& text, const Folders& folders, const VariantPtr& likely) {
    if (looksLikeFen(trimmed(text))) return readPosition(trimmed(text), folders, likely);
    return readGames(
        openRecords(std::bind_front(PgnReader::ofText, text), folders, likely, Clue::OnBoard),
        tr("The clipboard"));
}

}  // namespace wc::app
