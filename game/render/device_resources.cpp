#include <OgreHardwareBufferManager.h>
#include <OgreHardwarePixelBuffer.h>
#include <OgreRenderTexture.h>
#include <OgreTextureManager.h>

#include <bit>

#include "render/device_parts.hpp"

namespace wc::render {
namespace {

constexpr std::size_t kLeastStreamBytes = std::size_t{64} * 1024;

Ogre::PixelFormat pixelFormat(Format format) {
    switch (format) {
        case Format::Grey:
            return Ogre::PF_R8;
        case Format::Radiance:
            return Ogre::PF_FLOAT16_RGBA;
        case Format::Depth:
            return Ogre::PF_DEPTH16;
        case Format::Colour:
            break;
    }
    return Ogre::PF_BYTE_RGBA;
}

Ogre::SamplerPtr createSampler(Sampling sampling) {
    Ogre::SamplerPtr sampler = Ogre::TextureManager::getSingleton().createSampler();
    sampler->setAddressingMode(sampling == Sampling::Clamped ? Ogre::TAM_CLAMP : Ogre::TAM_WRAP);
    if (sampling == Sampling::TiledOblique) {
        sampler->setFiltering(Ogre::TFO_ANISOTROPIC);
        sampler->setAnisotropy(8);
    } else {
        sampler->setFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR,
                              sampling == Sampling::TiledMipmaps ? Ogre::FO_POINT : Ogre::FO_NONE);
    }
    return sampler;
}

Ogre::PixelBox boxOf(const Pixels& pixels) {
    return {static_cast<Ogre::uint32>(pixels.size.x), static_cast<Ogre::uint32>(pixels.size.y),
            static_cast<Ogre::uint32>(pixels.size.z), pixelFormat(pixels.format),
            const_cast<std::uint8_t*>(pixels.bytes.data())};
}

std::size_t attributesPerVertex(const Geometry& geometry) {
    return geometry.attributes.size() / geometry.vertexCount;
}

MeshPtr allocateMesh(std::size_t attributes, std::size_t vertices, std::size_t indices,
                     Ogre::HardwareBuffer::Usage usage) {
    auto mesh = std::make_shared<GpuMesh>();
    Ogre::VertexDeclaration& layout = *mesh->vertices.vertexDeclaration;
    layout.addElement(0, 0, Ogre::VET_FLOAT4, Ogre::VES_POSITION);
    for (std::size_t i = 1; i < attributes; ++i) {
        layout.addElement(0, i * sizeof(glm::vec4), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES,
                          i - 1);
    }
    auto& buffers = Ogre::HardwareBufferManager::getSingleton();
    mesh->vertices.vertexBufferBinding->setBinding(
        0, buffers.createVertexBuffer(attributes * sizeof(glm::vec4), vertices, usage));
    mesh->indices.indexBuffer =
        buffers.createIndexBuffer(Ogre::HardwareIndexBuffer::IT_32BIT, indices, usage);
    return mesh;
}

bool holds(const GpuMesh& mesh, const Geometry& geometry) {
    return mesh.vertices.vertexBufferBinding->getBuffer(0)->getNumVertices() >=
               geometry.vertexCount &&
           mesh.indices.indexBuffer->getNumIndexes() >= geometry.indices.size();
}

void fill(GpuMesh& mesh, const Geometry& geometry) {
    mesh.vertices.vertexCount = geometry.vertexCount;
    mesh.vertices.vertexBufferBinding->getBuffer(0)->writeData(
        0, std::span(geometry.attributes).size_bytes(), geometry.attributes.data(), true);
    mesh.indices.indexCount = geometry.indices.size();
    mesh.indices.indexBuffer->writeData(0, std::span(geometry.indices).size_bytes(),
                                        geometry.indices.data(), true);
}

}  // namespace

GpuTexture::~GpuTexture() {
    if (texture) Ogre::TextureManager::getSingleton().remove(texture);
}

