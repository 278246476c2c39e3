#include "ui/file_screens.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

#include "rules/system_reason.hpp"
#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {
namespace fs = std::filesystem;
namespace {

using input::Command;

/// A list that draws only the rows in view, so that its length costs nothing.
void longList(Kit& kit, const char* id, float reserved, std::size_t count,
              const std::function<void(std::size_t)>& row) {
    const float height =
        std::clamp(kit.layout().window.y / kit.px(1.0F) - reserved, 110.0F, 400.0F);
    kit.scrolling(id, Box::at(kit.rest().min, {kit.rest().size().x, std::round(kit.px(height))}),
                  [&] {
                      ImGuiListClipper clipper;
                      for (clipper.Begin(static_cast<int>(count)); clipper.Step();) {
                          for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) row(i);
                      }
                  });
}

std::string lowerCase(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

std::string pairing(const GameEntry& game) {
    const auto name = [&](Side side) {
        return game.player(side).empty() ? "?" : game.player(side);
    };
    return tr("{}. {} – {}", game.number(), name(Side::White), name(Side::Black));
}

bool opensHere(const fs::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    constexpr std::string_view kKnown[] = {".pgn", ".wxf", ".json", ".fen",
                                           ".txt", ".lua", ".csv",  ".tsv"};
    return std::ranges::find(kKnown, extension) != std::end(kKnown);
}

std::string notationName(Notation notation) {
    switch (notation) {
        case Notation::Uci:
            return tr("PGN, coordinates");
        case Notation::Iccs:
            return tr("PGN, ICCS");
        case Notation::Wxf:
            return tr("PGN, WXF");
        case Notation::Chinese:
            return tr("PGN, Chinese");
        case Notation::San:
            break;
    }
    return tr("PGN");
}

}  // namespace

void OpenScreen::enter(const View& view) {
    if (!folder_.empty()) return visit(folder_);
    for (const Place& place : view.places) {
        visit(place.folder);
        if (!entries_.empty()) return;
    }
}

void OpenScreen::visit(fs::path folder) {
    folder_ = std::move(folder);
    typed_ = folder_.string();
    entries_.clear();
    std::error_code error;
    for (fs::directory_iterator next(folder_, error); !error && next != fs::directory_iterator();
         next.increment(error)) {
        const std::string name = next->path().filename().string();
        std::error_code unreadable;
        const bool isFile = !next->is_directory(unreadable);
        if (name.front() == '.' || (isFile && !opensHere(next->path()))) continue;
        entries_.push_back({isFile, lowerCase(name), next->path()});
    }
    std::ranges::sort(entries_);
    const bool failed = error && error != std::errc::no_such_file_or_directory;
    trouble_ = failed ? tr("This folder cannot be read: {}", systemReason(error))
                      : tr("No games here yet.");
}

void OpenScreen::choose(Kit& kit, const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) return visit(path);
    kit.send(input::OpenFile{path});
}

void OpenScreen::draw(Kit& kit, const View& view) {
    std::optional<fs::path> chosen;
    const auto content = [&] {
        std::vector<std::string> names;
        int place = -1;
        for (const Place& known : view.places) {
            if (known.folder == folder_) place = static_cast<int>(names.size());
            names.push_back(known.name);
        }
        if (kit.choice("place", "", names, place)) visit(view.places[place].folder);
        if (kit.field("path", "", typed_, tr("A folder or a file"))) {
            const char* home = std::getenv("HOME");
            const bool fromHome = home != nullptr && (typed_ == "~" || typed_.starts_with("~/"));
            chosen = (fromHome ? fs::path(home + typed_.substr(1)) : folder_ / typed_)
                         .lexically_normal();
        }
        longList(kit, "files", 330.0F, std::max<std::size_t>(entries_.size(), 1) + 1,
                 [&](std::size_t row) {
                     if (row == 0) {
                         if (kit.listRow("up", Icon::Up, tr("The folder above"), ""))
                             chosen = (folder_ / "..").lexically_normal();
                     } else if (entries_.empty()) {
                         kit.label(kit.take(34.0F), trouble_,
                                   {Face::Italic, palette::kFadedInk, Align::Centre});
                     } else if (const Entry& entry = entries_[row - 1];
                                kit.listRow("file-" + std::to_string(row - 1),
                                            entry.isFile ? Icon::Scroll : Icon::Folder,
                                            entry.path.filename().string(), "")) {
                         chosen = entry.path;
                     }
                 });
    };
    kit.sheet("open", tr("Open a game"), 680.0F, content,
              {kit.action("back", tr("Back"), Command::Back),
               kit.action("paste", tr("Paste FEN or PGN"), Command::Paste)});
    if (chosen) choose(kit, *chosen);
}

void GamesScreen::draw(Kit& kit, const std::shared_ptr<const GameList>& games) {
    const auto search = [&] {
        matches_.clear();
        for (std::size_t i = 0; i < games_->entries.size(); ++i) {
            if (games_->entries[i].matches(query_)) matches_.push_back(i);
        }
    };
    if (games != games_) {
        games_ = games;
        query_.clear();
        search();
    }
    const auto content = [&] {
        const std::string before = query_;
        const bool entered =
            kit.field("search", "", query_, tr("Search players, events, years, openings"), true);
        if (query_ != before) search();
        if (entered && !matches_.empty()) kit.send(input::OpenListedGame{matches_.front()});
        kit.label(kit.take(24.0F), tr("{} of {} games", matches_.size(), games_->entries.size()),
                  {Face::Small, palette::kFadedInk, Align::Right});
        longList(kit, "list", 315.0F, matches_.size(), [&](std::size_t row) {
            const GameEntry& entry = games_->entries[matches_[row]];
            const std::string details =
                occasion([&](std::string_view tag) { return entry.tag(tag); });
            if (kit.listRow("game-" + std::to_string(matches_[row]), Icon::Scroll, pairing(entry),
                            details.empty() ? " " : details)) {
                kit.send(input::OpenListedGame{matches_[row]});
            }
        });
    };
    kit.sheet("games", games_->fileName, 720.0F, content,
              {kit.action("back", tr("Back"), Command::Back)});
}

void SaveScreen::enter(const View& view) {
    name_ = view.suggestedName;
    form_ = 0;
}

void SaveScreen::draw(Kit& kit, const View& view) {
    std::vector<std::optional<Notation>> forms(view.notations.begin(), view.notations.end());
    const auto* game = std::get_if<GameView>(&view.activity);
    if (game != nullptr && game->purpose == GameView::Purpose::Own)
        forms.insert(forms.begin(), std::nullopt);
    std::vector<std::string> names;
    names.reserve(forms.size());
    for (const std::optional<Notation>& form : forms)
        names.push_back(form ? notationName(*form) : tr("A game to continue"));
    form_ = std::min(form_, static_cast<int>(forms.size()) - 1);

    const auto save = [&] { kit.send(input::SaveGame{name_, forms[form_]}); };
    const auto content = [&] {
        if (kit.field("name", tr("Name"), name_, tr("A name for it"), true)) save();
        kit.choice("form", tr("Save as"), names, form_);
        kit.take(6.0F);
        kit.paragraph(
            forms[form_] ? tr("A record that other programs can read. It goes to your records.")
                         : tr("With the players, the clocks and the rules. It goes to your saves."),
            {Face::Small, palette::kFadedInk});
    };
    kit.sheet("save", tr("Save the game"), 620.0F, content,
              {kit.action("back", tr("Back"), Command::Back), {"confirm", tr("Save"), save, true}});
}

}  // namespace wc::ui
