#include "physics/world.hpp"

#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <map>

#include "scene/motion.hpp"

namespace wc::physics {
namespace {

/// Bullet's own, 0.04, would make shards hover.
constexpr float kMargin = 0.003F;
/// Whatever squeezes a shard, it flies no faster.
constexpr float kFastest = 6.0F;
constexpr float kFastestSpin = 18.0F;
constexpr float kQuietestImpact = 0.55F;
constexpr float kSilenceAfterImpact = 0.12F;
constexpr std::size_t kMostImpactsAStep = 3;
/// The hulls of neighbouring shards overlap while the statue is whole, so they meet only after
/// this.
constexpr float kPartingSeconds = 0.25F;

constexpr int kScenery = 1;
constexpr int kShards = 2;

btVector3 toBullet(const glm::vec3& v) { return {v.x, v.y, v.z}; }
glm::vec3 fromBullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

btVector3 limited(const btVector3& vector, float most) {
    return vector.length2() > most * most ? vector.normalized() * most : vector;
}

struct Piece {
    enum class Phase { Waiting, Parting, Free };

    int group = 0;
    std::size_t shard = 0;
    glm::vec3 centre{0.0F};
    float scale = 1.0F;
    float volume = 0.0F;
    Phase phase = Phase::Waiting;
    float age = 0.0F;  ///< Since it was let go; below 0 until then.
    float silentUntil = 0.0F;
    btVector3 lastVelocity{0, 0, 0};
    btConvexHullShape hull;
    std::unique_ptr<btRigidBody> body;
};

struct Post {
    std::unique_ptr<btCylinderShape> shape;
    std::unique_ptr<btRigidBody> body;
};

std::unique_ptr<Piece> makePiece(const scene::Shard& shard, const scene::Fragment& fragment) {
    auto piece = std::make_unique<Piece>();
    piece->centre = shard.centre;
    piece->scale = fragment.place.scale;
    piece->volume = shard.volume;
    piece->age = -fragment.delay;
    for (const glm::vec3& point : shard.hull) {
        piece->hull.addPoint(toBullet((point - shard.centre) * piece->scale), false);
    }
    piece->hull.setMargin(kMargin);
    piece->hull.recalcLocalAabb();

    // Masses are kept within a small ratio, which the solver needs.
    const float mass = std::clamp(shard.volume * 500.0F, 0.4F, 8.0F);
    btVector3 inertia;
    piece->hull.calculateLocalInertia(mass, inertia);
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &piece->hull, inertia);
    const glm::quat turn = glm::normalize(fragment.place.rotation);
    info.m_startWorldTransform = btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w),
                                             toBullet(fragment.place.apply(shard.centre)));
    info.m_friction = 0.8F;
    info.m_restitution = 0.5F;
    info.m_linearDamping = 0.1F;
    info.m_angularDamping = 0.45F;
    info.m_linearSleepingThreshold = 0.08F;
    info.m_angularSleepingThreshold = 0.6F;
    piece->body = std::make_unique<btRigidBody>(info);
    piece->body->setLinearVelocity(toBullet(fragment.velocity));
    piece->body->setAngularVelocity(toBullet(fragment.spin));
    piece->body->setUserPointer(piece.get());
    return piece;
}

/// The solver lets a fast or a trodden shard sink a little.
void keepAboveFloor(Piece& piece) {
    btTransform& place = piece.body->getWorldTransform();
    const btVector3 down = btVector3(0, -1, 0) * place.getBasis();
    const float lowest = place(piece.hull.localGetSupportingVertexWithoutMargin(down)).y();
    if (lowest < 0.0F) place.getOrigin().setY(place.getOrigin().y() - lowest);
}

}  // namespace

struct World::Impl {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btStaticPlaneShape floorShape{btVector3(0, 1, 0), 0};
    btRigidBody floor{0, nullptr, &floorShape};
    std::vector<std::unique_ptr<Piece>> pieces;
    std::vector<int> groups;
    std::map<int, Post> posts;
    // Last, so that it goes first: it touches its bodies as it does.
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

    void placePosts(const std::vector<Pillar>& pillars);
    void release(Piece& piece);
    std::vector<Impact> findImpacts();
};

void World::Impl::placePosts(const std::vector<Pillar>& pillars) {
    std::erase_if(posts, [&](auto& entry) {
        const bool gone = std::ranges::find(pillars, entry.first, &Pillar::id) == pillars.end();
        if (gone) world.removeRigidBody(entry.second.body.get());
        return gone;
    });
    for (const Pillar& pillar : pillars) {
        const btTransform place(btQuaternion::getIdentity(),
                                toBullet(pillar.foot) + btVector3(0, pillar.height / 2, 0));
        Post& post = posts[pillar.id];
        if (!post.body) {
            post.shape = std::make_unique<btCylinderShape>(
                btVector3(pillar.radius, pillar.height / 2, pillar.radius));
            btRigidBody::btRigidBodyConstructionInfo info(0, nullptr, post.shape.get());
            info.m_startWorldTransform = place;
            info.m_restitution = 0.6F;
            info.m_friction = 0.1F;
            post.body = std::make_unique<btRigidBody>(info);
            post.body->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
            world.addRigidBody(post.body.get(), kScenery, kShards);
        }
        const float moved = place.getOrigin().distance(post.body->getWorldTransform().getOrigin());
        post.body->setWorldTransform(place);
        post.body->forceActivationState(moved > 0.0F ? DISABLE_DEACTIVATION : ISLAND_SLEEPING);
        if (moved > 0.0F && moved < 0.3F) continue;
        // It stands, or has been put down somewhere else, which must not count as a speed.
        post.body->setInterpolationWorldTransform(place);
        post.body->setLinearVelocity({0, 0, 0});
    }
}

