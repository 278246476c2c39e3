#include "physics/baseline.hpp"

#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <deque>
#include <vector>

#include "rules/random.hpp"

namespace wc::physics {

BareStep measureBareStep() {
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

    std::vector<double> wall;
    std::vector<double> processor;
    const auto spent = [] {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
    };
    using Milliseconds = std::chrono::duration<double, std::milli>;
    for (int step = 0; step < kSteps; ++step) {
        const auto start = std::chrono::steady_clock::now();
        const auto before = spent();
        world.stepSimulation(1.0F / 120.0F, 0);
        processor.push_back(Milliseconds(spent() - before).count());
        wall.push_back(Milliseconds(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(wall);
    std::ranges::sort(processor);
    return {wall[kSteps / 2], processor[kSteps / 2]};
}

}  // namespace wc::physics
