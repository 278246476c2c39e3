#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "rules/catalogue.hpp"
#include "rules/language.hpp"
#include "support/files.hpp"
#include "ui/fonts.hpp"

namespace wc::ui {
namespace {

TEST(Fonts, HaveEveryCharacterOfEveryLanguage) {
    std::string all;
    for (const Language& language : kLanguages) {
        all += language.name;
        for (const std::string_view letter : language.pieceLetters) all += letter;
        if (&language == &kLanguages.front()) continue;
        const auto file =
            test::sourcePath(std::string("media/translations/") + language.code + ".po");
        for (const auto& [english, translation] : parseCatalogue(test::readFile(file), file))
            all += english + translation;
    }

    const std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context(ImGui::CreateContext(),
                                                                         ImGui::DestroyContext);
    Fonts fonts({[](int, int, const std::vector<std::uint8_t>&) { return nullptr; }, [](void*) {}});
    // One face of each font file.
    constexpr std::array kFaces{Face::Small, Face::Italic, Face::Large};
    for (const Face face : kFaces) fonts.forText(face, all);
    fonts.refresh(0.5F);
    for (const Face face : kFaces) {
        const ImFont* font = fonts.forText(face, "");
        std::set<unsigned int> missing;
        for (const char* next = all.c_str(); *next != '\0';) {
            unsigned int character = 0;
            next += ImTextCharFromUtf8(&character, next, nullptr);
            if (character >= ' ' && font->FindGlyphNoFallback(character) == nullptr)
                missing.insert(character);
        }
        EXPECT_EQ(missing, std::set<unsigned int>());
    }
}

}  // namespace
}  // namespace wc::ui
