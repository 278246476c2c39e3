#pragma once

#include <istream>
#include <ostream>
#include <string>

#include "script/folders.hpp"

namespace wc::uci {

/// Speaks UCI until `quit` or the end of the input: see docs/uci.md.
void serve(const Folders& folders, const std::string& version, std::istream& in, std::ostream& out);

}  // namespace wc::uci
