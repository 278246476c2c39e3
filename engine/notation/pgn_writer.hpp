#pragma once

#include <string>

#include "notation/move_text.hpp"
#include "notation/record.hpp"

namespace wc {

/// Export-format PGN in UTF-8, ending in an empty line, so that games can follow one another.
/// Throws an InputError if the notation does not fit the variant.
std::string toPgn(const Record& record, Notation notation = Notation::San);

}  // namespace wc