MeshPtr Device::createMesh(const Geometry& geometry) {
    if (geometry.indices.empty()) return nullptr;
    MeshPtr mesh =
        allocateMesh(attributesPerVertex(geometry), geometry.vertexCount, geometry.indices.size(),
                     Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY);
    fill(*mesh, geometry);
    return mesh;
}

MeshPtr Device::stream(const Geometry& geometry) {
    if (geometry.indices.empty()) return nullptr;
    const std::size_t attributes = attributesPerVertex(geometry);
    std::vector<MeshPtr>& pool = impl_->streams[attributes];
    const std::size_t slot = impl_->streamsUsed[attributes]++;
    if (slot == pool.size()) pool.emplace_back();
    MeshPtr& mesh = pool[slot];
    if (!mesh || !holds(*mesh, geometry)) {
        const std::size_t least = kLeastStreamBytes / (attributes * sizeof(glm::vec4));
        mesh = allocateMesh(attributes,
                            std::bit_ceil(std::max<std::size_t>(geometry.vertexCount, least)),
                            std::bit_ceil(std::max(geometry.indices.size(), 2 * least)),
                            Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY_DISCARDABLE);
    }
    fill(*mesh, geometry);
    return mesh;
}

TexturePtr Device::createTexture(const Pixels& pixels, Sampling sampling) {
    const bool mipmaps = sampling == Sampling::TiledMipmaps || sampling == Sampling::TiledOblique;
    auto result = std::make_shared<GpuTexture>();
    result->texture = Ogre::TextureManager::getSingleton().createManual(
        "texture " + std::to_string(impl_->texturesMade++), kResourceGroup,
        pixels.size.z > 1 ? Ogre::TEX_TYPE_3D : Ogre::TEX_TYPE_2D, pixels.size.x, pixels.size.y,
        pixels.size.z, mipmaps ? Ogre::MIP_UNLIMITED : 0, pixelFormat(pixels.format),
        mipmaps ? Ogre::TU_DEFAULT : Ogre::TU_STATIC_WRITE_ONLY);
    result->texture->getBuffer()->blitFromMemory(boxOf(pixels));
    result->sampler = createSampler(sampling);
    return result;
}

void Device::updateTexture(const TexturePtr& texture, glm::ivec2 corner, const Pixels& pixels) {
    const Ogre::Box place(corner.x, corner.y, corner.x + pixels.size.x, corner.y + pixels.size.y);
    texture->texture->getBuffer()->blitFromMemory(boxOf(pixels), place);
}

TexturePtr Device::createTarget(glm::ivec2 size, Format format, int samples) {
    auto result = std::make_shared<GpuTexture>();
    result->texture = Ogre::TextureManager::getSingleton().createManual(
        "target " + std::to_string(impl_->texturesMade++), kResourceGroup, Ogre::TEX_TYPE_2D,
        std::max(size.x, 1), std::max(size.y, 1), 0, pixelFormat(format), Ogre::TU_RENDERTARGET,
        nullptr, false, samples);
    result->viewport = result->texture->getBuffer()->getRenderTarget()->addViewport(nullptr);
    result->sampler = createSampler(Sampling::Clamped);
    if (format == Format::Depth) {
        result->sampler->setCompareEnabled(true);
        result->sampler->setCompareFunction(Ogre::CMPF_LESS_EQUAL);
    }
    return result;
}

unsigned Device::openGlName(const TexturePtr& texture) const {
    unsigned name = 0;
    texture->texture->getCustomAttribute("GLID", &name);
    return name;
}

Image Device::read(const TexturePtr& target) {
    Pixels pixels{
        Format::Colour, {target->texture->getWidth(), target->texture->getHeight(), 1}, {}};
    pixels.bytes.resize(std::size_t{4} * pixels.size.x * pixels.size.y);
    target->texture->getBuffer()->blitToMemory(boxOf(pixels));
    return {pixels.size.x, pixels.size.y, std::move(pixels.bytes)};
}

}  // namespace wc::render
