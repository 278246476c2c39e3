#include "physics/dice.hpp"

#include <btBulletDynamicsCommon.h>

#include <deque>

#include "scene/motion.hpp"

namespace wc::physics {
namespace {

using scene::DiceThrow;
using scene::Transform;

constexpr int kLongestThrow = 110;
constexpr int kMostTries = 40;

class Tray {
public:
    explicit Tray(scene::Lane lane) {
        world_.setGravity({0.0F, -32.0F, 0.0F});
        const glm::vec3 reach = scene::kTrayReach;
        left_ = lane == scene::Lane::Right ? 0.0F : -reach.x;
        right_ = lane == scene::Lane::Left ? 0.0F : reach.x;
        addWall({0, 1, 0}, 0.0F);
        addWall({1, 0, 0}, left_);
        addWall({-1, 0, 0}, -right_);
        addWall({0, 0, 1}, -reach.z);
        addWall({0, 0, -1}, -reach.z);
    }
    ~Tray() {
        for (btRigidBody& body : walls_) world_.removeRigidBody(&body);
        for (btRigidBody& body : dice_) world_.removeRigidBody(&body);
    }
    Tray(const Tray&) = delete;
    Tray& operator=(const Tray&) = delete;

    DiceThrow toss(int count, Random& random) {
        for (int die = 0; die < count; ++die) addDie(die, count, random);
        DiceThrow result;
        for (int step = 0, still = 0; step < kLongestThrow && still < 3; ++step) {
            const std::vector<btVector3> before = velocities();
            world_.stepSimulation(scene::kStep, 3, scene::kStep / 3.0F);
            std::vector<Transform>& places = result.steps.emplace_back();
            float hardest = 0.0F;
            ++still;
            for (std::size_t die = 0; die < dice_.size(); ++die) {
                const btVector3& at = dice_[die].getCenterOfMassPosition();
                const btQuaternion turn = dice_[die].getOrientation();
                places.push_back({{at.x(), at.y(), at.z()},
                                  {turn.w(), turn.x(), turn.y(), turn.z()},
                                  scene::kDieSize});
                const btVector3& velocity = dice_[die].getLinearVelocity();
                hardest = std::max(hardest, velocity.distance(before[die]));
                if (velocity.length() + dice_[die].getAngularVelocity().length() > 0.25F) still = 0;
            }
            if (hardest > 1.5F) result.clacks.push_back({step, std::min(hardest / 9.0F, 1.0F)});
        }
        return result;
    }

private:
    std::vector<btVector3> velocities() const {
        std::vector<btVector3> all;
        all.reserve(dice_.size());
        for (const btRigidBody& die : dice_) all.push_back(die.getLinearVelocity());
        return all;
    }

    void addWall(const btVector3& normal, float offset) {
        btRigidBody& wall =
            walls_.emplace_back(0.0F, nullptr, &planes_.emplace_back(normal, offset));
        wall.setFriction(normal.y() > 0.0F ? 0.9F : 0.0F);
        wall.setRestitution(normal.y() > 0.0F ? 0.55F : 0.9F);
        world_.addRigidBody(&wall);
    }

    void addDie(int number, int count, Random& random) {
        btVector3 inertia;
        cube_.calculateLocalInertia(1.0F, inertia);
        btRigidBody& die = dice_.emplace_back(1.0F, nullptr, &cube_, inertia);
        const float across = count == 1 ? 0.5F : static_cast<float>(number) / (count - 1);
        const glm::quat turn = scene::rotationBy(scene::scatter(random) * scene::kPi);
        die.setCenterOfMassTransform(
            btTransform({turn.x, turn.y, turn.z, turn.w},
                        {std::lerp(left_ + 0.45F, right_ - 0.45F, across),
                         1.0F + 0.85F * static_cast<float>(number % 2), 0.35F}));
        die.setLinearVelocity({random.between(-1.5F, 1.5F), -1.0F, random.between(-4.5F, -2.0F)});
        const glm::vec3 spin = scene::scatter(random) * 12.0F;
        die.setAngularVelocity({spin.x - 12.0F, spin.y, spin.z});
        die.setFriction(0.45F);
        die.setRestitution(0.55F);
        die.setDamping(0.1F, 0.4F);
        world_.addRigidBody(&die);
    }

    btDefaultCollisionConfiguration configuration_{[] {
        btDefaultCollisionConstructionInfo small;
        small.m_defaultMaxPersistentManifoldPoolSize = 64;
        small.m_defaultMaxCollisionAlgorithmPoolSize = 64;
        return small;
    }()};
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
    btBoxShape cube_{btVector3(0.5F, 0.5F, 0.5F) * scene::kDieSize};
    std::deque<btStaticPlaneShape> planes_;
    std::deque<btRigidBody> walls_;
    std::deque<btRigidBody> dice_;
    float left_ = 0.0F;
    float right_ = 0.0F;
};

glm::vec3 topFace(const Transform& die) {
    return std::ranges::max(scene::kDieFaces, {},
                            [&](const glm::vec3& face) { return (die.rotation * face).y; });
}

bool liesFlat(const Transform& die) {
    return (die.rotation * topFace(die)).y > 0.995F && die.position.y < 0.6F * scene::kDieSize;
}

/// A turn that maps the cube on to itself.
glm::quat symmetry(const glm::vec3& from, const glm::vec3& to) {
    if (from != -to) return {from, to};
    return glm::angleAxis(scene::kPi, glm::vec3(from.y, from.z, from.x));
}

}  // namespace

DiceThrow throwDice(const std::vector<int>& faces, scene::Lane lane, std::uint64_t seed) {
    Random random(seed);
    DiceThrow result;
    // A die that lands cocked, or on another, is thrown again, unseen.
    for (int tries = 0; tries < kMostTries; ++tries) {
        result = Tray(lane).toss(static_cast<int>(faces.size()), random);
        if (std::ranges::all_of(result.steps.back(), liesFlat)) break;
    }
    for (std::size_t die = 0; die < faces.size(); ++die) {
        const glm::quat turn =
            symmetry(scene::kDieFaces.at(faces[die] - 1), topFace(result.steps.back()[die]));
        for (std::vector<Transform>& step : result.steps) step[die].rotation *= turn;
    }
    return result;
}

}  // namespace wc::physics
