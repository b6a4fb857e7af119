#include "launch/program.hpp"

namespace gehenna::launch {

std::string_view version() {
    return GEHENNA_VERSION;
}

}  // namespace gehenna::launch
