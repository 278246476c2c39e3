#pragma once

#include <string>

#include "notation/text_cursor.hpp"

namespace wc {

bool startsComment(std::string_view text);

/// Reads the comment at the cursor: { }, /* */, a bare [%command], or ; to the end of the line.
/// Spaces and line breaks become one space, and an empty line one line feed. Keeps no more than
/// about `most` bytes. Returns false for a comment that is never closed, stopping at the next game.
bool scanComment(TextCursor& cursor, std::size_t most, std::string& comment);

}  // namespace wc
