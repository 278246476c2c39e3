#pragma once

#include <memory>
#include <vector>

#include "scene/fracture.hpp"

namespace wc::physics {

/// A statue, as rubble meets it. Nothing that rubble does can move one.
struct Pillar {
    int id = 0;
    glm::vec3 foot{0.0F};
    float radius = 0.0F;
    float height = 0.0F;
};

struct Impact {
    int group = 0;
    glm::vec3 point{0.0F};
    float speed = 0.0F;   ///< That the shard lost.
    float volume = 0.0F;  ///< Of the shard.
};

/// Shards as rigid hulls on an endless floor. A group is the shards of one statue.
class World {
public:
    World();
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// `fragments` has one for each of the model's shards.
    void add(int group, const scene::Model& model, const std::vector<scene::Fragment>& fragments);
    void remove(int group);
    std::vector<int> groups() const;

    /// Moves the pillars to their places over this step. Gives the hardest new contacts.
    std::vector<Impact> step(float seconds, const std::vector<Pillar>& pillars);

    /// Writes each live shard's transform, from the bind pose to the world.
    void read(int group, std::vector<scene::Transform>& shards) const;
    bool resting(int group) const;
    int bodies() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace wc::physics
