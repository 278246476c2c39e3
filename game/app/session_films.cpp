// Making a film of what is on the board.
#include "app/film_file.hpp"
#include "app/session.hpp"
#include "rules/text.hpp"

namespace wc::app {

void Session::beginFilm(const input::WriteFilm& wish) {
    if (screen() != input::Screen::Film || !around_.startFilm) return;
    FilmRequest request{activity().record(),
                        unusedFilmPath(around_.folders.userData / "films", suggestedName()),
                        wish.highlights};
    request.size = wish.size;
    request.quality = static_cast<render::Quality>(wish.quality);
    request.seed = around_.seed;
    request.comfort = settings_.comfort();
    request.atmosphere = settings_[Setting::Atmosphere] != 0;
    if (const Playing* game = live()) {
        request.ending = game->match().outcome();
        request.record.setTag("White", game->playerName(Side::White));
        request.record.setTag("Black", game->playerName(Side::Black));
    }
    film_ = around_.startFilm(std::move(request));
}

void Session::watchFilm() {
    if (!film_ || film_->running()) return;
    const std::shared_ptr<FilmJob> film = std::exchange(film_, nullptr);
    if (film->state() == FilmJob::State::Failed) messages_.push_back(film->error());
    if (film->state() == FilmJob::State::Cancelled) notify(tr("No film was written."));
    if (film->state() != FilmJob::State::Done) return;
    screens_.resize(1);
    messages_.push_back(tr("The film is ready:\n{}", film->file().string()));
}

}  // namespace wc::app
