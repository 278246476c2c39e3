#pragma once

// `--film`, from the command line to the finished file.

#include "app/document.hpp"
#include "app/film_job.hpp"
#include "app/options.hpp"

namespace wc::app {

class Game;

/// What the command line asks to have filmed. With no FILE, computers play the game out first.
/// It needs no display. Throws InputError.
FilmRequest filmRequestFrom(const Options& options, const Folders& folders,
                            const VariantPtr& variant, std::uint64_t seed);

/// Shows its progress on stderr. Throws InputError if it fails or is cancelled.
void writeFilm(Game& game, FilmRequest request);

}  // namespace wc::app
