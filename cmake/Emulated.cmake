# In a cross build, emulated/ has a script for each program, which starts it as if it were one of this machine's.
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
foreach(program IN ITEMS gehenna gehenna-demo gehenna-wad)
  file(GENERATE OUTPUT emulated/${program} CONTENT "#!/bin/sh\nexec '${emulator}' '$<TARGET_FILE:${program}>' \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endforeach()
