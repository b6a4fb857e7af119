#include "system/version.hpp"

namespace gehenna::system {

std::string_view version() {
    return GEHENNA_VERSION;
}

}  // namespace gehenna::system
