#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "match/match.hpp"

namespace wc {

struct Folders;

/// More than the longest game with the longest script needs.
constexpr std::size_t kMaxSaveBytes = std::size_t{16} << 20;

/// The match as JSON, with the text of its rules: see docs/saves.md.
std::string writeSave(const Match& match);

/// Throws InputError if the text is damaged or comes from a newer version.
Match readSave(std::string_view json, const Folders& folders);

}  // namespace wc
