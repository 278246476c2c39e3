#pragma once

#include <functional>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

#include "rules/variant.hpp"
#include "script/folders.hpp"

namespace wc::uci {

/// All that a client's commands can reach.
struct Provisions {
    /// Throws an InputError if there is none of that name.
    std::function<VariantPtr(const std::string& name)> variant;
    std::function<std::vector<std::string>()> variantIds;
    int mostMegabytes = 16384;
    int mostThreads = 128;
};

/// Speaks UCI until `quit` or the end of the input: see docs/uci.md.
void serve(const Provisions& provisions, const std::string& version, std::istream& in,
           std::ostream& out);
/// With the installed variants, and any script by its path.
void serve(const Folders& folders, const std::string& version, std::istream& in, std::ostream& out);

}  // namespace wc::uci
