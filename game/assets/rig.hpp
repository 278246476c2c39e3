#pragma once

#include <assimp/scene.h>

#include <map>
#include <string>
#include <vector>

#include "scene/model.hpp"

namespace wc::assets {

/// The bones of an imported scene: its joints, its animated nodes, and all above them.
class Rig {
public:
    explicit Rig(const aiScene& imported);

    const std::vector<scene::Bone>& bones() const { return bones_; }
    /// Throws an InputError if there is none.
    int boneNamed(const std::string& name) const;
    /// The bone that carries a node.
    int boneAbove(const aiNode* node) const;
    scene::Clip resample(const aiAnimation& animation) const;

private:
    void add(const aiNode& node, int parent);

    std::vector<scene::Bone> bones_;
    /// Before `add` reaches it, a node's number is -1.
    std::map<const aiNode*, int> numbers_;
};

}  // namespace wc::assets
