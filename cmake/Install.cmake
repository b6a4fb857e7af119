# What `cmake --install` installs, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(share ${CMAKE_INSTALL_DATADIR})

# gehenna_install_output(PROGRAM ARGUMENTS DESTINATION)
# Installs what a program prints as a file. Each writes its own man page and completions, from its table of options.
function(gehenna_install_output program arguments destination)
  cmake_path(GET destination PARENT_PATH folder)
  set(output ${PROJECT_BINARY_DIR}/generated/${destination})
  cmake_path(GET output PARENT_PATH output_folder)
  file(MAKE_DIRECTORY ${output_folder})
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:${program}>\" ${arguments} OUTPUT_FILE \"${output}\"
                                COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${output} DESTINATION ${folder})
endfunction()

foreach(program IN ITEMS gehenna gehenna-demo gehenna-wad)
  install(TARGETS ${program})
  gehenna_install_output(${program} --manual ${CMAKE_INSTALL_MANDIR}/man6/${program}.6)
  gehenna_install_output(${program} "--completions bash" ${share}/bash-completion/completions/${program})
  gehenna_install_output(${program} "--completions zsh" ${share}/zsh/vendor-completions/_${program})
  gehenna_install_output(${program} "--completions fish" ${share}/fish/vendor_completions.d/${program}.fish)
endforeach()

install(FILES data/desktop/org.gehenna.Gehenna.desktop DESTINATION ${share}/applications)
install(FILES data/desktop/org.gehenna.Gehenna.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES data/desktop/org.gehenna.Gehenna.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES LICENSE DESTINATION ${share}/doc/gehenna RENAME copyright)
install(FILES README.md DESTINATION ${share}/doc/gehenna OPTIONAL)
install(DIRECTORY docs examples DESTINATION ${share}/doc/gehenna)

# A program written for one release builds with every later one.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Gehenna)
write_basic_package_version_file(GehennaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS gehenna_engine EXPORT Gehenna FILE_SET HEADERS)
install(EXPORT Gehenna NAMESPACE Gehenna:: FILE GehennaConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/GehennaConfigVersion.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Gehenna project")
set(CPACK_PACKAGE_DESCRIPTION "Plays Doom, Doom II, Final Doom and Freedoom, and the maps and demos made for
Doom, Boom, MBF and MBF21. Comes with tools for checking demos and WADs, and
with the engine as a C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Opened at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libfluidsynth3)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "freedoom | doom-wad, timgm6mb-soundfont | sf2-soundfont-gm")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_PROVIDES "doom-engine, boom-engine")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
