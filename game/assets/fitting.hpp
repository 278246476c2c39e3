#pragma once

#include "scene/model.hpp"

namespace wc::assets {

/// Makes a statue of a model from elsewhere, whatever its units: stands it on the middle of its
/// square, as near `height` as fits there, and cuts it into shards. One that has shards is the
/// sculptor's, and stays as it is. Throws an InputError if it has no height.
void fitToSquare(scene::Model& model, float height);

}  // namespace wc::assets
