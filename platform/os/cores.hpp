#pragma once

namespace gehenna::os {

/// How many processor cores this process may run on.
int usable_cores();

}  // namespace gehenna::os
