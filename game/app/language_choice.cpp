#include "app/language_choice.hpp"

#include <cstdlib>
#include <iostream>

#include "rules/error.hpp"
#include "rules/language.hpp"

namespace wc::app {

void speak(int setting, const Folders& folders) {
    const Language& language =
        setting == 0 ? preferredLanguage([](const char* name) { return std::getenv(name); })
                     : kLanguages.at(setting - 1);
    try {
        useLanguage(language, folders.data / "media" / "translations");
    } catch (const InputError& error) {
        std::cerr << "wizardchess: " << error.what() << '\n';
    }
}

}  // namespace wc::app
