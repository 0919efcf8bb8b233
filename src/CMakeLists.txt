# A module is a folder and a library. It sees only the modules and libraries named for it.
function(add_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.hpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(NOT sources MATCHES "\\.cpp")
        add_library(qd_${name} INTERFACE)
        target_link_libraries(qd_${name} INTERFACE ${ARGN})
        return()
    endif()
    add_library(qd_${name} STATIC ${sources})
    target_include_directories(qd_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(qd_${name} PUBLIC ${ARGN})
endfunction()

add_module(core fmt::fmt PkgConfig::utf8proc Threads::Threads)
add_module(typing qd_core)
add_module(world qd_core)
add_module(puzzle qd_core)
add_module(scene qd_core)
add_module(run qd_typing qd_world)
add_module(store qd_run qd_puzzle qd_scene spdlog::spdlog PkgConfig::inih SQLiteCpp SQLite::SQLite3
           nlohmann_json::nlohmann_json Freetype::Freetype ${CSV_LIBRARY})
add_module(screens qd_store)
add_module(render qd_scene sfml-graphics OpenGL::GL Freetype::Freetype PkgConfig::lz4
           spdlog::spdlog)
add_module(audio qd_core sfml-audio spdlog::spdlog)
add_module(app qd_screens qd_render qd_audio CLI11::CLI11 X11::X11 X11::Xrandr)
# Xlib's macros must not reach the other files.
set_source_files_properties(app/platform/display.cpp app/platform/held_keys.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(qd_app PRIVATE QUILLDASH_VERSION="${PROJECT_VERSION}")

add_executable(quilldash app/main.cpp)
target_link_libraries(quilldash PRIVATE qd_app)
