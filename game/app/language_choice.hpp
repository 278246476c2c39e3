#pragma once

#include "script/folders.hpp"

namespace wc::app {

/// Takes up the language that Setting::Language names. A broken translation is reported on stderr,
/// and the game goes on in the language that it had.
void speak(int setting, const Folders& folders);

}  // namespace wc::app