void World::Impl::release(Piece& piece) {
    if (piece.phase == Piece::Phase::Waiting && piece.age >= 0.0F) {
        piece.phase = Piece::Phase::Parting;
        world.addRigidBody(piece.body.get(), kShards, kScenery);
    } else if (piece.phase == Piece::Phase::Parting && piece.age >= kPartingSeconds) {
        piece.phase = Piece::Phase::Free;
        world.removeRigidBody(piece.body.get());
        world.addRigidBody(piece.body.get(), kShards, kScenery | kShards);
    }
}

std::vector<Impact> World::Impl::findImpacts() {
    std::vector<Impact> impacts;
    for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
        const btPersistentManifold& contact = *dispatcher.getManifoldByIndexInternal(i);
        if (contact.getNumContacts() == 0) continue;
        for (const btCollisionObject* body : {contact.getBody0(), contact.getBody1()}) {
            auto* piece = static_cast<Piece*>(body->getUserPointer());
            if (piece == nullptr || piece->age < piece->silentUntil) continue;
            const float lost = piece->lastVelocity.distance(piece->body->getLinearVelocity());
            if (lost < kQuietestImpact) continue;
            piece->silentUntil = piece->age + kSilenceAfterImpact;
            const btVector3& point = contact.getContactPoint(0).getPositionWorldOnB();
            impacts.push_back({piece->group, fromBullet(point), lost, piece->volume});
        }
    }
    std::ranges::stable_sort(impacts, {},
                             [](const Impact& hit) { return -hit.speed * hit.volume; });
    impacts.resize(std::min(impacts.size(), kMostImpactsAStep));
    return impacts;
}

World::World() : impl_(std::make_unique<Impl>()) {
    impl_->world.setGravity({0, -scene::kGravity, 0});
    btContactSolverInfo& solver = impl_->world.getSolverInfo();
    solver.m_numIterations = 6;
    // Overlaps are undone without adding speed, however shallow.
    solver.m_splitImpulsePenetrationThreshold = -0.002F;
    impl_->floor.setFriction(0.9F);
    impl_->floor.setRestitution(0.55F);
    impl_->world.addRigidBody(&impl_->floor, kScenery, kShards);
}

World::~World() = default;

void World::add(int group, const scene::Model& model,
                const std::vector<scene::Fragment>& fragments) {
    impl_->groups.push_back(group);
    for (std::size_t i = 0; i < fragments.size(); ++i) {
        if (fragments[i].place.scale == 0.0F || model.shards[i].hull.empty()) continue;
        Piece& piece = *impl_->pieces.emplace_back(makePiece(model.shards[i], fragments[i]));
        piece.group = group;
        piece.shard = i;
        keepAboveFloor(piece);
    }
}

void World::remove(int group) {
    std::erase(impl_->groups, group);
    std::erase_if(impl_->pieces, [&](const std::unique_ptr<Piece>& piece) {
        if (piece->group != group) return false;
        if (piece->phase != Piece::Phase::Waiting) impl_->world.removeRigidBody(piece->body.get());
        return true;
    });
}

std::vector<int> World::groups() const { return impl_->groups; }

std::vector<Impact> World::step(float seconds, const std::vector<Pillar>& pillars) {
    if (impl_->pieces.empty()) return {};
    impl_->placePosts(pillars);
    for (const auto& piece : impl_->pieces) {
        impl_->release(*piece);
        piece->age += seconds;
        piece->lastVelocity = piece->body->getLinearVelocity();
    }
    impl_->world.stepSimulation(seconds, 0);
    for (const auto& piece : impl_->pieces) {
        btRigidBody& body = *piece->body;
        body.setLinearVelocity(limited(body.getLinearVelocity(), kFastest));
        body.setAngularVelocity(limited(body.getAngularVelocity(), kFastestSpin));
        keepAboveFloor(*piece);
    }
    return impl_->findImpacts();
}

void World::read(int group, std::vector<scene::Transform>& shards) const {
    for (const auto& piece : impl_->pieces) {
        if (piece->group != group) continue;
        const btTransform& place = piece->body->getWorldTransform();
        const btQuaternion turn = place.getRotation();
        const glm::quat rotation(turn.w(), turn.x(), turn.y(), turn.z());
        shards[piece->shard] = {
            fromBullet(place.getOrigin()) - rotation * (piece->centre * piece->scale), rotation,
            piece->scale};
    }
}

bool World::resting(int group) const {
    return std::ranges::none_of(impl_->pieces, [group](const std::unique_ptr<Piece>& piece) {
        return piece->group == group && piece->body->getLinearVelocity().length() > 0.15F;
    });
}

int World::bodies() const { return static_cast<int>(impl_->pieces.size()); }

}  // namespace wc::physics
