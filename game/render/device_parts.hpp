#pragma once

// What the device's handles hold. Only the device's own sources include this.

#include <OgreGpuProgramParams.h>
#include <OgreHighLevelGpuProgram.h>
#include <OgreLogManager.h>
#include <OgreRoot.h>
#include <OgreTexture.h>
#include <OgreTextureUnitState.h>
#include <OgreVertexIndexData.h>

#include <map>

#include "render/device.hpp"

namespace wc::render {

inline const std::string kResourceGroup = "General";

struct GpuMesh {
    Ogre::VertexData vertices;
    Ogre::IndexData indices;
};

struct GpuTexture {
    ~GpuTexture();
    Ogre::TexturePtr texture;
    Ogre::SamplerPtr sampler;
    Ogre::Viewport* viewport = nullptr;
};

struct Program::Impl {
    struct Stage {
        Ogre::HighLevelGpuProgramPtr shader;
        Ogre::GpuProgramParametersSharedPtr uniforms;
    };
    struct Unit {
        std::string name;
        std::weak_ptr<GpuTexture> texture;
    };
    std::array<Stage, 2> stages;
    std::vector<Unit> units;
    bool clips = false;  ///< It writes a clip distance.
};

struct Device::Impl {
    Ogre::LogManager log;
    std::unique_ptr<Ogre::Root> root;
    Ogre::RenderSystem* system = nullptr;
    Ogre::RenderWindow* window = nullptr;
    Ogre::Viewport* windowViewport = nullptr;
    std::filesystem::path shaderFolder;
    std::map<std::string, std::unique_ptr<Program>> programs;
    /// By the number of attributes, then in order of use within a frame.
    std::map<std::size_t, std::vector<MeshPtr>> streams;
    std::map<std::size_t, std::size_t> streamsUsed;
    float flip = 1.0F;
    int texturesMade = 0;
    FrameCost cost;
};

}  // namespace wc::render
