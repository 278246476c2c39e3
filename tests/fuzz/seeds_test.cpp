#include <gtest/gtest.h>

#include "harness.hpp"

namespace wc::fuzz {
namespace {

class Harnesses : public testing::TestWithParam<std::size_t> {};

TEST_P(Harnesses, AcceptTheirSeedsAndRefuseNonsense) {
    const Harness& harness = *kHarnesses.at(GetParam());
    const Seeds seeds = harness.seeds();
    EXPECT_FALSE(seeds.empty());
    for (const std::string& seed : seeds) EXPECT_TRUE(harness.feed(seed)) << seed.substr(0, 400);
    EXPECT_FALSE(harness.feed("A\nnonsense"));
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Harnesses, testing::Range<std::size_t>(0, kHarnesses.size()),
                         [](const auto& each) { return kHarnesses.at(each.param)->name; });

}  // namespace
}  // namespace wc::fuzz
