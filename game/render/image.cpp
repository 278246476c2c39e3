#include <stb_image_write.h>

#include <fstream>

#include "render/renderer.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::render {

void writePng(const Image& image, const std::filesystem::path& file) {
    std::ofstream out(file, std::ios::binary);
    const auto append = [](void* stream, void* data, int size) {
        static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(data), size);
    };
    const bool encoded = out && stbi_write_png_to_func(append, &out, image.width, image.height, 4,
                                                       image.pixels.data(), 4 * image.width) != 0;
    out.close();
    if (!encoded || !out) throw InputError(tr("cannot write the picture {}", file.string()));
}

}  // namespace wc::render
