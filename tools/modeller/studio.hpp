#pragma once

// Photographs models, in software: for the cards, and for whoever is making one.

#include "scene/year/crate.hpp"
#include "script/node.hpp"

namespace wc::modeller {

/// A JPEG of the scene that a script sets, with the models in `stock`.
std::string takePicture(const script::Node& node, const scene::Crate& stock);
/// A PNG of every model; if there are few, from several sides.
void writePreview(const scene::Crate& crate, const std::filesystem::path& file);

}  // namespace wc::modeller
