#pragma once

namespace gehenna::system {

/// How many processor cores this process may run on.
int usable_cores();

}  // namespace gehenna::system
