#include "rules/text.hpp"

#include <libintl.h>

namespace wc {

const char* tr(const char* english) {
    // The empty string is the key of the catalogue's header.
    return *english == '\0' ? english : dgettext("wizardchess", english);
}

}  // namespace wc
