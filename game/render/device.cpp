#include "render/device.hpp"

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <OgreDepthBuffer.h>
#include <OgreHardwarePixelBuffer.h>
#include <OgreRenderOperation.h>
#include <OgreRenderSystem.h>
#include <OgreRenderTexture.h>
#include <OgreRenderWindow.h>
#include <OgreViewport.h>

#include <utility>

#include "render/device_parts.hpp"
#include "render/opengl_probe.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::render {
namespace {

int openGlInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

void applyState(Ogre::RenderSystem& system, DrawState state) {
    Ogre::ColourBlendState blend;
    if (state.blend == Blend::Over) {
        blend.destFactor = blend.destFactorAlpha = Ogre::SBF_ONE_MINUS_SOURCE_ALPHA;
    }
    system.setColourBlendState(blend);
    system._setDepthBufferParams(state.depth != Depth::Ignore, state.depth == Depth::Write);
    system._setCullingMode(state.twoSided ? Ogre::CULL_NONE : Ogre::CULL_CLOCKWISE);
}

}  // namespace

Device::Device(const Surface& surface, const std::filesystem::path& shaderFolder)
    : impl_(std::make_unique<Impl>()) {
    requireOpenGl();
    impl_->shaderFolder = shaderFolder;
    impl_->log.createLog("ogre", /*defaultLog=*/true, /*debuggerOutput=*/false,
                         /*suppressFileOutput=*/true);
    try {
        impl_->root = std::make_unique<Ogre::Root>("", "", "");
        impl_->root->loadPlugin(OGRE_PLUGIN_FOLDER "/RenderSystem_GL3Plus");
        impl_->system = impl_->root->getAvailableRenderers().at(0);
        impl_->root->setRenderSystem(impl_->system);
        impl_->root->initialise(false);
        const Ogre::NameValuePairList options{
            {"parentWindowHandle", std::to_string(surface.parentWindow)},
            {"vsync", surface.waitForDisplay ? "true" : "false"}};
        impl_->window =
            impl_->root->createRenderWindow("Wizard Chess", std::max(surface.width, 1),
                                            std::max(surface.height, 1), false, &options);
    } catch (const Ogre::Exception& error) {
        throw InputError(tr("cannot start Ogre's OpenGL 3.3 renderer: {}", error.getDescription()));
    }
    impl_->windowViewport = impl_->window->addViewport(nullptr);
}

Device::~Device() = default;

void Device::resize(int width, int height) {
    impl_->window->resize(std::max(width, 1), std::max(height, 1));
    impl_->window->windowMovedOrResized();
    impl_->windowViewport->_updateDimensions();
}

void Device::setWaitForDisplay(bool wait) { impl_->window->setVSyncEnabled(wait); }

glm::ivec2 Device::windowSize() const {
    return {impl_->window->getWidth(), impl_->window->getHeight()};
}

bool Device::isSoftware() const {
    const std::string name = impl_->system->getCapabilities()->getDeviceName();
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SWR", "Software"},
                               [&](const char* word) { return name.find(word) != name.npos; });
}

int Device::maxSamples() const { return openGlInteger(GL_MAX_SAMPLES); }

int Device::maxTargetSize() const { return openGlInteger(GL_MAX_RENDERBUFFER_SIZE); }

void Device::setDepthApart(const TexturePtr& target) {
    target->viewport->getTarget()->setDepthBufferPool(Ogre::DepthBuffer::POOL_DEFAULT + 1);
}

void Device::releaseDepthBuffers() { impl_->system->_cleanupDepthBuffers(false); }

void Device::begin(const TexturePtr& target, std::optional<glm::vec4> clear, bool mirrored) {
    Ogre::Viewport* viewport = target ? target->viewport : impl_->windowViewport;
    // Marks it as changed: Ogre knows the last viewport by an address that may have been reused.
    viewport->_updateDimensions();
    impl_->system->_setViewport(viewport);
    impl_->system->setInvertVertexWinding(mirrored);
    impl_->flip = viewport->getTarget()->requiresTextureFlipping() ? -1.0F : 1.0F;
    setScissor(std::nullopt);
    if (clear) {
        impl_->system->clearFrameBuffer(Ogre::FBT_COLOUR | Ogre::FBT_DEPTH,
                                        Ogre::ColourValue(clear->r, clear->g, clear->b, clear->a));
    }
}

void Device::beginAsCopy(const TexturePtr& target, const TexturePtr& source, glm::ivec2 corner) {
    // Ogre copies neither depths nor samples.
    begin(source, std::nullopt);
    const int from = openGlInteger(GL_DRAW_FRAMEBUFFER_BINDING);
    begin(target, std::nullopt);
    const int read = openGlInteger(GL_READ_FRAMEBUFFER_BINDING);
    const glm::ivec2 size(target->texture->getWidth(), target->texture->getHeight());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBlitFramebuffer(corner.x, corner.y, corner.x + size.x, corner.y + size.y, 0, 0, size.x,
                      size.y, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
}

void Device::setScissor(std::optional<glm::ivec4> box) {
    impl_->system->setScissorTest(box.has_value(),
                                  box ? Ogre::Rect(box->x, box->y, box->z, box->w) : Ogre::Rect());
}

void Device::draw(Program& program, const MeshPtr& mesh, DrawState state,
                  std::optional<IndexRange> range) {
    if (!mesh || (range && range->count == 0)) return;
    Ogre::RenderSystem& system = *impl_->system;
    program.set("uFlip", impl_->flip);
    const Program::Impl& parts = *program.impl_;
    for (const auto& stage : parts.stages)
        system.bindGpuProgram(stage.shader->_getBindingDelegate());
    for (const auto& stage : parts.stages) {
        system.bindGpuProgramParameters(stage.shader->getType(), stage.uniforms, Ogre::GPV_ALL);
    }
    for (std::size_t unit = 0; unit < parts.units.size(); ++unit) {
        if (const TexturePtr texture = parts.units[unit].texture.lock()) {
            system._setTexture(unit, true, texture->texture);
            system._setSampler(unit, *texture->sampler);
        }
    }
    applyState(system, state);
    (parts.clips ? glEnable : glDisable)(GL_CLIP_DISTANCE0);

    Ogre::IndexData indices;
    indices.indexBuffer = mesh->indices.indexBuffer;
    indices.indexStart = range ? range->first : 0;
    indices.indexCount = range ? range->count : mesh->indices.indexCount;
    Ogre::RenderOperation operation;
    operation.vertexData = &mesh->vertices;
    operation.indexData = &indices;
    system.setCurrentPassIterationCount(1);
    system._render(operation);
    ++impl_->cost.drawCalls;
    impl_->cost.triangles += static_cast<int>(indices.indexCount / 3);
}

void Device::resolve(const TexturePtr& target) { target->viewport->getTarget()->swapBuffers(); }

FrameCost Device::endFrame() {
    impl_->streamsUsed.clear();
    return std::exchange(impl_->cost, {});
}

void Device::present() { impl_->window->swapBuffers(); }

void Device::finish() { glFinish(); }

}  // namespace wc::render
