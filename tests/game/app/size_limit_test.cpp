#include <gtest/gtest.h>

#include "app/options.hpp"
#include "rules/error.hpp"

namespace wc::app {
namespace {

TEST(SizeLimit, HoldsToThePixelForAWindowAndAFilm) {
    for (const char* output : {"--screenshot", "--film"}) {
        const auto sized = [&](const char* size) {
            const std::array arguments{"wizardchess", "--showcase", "--size", size, output, "file"};
            return std::get<Options>(parseOptions(arguments.size(), arguments.data())).size;
        };
        EXPECT_EQ(sized("320x240"), glm::ivec2(320, 240));
        EXPECT_EQ(sized("7680x4320"), glm::ivec2(7680, 4320));
        for (const char* size : {"319x240", "320x239", "7681x4320", "7680x4321"})
            EXPECT_THROW(sized(size), InputError) << size;
    }
}

}  // namespace
}  // namespace wc::app
