#pragma once

#include <optional>
#include <string_view>

#include "notation/record.hpp"

namespace wc {

/// Whether `text` opens with a bracket, a name and a quote.
bool startsTag(std::string_view text);

struct ScannedTag {
    std::optional<Tag> tag;  ///< Nothing if it is broken.
    std::size_t length;
};
/// Reads the tag that starts `text`, forgiving stray quotes and backslashes.
ScannedTag scanTag(std::string_view text);

/// The tag that a line in the header of a WXF file stands for, if it has a value.
std::optional<Tag> tagOfWxfLine(std::string_view line);

}  // namespace wc
