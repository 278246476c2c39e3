#include "physics/baseline.hpp"

#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <vector>

#include "rules/random.hpp"

namespace wc::physics {

double measureBareStep() {
    constexpr int kShards = 600;
    constexpr int kSteps = 240;
    Random random(1);
    const auto within = [&](float reach) { return random.between(-reach, reach); };

    // Declared before the world, which reaches into them as it is destroyed.
    btStaticPlaneShape plane({0, 1, 0}, 0);
    std::deque<btConvexHullShape> hulls;
    std::deque<btRigidBody> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);

    world.addRigidBody(&bodies.emplace_back(0.0F, nullptr, &plane));
    for (int i = 0; i < kShards; ++i) {
        btConvexHullShape& hull = hulls.emplace_back();
        for (int point = 0; point < 16; ++point)
            hull.addPoint({within(0.08F), within(0.08F), within(0.08F)});
        hull.setMargin(0.004F);
        btVector3 inertia;
        hull.calculateLocalInertia(1.0F, inertia);
        btRigidBody& body = bodies.emplace_back(1.0F, nullptr, &hull, inertia);
        body.getWorldTransform().setOrigin({within(3.5F), 1.0F + within(0.8F), within(3.5F)});
        world.addRigidBody(&body);
    }

    std::vector<double> times(kSteps);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        world.stepSimulation(1.0F / 120.0F, 0);
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                   .count();
    }
    std::ranges::sort(times);
    return times[kSteps / 2];
}

}  // namespace wc::physics
