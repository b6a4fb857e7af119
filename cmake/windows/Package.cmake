# The zip that `cpack` makes: one folder, which runs wherever it is put.
gehenna_add_resources(gehenna "Gehenna")
gehenna_add_resources(gehenna-demo "Gehenna's demo tool")
gehenna_add_resources(gehenna-wad "Gehenna's WAD tool")
set_target_properties(gehenna PROPERTIES WIN32_EXECUTABLE ON)

file(REAL_PATH /usr/share/sounds/sf2/TimGM6mb.sf2 soundfont)
set(fluidsynth ${GEHENNA_WINDOWS_LIBRARIES}/bin/libfluidsynth-3.dll)
install(TARGETS gehenna gehenna-demo gehenna-wad DESTINATION .)
install(FILES ${fluidsynth} README.md CONTRIBUTING.md LICENSE DESTINATION .)
install(FILES ${soundfont} DESTINATION soundfonts)
install(DIRECTORY docs DESTINATION .)
install(DIRECTORY ${GEHENNA_WINDOWS_LIBRARIES}/share/licences DESTINATION .)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/licences.txt DESTINATION licences RENAME README.txt)
install(FILES cmake/debian/copyright DESTINATION licences RENAME gehenna.txt)

# So that the programs and the tests have MIDI where they are built, too.
foreach(folder IN ITEMS ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/tests)
  file(COPY ${fluidsynth} DESTINATION ${folder})
  file(COPY ${soundfont} DESTINATION ${folder}/soundfonts)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME gehenna-${PROJECT_VERSION}-windows-x64)
include(CPack)
