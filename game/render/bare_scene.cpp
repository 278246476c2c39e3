// The benchmark's baseline: what Ogre's own scene manager, entities and skeletons cost for a
// board's worth of plain, lit, skinned meshes.

#include <OgreBone.h>
#include <OgreCamera.h>
#include <OgreEntity.h>
#include <OgreManualObject.h>
#include <OgreMaterialManager.h>
#include <OgreMesh.h>
#include <OgreMeshManager.h>
#include <OgreRenderWindow.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>
#include <OgreSkeletonInstance.h>
#include <OgreSkeletonManager.h>
#include <OgreSubMesh.h>
#include <OgreTechnique.h>
#include <OgreViewport.h>

#include <chrono>

#include "render/device_parts.hpp"

namespace wc::render {
namespace {

const std::string kGroup = "Bare scene";
constexpr int kSides = 25;
constexpr int kRings = 40;  // With kSides, 2,000 triangles.
constexpr int kBones = 16;
constexpr float kHeight = 1.5F;
constexpr int kWarmUpFrames = 3;

void createMaterial(const std::string& name, const Program::Impl& program, bool skinned) {
    using Auto = Ogre::GpuProgramParameters;
    Ogre::Pass* pass =
        Ogre::MaterialManager::getSingleton().create(name, kGroup)->getTechnique(0)->getPass(0);
    program.stages[0].shader->setSkeletalAnimationIncluded(skinned);
    pass->setGpuProgram(Ogre::GPT_VERTEX_PROGRAM, program.stages[0].shader);
    pass->setGpuProgram(Ogre::GPT_FRAGMENT_PROGRAM, program.stages[1].shader);
    const Ogre::GpuProgramParametersSharedPtr uniforms = pass->getVertexProgramParameters();
    uniforms->setNamedAutoConstant("uViewProjection", Auto::ACT_VIEWPROJ_MATRIX);
    if (skinned) uniforms->setNamedAutoConstant("uBones", Auto::ACT_WORLD_MATRIX_ARRAY_3x4);
}

Ogre::MeshPtr createFigure() {
    Ogre::ManualObject shape("figure");
    shape.begin("figure", Ogre::RenderOperation::OT_TRIANGLE_LIST, kGroup);
    for (int ring = 0; ring <= kRings; ++ring) {
        const float up = static_cast<float>(ring) / kRings;
        const float radius = 0.36F * std::sqrt(1.0F - up) * (0.9F + 0.1F * std::cos(up * 18.0F));
        for (int side = 0; side < kSides; ++side) {
            const float angle = Ogre::Math::TWO_PI * side / kSides;
            shape.position(radius * std::sin(angle), up * kHeight, radius * std::cos(angle));
            shape.normal(std::sin(angle), 0.0F, std::cos(angle));
            const int here = ring * kSides + side;
            const int next = ring * kSides + (side + 1) % kSides;
            if (ring < kRings) shape.quad(here, next, next + kSides, here + kSides);
        }
    }
    shape.end();
    Ogre::MeshPtr mesh = shape.convertToMesh("figure", kGroup);

    Ogre::SkeletonPtr skeleton =
        Ogre::SkeletonManager::getSingleton().create("figure", kGroup, true);
    for (int i = 0; i < kBones; ++i) {
        Ogre::Bone* bone = skeleton->createBone("bone " + std::to_string(i), i);
        if (i == 0) continue;
        skeleton->getBone(i - 1)->addChild(bone);
        bone->setPosition(0.0F, kHeight / (kBones - 1), 0.0F);
    }
    skeleton->setBindingPose();
    mesh->_notifySkeleton(skeleton);
    for (unsigned vertex = 0; vertex < (kRings + 1) * kSides; ++vertex) {
        const unsigned ring = vertex / kSides;
        const float place = (static_cast<float>(ring) + 0.5F) / (kRings + 1) * (kBones - 1);
        const auto below = static_cast<unsigned short>(place);
        const auto above = static_cast<unsigned short>(below + 1);
        mesh->getSubMesh(0)->addBoneAssignment({vertex, below, above - place});
        mesh->getSubMesh(0)->addBoneAssignment({vertex, above, place - below});
    }
    mesh->getSubMesh(0)->_compileBoneAssignments();
    return mesh;
}

std::vector<Ogre::Entity*> populate(Ogre::SceneManager& world) {
    Ogre::ManualObject* floor = world.createManualObject();
    floor->begin("floor", Ogre::RenderOperation::OT_TRIANGLE_LIST, kGroup);
    for (const glm::vec2 corner : kQuadCorners) {
        floor->position(corner.x * 30.0F, 0.0F, corner.y * 30.0F);
        floor->normal(Ogre::Vector3::UNIT_Y);
    }
    floor->quad(0, 1, 2, 3);
    floor->end();
    world.getRootSceneNode()->attachObject(floor);

    const Ogre::MeshPtr mesh = createFigure();
    std::vector<Ogre::Entity*> figures;
    for (const float z : {-3.5F, -2.5F, 2.5F, 3.5F}) {
        for (int file = 0; file < 8; ++file) {
            Ogre::Entity* figure = figures.emplace_back(world.createEntity(mesh));
            world.getRootSceneNode()
                ->createChildSceneNode(Ogre::Vector3(file - 3.5F, 0.0F, z))
                ->attachObject(figure);
        }
    }
    return figures;
}

Ogre::Camera* createSeat(Ogre::SceneManager& world) {
    Ogre::Camera* camera = world.createCamera("seat");
    camera->setFOVy(Ogre::Degree(38));
    camera->setNearClipDistance(0.1F);
    camera->setAutoAspectRatio(true);
    Ogre::SceneNode* seat =
        world.getRootSceneNode()->createChildSceneNode(Ogre::Vector3(0.0F, 9.0F, 10.5F));
    seat->pitch(Ogre::Degree(-42));
    seat->attachObject(camera);
    return camera;
}

void sway(const std::vector<Ogre::Entity*>& figures, int frame) {
    for (Ogre::Entity* figure : figures) {
        for (int i = 0; i < kBones; ++i) {
            Ogre::Bone* bone = figure->getSkeleton()->getBone(i);
            bone->setManuallyControlled(true);
            bone->setOrientation(
                {Ogre::Radian(0.03F * std::sin(0.2F * frame + 0.4F * i)), Ogre::Vector3::UNIT_X});
        }
    }
}

}  // namespace

double Device::measureBareFrame(int frames) {
    Ogre::ResourceGroupManager::getSingleton().createResourceGroup(kGroup);
    createMaterial("figure", *program("bare", "SKINNED").impl_, true);
    createMaterial("floor", *program("bare").impl_, false);
    Ogre::SceneManager* world = impl_->root->createSceneManager();
    const std::vector<Ogre::Entity*> figures = populate(*world);
    impl_->windowViewport->setCamera(createSeat(*world));

    std::vector<double> times;
    for (int frame = -kWarmUpFrames; frame < std::max(frames, 1); ++frame) {
        const auto start = std::chrono::steady_clock::now();
        sway(figures, frame);
        impl_->root->_fireFrameStarted();
        impl_->window->update();
        impl_->root->_fireFrameRenderingQueued();
        impl_->root->_fireFrameEnded();
        finish();
        const std::chrono::duration<double, std::milli> spent =
            std::chrono::steady_clock::now() - start;
        if (frame >= 0) times.push_back(spent.count());
    }

    impl_->windowViewport->setCamera(nullptr);
    impl_->root->destroySceneManager(world);
    Ogre::ResourceGroupManager::getSingleton().destroyResourceGroup(kGroup);
    std::ranges::sort(times);
    return times[times.size() / 2];
}

}  // namespace wc::render
