#pragma once

#include <map>
#include <string>
#include <vector>

#include "notation/game_text.hpp"

namespace wc {

/// Decides which variant a game is of.
class VariantChooser {
public:
    VariantChooser(VariantResolver resolver, VariantPtr fallback);

    /// The variant that the tags name, or else the likeliest. Throws an InputError for a name that
    /// is not known.
    VariantPtr likeliest(const GameText& game);
    /// What else a game may be that names no variant and does not fit the likeliest.
    std::vector<VariantPtr> others(const GameText& game, bool startFits);
    /// With the magic that the game's tags name, or without any. Throws an InputError.
    VariantPtr withMagicOf(const GameText& game, const VariantPtr& variant);

private:
    VariantPtr named(const GameText& game);
    VariantPtr find(const std::string& key);
    VariantPtr require(std::string_view name);

    VariantResolver resolver_;
    VariantPtr fallback_;
    std::map<std::string, VariantPtr> found_;
};

}  // namespace wc
