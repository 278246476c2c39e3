#pragma once

#include <string_view>

namespace wc::fuzz {

/// The harnesses are linked with a ChildProcess that runs nothing. The next one to be made on this
/// thread says these lines, and ends; any other ends at once.
void scriptNextProcess(std::string_view output);

}  // namespace wc::fuzz
