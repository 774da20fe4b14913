# What is installed beside the program, and the Debian packages.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(data ${CMAKE_INSTALL_DATADIR})

install(FILES regwatch.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES regwatch.bash DESTINATION ${data}/bash-completion/completions RENAME regwatch)
install(FILES regwatch.service DESTINATION lib/systemd/system)
install(FILES prometheus-alerts.yml DESTINATION ${data}/regwatch)
install(FILES ../README.md ../CHANGELOG.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
# The manual links to these.
install(FILES openapi.json prometheus-alerts.yml DESTINATION ${CMAKE_INSTALL_DOCDIR}/resources)
if(REGWATCH_GUI)
    install(FILES regwatch.desktop DESTINATION ${data}/applications)
    install(FILES regwatch.metainfo.xml DESTINATION ${data}/metainfo RENAME local.regwatch.regwatch.metainfo.xml)
    install(FILES icons/regwatch.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES icons/regwatch.png DESTINATION ${data}/icons/hicolor/256x256/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The regwatch developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

# Libraries are found by dpkg-shlibdeps. It cannot see plug-ins, which Qt and QtKeychain load at run time.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION net)
file(GLOB CPACK_DEBIAN_PROGRAM_PACKAGE_CONTROL_EXTRA debian/*)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "Devices publish named JSON registers over HTTP. regwatch serves them,\nand announces each one that is not refreshed in time.")
if(REGWATCH_GUI)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME regwatch)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_CONFLICTS regwatch-server)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, libsecret-1-0")
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS
        "ca-certificates, qt6-translations-l10n, fonts-noto-cjk | fonts-wqy-microhei")
else()
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME regwatch-server)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_CONFLICTS regwatch)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS libqt6sql6-sqlite)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS ca-certificates)
endif()

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME libregwatch-dev)
set(CPACK_DEBIAN_CLIENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS qt6-base-dev)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The C++ client library, as a CMake package.")

include(CPack)
