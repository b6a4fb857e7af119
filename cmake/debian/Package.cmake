# The Debian package that `cpack` makes of what is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Gehenna project" CACHE STRING "The Debian package's maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION "Plays Doom, Doom II, Final Doom and Freedoom, and the maps and demos made for
Doom, Boom, MBF, MBF21, ID24 and UDMF. Comes with tools for checking demos and
WADs, and with the engine as a C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian's games belong in /usr/games, which is not on root's PATH, and so not on that of a CI job.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Opened at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libfluidsynth3)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "freedoom | doom-wad, timgm6mb-soundfont | sf2-soundfont-gm")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_PROVIDES "doom-engine, boom-engine")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Conventions.cmake)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Repack.cmake)
include(CPack)
