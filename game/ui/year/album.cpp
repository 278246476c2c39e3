#include "ui/year/album.hpp"

#include <stb_image.h>
#include <stb_image_resize.h>

#include <algorithm>

namespace wc::ui {
namespace {

const stbi_uc* bytesOf(const std::string& jpeg) {
    return reinterpret_cast<const stbi_uc*>(jpeg.data());
}

}  // namespace

Album::~Album() {
    for (const auto& [key, texture] : made_) {
        if (texture != nullptr) textures_.destroy(texture);
    }
}

void* Album::textureOf(const std::string& name, int shrink) {
    const auto [known, fresh] = made_.try_emplace({name, shrink}, nullptr);
    if (!fresh) return known->second;
    const std::string& jpeg = pictures_->at(name);
    glm::ivec2 size{0};
    const std::unique_ptr<stbi_uc, void (*)(void*)> whole(
        stbi_load_from_memory(bytesOf(jpeg), year::count(jpeg), &size.x, &size.y, nullptr, 4),
        stbi_image_free);
    if (!whole) return nullptr;
    const glm::ivec2 wanted = (size + shrink - 1) / shrink;
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(wanted.x) * wanted.y * 4);
    stbir_resize_uint8(whole.get(), size.x, size.y, 0, pixels.data(), wanted.x, wanted.y, 0, 4);
    return known->second = textures_.create(wanted.x, wanted.y, std::move(pixels));
}

void Album::draw(const std::string& name, const Box& box, float rounding) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(box.min), im(box.max), palette::kNight, rounding);
    if (!has(name)) return;
    const std::string& jpeg = pictures_->at(name);
    glm::ivec2 size{1};
    stbi_info_from_memory(bytesOf(jpeg), year::count(jpeg), &size.x, &size.y, nullptr);
    const glm::vec2 scales = box.size() / glm::vec2(size);
    const float scale = std::max({scales.x, scales.y, 0.01F});
    const glm::vec2 reach = 0.5F * scales / scale;
    if (void* texture = textureOf(name, std::max(static_cast<int>(1.0F / scale), 1))) {
        list.AddImageRounded(texture, im(box.min), im(box.max), im(0.5F - reach), im(0.5F + reach),
                             IM_COL32_WHITE, rounding);
    }
}

}  // namespace wc::ui
