#pragma once

#include <string>

#include "match/match.hpp"
#include "notation/record.hpp"

namespace wc {

/// The game as it stands, for a PGN file. `date` is written as given: "2026.01.31".
Record toRecord(const Match& match, const std::string& date);

}  // namespace wc
